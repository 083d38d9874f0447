// Pixels with smooth edges, and no canvas. A map's few kinds of mark are quicker drawn here than sent to a library.
import { clamp } from '../../../core/maths.ts';
import type { Colour, Ink } from '../../drawing/pen.ts';
import { faded, over, packed, shareOf } from './blend.ts';
import { type Segments, Stroker } from './stroker.ts';

/** The pixels of a small picture that are not clear. Row r's are those from `starts[r]` up to `starts[r + 1]`. */
export type Sprite = {
  readonly starts: Int32Array;
  readonly columns: Int32Array;
  readonly colours: Int32Array;
};

/** A fill passes over so many pixels at once where no edge has touched them. As a power of two. */
const BLOCK_BITS = 3;

export class Raster {
  readonly width: number;
  readonly height: number;

  readonly pixels: Int32Array;
  /** For a fill: how much more of each pixel is covered than of the one to its left. */
  readonly #rises: Float32Array;
  readonly #touched: Uint8Array;
  readonly #blocks: number;
  readonly #stroker: Stroker;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.pixels = new Int32Array(width * height);
    this.#blocks = ((width + 1) >> BLOCK_BITS) + 1;
    this.#touched = new Uint8Array(this.#blocks * height);
    this.#rises = new Float32Array(this.#touched.length << BLOCK_BITS);
    this.#stroker = new Stroker(width, height);
  }

  /** The segments must make closed rings. */
  fill(segments: Segments, colour: Colour): void {
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    for (let at = 0; at < segments.length; at += 4) {
      this.#addEdge(segments[at]!, segments[at + 1]!, segments[at + 2]!, segments[at + 3]!);
      left = Math.min(left, segments[at]!);
      right = Math.max(right, segments[at]!);
      top = Math.min(top, segments[at + 1]!);
      bottom = Math.max(bottom, segments[at + 1]!);
    }
    const blockAt = (x: number): number => clamp(x, 0, this.width + 1) >> BLOCK_BITS;
    const paint = packed(colour);
    for (let row = Math.max(0, Math.floor(top)); row < Math.min(bottom, this.height); row++)
      this.#fillRow(row, blockAt(left), blockAt(Math.max(right, 0) + 2) + 1, paint);
  }

  /** Widths are in pixels. */
  stroke(segments: Segments, inks: readonly Ink[]): void {
    this.#stroker.stroke(this.pixels, segments, inks);
  }

  copy({ starts, columns, colours }: Sprite, left: number, top: number): void {
    const { pixels, width } = this;
    for (let row = Math.max(0, -top); row < Math.min(starts.length - 1, this.height - top); row++) {
      const first = (top + row) * width;
      for (let index = starts[row]!; index < starts[row + 1]!; index++) {
        const x = left + columns[index]!;
        if (x >= 0 && x < width) pixels[first + x] = over(pixels[first + x]!, colours[index]!);
      }
    }
  }

  /** Leaves the raster clear. */
  takeSprite(): Sprite {
    const { pixels, width, height } = this;
    const starts = new Int32Array(height + 1);
    const columns: number[] = [];
    const colours: number[] = [];
    for (let row = 0; row < height; row++) {
      for (let x = 0; x < width; x++) {
        if (pixels[row * width + x] === 0) continue;
        columns.push(x);
        colours.push(pixels[row * width + x]!);
      }
      starts[row + 1] = columns.length;
    }
    pixels.fill(0);
    return { starts, columns: Int32Array.from(columns), colours: Int32Array.from(colours) };
  }

  /** In each pixel that it crosses, an edge covers the area to its right, and all of every pixel further right. */
  #addEdge(fromX: number, fromY: number, toX: number, toY: number): void {
    const top = Math.max(0, Math.min(fromY, toY));
    const bottom = Math.min(this.height, Math.max(fromY, toY));
    if (top >= bottom) return;
    const rises = this.#rises;
    const slope = (toX - fromX) / (toY - fromY);
    for (let row = Math.floor(top); row < bottom; row++) {
      const upper = Math.max(row, top);
      const lower = Math.min(row + 1, bottom);
      const a = fromX + (upper - fromY) * slope;
      const b = fromX + (lower - fromY) * slope;
      const left = clamp(Math.min(a, b), 0, this.width);
      const right = clamp(Math.max(a, b), 0, this.width);
      const rise = toY > fromY ? lower - upper : upper - lower;
      const first = (row * this.#blocks) << BLOCK_BITS;
      let x = Math.floor(left);
      do {
        const from = Math.max(x, left);
        const to = Math.min(x + 1, right);
        const part = right > left ? (rise * (to - from)) / (right - left) : rise;
        const beyond = part * ((from + to) / 2 - x);
        rises[first + x]! += part - beyond;
        rises[first + x + 1]! += beyond;
        this.#touched[(first + x) >> BLOCK_BITS] = this.#touched[(first + x + 1) >> BLOCK_BITS] = 1;
      } while (++x < right);
    }
  }

  #fillRow(row: number, firstBlock: number, endBlock: number, paint: number): void {
    const { pixels, width } = this;
    const rises = this.#rises;
    const touched = this.#touched;
    const blocks = row * this.#blocks;
    const end = Math.min(endBlock, this.#blocks);
    const first = row * width;
    let sum = 0;
    for (let block = firstBlock; block < end;) {
      const from = block << BLOCK_BITS;
      if (touched[blocks + block]) {
        touched[blocks + block++] = 0;
        for (let x = from, at = (blocks << BLOCK_BITS) + from; x < block << BLOCK_BITS; x++, at++) {
          sum += rises[at]!;
          rises[at] = 0;
          const share = shareOf(sum);
          if (share > 0 && x < width) pixels[first + x] = over(pixels[first + x]!, faded(paint, share));
        }
        continue;
      }
      while (block < end && !touched[blocks + block]) block++;
      const even = faded(paint, shareOf(sum));
      const to = Math.min(block << BLOCK_BITS, width);
      if (even >>> 24 === 255) pixels.fill(even, first + from, first + to);
      else if (even !== 0)
        for (let at = first + from; at < first + to; at++) pixels[at] = over(pixels[at]!, even);
    }
  }
}
