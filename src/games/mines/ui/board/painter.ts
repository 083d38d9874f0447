import { slab } from '../../../../ui/canvas/pen.ts';
import { motionWanted } from '../../../../ui/motion.ts';
import type { Camera, Framing } from '../../../../ui/viewport/camera.ts';
import type { Cell } from '../../rules/grid.ts';
import { canOpen, Face, faceAt, type Scene } from '../../rules/scene.ts';
import { type Area, changedCells } from './changes.ts';
import { drawOverview } from './overview.ts';
import { type Palette, readPalette } from './palette.ts';
import { Ripple } from './ripple.ts';
import { fitToWindow, inDevicePixels, sightOf } from './window.ts';
import { Look, type Skin, Tiles } from './tiles.ts';

/** With more cells than this in sight, a frame of tiles takes too long, and they are too small to read. */
const MOST_TILES = 6000;
/** The rim round the board, in pixels. */
const RIM = 6;
const IN_PLAY = [
  ...'012345678'.split(''),
  Face.flag,
  Look.hover,
  Look.pressed,
  Look.looseCover,
  Look.looseFlag,
];

/** Paints the board. While the camera is still, it paints only the cells that changed. */
export class Painter {
  /** Call `restyle` after changing it. */
  skin: Skin | undefined;
  readonly #canvas: HTMLCanvasElement;
  readonly #pen: CanvasRenderingContext2D;
  readonly #camera: Camera;
  readonly #ripple: Ripple;
  /** 1 for each cell that the canvas does not yet show as it should be. */
  readonly #stale: Uint8Array;
  #scene: Scene;
  #palette: Palette;
  #tiles: Tiles | undefined;
  #warmed: Tiles | undefined;
  #overview: HTMLCanvasElement | undefined;
  #painted: Framing | undefined;
  #touched: { readonly cells: readonly Cell[]; readonly look: string } = { cells: [], look: Look.hover };

  constructor(canvas: HTMLCanvasElement, camera: Camera, scene: Scene) {
    this.#canvas = canvas;
    this.#pen = canvas.getContext('2d')!;
    this.#camera = camera;
    this.#scene = scene;
    this.#palette = readPalette(canvas);
    this.#ripple = new Ripple(scene.width * scene.height);
    this.#stale = new Uint8Array(scene.width * scene.height);
  }

