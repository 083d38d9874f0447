import { sameJson } from '../../core/json.ts';
import { type Box, centreOf, type Hex } from '../../kits/hex/index.ts';
import type { Extent, Framing } from '../../ui/viewport/camera.ts';
import type { Sheet } from '../document/sheet.ts';
import { CHANGE_REACH } from '../drawing/draw.ts';
import { grown, Survey } from '../drawing/survey.ts';
import { loadFonts } from './fonts.ts';
import { flatOverview } from './previews.ts';
import { Level, type Patch, type Tile } from './tiles.ts';

export type PainterOptions = {
  /** Hex numbers, once they are large enough to read. */
  readonly numbers: boolean;
  /** For tracing a guide image under the canvas: empty hexes are clear, and the rest lets it show. */
  readonly seeThrough: boolean;
};

/** In the canvas's own pixels. */
type View = Framing & Extent;

/** Milliseconds of a frame to spend on tiles. A new sheet gets longer, so that it appears all at once. */
const BUDGET = { zooming: 3, panning: 6, still: 10, newSheet: 90 };
/** Until the scale has held for so many milliseconds, tiles of another scale are stretched, by up to so much. */
const ZOOM = { restMs: 120, stretch: 1.6 };
/** Tiles are kept up to so many windows' worth: of the level in use, and of each other scale or variant. */
const KEPT = { current: 3, other: 1, levels: 5 };
const SEE_THROUGH = '0.62';

/**
 * Shows a sheet on a canvas, which it sizes. The camera's board is `paper`: its unit is one hex, as on the hexes'
 * plane, and a point of the board plus the paper's corner is a point of that plane.
 */
