// A PNG is drawn and packed a strip at a time, so it can be larger than any canvas and needs little memory.
import { BadInput } from '../../core/bad-input.ts';
import type { Sheet } from '../document/sheet.ts';
import { CanvasPen, type Context, Sprites } from '../drawing/canvas-pen.ts';
import { placeNames } from '../drawing/names.ts';
import { Survey } from '../drawing/survey.ts';
import { checkHexSize, joinBytes, type Picture, type PictureOptions, type Progress } from './picture.ts';
import { type Poster, posterOf } from './poster.ts';

/** What a browser and the command each bring. */
export interface Studio<C extends Context> {
  context(width: number, height: number): C;
  /** Red, green, blue and alpha. */
  pixels(context: C): Uint8Array | Uint8ClampedArray;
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

export async function writePng<C extends Context>(
  plan: PngPlan,
  studio: Studio<C>,
  progress?: Progress,
): Promise<Picture['bytes']> {
  const header = Uint8Array.of(...bigEndian(plan.width), ...bigEndian(plan.height), 8, 2, 0, 0, 0);
  return joinBytes([
    Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a),
    ...chunk('IHDR', header),
    ...chunk('IDAT', await studio.deflate(stripsOf(plan, studio, progress))),
    ...chunk('IEND', new Uint8Array()),
  ]);
}

function* stripsOf<C extends Context>(
  plan: PngPlan,
  studio: Studio<C>,
  progress?: Progress,
): Generator<Uint8Array<ArrayBuffer>> {
  const { width, height, hexPixels: scale, numbers, survey, poster } = plan;
  const look = { scale, numbers, names: placeNames(survey, scale, scale >= LEGIBLE.names) };
  const sprites = new Sprites(scale, (across, down) => studio.context(across, down));
  const context = studio.context(width, STRIP);
  for (let top = 0; top < height; top += STRIP) {
    const part = { ...poster.box, y: poster.box.y + top / scale, height: STRIP / scale };
    poster.draw(new CanvasPen(context, sprites, -part.x * scale, -part.y * scale), part, look);
    yield rowsOf(studio.pixels(context), width, Math.min(STRIP, height - top));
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

const CRC_STEPS = Int32Array.from({ length: 256 }, (_, byte) => {
  let bits = byte;
  for (let shift = 0; shift < 8; shift++) bits = bits & 1 ? 0xedb88320 ^ (bits >>> 1) : bits >>> 1;
  return bits;
});

function chunk(name: string, content: Uint8Array): Uint8Array[] {
  const type = Uint8Array.from(name, (letter) => letter.charCodeAt(0));
  let crc = -1;
  for (const bytes of [type, content])
    for (let at = 0; at < bytes.length; at++) crc = CRC_STEPS[(crc ^ bytes[at]!) & 255]! ^ (crc >>> 8);
  return [bigEndian(content.length), type, content, bigEndian(~crc)];
}

function bigEndian(value: number): Uint8Array {
  return Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
}
