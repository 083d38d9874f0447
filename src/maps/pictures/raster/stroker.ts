import type { Ink } from '../../drawing/pen.ts';
import { faded, over, packed, shareOf } from './blend.ts';

/** Straight pieces, in pixels: x and y of one end, then of the other. */
export type Segments = readonly number[];

/** A stroke's depths are counted in so many parts of a pixel. */
const STEPS = 32;

/** Draws lines by each pixel's distance from them, so that several inks cost no more than one. */
export class Stroker {
  readonly #width: number;
  readonly #height: number;
  /** How deep inside the stroke each pixel is, and a list of those that are. */
  readonly #depths: Uint16Array;
  readonly #covered: Int32Array;

  constructor(width: number, height: number) {
    this.#width = width;
    this.#height = height;
    this.#depths = new Uint16Array(width * height);
    this.#covered = new Int32Array(width * height);
  }

  /** With round ends, and each ink in turn; widths are in pixels. Where segments cross, the ink is no darker. */
  stroke(pixels: Int32Array, segments: Segments, inks: readonly Ink[]): void {
    const reach = Math.max(...inks.map(reachOf));
    let count = 0;
    for (let at = 0; at < segments.length; at += 4) count = this.#addSegment(segments, at, reach, count);
    // All the inks are mixed beforehand, for each depth.
    const mixed = new Int32Array(Math.ceil(reach * STEPS) + 1);
    for (const ink of inks) {
      const paint = faded(packed(ink.colour), shareOf(ink.width));
      const inset = reach - reachOf(ink);
      for (let depth = 0; depth < mixed.length; depth++)
        mixed[depth] = over(mixed[depth]!, faded(paint, shareOf(Math.max(0, depth / STEPS - inset))));
    }
    lay(pixels, this.#depths, this.#covered, count, mixed);
  }

  /** Notes how far within `reach` of one segment each pixel's centre is. Returns the new length of the list. */
  #addSegment(segments: Segments, index: number, reach: number, count: number): number {
    const fromX = segments[index]!;
    const fromY = segments[index + 1]!;
    const toX = segments[index + 2]!;
    const toY = segments[index + 3]!;
    if (larger(fromY, toY) < -reach || smaller(fromY, toY) > this.#height + reach) return count;
    if (larger(fromX, toX) < -reach || smaller(fromX, toX) > this.#width + reach) return count;
    const width = this.#width;
    const depths = this.#depths;
    const covered = this.#covered;
    const length = Math.sqrt((toX - fromX) ** 2 + (toY - fromY) ** 2);
    const dx = length > 0 ? (toX - fromX) / length : 1;
    const dy = length > 0 ? (toY - fromY) / length : 0;
    // Only an oblong is searched. At a join it need pass the end by no more than the wedge that the bend opens.
    const before =
      index > 0 && segments[index - 2] === fromX && segments[index - 1] === fromY ? -0.01 : -reach;
    const after = length + 0.01 + reach * openingAfter(segments, index, dx, dy);
    const spread = reach * Math.abs(dx);
    const top = Math.ceil(larger(0, fromY + smaller(before * dy, after * dy) - spread - 0.5)) | 0;
    const bottom = smaller(this.#height - 1, fromY + larger(before * dy, after * dy) + spread - 0.5);
    const perDx = 1 / (dx || 1e-9);
    const perDy = 1 / (dy || 1e-9);

    for (let row = top; row <= bottom; row++) {
      const y = row + 0.5 - fromY;
      const a = (before - y * dy) * perDx;
      const b = (after - y * dy) * perDx;
      const c = (y * dx - reach) * perDy;
      const d = (y * dx + reach) * perDy;
      const left = fromX - 0.5 + larger(smaller(a, b), smaller(c, d));
      const right = smaller(width - 1, fromX - 0.5 + smaller(larger(a, b), larger(c, d)));
      if (left > right) continue;
      for (let column = Math.ceil(larger(left, 0)) | 0; column <= right; column++) {
        const x = column + 0.5 - fromX;
        const along = x * dx + y * dy;
        const aside = x * dy - y * dx;
        const past = along < 0 ? along : along > length ? along - length : 0;
        const depth =
          ((reach - (past === 0 ? Math.abs(aside) : Math.sqrt(aside * aside + past * past))) * STEPS) | 0;
        const at = row * width + column;
        if (depth <= depths[at]!) continue;
        if (depths[at] === 0) covered[count++] = at;
        depths[at] = depth;
      }
    }
    return count;
  }
}

/** The sine of the bend into the next segment, or 1 at an end or a sharp bend. */
function openingAfter(segments: Segments, index: number, dx: number, dy: number): number {
  if (index + 4 === segments.length) return 1;
  if (segments[index + 4] !== segments[index + 2] || segments[index + 5] !== segments[index + 3]) return 1;
  const x = segments[index + 6]! - segments[index + 4]!;
  const y = segments[index + 7]! - segments[index + 5]!;
  return x * dx + y * dy > 0 ? Math.abs(x * dy - y * dx) / Math.sqrt(x * x + y * y) : 1;
}

function lay(
  pixels: Int32Array,
  depths: Uint16Array,
  covered: Int32Array,
  count: number,
  mixed: Int32Array,
): void {
  for (let index = 0; index < count; index++) {
    const at = covered[index]!;
    const paint = mixed[depths[at]!]!;
    pixels[at] = paint >>> 24 === 255 ? paint : over(pixels[at]!, paint);
    depths[at] = 0;
  }
}

/** A line thinner than a pixel is drawn a pixel wide, and fainter. */
function reachOf({ width }: Ink): number {
  return Math.max(width, 1) / 2 + 0.5;
}

// Math.min and Math.max are slower, for their care over NaN and -0.
function smaller(a: number, b: number): number {
  return a < b ? a : b;
}

function larger(a: number, b: number): number {
  return a > b ? a : b;
}
