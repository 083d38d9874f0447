import { sameJson } from '../../core/json.ts';
import { type Rect, centreOf, type Hex } from '../../kits/hex/index.ts';
import type { Extent, Framing } from '../../ui/viewport/camera.ts';
import type { Sheet } from '../document/sheet.ts';
import { changeReach } from '../drawing/draw.ts';
import { grown, PackedSheet } from '../drawing/packed-sheet.ts';
import { loadFonts } from './fonts.ts';
import { ZoomLevels } from './zoom-levels.ts';
import { flatOverview } from './previews.ts';
import type { ZoomLevel, PixelArea, Style, CanvasTile } from './tiles.ts';

/** In the canvas's own pixels. */
type View = Framing & Extent;

/** Milliseconds of a frame to spend on tiles. A new sheet gets longer, so that it appears all at once. */
const BUDGET = { zooming: 3, panning: 6, still: 10, newSheet: 90, idle: 5 };
/** Milliseconds without a change after which a zoom or a stroke has ended, and after which other variants are prepared. */
const REST = { zoom: 120, stroke: 150, idle: 400 };
const MOST_PREPARED = 3;
const SEE_THROUGH = '0.62';

/**
 * Shows a sheet on a canvas, which it sizes. The camera's board is `paper`: its unit is one hex, as on the hexes'
 * plane, and a point of the board plus the paper's corner is a point of that plane.
 */