export class MapPainter {
  readonly #context: CanvasRenderingContext2D;
  readonly #redraw: () => void;
  #survey: Survey;
  #options: PainterOptions = { numbers: true, seeThrough: false };
  /** The one in use comes first. */
  #levels: Level[] = [];
  /** Shown where no tile is ready. */
  #rough: OffscreenCanvas | undefined;
  /** What is on the canvas. It is not finished while any of it is a stand-in. */
  #shown: { view: string; scale: number; level?: Level; finished: boolean } = {
    view: '',
    scale: 0,
    finished: false,
  };
  #zoomedAt = -Infinity;
  #newSheet = true;

  /** `redraw` asks for a call of `draw`, as `Viewport.redraw` does. */
  constructor(canvas: HTMLCanvasElement, sheet: Sheet, redraw: () => void) {
    this.#context = canvas.getContext('2d')!;
    this.#redraw = redraw;
    this.#survey = new Survey(sheet);
    // Until the font comes, or if it never does, names are in the browser's own serif.
    loadFonts().then(
      () => this.#spoilAll(),
      () => {},
    );
  }

  /** The hexes and a margin, on the hexes' plane. It changes when the map is resized. */
  get paper(): Box {
    return this.#survey.paper;
  }

  /** The memory that its tiles hold. */
  get bytes(): number {
    return 4 * this.#levels.reduce((sum, level) => sum + level.pixels, 0);
  }

  /** For another variant, or after a change to meta or variants. The same sheet again costs nothing. */
  setSheet(sheet: Sheet): void {
    const before = this.#survey;
    if (sheet === before.sheet) return;
    const survey = (this.#survey = new Survey(sheet));
    // Tiles serve again for a variant that was shown lately, or when only the title or the guide has changed.
    const known = new Set([before, ...this.#levels.map((level) => level.survey)]);
    const alike = [...known].filter((other) => survey.sameAs(other));
    for (const level of this.#levels) if (alike.includes(level.survey)) level.survey = survey;
    if (alike.includes(before)) return;
    this.#keep((level) => sameJson(level.survey.paper, survey.paper));
    this.#newSheet = true;
    this.#changed();
  }

  setOptions(options: Partial<PainterOptions>): void {
    const before = this.#options;
    const { numbers, seeThrough } = (this.#options = { ...before, ...options });
    if (numbers === before.numbers && seeThrough === before.seeThrough) return;
    this.#context.canvas.style.opacity = seeThrough ? SEE_THROUGH : '';
    this.#spoilAll();
  }

  /** Give it the hexes of a `Change`: those of the base and of the variant shown, or simply all of them. */
  invalidate(hexes: Iterable<Hex>): void {
    const survey = this.#survey;
    const boxes: Box[] = [];
    let renamed = false;
    for (const hex of hexes) {
      renamed = survey.update(hex) || renamed;
      boxes.push(grown({ ...centreOf(survey.sheet.layout, hex), width: 0, height: 0 }, CHANGE_REACH));
    }
    if (boxes.length === 0) return;
    const level = this.#keepCurrent();
    level?.spoil(boxes);
    if (renamed) level?.replaceNames();
    this.#changed();
  }

  /** Returns whether it needs another frame. If nothing has changed, it draws nothing. */
  draw({ framing, window }: { framing: Framing; window: Extent }, cameraMoving = false): boolean {
    const began = performance.now();
    const density = devicePixelRatio;
    const pixels = (length: number): number => Math.round(length * density);
    const view = {
      x: pixels(framing.x),
      y: pixels(framing.y),
      scale: framing.scale * density,
      width: pixels(window.width),
      height: pixels(window.height),
    };
    const key = Object.values(view).join(' ');
    const moved = key !== this.#shown.view;
    if (!moved && this.#shown.finished) return false;

    const level = this.#levelFor(view.scale, density, began);
    const sight = inSight(view, level);
    const tiles = level.cover(sight);
    const due = tiles.filter((tile) => tile.stale).toSorted(byUrgency(sight));
    const motion = view.scale !== this.#shown.scale ? 'zooming' : moved || cameraMoving ? 'panning' : 'still';
    const budget = BUDGET[this.#newSheet ? 'newSheet' : motion];
    const fresh: Tile[] = [];
    for (const tile of due) {
      if (fresh.length > 0 && performance.now() - began > budget) break;
      level.refresh(tile, this.#options);
      fresh.push(tile);
    }
    if (moved || level !== this.#shown.level) this.#compose(view, level, tiles);
    else for (const tile of fresh) this.#show(view, level, tile);

    const windowful = (view.width + 512) * (view.height + 512);
    for (const each of this.#levels) each.trim(windowful * (each === level ? KEPT.current : KEPT.other));
    this.#newSheet = false;
    const finished = fresh.length === due.length && level.scale === view.scale;
    this.#shown = { view: key, scale: view.scale, level, finished };
    return !finished;
  }

  #compose(view: View, level: Level, tiles: readonly Tile[]): void {
    const context = this.#context;
    const { width, height } = view;
    if (context.canvas.width !== width || context.canvas.height !== height)
      Object.assign(context.canvas, { width, height });
    context.clearRect(0, 0, width, height);
    // Smoothing is slow, and a gap is not there for long.
    context.imageSmoothingEnabled = false;
    for (const gap of tiles) if (!gap.context) this.#standIn(view, level, gap.patch);
    context.imageSmoothingEnabled = true;
    for (const tile of tiles) if (tile.context) this.#show(view, level, tile);
  }

  /** Fills a gap from the levels before, back to the first that covers it, or else from a rough picture. */
  #standIn(view: View, level: Level, gap: Patch): void {
    const context = this.#context;
    const [x, y, width, height] = placeOf(view, level, gap);
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    const layers: [Level, Tile[]][] = [];
    const covered = this.#levels.slice(1).some((other) => {
      const { tiles, whole } = other.drawnIn(
        inSight({ ...view, x: view.x - x, y: view.y - y, width, height }, other),
      );
      layers.unshift([other, tiles]);
      return whole;
    });
    if (!covered) {
      this.#rough ??= flatOverview(
        this.#survey,
        256 / Math.max(this.paper.width, this.paper.height),
        !this.#options.seeThrough,
      );
      context.drawImage(this.#rough, ...placeOf(view, level, level.whole));
    }
    for (const [other, tiles] of layers) for (const tile of tiles) this.#show(view, other, tile);
    context.restore();
  }

  #show(view: View, level: Level, tile: Tile): void {
    const place = placeOf(view, level, tile.patch);
    if (this.#options.seeThrough) this.#context.clearRect(...place);
    this.#context.drawImage(tile.context!.canvas, ...place);
  }

  #levelFor(scale: number, density: number, now: number): Level {
    const wasZooming = now - this.#zoomedAt < ZOOM.restMs;
    const zooming = wasZooming || scale !== this.#shown.scale;
    if (scale !== this.#shown.scale && this.#shown.scale > 0) this.#zoomedAt = now;
    const usable = this.#levels.filter((level) => level.survey === this.#survey && level.density === density);
    const nearly = (level: Level): boolean =>
      Math.max(level.scale / scale, scale / level.scale) < ZOOM.stretch;
    const level =
      usable.find((each) => each.scale === scale) ??
      (zooming ? usable.find(nearly) : undefined) ??
      // A long zoom passes through the same few scales each time.
      new Level(this.#survey, wasZooming ? 2 ** Math.round(Math.log2(scale)) : scale, density);
    this.#levels = [level, ...this.#levels.filter((other) => other !== level)];
    this.#keep((_, index) => index < KEPT.levels);
    return level;
  }

  #keep(wanted: (level: Level, index: number) => boolean): void {
    const kept = this.#levels.filter(wanted);
    for (const level of this.#levels) if (!kept.includes(level)) level.trim(0);
    this.#levels = kept;
  }

  /** Only the level in use is mended after a change. */
  #keepCurrent(): Level | undefined {
    const current = this.#levels.find((level) => level.survey === this.#survey);
    this.#keep((level) => level === current);
    return current;
  }

  #spoilAll(): void {
    this.#keepCurrent()?.spoilAll();
    this.#newSheet = true;
    this.#changed();
  }

  #changed(): void {
    this.#rough = undefined;
    this.#shown.finished = false;
    this.#redraw();
  }
}

/** The part of a level that a view shows. */
function inSight({ x, y, scale, width, height }: View, level: Level): Patch {
  const share = level.scale / scale;
  return {
    left: Math.floor(-x * share),
    top: Math.floor(-y * share),
    right: Math.ceil((width - x) * share),
    bottom: Math.ceil((height - y) * share),
  };
}

/** Where a view shows a part of a level. Whole pixels leave no seam between tiles. */
function placeOf(
  { x, y, scale }: View,
  level: Level,
  { left, top, right, bottom }: Patch,
): [x: number, y: number, width: number, height: number] {
  const at = (pixel: number): number => Math.round((pixel * scale) / level.scale);
  return [x + at(left), y + at(top), at(right) - at(left), at(bottom) - at(top)];
}

/** Edits before gaps, since a brush must not lag, and then from the middle outwards. */
function byUrgency({ left, top, right, bottom }: Patch): (a: Tile, b: Tile) => number {
  const away = ({ patch }: Tile): number =>
    Math.hypot(patch.left + patch.right - left - right, patch.top + patch.bottom - top - bottom);
  return (a, b) => Number(!a.context) - Number(!b.context) || away(a) - away(b);
}
