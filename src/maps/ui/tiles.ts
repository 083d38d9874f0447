import type { Rect } from '../../kits/hex/index.ts';
import { CanvasPen } from '../drawing/canvas-pen.ts';
import { drawMap } from '../drawing/draw.ts';
import { inkBox, type Name } from '../drawing/names/name.ts';
import { placeNames } from '../drawing/names/place.ts';
import type { PackedSheet } from '../drawing/packed-sheet.ts';
import { type Scratch, scratch, spritesAt } from './scratch.ts';

/** Pixels to the hex from which its number can be read. */
const NUMBERS_FROM = 44;
/** A tile's key is its row times this, plus its column. */
const ROW = 0x4000;
/** Tiles along the side of a block. A larger one saves a little more, but cannot be stopped when time is up. */
const BLOCK = 4;

/** In pixels of a level, from the paper's corner. The right and bottom are not included. */
export type PixelArea = {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
};

export type CanvasTile = {
  readonly patch: PixelArea;
  context: Scratch | undefined;
  /** The part that is yet to be drawn, or drawn again. */
  stale: PixelArea | undefined;
};

export type Style = {
  /** Hex numbers, once they are large enough to read. */
  readonly numbers: boolean;
  /** For tracing a guide image under the canvas: empty hexes are clear, and the rest lets it show. */
  readonly seeThrough: boolean;
  /** In hexes from a settlement's centre to its name, so that a game's counter there does not hide it. */
  readonly clearance: number;
};

/** One sheet at one scale, in square tiles that are drawn when they are needed. */
export class ZoomLevel {
  /** Another may take its place if it draws the same. */
  packed: PackedSheet;
  /** Device pixels to the hex. */
  readonly scale: number;
  readonly density: number;
  /** A tile's side. From afar it is shorter, so that no tile holds more hexes than a frame has time for. */
  readonly #side: number;
  readonly #paper: Rect;

  /** The least recently seen come first. */
  readonly #tiles = new Map<number, CanvasTile>();
  #names: Name[] | undefined;

  constructor(packed: PackedSheet, scale: number, density: number) {
    this.packed = packed;
    this.scale = scale;
    this.density = density;
    this.#side = scale < 4 ? 64 : scale < 20 ? 128 : 256;
    this.#paper = packed.paper;
  }

  get whole(): PixelArea {
    return {
      left: 0,
      top: 0,
      right: Math.ceil(this.#paper.width * this.scale),
      bottom: Math.ceil(this.#paper.height * this.scale),
    };
  }

  /** How many its tiles take up. */
  get pixels(): number {
    return this.#tiles.size * this.#side * this.#side;
  }

  /** The tiles that cover a patch, drawn or not. */
  cover(patch: PixelArea): CanvasTile[] {
    return this.#keysIn(patch).map((key) => {
      const tile = this.#tiles.get(key) ?? this.#blank(key);
      this.#tiles.delete(key);
      this.#tiles.set(key, tile);
      return tile;
    });
  }

  /** The tiles in a patch that have something to show, and whether that is all of them. */
  drawnIn(patch: PixelArea): { tiles: CanvasTile[]; whole: boolean } {
    const all = this.#keysIn(patch).map((key) => this.#tiles.get(key));
    const tiles = all.filter((tile) => tile !== undefined).filter((tile) => tile.context);
    return { tiles, whole: tiles.length === all.length };
  }

  /** Lets go of the tiles that were seen longest ago. */
  trim(pixels: number): void {
    for (const [key, tile] of this.#tiles) {
      if (this.pixels <= pixels) return;
      // This frees the memory now, where the collector would take its time.
      if (tile.context) tile.context.canvas.width = 0;
      this.#tiles.delete(key);
    }
  }

