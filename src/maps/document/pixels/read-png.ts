// Any PNG to pixels, with no canvas, since a server has none.
import { Unzlib } from 'fflate';
import { inflateExactly } from '../inflate.ts';
import type { Pixels } from './png.ts';

/** The first column and row of each pass of an interlaced picture, and its steps across and down. */
// prettier-ignore
const PASSES = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]] as const;
const ONE_PASS = [[0, 0, 1, 1]] as const;
/** By colour type: grey, colour, a palette's index, and the first two with alpha. */
const CHANNELS: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const PALETTE = 3;
const LAST_FILTER = 4;

/** `isPlain` says that it is not interlaced, and has whole bytes to a pixel. */
type Unpacked = { readonly isPlain: boolean; /** Call it once. */ pixels(): Pixels | undefined };

/** Undefined if it is damaged, which its pixels may yet show. The caller has read its size, and bounded that. */
export function unpackPng(bytes: Uint8Array, { width, height }: Omit<Pixels, 'rgba'>): Unpacked | undefined {
  const [depth = 0, type = 0, , , interlaced] = bytes.subarray(24);
  const channels = CHANNELS[type];
  if (!channels || ![1, 2, 4, 8, 16].includes(depth)) return undefined;
  const passes = (interlaced ? PASSES : ONE_PASS).map(([left, top, across, down]) => {
    const columns = Math.ceil((width - left) / across);
    const rows = columns > 0 ? Math.ceil((height - top) / down) : 0;
    return { left, top, across, down, columns, rows, stride: Math.ceil((columns * channels * depth) / 8) };
  });
  const size = passes.reduce((sum, { rows, stride }) => sum + rows * (1 + stride), 0);
  const data = inflateExactly(Unzlib, contentOf(bytes, 'IDAT'), size);
  if (!data) return undefined;

  const pixels = (): Pixels | undefined => {
    const colourOf = colouring(bytes, type, depth);
    const rgba = new Uint8Array(4 * width * height);
    const samples: number[] = [];
    let at = 0;
    for (const { left, top, across, down, columns, rows, stride } of passes) {
      let above: Uint8Array = new Uint8Array(stride);
      for (let row = 0; row < rows; row++, at += 1 + stride) {
        const line = data.subarray(at + 1, at + 1 + stride);
        if (data[at]! > LAST_FILTER) return undefined;
        unfilter(data[at]!, line, above, Math.ceil((channels * depth) / 8));
        above = line;
        for (let column = 0; column < columns; column++) {
          for (let channel = 0; channel < channels; channel++)
            samples[channel] = sampleOf(line, column * channels + channel, depth);
          rgba.set(colourOf(samples), 4 * ((top + row * down) * width + left + column * across));
        }
      }
    }
    return { width, height, rgba };
  };
  return { isPlain: !interlaced && depth >= 8, pixels };
}

/** All the chunks of one name, joined. */
function contentOf(file: Uint8Array, name: string): Uint8Array {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const parts: Uint8Array[] = [];
  for (let at = 8; at + 8 <= file.length; at += 12 + view.getUint32(at)) {
    if (String.fromCharCode(...file.subarray(at + 4, at + 8)) === name)
      parts.push(file.subarray(at + 8, at + 8 + view.getUint32(at)));
  }
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/** From a pixel's samples to red, green, blue and alpha. */
function colouring(file: Uint8Array, type: number, depth: number): (samples: readonly number[]) => number[] {
  const clear = contentOf(file, 'tRNS');
  if (type === PALETTE) {
    const palette = contentOf(file, 'PLTE');
    return ([index = 0]) => [...[0, 1, 2].map((part) => palette[3 * index + part] ?? 0), clear[index] ?? 255];
  }
  return (samples) => {
    const bytes = samples.map((sample) => Math.round((255 * sample) / (2 ** depth - 1)));
    const isClear = clear.length > 0 && samples.every((sample, at) => sample === sampleOf(clear, at, 16));
    const alpha = bytes.length % 2 === 0 ? bytes.pop()! : isClear ? 0 : 255;
    const [red = 0, green = red, blue = red] = bytes;
    return [red, green, blue, alpha];
  };
}

function sampleOf(line: Uint8Array, index: number, depth: number): number {
  if (depth === 16) return (line[2 * index]! << 8) | line[2 * index + 1]!;
  const bit = index * depth;
  return (line[bit >> 3]! >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}

/** A byte is stored as its difference from a guess, made from those to its left and above it. */
function unfilter(filter: number, line: Uint8Array, above: Uint8Array, back: number): void {
  if (filter === 0) return;
  for (let at = 0; at < line.length; at++) {
    const left = at < back ? 0 : line[at - back]!;
    const up = above[at]!;
    if (filter < 4) line[at]! += filter === 1 ? left : filter === 2 ? up : (left + up) >> 1;
    else {
      const corner = at < back ? 0 : above[at - back]!;
      const [a, b, c] = [Math.abs(up - corner), Math.abs(left - corner), Math.abs(left + up - 2 * corner)];
      line[at]! += a <= b && a <= c ? left : b <= c ? up : corner;
    }
  }
}