export class MapPainter {
  readonly #context: CanvasRenderingContext2D;
  readonly #redraw: () => void;
  #packed: PackedSheet;
  #options: Style = { numbers: true, seeThrough: false, clearance: 0 };
  readonly #levels = new ZoomLevels();
  /** The variant that was shown before, until this one has covered it. */
  #leaving: ZoomLevel | undefined;
  #others: readonly Sheet[] = [];
  #idle: ReturnType<typeof setTimeout> | undefined;
  /** Shown where no tile is ready. */
  #rough: OffscreenCanvas | undefined;
  /** What is on the canvas. It is not finished while any of it is a stand-in. */
  #shown: { view: string; scale: number; level?: ZoomLevel; sight?: PixelArea; finished: boolean } = {
    view: '',
    scale: 0,
    finished: false,
  };
  #zoomedAt = -Infinity;
  /** Placing all the names again is too slow for each frame of a stroke, so it waits for a pause. */
  #roomChangedAt: number | undefined;
  #newSheet = true;

  /** `redraw` asks for a call of `draw`, as `Viewport.redraw` does. */
  constructor(canvas: HTMLCanvasElement, sheet: Sheet, redraw: () => void) {
    this.#context = canvas.getContext('2d')!;
    this.#redraw = redraw;
    this.#packed = new PackedSheet(sheet);
    // Until the font comes, or if it never does, names are in the browser's own serif.
    loadFonts().then(
      () => this.#spoilAll(),
      () => {},
    );
  }

  /** The hexes and a margin, on the hexes' plane. It changes when the map is resized. */
  get paper(): Rect {
    return this.#packed.paper;
  }

  /** All of the paper in flat colours, at so many pixels to the hex. */
  overview(scale: number): OffscreenCanvas {
    return flatOverview(this.#packed, scale, true);
  }

  /** The memory that its tiles hold. */
  get bytes(): number {
    return 4 * this.#levels.all.reduce((sum, level) => sum + level.pixels, 0);
  }

  /** For another variant, or after a change to meta or variants. The same sheet again costs nothing. */
  setSheet(sheet: Sheet): void {
    const before = this.#packed;
    if (sheet === before.sheet) return;
    // Tiles with names that are yet to move must not serve again.
    if (this.#roomChangedAt !== undefined) this.#rearrange();
    const packed = (this.#packed = new PackedSheet(sheet));
    // Tiles serve again for a variant that was shown lately, or when only the title or the guide has changed.
    this.#levels.adopt(packed);
    if (packed.sameAs(before)) return;
    this.#levels.keep((level) => sameJson(level.packed.paper, packed.paper));
    this.#leaving = this.#shown.level;
    this.#newSheet = true;
    this.#changed();
  }

  /** The variants that are likely to be shown next, likeliest first. It draws the first few unseen, when it is idle. */
  expect(sheets: readonly Sheet[]): void {
    this.#others = sheets;
    this.#prepareSoon();
  }

  setOptions(options: Partial<Style>): void {
    const before = this.#options;
    this.#options = { ...before, ...options };
    if (sameJson(before, this.#options)) return;
    this.#context.canvas.style.opacity = this.#options.seeThrough ? SEE_THROUGH : '';
    this.#spoilAll();
  }

  /** Give it the hexes of a `Change`: those of the base and of the variant shown, or simply all of them. */
  invalidate(hexes: Iterable<Hex>): void {
    const packed = this.#packed;
    const boxes: Rect[] = [];
    let renamed = false;
    for (const hex of hexes) {
      const changed = packed.update(hex);
      if (changed === 'words') renamed = true;
      if (changed) this.#roomChangedAt = performance.now();
      boxes.push(
        grown({ ...centreOf(packed.sheet.layout, hex), width: 0, height: 0 }, changeReach(packed.theme)),
      );
    }
    if (boxes.length === 0) return;
    const level = this.#keepCurrent();
    level?.spoil(boxes);
    if (renamed) this.#rearrange();
    this.#changed();
  }

  #rearrange(): void {
    this.#roomChangedAt = undefined;
    if (this.#packed.resurvey()) this.#spoilAll();
    else this.#keepCurrent()?.replaceNames(this.#options);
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
    if (began - (this.#roomChangedAt ?? Infinity) > REST.stroke) this.#rearrange();

    const level = this.#levels.use(this.#packed, view.scale, density, this.#camera(view.scale, began));
    const sight = inSight(view, level);
    const tiles = level.cover(sight);
    const due = tiles.filter((tile) => tile.stale).toSorted(byUrgency(sight));
    const motion = view.scale !== this.#shown.scale ? 'zooming' : moved || cameraMoving ? 'panning' : 'still';
    const budget = BUDGET[this.#newSheet ? 'newSheet' : motion];
    const fresh: CanvasTile[] = [];
    // A block is quicker than its tiles one by one, but too long for a frame of movement.
    for (const block of this.#newSheet ? level.blocks(due) : due.map((tile) => [tile])) {
      if (fresh.length > 0 && performance.now() - began > budget) break;
      level.refresh(block, this.#options);
      fresh.push(...block);
    }
    if (moved || level !== this.#shown.level) this.#compose(view, level, tiles);
    else for (const tile of fresh) this.#show(view, level, tile);

    this.#levels.trim((view.width + 512) * (view.height + 512));
    this.#newSheet = false;
    const finished =
      fresh.length === due.length && level.scale === view.scale && this.#roomChangedAt === undefined;
    this.#shown = { view: key, scale: view.scale, level, sight, finished };
    if (finished) this.#leaving = undefined;
    this.#prepareSoon();
    return !finished;
  }

  #compose(view: View, level: ZoomLevel, tiles: readonly CanvasTile[]): void {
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
  #standIn(view: View, level: ZoomLevel, gap: PixelArea): void {
    const context = this.#context;
    const [x, y, width, height] = placeOf(view, level, gap);
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    const layers: [ZoomLevel, CanvasTile[]][] = [];
    const others = this.#levels.all.filter(
      (other) => other !== level && (other.packed === level.packed || other === this.#leaving),
    );
    const covered = others.some((other) => {
      const { tiles, whole } = other.drawnIn(
        inSight({ ...view, x: view.x - x, y: view.y - y, width, height }, other),
      );
      layers.unshift([other, tiles]);
      return whole;
    });
    if (!covered) {
      this.#rough ??= flatOverview(
        this.#packed,
        256 / Math.max(this.paper.width, this.paper.height),
        !this.#options.seeThrough,
      );
      context.drawImage(this.#rough, ...placeOf(view, level, level.whole));
    }
    for (const [other, tiles] of layers) for (const tile of tiles) this.#show(view, other, tile);
    context.restore();
  }

  #show(view: View, level: ZoomLevel, tile: CanvasTile): void {
    const place = placeOf(view, level, tile.patch);
    if (this.#options.seeThrough) this.#context.clearRect(...place);
    this.#context.drawImage(tile.context!.canvas, ...place);
  }

  #camera(scale: number, now: number): 'resting' | 'jumping' | 'zooming' {
    const lately = now - this.#zoomedAt < REST.zoom;
    const changed = scale !== this.#shown.scale && this.#shown.scale > 0;
    if (changed) this.#zoomedAt = now;
    return lately ? 'zooming' : changed ? 'jumping' : 'resting';
  }

  #prepareSoon(): void {
    clearTimeout(this.#idle);
    if (this.#others.length === 0) return;
    const steps = this.#prepare();
    const work = (): void => {
      if (!this.#shown.finished || !this.#context.canvas.isConnected) return;
      for (const began = performance.now(); performance.now() - began < BUDGET.idle;)
        if (steps.next().done) return;
      this.#idle = setTimeout(work);
    };
    this.#idle = setTimeout(work, REST.idle);
  }

  *#prepare(): Generator<void> {
    const { level: current, sight } = this.#shown;
    for (const sheet of this.#others
      .filter((other) => other !== this.#packed.sheet)
      .slice(0, MOST_PREPARED)) {
      const packed = new PackedSheet(sheet);
      if (!current || !sight || packed.sameAs(this.#packed) || !sameJson(packed.paper, this.paper)) continue;
      this.#levels.adopt(packed);
      const level = this.#levels.beside(current, packed);
      for (const tile of level.cover(sight)) {
        yield;
        level.refresh([tile], this.#options);
      }
    }
  }

  /** Only the level in use is mended after a change. */
  #keepCurrent(): ZoomLevel | undefined {
    const current = this.#levels.all.find((level) => level.packed === this.#packed);
    this.#levels.keep((level) => level === current);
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
function inSight({ x, y, scale, width, height }: View, level: ZoomLevel): PixelArea {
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
  level: ZoomLevel,
  { left, top, right, bottom }: PixelArea,
): [x: number, y: number, width: number, height: number] {
  const at = (pixel: number): number => Math.round((pixel * scale) / level.scale);
  return [x + at(left), y + at(top), at(right) - at(left), at(bottom) - at(top)];
}

/** Edits before gaps, since a brush must not lag, and then from the middle outwards. */
function byUrgency({ left, top, right, bottom }: PixelArea): (a: CanvasTile, b: CanvasTile) => number {
  const away = ({ patch }: CanvasTile): number =>
    Math.hypot(patch.left + patch.right - left - right, patch.top + patch.bottom - top - bottom);
  return (a, b) => Number(!a.context) - Number(!b.context) || away(a) - away(b);
}
