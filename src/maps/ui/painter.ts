import type { Box, Hex } from '../../kits/hex/index.ts';
import { centreOf } from '../../kits/hex/index.ts';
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

/** Milliseconds of a frame to spend on tiles. A new sheet gets longer, so that it appears all at once. */
const BUDGET = { moving: 6, still: 10, newSheet: 70 };
/** While the camera zooms, tiles are stretched by up to this much before others are drawn. */
const STRETCH = 1.7;
/** Tiles are kept up to so many windows' worth: of the level in use, and of each of the levels before it. */
const KEPT = { current: 5, earlier: 2, levels: 3 };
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
  /** The view that is on the canvas, and whether any of it is only a stand-in. */
  #shown = { view: '', scale: 0, finished: false };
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
    // Moving the guide image makes a new sheet that draws the same, but only a survey can tell.
    this.#survey = new Survey(sheet);
    if (this.#survey.sameAs(before)) return;
    if (JSON.stringify(this.paper) !== JSON.stringify(before.paper)) this.#keepLevels(0);
    this.#spoilAll();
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
    this.#keepLevels(1);
    this.#levels[0]?.spoil(boxes);
    if (renamed) this.#levels[0]?.replaceNames(survey);
    this.#changed();
  }

  /** Returns whether it needs another frame. If nothing has changed, it draws nothing. */
  draw({ framing, window }: { framing: Framing; window: Extent }, cameraMoving = false): boolean {
    const began = performance.now();
    const density = devicePixelRatio;
    const [width, height] = [Math.round(window.width * density), Math.round(window.height * density)];
    const [x, y, scale] = [
      Math.round(framing.x * density),
      Math.round(framing.y * density),
      framing.scale * density,
    ];
    const view = `${width} ${height} ${x} ${y} ${scale}`;
    const moved = view !== this.#shown.view;
    if (!moved && this.#shown.finished) return false;

    const context = this.#context;
    if (context.canvas.width !== width || context.canvas.height !== height)
      Object.assign(context.canvas, { width, height });
    const level = this.#levelFor(scale, density, scale !== this.#shown.scale);
    const inSight = (of: Level): Patch => {
      const share = of.scale / scale;
      return {
        left: Math.floor(-x * share),
        top: Math.floor(-y * share),
        right: Math.ceil((width - x) * share),
        bottom: Math.ceil((height - y) * share),
      };
    };
    const placeOf = (of: Level, { left, top, right, bottom }: Patch): [number, number, number, number] => {
      const at = (pixel: number): number => Math.round((pixel * scale) / of.scale);
      return [x + at(left), y + at(top), at(right) - at(left), at(bottom) - at(top)];
    };
    const show = (of: Level, tile: Tile): void => {
      const place = placeOf(of, tile.patch);
      if (this.#options.seeThrough) context.clearRect(...place);
      context.drawImage(tile.context!.canvas, ...place);
    };

    const sight = inSight(level);
    const tiles = level.cover(sight);
    const due = tiles.filter((tile) => tile.stale).toSorted(byUrgency(sight));
    const budget = this.#newSheet ? BUDGET.newSheet : moved || cameraMoving ? BUDGET.moving : BUDGET.still;
    const fresh: Tile[] = [];
    for (const tile of due) {
      if (fresh.length > 0 && performance.now() - began > budget) break;
      level.refresh(tile, this.#survey, this.#options);
      // A canvas puts off its work until it is read, and the budget must count that work.
      tile.context!.getImageData(0, 0, 1, 1);
      fresh.push(tile);
    }

    if (moved || level !== this.#shownLevel) {
      context.clearRect(0, 0, width, height);
      const gaps = tiles.filter((tile) => !tile.context);
      if (gaps.length > 0) {
        context.save();
        context.beginPath();
        for (const gap of gaps) context.rect(...placeOf(level, gap.patch));
        context.clip();
        this.#rough ??= flatOverview(
          this.#survey,
          256 / Math.max(this.paper.width, this.paper.height),
          !this.#options.seeThrough,
        );
        context.drawImage(this.#rough, ...placeOf(level, level.whole));
        for (const earlier of this.#levels.slice(1).toReversed())
          for (const tile of earlier.drawnIn(inSight(earlier))) show(earlier, tile);
        context.restore();
      }
      for (const tile of tiles) if (tile.context) show(level, tile);
    } else for (const tile of fresh) show(level, tile);

    const area = (width + 512) * (height + 512);
    for (const each of this.#levels) each.trim(area * (each === level ? KEPT.current : KEPT.earlier));
    this.#newSheet = false;
    this.#shownLevel = level;
    this.#shown = { view, scale, finished: fresh.length === due.length && level.scale === scale };
    return !this.#shown.finished;
  }

  #shownLevel: Level | undefined;

  #levelFor(scale: number, density: number, zooming: boolean): Level {
    const suits = (level: Level): boolean => level.density === density && level.scale === scale;
    const nearly = (level: Level): boolean => level.scale < scale * STRETCH && scale < level.scale * STRETCH;
    const level =
      this.#levels.find(suits) ??
      (zooming ? this.#levels.find(nearly) : undefined) ??
      new Level(this.paper, scale, density);
    this.#levels = [level, ...this.#levels.filter((other) => other !== level)];
    this.#keepLevels(KEPT.levels);
    return level;
  }

  #keepLevels(count: number): void {
    for (const level of this.#levels.splice(count)) level.trim(0);
  }

  #spoilAll(): void {
    this.#keepLevels(1);
    this.#levels[0]?.spoilAll();
    this.#newSheet = true;
    this.#changed();
  }

  #changed(): void {
    this.#rough = undefined;
    this.#shown.finished = false;
    this.#redraw();
  }
}

/** Edits before gaps, since a brush must not lag, and then from the middle outwards. */
function byUrgency({ left, top, right, bottom }: Patch): (a: Tile, b: Tile) => number {
  const away = ({ patch }: Tile): number =>
    Math.hypot(patch.left + patch.right - left - right, patch.top + patch.bottom - top - bottom);
  return (a, b) => Number(!a.context) - Number(!b.context) || away(a) - away(b);
}
