import { overlap, type Rect } from '../../kits/hex/index.ts';
import { frame, type Pen, wipe } from './pen.ts';
import { addElement } from '../element.ts';
import type { Camera, Extent, Framing } from '../viewport/camera.ts';

/** What a layer shows. Boxes are in the camera's units, and `scale` is device pixels to the unit. */
export interface Tiled {
  /** An empty tile has no canvas, and costs the compositor nothing. */
  isEmpty?(box: Rect): boolean;
  /** Does slow work for a tile, and returns false if `until` came first. The tile is painted again once it is ready. */
  prepare?(box: Rect, scale: number, until: number): boolean;
  paint(pen: Pen, box: Rect): void;
}

type Tile = {
  readonly column: number;
  readonly row: number;
  pen: Pen | undefined;
  state: 'stale' | 'rough' | 'done';
};

/** In device pixels. */
const SIDE = 384;
/** While the camera zooms, tiles are stretched by up to this much before they are painted again. */
const STRETCH = 1.7;
/** A zoom has ended after so long without a change. */
const ZOOM_REST_MS = 120;
/** Milliseconds of a frame for fine work. */
const BUDGET = { moving: 2.5, still: 9, first: 120 };
/** Tiles are kept so far beyond the window, in tiles. */
const KEPT = 2;

/**
 * A picture in square canvases, which the compositor slides as one. So a pan paints only the tiles that come into sight,
 * and a change only those that it touches.
 */
export class TileLayer {
  readonly #sheet: HTMLElement;
  readonly #board: Extent;
  readonly #content: Tiled;
  readonly #tiles = new Map<string, Tile>();
  readonly #spare: Pen[] = [];
  /** Device pixels to the unit at which the tiles are painted, and at which they were last shown. */
  #scale = 0;
  #shownScale = 0;
  #zoomedAt = -Infinity;
  #placed: Framing | undefined;

  constructor(host: HTMLElement, board: Extent, content: Tiled) {
    this.#sheet = addElement(host, 'div', { class: 'viewport-tiles', 'aria-hidden': 'true' });
    this.#board = board;
    this.#content = content;
  }

  /** With no box, all of it. */
  spoil(box?: Rect): void {
    for (const tile of this.#tiles.values())
      if (!box || overlap(box, this.#boxOf(tile))) tile.state = 'stale';
  }

  /** Returns whether it needs another frame. */
  draw({ framing, window }: Camera, moving: boolean): boolean {
    const [now, density] = [performance.now(), devicePixelRatio];
    const scale = framing.scale * density;
    const isFirst = this.#scale === 0;
    if (scale !== this.#shownScale && !isFirst) this.#zoomedAt = now;
    this.#shownScale = scale;
    const isZooming = now - this.#zoomedAt < ZOOM_REST_MS;
    const stretch = Math.max(scale / this.#scale, this.#scale / scale);
    if (stretch > (isZooming ? STRETCH : 1)) this.#rescale(scale);

    const [x, y] = [Math.round(framing.x * density), Math.round(framing.y * density)];
    const moved = framing !== this.#placed;
    if (moved) {
      this.#placed = framing;
      const shrink = scale / this.#scale / density;
      this.#sheet.style.transform = `translate(${x / density}px, ${y / density}px) scale(${shrink})`;
    }

    // What stands at the board's edge may overhang it.
    const tilesRound = (beyond: number): Tile[] => {
      const span = (at: number, length: number, board: number): number[] => {
        const tileAt = (pixel: number): number => Math.floor((pixel * this.#scale) / scale / SIDE);
        const first = Math.max(tileAt(-at) - beyond, -1);
        const last = Math.min(tileAt(length * density - at) + beyond, tileAt(board * scale) + 1);
        return Array.from({ length: last - first + 1 }, (_, index) => first + index);
      };
      const columns = span(x, window.width, this.#board.width);
      return span(y, window.height, this.#board.height).flatMap((row) =>
        columns.map((column) => this.#tileAt(column, row)),
      );
    };
    if (moved) this.#keepOnly(new Set(tilesRound(KEPT)));

    const budget = BUDGET[isFirst ? 'first' : moved || moving ? 'moving' : 'still'];
    const until = isZooming ? 0 : performance.now() + budget;
    const inSight = tilesRound(0);
    const due = inSight.filter(({ state }) => state !== 'done');
    for (const tile of due) this.#refresh(tile, until, tile.state === 'stale');
    // The browser spends time on every canvas that is displayed, in every frame, even far outside the window.
    for (const tile of this.#tiles.values())
      tile.pen?.canvas.toggleAttribute('hidden', !inSight.includes(tile));
    if (due.length > 0 || this.#scale !== scale || isZooming) return true;

    // A frame with nothing else to do paints a tile that a pan would need next, so that no frame must paint a row of them.
    const next = tilesRound(1).find(({ state, pen }) => state !== 'done' && !pen);
    if (next) this.#refresh(next, until, false);
    return next !== undefined;
  }

  /** One that is `needed` is painted even if it is not ready. */
  #refresh(tile: Tile, until: number, needed: boolean): void {
    const isReady = this.#content.prepare?.(this.#boxOf(tile), this.#scale, until) ?? true;
    if (!isReady && !needed) return;
    this.#paint(tile);
    tile.state = isReady ? 'done' : 'rough';
  }

  #keepOnly(kept: ReadonlySet<Tile>): void {
    for (const [key, tile] of this.#tiles) {
      if (kept.has(tile)) continue;
      this.#release(tile);
      this.#tiles.delete(key);
    }
  }

  #rescale(scale: number): void {
    this.#keepOnly(new Set());
    this.#scale = scale;
    this.#placed = undefined;
  }

  #tileAt(column: number, row: number): Tile {
    const key = `${column} ${row}`;
    let tile = this.#tiles.get(key);
    if (!tile) this.#tiles.set(key, (tile = { column, row, pen: undefined, state: 'stale' }));
    return tile;
  }

  #boxOf({ column, row }: Tile): Rect {
    const side = SIDE / this.#scale;
    return { x: column * side, y: row * side, width: side, height: side };
  }

  #paint(tile: Tile): void {
    if (this.#content.isEmpty?.(this.#boxOf(tile))) return this.#release(tile);
    const pen = (tile.pen ??= this.#canvasFor(tile));
    wipe(pen);
    frame(pen, { x: -tile.column * SIDE, y: -tile.row * SIDE, scale: this.#scale });
    this.#content.paint(pen, this.#boxOf(tile));
  }

  #canvasFor({ column, row }: Tile): Pen {
    const pen =
      this.#spare.pop() ?? addElement(this.#sheet, 'canvas', { width: SIDE, height: SIDE }).getContext('2d')!;
    pen.canvas.style.cssText = `left: ${column * SIDE}px; top: ${row * SIDE}px`;
    return pen;
  }

  #release(tile: Tile): void {
    if (!tile.pen) return;
    tile.pen.canvas.hidden = true;
    this.#spare.push(tile.pen);
    tile.pen = undefined;
  }
}
