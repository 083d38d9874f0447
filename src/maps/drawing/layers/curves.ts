// Lines are drawn in short pieces, each of which needs only the hexes round it, so any part can be drawn alone.
import { clamp } from '../../../core/maths.ts';
import { between, type Point } from '../../../kits/hex/index.ts';
import type { PackedSheet } from '../packed-sheet.ts';
import { PenPath } from '../pen.ts';
import { riverBend } from './corners.ts';

export type Curve = readonly [from: Point, via: Point, to: Point];

/** A corner that a line along hexsides reaches. */
export type Bend = {
  readonly here: Point;
  /** The middles of the one, two or three sides that it leaves by. */
  readonly ends: readonly Point[];
  /** The three cells that meet there. */
  readonly around: readonly number[];
};

export function bendsOf(packed: PackedSheet, cells: readonly number[], bits: Uint8Array): Bend[] {
  const bends: Bend[] = [];
  for (const cell of cells) {
    for (let corner = 0; corner < 2; corner++) {
      const before = packed.next(cell, corner + 5);
      if ((bits[cell]! | bits[before]!) === 0) continue;
      // The three sides that meet here.
      const back = bits[cell]! & (1 << ((corner + 5) % 6));
      const on = bits[cell]! & (1 << corner);
      const out = bits[before]! & (2 << corner);
      if (!(back | on | out)) continue;
      const here = riverBend(packed, cell, corner);
      const ends: Point[] = [];
      if (back) ends.push(between(here, riverBend(packed, cell, corner + 5), 0.5));
      if (on) ends.push(between(here, riverBend(packed, cell, corner + 1), 0.5));
      if (out) ends.push(between(here, riverBend(packed, before, corner + 1), 0.5));
      bends.push({ here, ends, around: [cell, before, packed.next(cell, corner)] });
    }
  }
  return bends;
}

/** One curve round the corner, or else a spoke to it from each end. */
export function curvesOf({ here, ends }: Bend): Curve[] {
  return ends.length === 2 ? [[ends[0]!, here, ends[1]!]] : ends.map((end) => straight(end, here));
}

export function straight(from: Point, to: Point): Curve {
  return [from, between(from, to, 0.5), to];
}

export function pathOf(curves: readonly Curve[]): PenPath {
  const path = new PenPath();
  for (const [from, via, to] of curves) path.move(from.x, from.y).curve(via.x, via.y, to.x, to.y);
  return path;
}

/** A pattern, a whole number of times along each curve. Each mark is from and to a share of `period`. */
export function dashesOf(
  curves: readonly Curve[],
  period: number,
  marks: readonly (readonly [number, number])[],
): PenPath {
  const path = new PenPath();
  for (const curve of curves) {
    const count = timesAlong(curve, period);
    for (let time = 0; time < count; time++) {
      for (const [first, last] of marks) {
        const [start, end] = [(time + first) / count, (time + last) / count];
        const [from, via, to] = [
          blossom(curve, start, start),
          blossom(curve, start, end),
          blossom(curve, end, end),
        ];
        path.move(from.x, from.y).curve(via.x, via.y, to.x, to.y);
      }
    }
  }
  return path;
}

/** Evenly spaced points of a curve, each with a step of length 1 to its right. */
export function stationsOf(curve: Curve, apart: number): (Point & { dx: number; dy: number })[] {
  const [from, via, to] = curve;
  const count = timesAlong(curve, apart);
  return Array.from({ length: count }, (_, station) => {
    const share = (station + 0.5) / count;
    const a = between(from, via, share);
    const b = between(via, to, share);
    const length = Math.hypot(b.x - a.x, b.y - a.y);
    return {
      x: a.x + (b.x - a.x) * share,
      y: a.y + (b.y - a.y) * share,
      dx: (a.y - b.y) / length,
      dy: (b.x - a.x) / length,
    };
  });
}

function timesAlong([from, , to]: Curve, period: number): number {
  return Math.max(1, Math.round(Math.hypot(to.x - from.x, to.y - from.y) / period));
}

/** With equal shares, a point of the curve. Otherwise, what the part between them bends towards. */
function blossom([from, via, to]: Curve, a: number, b: number): Point {
  return between(between(from, via, a), between(via, to, a), b);
}

/** Widens a line to most of a pixel, within reason. */
export function visible(width: number, scale: number): number {
  return clamp(0.9 / scale, width, 0.18);
}

export function centre(packed: PackedSheet, cell: number): Point {
  return { x: packed.x[cell]!, y: packed.y[cell]! };
}
