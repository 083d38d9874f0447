// A PNG is drawn and packed a strip at a time, so it can be larger than any canvas and needs little memory.
import { BadInput } from '../../core/bad-input.ts';
import type { Sheet } from '../document/sheet.ts';
import type { Pen } from '../drawing/pen.ts';
import { placeNames } from '../drawing/names.ts';
import { Survey } from '../drawing/survey.ts';
import { pngFile } from '../formats/png.ts';
import { checkHexSize, type Picture, type PictureOptions, type Progress } from './picture.ts';
import { type Poster, posterOf } from './poster.ts';

/** Pixels to draw on, again and again. */
export interface Easel {
  /** The plane's 0,0 falls at the pixel x, y. */
  pen(x: number, y: number): Pen;
  /** Red, green, blue and alpha. */
  pixels(): Uint8Array | Uint8ClampedArray;
}

/** What a browser and the command each bring. */
export interface Studio {
  easel(width: number, height: number, hexPixels: number): Easel;
  /** Into one zlib stream. */
  deflate(parts: IterableIterator<Uint8Array<ArrayBuffer>>): Promise<Uint8Array>;
}

/** Many programs cannot open a picture with a longer side. */
const LONGEST_SIDE = 32_767;
const MOST_PIXELS = 400e6;
/** With no size given, hexes are this large, or smaller if the picture would have more than so many pixels. */
const USUAL = { hexPixels: 64, pixels: 100e6 };
const LEGIBLE = { numbers: 40, names: 32 };
const STRIP = 256;

export type PngPlan = {
  readonly width: number;
  readonly height: number;
  readonly hexPixels: number;
  readonly numbers: boolean;
  readonly survey: Survey;
  readonly poster: Poster;
};

/** Quick. It refuses a picture that is too large. */
export function planPng(sheet: Sheet, options: PictureOptions = {}): PngPlan {
  const survey = new Survey(sheet);
  const poster = posterOf(survey, options.legend ?? true);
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
      `a PNG of ${width}×${height} pixels is past the limit of ${MOST_PIXELS / 1e6} million, or ${LONGEST_SIDE} a side. ` +
        `This map allows up to ${fitting(MOST_PIXELS)} pixels a hex; SVG and PDF go larger`,
    );
  }
  return {
    width,
    height,
    hexPixels,
    numbers: options.numbers ?? hexPixels >= LEGIBLE.numbers,
    survey,
    poster,
  };
}

export async function writePng(
  plan: PngPlan,
  studio: Studio,
  progress?: Progress,
): Promise<Picture['bytes']> {
  return pngFile(plan.width, plan.height, 'rgb', await studio.deflate(stripsOf(plan, studio, progress)));
}

function* stripsOf(plan: PngPlan, studio: Studio, progress?: Progress): Generator<Uint8Array<ArrayBuffer>> {
  const { width, height, hexPixels: scale, numbers, survey, poster } = plan;
  const look = { scale, numbers, names: placeNames(survey, scale, scale >= LEGIBLE.names) };
  const easel = studio.easel(width, STRIP, scale);
  for (let top = 0; top < height; top += STRIP) {
    const part = { ...poster.box, y: poster.box.y + top / scale, height: STRIP / scale };
    poster.draw(easel.pen(-part.x * scale, -part.y * scale), part, look);
    yield rowsOf(easel.pixels(), width, Math.min(STRIP, height - top));
    progress?.(Math.min(1, (top + STRIP) / height));
  }
}

/** Each row is a 0, for no filter, and then its pixels without alpha. Flat colours and repeated symbols pack best so. */
function rowsOf(
  pixels: Uint8Array | Uint8ClampedArray,
  width: number,
  count: number,
): Uint8Array<ArrayBuffer> {
  const length = count * (1 + 3 * width);
  const from = new DataView(pixels.buffer, pixels.byteOffset);
  const rows = new DataView(new ArrayBuffer(length + 1));
  for (let row = 0, read = 0, written = 0; row < count; row++) {
    rows.setUint8(written++, 0);
    // Four bytes are copied at once, and the next pixel overwrites the alpha.
    for (const end = read + 4 * width; read < end; read += 4, written += 3)
      rows.setInt32(written, from.getInt32(read, true), true);
  }
  return new Uint8Array(rows.buffer, 0, length);
}
