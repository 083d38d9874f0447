// Any ordinary PNG to pixels, with no canvas, for pictures that come inside JSON.
import { Unzlib } from 'fflate';
import { BadInput } from '../../../core/bad-input.ts';
import { fromBase64 } from '../../../core/base64.ts';
import { phrase } from '../../../core/language.ts';
import { headOf } from '../../../core/pictures/picture.ts';
import { inflateExactly } from '../../document/inflate.ts';
import type { Pixels } from '../../document/png.ts';

const LONGEST_SIDE = 512;
const [GREY, RGB, PALETTE, GREY_ALPHA, RGBA] = [0, 2, 3, 4, 6];
const CHANNELS = new Map([
  [GREY, 1],
  [RGB, 3],
  [PALETTE, 1],
  [GREY_ALPHA, 2],
  [RGBA, 4],
]);

export function readPng(base64: string): Pixels {
  const file = bytesOf(base64);
  const { type, width, height } = headOf(file);
  if (type !== 'image/png') throw new BadInput(phrase('it should be a PNG'));
  if (Math.max(width, height) > LONGEST_SIDE)
    throw new BadInput(
      phrase('it is {width}×{height} pixels, and here a picture may have {longestSide} on a side', {
        width,
        height,
        longestSide: LONGEST_SIDE,
      }),
    );
  const [depth = 0, colour = 0, , , interlaced] = file.subarray(24, 29);
  if (interlaced) throw new BadInput(phrase('it is interlaced. Save it again without that'));
  const channels = CHANNELS.get(colour);
  if (!channels || ![1, 2, 4, 8, 16].includes(depth)) throw damaged();
  const stride = Math.ceil((width * channels * depth) / 8);
  const rows = inflateExactly(Unzlib, chunksOf(file, 'IDAT'), height * (stride + 1));
  if (!rows) throw damaged();
  unfilter(rows, stride, Math.ceil((channels * depth) / 8));

  const [palette, clear] = [chunksOf(file, 'PLTE'), chunksOf(file, 'tRNS')];
  const most = 2 ** depth - 1;
  const rgba = new Uint8Array(width * height * 4);
  const sample = (at: number, channel: number): number => {
    const bit = ((at % width) * channels + channel) * depth;
    const byte = Math.floor(at / width) * (stride + 1) + 1 + (bit >> 3);
    return depth === 16
      ? rows[byte]! * 256 + rows[byte + 1]!
      : (rows[byte]! >> (8 - depth - (bit & 7))) & most;
  };
  const level = (at: number, channel: number): number => Math.round((sample(at, channel) * 255) / most);
  for (let at = 0; at < width * height; at++) {
    // Without a palette or an alpha channel, a file may name one colour as clear.
    let isClear = clear.length > 0;
    for (let part = 0; part < 3; part++) {
      const channel = channels < 3 ? 0 : part;
      rgba[at * 4 + part] =
        colour === PALETTE ? (palette[3 * sample(at, 0) + part] ?? 0) : level(at, channel);
      isClear &&= sample(at, channel) === clear[2 * channel]! * 256 + clear[2 * channel + 1]!;
    }
    if (colour === PALETTE) rgba[at * 4 + 3] = clear[sample(at, 0)] ?? 255;
    else if (colour === GREY || colour === RGB) rgba[at * 4 + 3] = isClear ? 0 : 255;
    else rgba[at * 4 + 3] = level(at, channels - 1);
  }
  return { width, height, rgba };
}

function bytesOf(base64: string): Uint8Array {
  try {
    return fromBase64(base64);
  } catch {
    throw new BadInput(phrase('it should be a PNG in base 64'));
  }
}

/** The contents of all those of one name, joined. */
function chunksOf(file: Uint8Array, name: string): Uint8Array {
  const view = new DataView(file.buffer, file.byteOffset);
  const joined = new Uint8Array(file.length);
  let filled = 0;
  for (let at = 8; at + 8 <= file.length; at += 12 + view.getUint32(at)) {
    if (String.fromCharCode(...file.subarray(at + 4, at + 8)) !== name) continue;
    const data = file.subarray(at + 8, at + 8 + view.getUint32(at));
    joined.set(data, filled);
    filled += data.length;
  }
  return joined.subarray(0, filled);
}

/** In place. `step` is the bytes of one pixel. */
function unfilter(rows: Uint8Array, stride: number, step: number): void {
  for (let start = 1; start < rows.length; start += stride + 1) {
    const filter = rows[start - 1]!;
    if (filter > 4) throw damaged();
    if (filter === 0) continue;
    for (let at = start; at < start + stride; at++) {
      const hasLeft = at - start >= step;
      const left = hasLeft ? rows[at - step]! : 0;
      const above = start > 1 ? rows[at - stride - 1]! : 0;
      if (filter === 4)
        rows[at]! += paeth(left, above, hasLeft && start > 1 ? rows[at - stride - 1 - step]! : 0);
      else rows[at]! += filter === 1 ? left : filter === 2 ? above : (left + above) >> 1;
    }
  }
}

function paeth(left: number, above: number, corner: number): number {
  const off = (value: number): number => Math.abs(left + above - corner - value);
  return off(left) <= off(above) && off(left) <= off(corner)
    ? left
    : off(above) <= off(corner)
      ? above
      : corner;
}

function damaged(): BadInput {
  return new BadInput(phrase('it is cut off or damaged'));
}
