import type { PackedSheet } from '../drawing/packed-sheet.ts';
import { ZoomLevel } from './tiles.ts';

/** While the camera zooms, tiles of another scale are stretched by up to this much. */
const STRETCH = 1.6;
/** Tiles are kept up to so many windows' worth: of the level in use, and of each of a few others. */
const KEPT = { current: 3, other: 1, levels: 6 };

/** The tiles of the last few scales and variants. */
export class ZoomLevels {
  /** The one in use comes first. */
  #all: ZoomLevel[] = [];

  get all(): readonly ZoomLevel[] {
    return this.#all;
  }

  /** Hands a new packed sheet the tiles of any that draws the same. */
  adopt(packed: PackedSheet): void {
    const alike = [...new Set(this.#all.map((level) => level.packed))].filter((other) =>
      packed.sameAs(other),
    );
    for (const level of this.#all) if (alike.includes(level.packed)) level.packed = packed;
  }

  /** Puts a level in use. Only at rest is it sure to be of this very scale. */
  use(
    packed: PackedSheet,
    scale: number,
    density: number,
    camera: 'resting' | 'jumping' | 'zooming',
  ): ZoomLevel {
    const usable = this.#all.filter((level) => level.packed === packed && level.density === density);
    const nearly = (level: ZoomLevel): boolean =>
      Math.max(level.scale / scale, scale / level.scale) < STRETCH;
    const level =
      usable.find((each) => each.scale === scale) ??
      (camera === 'resting' ? undefined : usable.find(nearly)) ??
      // A long zoom passes through the same few scales each time.
      new ZoomLevel(packed, camera === 'zooming' ? 2 ** Math.round(Math.log2(scale)) : scale, density);
    return this.#place(level, 0);
  }

  /** A level like the one in use, for another variant. */
  beside(current: ZoomLevel, packed: PackedSheet): ZoomLevel {
    const { scale, density } = current;
    const known = this.#all.find(
      (level) => level.packed === packed && level.scale === scale && level.density === density,
    );
    return this.#place(known ?? new ZoomLevel(packed, scale, density), 1);
  }

  keep(wanted: (level: ZoomLevel, index: number) => boolean): void {
    const kept = this.#all.filter(wanted);
    for (const level of this.#all) if (!kept.includes(level)) level.trim(0);
    this.#all = kept;
  }

  trim(windowful: number): void {
    for (const [index, level] of this.#all.entries())
      level.trim(windowful * (index === 0 ? KEPT.current : KEPT.other));
  }

  #place(level: ZoomLevel, index: number): ZoomLevel {
    this.#all = this.#all.filter((other) => other !== level).toSpliced(index, 0, level);
    this.keep((_, at) => at < KEPT.levels);
    return level;
  }
}