  /** The change ripples out from the cell `from`, or appears at once if there is none. */
  show(scene: Scene, from: Cell | undefined): void {
    // Whatever comes into sight later is painted afresh, so a flood costs only what can be seen of it.
    const sight = sightOf(this.#camera, this.#scene);
    const changed = changedCells(this.#scene, scene, sight);
    if (from !== undefined && !this.skin && motionWanted()) {
      const reach = Math.max(sight.right - sight.left, sight.bottom - sight.top, 1);
      this.#ripple.spread(this.#scene, scene, changed, from, reach, performance.now());
    } else {
      this.#ripple.skip(changed);
    }
    this.#scene = scene;
    this.#overview = undefined;
    this.#markStale(changed);
  }

  /** Shows which covers the pointer is over or pressing. Returns whether that is a change. */
  touch(cells: readonly Cell[], look: typeof Look.hover | typeof Look.pressed): boolean {
    const before = this.#touched;
    if (String(cells) === String(before.cells) && (look === before.look || cells.length === 0)) return false;
    this.#markStale([...before.cells, ...cells]);
    this.#touched = { cells, look };
    return true;
  }

  /** After the theme or the font has changed. */
  restyle(): void {
    this.#palette = readPalette(this.#canvas);
    this.#tiles = this.#overview = this.#painted = undefined;
  }

  /** Returns whether anything in sight is still moving. */
  paint(now: number): boolean {
    const { framing } = this.#camera;
    const sight = sightOf(this.#camera, this.#scene);
    const tooMany = (sight.right - sight.left) * (sight.bottom - sight.top) > MOST_TILES;
    const whole =
      fitToWindow(this.#canvas, this.#camera) || framing !== this.#painted || (tooMany && !this.#overview);
    this.#painted = framing;
    if (whole) this.#paintRim();
    if (!tooMany) return this.#paintTiles(sight, whole, now);
    if (whole) this.#paintOverview();
    return false;
  }

  /** Draws the tiles that a flood needs, off the edge, so that the click's own frame does not have to. */
  warmUp(): void {
    const tiles = this.#tiles;
    if (!tiles || tiles === this.#warmed) return;
    this.#warmed = tiles;
    for (const look of IN_PLAY) this.#pen.drawImage(tiles.get(look), -tiles.side, 0);
  }

  #markStale(cells: readonly Cell[]): void {
    for (const cell of cells) this.#stale[cell] = 1;
  }

  #paintRim(): void {
    const pen = this.#pen;
    const { x, y, scale } = inDevicePixels(this.#camera);
    const [width, height] = [this.#scene.width * scale, this.#scene.height * scale];
    const rim = Math.round(RIM * devicePixelRatio);
    const plate = (colour: string, outset: number, drop: number): void =>
      slab(pen, x - outset, y - outset + drop, width + 2 * outset, height + 2 * outset, outset * 2, colour);
    pen.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    if (this.skin) return this.skin.rim(pen, x, y, width, height, this.#palette);
    plate(this.#palette.colour('frame-edge'), rim, rim / 2);
    plate(this.#palette.colour('frame'), rim, 0);
    plate(this.#palette.colour('bed'), Math.round(rim / 3), 0);
  }

  #paintOverview(): void {
    const { x, y, scale } = inDevicePixels(this.#camera);
    this.#overview ??= drawOverview(this.#scene, this.#palette);
    this.#pen.imageSmoothingEnabled = false;
    this.#pen.drawImage(this.#overview, x, y, this.#scene.width * scale, this.#scene.height * scale);
    this.#pen.imageSmoothingEnabled = true;
  }

  #paintTiles({ left, top, right, bottom }: Area, whole: boolean, now: number): boolean {
    const { x, y, scale } = inDevicePixels(this.#camera);
    // Mid-glide a tile may be a pixel too large. The next one covers the excess, which is cheaper than scaling.
    const side = Math.max(1, Math.ceil(scale - 0.01));
    if (this.#tiles?.side !== side) this.#tiles = new Tiles(side, this.#palette, this.skin);

    let moving = false;
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const cell = row * this.#scene.width + column;
        if (!whole && !this.#stale[cell]) continue;
        const progress = this.#ripple.progress(cell, now);
        if (whole || progress >= 0) {
          this.#paintCell(
            this.#tiles,
            cell,
            Math.round(x + column * scale),
            Math.round(y + row * scale),
            progress,
          );
        }
        this.#stale[cell] = progress < 1 ? 1 : 0;
        moving ||= progress < 1;
      }
    }
    return moving;
  }

  #paintCell(tiles: Tiles, cell: Cell, x: number, y: number, progress: number): void {
    const pen = this.#pen;
    const face = faceAt(this.#scene, cell);
    const shrunk = (look: string, size: number): void => {
      const inset = (tiles.side * (1 - size)) / 2;
      pen.drawImage(tiles.get(look), x + inset, y + inset, tiles.side * size, tiles.side * size);
    };

    if (progress < 0) {
      pen.drawImage(tiles.get(this.#ripple.was(cell)), x, y);
    } else if (progress >= 1 || canOpen(face)) {
      pen.drawImage(tiles.get(this.#lookOf(cell, face)), x, y);
    } else if (face === Face.flag) {
      pen.drawImage(tiles.get(Face.covered), x, y);
      shrunk(Look.looseFlag, 1 - (1 - progress) * (1 - progress));
    } else {
      pen.drawImage(tiles.get(face), x, y);
      pen.globalAlpha = 1 - progress;
      shrunk(Look.looseCover, 1 - progress * 0.8);
      pen.globalAlpha = 1;
    }
  }

  #lookOf(cell: Cell, face: string): string {
    if (face !== Face.covered) return face;
    const { cells, look } = this.#touched;
    if (cell === this.#scene.first && (look === Look.hover || !cells.includes(cell))) return Look.star;
    return cells.includes(cell) ? look : face;
  }
}