  spoilAll(): void {
    this.#names = undefined;
    for (const tile of this.#tiles.values()) tile.stale = tile.patch;
  }

  spoil(boxes: readonly Rect[]): void {
    const { scale } = this;
    for (const box of boxes) {
      const [x, y] = [(box.x - this.#paper.x) * scale, (box.y - this.#paper.y) * scale];
      const patch = {
        left: Math.floor(x) - 1,
        top: Math.floor(y) - 1,
        right: Math.ceil(x + box.width * scale) + 1,
        bottom: Math.ceil(y + box.height * scale) + 1,
      };
      for (const key of this.#keysIn(patch)) {
        const tile = this.#tiles.get(key);
        const part = tile && shared(tile.patch, patch);
        if (part) tile.stale = tile.stale ? joined(tile.stale, part) : part;
      }
    }
  }

  /** One new name may move others, so all are placed again, and those that differ are redrawn. */
  replaceNames({ clearance }: Style): void {
    const before = this.#names;
    if (!before) return;
    const after = (this.#names = placeNames(this.packed, this.scale / this.density, false, clearance));
    const keyOf = ({ text, x, y, lettering }: Name): string =>
      `${x} ${y} ${lettering.size} ${lettering.colour} ${text}`;
    const without = (names: Name[], others: Name[]): Name[] => {
      const keys = new Set(others.map(keyOf));
      return names.filter((name) => !keys.has(keyOf(name)));
    };
    this.spoil([...without(before, after), ...without(after, before)].map(inkBox));
  }

  /** Groups tiles with their neighbours, in the order in which each group's first comes. */
  blocks(tiles: readonly CanvasTile[]): CanvasTile[][] {
    const blockAt = (pixel: number): number => Math.floor(pixel / (BLOCK * this.#side));
    const blocks = new Map<number, CanvasTile[]>();
    for (const tile of tiles) {
      const key = blockAt(tile.patch.top) * ROW + blockAt(tile.patch.left);
      blocks.set(key, [...(blocks.get(key) ?? []), tile]);
    }
    return [...blocks.values()];
  }

  /** Neighbours are drawn as one picture, which is then cut up, so that what crosses their edges is drawn only once. */
  refresh(tiles: readonly CanvasTile[], style: Style): void {
    const whole = tiles.length > 1 ? blankOver(tiles.map(({ patch }) => patch).reduce(joined)) : tiles[0]!;
    this.#draw(whole, style);
    if (tiles.length === 1) return;
    const picture = whole.context!.canvas;
    for (const tile of tiles) {
      const context = contextOf(tile);
      context.clearRect(0, 0, this.#side, this.#side);
      context.drawImage(picture, whole.patch.left - tile.patch.left, whole.patch.top - tile.patch.top);
      settle(tile);
    }
    picture.width = 0;
  }

  #draw(tile: CanvasTile, { numbers, seeThrough, clearance }: Style): void {
    const { patch, stale } = tile;
    if (!stale) return;
    const { scale, packed } = this;
    const paper = this.#paper;
    const seen = scale / this.density;
    const context = contextOf(tile);
    const [width, height] = [stale.right - stale.left, stale.bottom - stale.top];
    context.save();
    context.beginPath();
    context.rect(stale.left - patch.left, stale.top - patch.top, width, height);
    context.clip();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    const pen = new CanvasPen(
      context,
      spritesAt(scale),
      -paper.x * scale - patch.left,
      -paper.y * scale - patch.top,
    );
    pen.seeThrough = seeThrough;
    const box = {
      x: paper.x + stale.left / scale,
      y: paper.y + stale.top / scale,
      width: width / scale,
      height: height / scale,
    };
    drawMap(pen, packed, box, {
      scale: seen,
      numbers: numbers && seen >= NUMBERS_FROM,
      names: (this.#names ??= placeNames(packed, seen, false, clearance)),
    });
    context.restore();
    settle(tile);
  }

  #keysIn(patch: PixelArea): number[] {
    const part = shared(patch, this.whole);
    if (!part) return [];
    const side = this.#side;
    const keys: number[] = [];
    for (let row = Math.floor(part.top / side); row * side < part.bottom; row++) {
      for (let column = Math.floor(part.left / side); column * side < part.right; column++)
        keys.push(row * ROW + column);
    }
    return keys;
  }

  #blank(key: number): CanvasTile {
    const [left, top] = [(key % ROW) * this.#side, Math.floor(key / ROW) * this.#side];
    return blankOver(shared({ left, top, right: left + this.#side, bottom: top + this.#side }, this.whole)!);
  }
}

function blankOver(patch: PixelArea): CanvasTile {
  return { patch, context: undefined, stale: patch };
}

function contextOf(tile: CanvasTile): Scratch {
  const { left, top, right, bottom } = tile.patch;
  return (tile.context ??= scratch(right - left, bottom - top));
}

/** A canvas puts off its work until it is read, and a frame's budget must count that work. */
function settle(tile: CanvasTile): void {
  tile.context!.getImageData(0, 0, 1, 1);
  tile.stale = undefined;
}

function shared(a: PixelArea, b: PixelArea): PixelArea | undefined {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
  return left < right && top < bottom ? { left, top, right, bottom } : undefined;
}

function joined(a: PixelArea, b: PixelArea): PixelArea {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}
