// A PNG is drawn and packed a strip at a time, so it can be larger than any canvas and needs little memory.
import { BadInput } from '../../core/bad-input.ts';
import { phrase, t } from '../../core/language.ts';
import type { Sheet } from '../document/sheet.ts';
import { CanvasPen, Sprites } from '../drawing/canvas-pen.ts';
import type { Name } from '../drawing/names/name.ts';
import { placeNames } from '../drawing/names/place.ts';
import { PackedSheet } from '../drawing/packed-sheet.ts';
import { pngFile } from '../document/pixels/png.ts';
import type { Surface } from '../drawing/surface.ts';
import {
  checkHexSize,
  namesLeftOut,
  numbersLeftOut,
  type Picture,
  type PictureOptions,
  type Progress,
  styled,
} from './picture.ts';
import { type Poster, posterOf } from './poster.ts';

/** What a browser and the command each bring. */
export interface PngTools<S extends Surface> {
  readonly newSurface: (width: number, height: number) => S;
  /** Red, green, blue and alpha, row by row. */
  pixelsOf(surface: S): Uint8Array | Uint8ClampedArray;
  /** Into one zlib stream. A part's bytes are written over when the next but one is asked for. */
  deflate(parts: IterableIterator<Uint8Array<ArrayBuffer>>): Promise<Uint8Array>;
  /** If there is a quicker one than ours. */
  readonly crc32?: (bytes: Uint8Array) => number;
}

/** Many programs cannot open a picture with a longer side. */
const LONGEST_SIDE = 32_767;
const MOST_PIXELS = 400e6;
/** With no size given, hexes are this large, or smaller if the picture would have more than so many pixels. */
const USUAL = { hexPixels: 64, pixels: 100e6 };
const LEGIBLE = { numbers: 40, names: 32 };
/** A strip is drawn in tiles. What crosses their edges is drawn twice, and larger ones leave the processor's cache. */
const TILE = { width: 1600, height: 400 };

export type PngPlan = {
  readonly width: number;
  readonly height: number;
  readonly hexPixels: number;
  readonly numbers: boolean;
  readonly names: readonly Name[];
  /** What is left out because the hexes are small. */
  readonly warnings: readonly string[];
  readonly packed: PackedSheet;
  readonly poster: Poster;
};

/** Quick. It refuses a picture that is too large. */
export function planPng(sheet: Sheet, options: PictureOptions = {}): PngPlan {
  const packed = new PackedSheet(styled(sheet, options));
  const poster = posterOf(packed, options.legend ?? true);
  const { box } = poster;
  const fitting = (pixels: number): number =>
    Math.floor(
      Math.min(Math.sqrt(pixels / (box.width * box.height)), LONGEST_SIDE / Math.max(box.width, box.height)),
    );
  const hexPixels = checkHexSize(
    options.hexPixels ?? Math.min(USUAL.hexPixels, fitting(USUAL.pixels)),
    2,
    512,
    'pixels',
  );
  const [width, height] = [Math.round(box.width * hexPixels), Math.round(box.height * hexPixels)];
  if (hexPixels > fitting(MOST_PIXELS)) {
    throw new BadInput(
      phrase(
        'a PNG of {width}×{height} pixels is past the limit of {millions} million, or {side} a side. This map allows up to {most} pixels a hex; SVG and PDF go larger',
        { width, height, millions: MOST_PIXELS / 1e6, side: LONGEST_SIDE, most: fitting(MOST_PIXELS) },
      ),
    );
  }
  const numbers = options.numbers ?? hexPixels >= LEGIBLE.numbers;
  const names = placeNames(packed, hexPixels, hexPixels >= LEGIBLE.names);
  const warnings = [
    ...numbersLeftOut(options, numbers, t('{size} pixels', { size: LEGIBLE.numbers })),
    ...namesLeftOut(packed, names, t('{size} pixels', { size: LEGIBLE.names })),
  ];
  return { width, height, hexPixels, numbers, names, warnings, packed, poster };
}

export async function writePng<S extends Surface>(
  plan: PngPlan,
  tools: PngTools<S>,
  progress?: Progress,
): Promise<Picture['bytes']> {
  return pngFile(
    plan.width,
    plan.height,
    'rgb',
    await tools.deflate(stripsOf(plan, tools, progress)),
    tools.crc32,
  );
}

function* stripsOf<S extends Surface>(
  plan: PngPlan,
  tools: PngTools<S>,
  progress?: Progress,
): Generator<Uint8Array<ArrayBuffer>> {
  const { width, height, hexPixels: scale, numbers, names, poster } = plan;
  const look = { scale, numbers, names };
  const tile = tools.newSurface(TILE.width, TILE.height);
  const sprites = new Sprites(scale, tools.newSurface);
  // Each row is a 0, for no filter, and then its pixels. Flat colours and repeated symbols pack best so.
  const stride = 1 + 3 * width;
  // New buffers for each strip would keep the garbage collector busy.
  const strips = [0, 1].map(() => new DataView(new ArrayBuffer(TILE.height * stride)));
  for (let top = 0; top < height; top += TILE.height) {
    const strip = strips[(top / TILE.height) % 2]!;
    const rows = Math.min(TILE.height, height - top);
    for (let left = 0; left < width; left += TILE.width) {
      const columns = Math.min(TILE.width, width - left);
      const part = {
        x: poster.box.x + left / scale,
        y: poster.box.y + top / scale,
        width: columns / scale,
        height: rows / scale,
      };
      poster.draw(new CanvasPen(tile, sprites, -part.x * scale, -part.y * scale), part, look);
      const { buffer, byteOffset } = tools.pixelsOf(tile);
      const pixels = new Int32Array(buffer, byteOffset, TILE.width * TILE.height);
      for (let row = 0; row < rows; row++)
        copyColours(pixels, row * TILE.width, columns, strip, row * stride + 1 + 3 * left);
    }
    yield new Uint8Array(strip.buffer, 0, rows * stride);
    progress?.((top + rows) / height);
  }
}

/** Leaves out the alpha. Four bytes are copied at once, and the next pixel overwrites the fourth. */
function copyColours(pixels: Int32Array, first: number, count: number, into: DataView, start: number): void {
  let at = start;
  const last = first + count - 1;
  for (let pixel = first; pixel < last; pixel++, at += 3) into.setInt32(at, pixels[pixel]!, true);
  into.setUint16(at, pixels[last]!, true);
  into.setUint8(at + 2, pixels[last]! >> 16);
}
