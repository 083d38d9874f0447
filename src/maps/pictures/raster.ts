// Pixels with smooth edges, and no canvas. A map's few kinds of mark are quicker drawn here than sent to a library.
import { channelsOf, opacityOf } from '../drawing/colours.ts';
import type { Colour } from '../drawing/pen.ts';

/** Straight pieces, in pixels: x and y of one end, then of the other. */
export type Segments = readonly number[];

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
  /** Red in the lowest byte and alpha in the highest, by which the others are already multiplied. */
  readonly pixels: Int32Array;
  /** For a fill: how much more of each pixel is covered than of the one to its left. */
  readonly #rises: Float32Array;
  readonly #touched: Uint8Array;
  readonly #blocks: number;
  /** For a stroke: how much of each pixel it covers, and a list of those that it does. */
  readonly #cover: Uint8Array;
  readonly #covered: Int32Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.pixels = new Int32Array(width * height);
    this.#blocks = ((width + 1) >> BLOCK_BITS) + 1;
    this.#touched = new Uint8Array(this.#blocks * height);
    this.#rises = new Float32Array(this.#touched.length << BLOCK_BITS);
    this.#cover = new Uint8Array(width * height);
    this.#covered = new Int32Array(width * height);
  }

  /** The segments must make closed rings. */
  fill(segments: Segments, colour: Colour): void {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let at = 0; at < segments.length; at += 4) {
      this.#addEdge(segments[at]!, segments[at + 1]!, segments[at + 2]!, segments[at + 3]!);
      left = Math.min(left, segments[at]!);
      right = Math.max(right, segments[at]!);
      top = Math.min(top, segments[at + 1]!);
      bottom = Math.max(bottom, segments[at + 1]!);
    }
    const blockAt = (x: number): number => Math.max(0, Math.min(x, this.width + 1)) >> BLOCK_BITS;
    const paint = packed(colour);
    for (let row = Math.max(0, Math.floor(top)); row < Math.min(bottom, this.height); row++)
      this.#fillRow(row, blockAt(left), blockAt(Math.max(right, 0) + 2) + 1, paint);
  }

  /** With round ends. Where segments cross, the ink is no darker. */
  stroke(segments: Segments, width: number, colour: Colour): void {
    let count = 0;
    // A line thinner than a pixel is drawn a pixel wide, and fainter.
    const reach = Math.max(width, 1) / 2 + 0.5;
    for (let at = 0; at < segments.length; at += 4)
      count = this.#addCapsule(
        segments[at]!,
        segments[at + 1]!,
        segments[at + 2]!,
        segments[at + 3]!,
        reach,
        count,
      );
    const paint = faded(packed(colour), Math.round(256 * Math.min(width, 1)));
    const { pixels } = this;
    const cover = this.#cover;
    for (let index = 0; index < count; index++) {
      const at = this.#covered[index]!;
      pixels[at] = over(pixels[at]!, faded(paint, cover[at]! + 1));
      cover[at] = 0;
    }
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
      const left = Math.max(0, Math.min(a, b, this.width));
      const right = Math.max(0, Math.min(Math.max(a, b), this.width));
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

  /** A pixel is covered by as much as its centre is within `reach` of the segment. Returns the list's new length. */
  #addCapsule(fromX: number, fromY: number, toX: number, toY: number, reach: number, count: number): number {
    const { width } = this;
    const cover = this.#cover;
    const dx = toX - fromX;
    const dy = toY - fromY;
    const perLength = 1 / (dx * dx + dy * dy || 1);
    const bottom = Math.min(this.height - 1, Math.floor(Math.max(fromY, toY) + reach - 0.5));
    for (let row = Math.max(0, Math.ceil(Math.min(fromY, toY) - reach - 0.5)); row <= bottom; row++) {
      const y = row + 0.5 - fromY;
      // Only the part of the segment that is within reach of this row matters.
      const a = dy === 0 ? 0 : dx * within01((y - reach) / dy);
      const b = dy === 0 ? dx : dx * within01((y + reach) / dy);
      const right = Math.min(width - 1, Math.floor(fromX + Math.max(a, b) + reach - 0.5));
      for (
        let column = Math.max(0, Math.ceil(fromX + Math.min(a, b) - reach - 0.5));
        column <= right;
        column++
      ) {
        const at = row * width + column;
        const before = cover[at]!;
        if (before === 255) continue;
        const x = column + 0.5 - fromX;
        const along = within01((x * dx + y * dy) * perLength);
        const offX = x - along * dx;
        const offY = y - along * dy;
        const square = offX * offX + offY * offY;
        if (square >= reach * reach) continue;
        const share = (255 * within01(reach - Math.sqrt(square))) | 0;
        if (share <= before) continue;
        if (before === 0) this.#covered[count++] = at;
        cover[at] = share;
      }
    }
    return count;
  }
}

function within01(value: number): number {
  return value < 0 ? 0 : value > 1 ? 1 : value;
}

/** From 0 to 256, whichever way the ring runs. */
function shareOf(sum: number): number {
  return (256 * within01(Math.abs(sum)) + 0.5) | 0;
}

function packed(colour: Colour): number {
  const [red, green, blue] = channelsOf(colour);
  return faded(red | (green << 8) | (blue << 16) | (255 << 24), Math.round(256 * opacityOf(colour)));
}

/** By a share out of 256. Two channels are multiplied at once. */
function faded(pixel: number, share: number): number {
  return (
    ((Math.imul(pixel & 0xff00ff, share) >>> 8) & 0xff00ff) |
    (Math.imul((pixel >>> 8) & 0xff00ff, share) & ~0xff00ff)
  );
}

function over(below: number, above: number): number {
  return (above + faded(below, 256 - (above >>> 24))) | 0;
}
