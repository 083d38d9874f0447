// Regular hexes on a plane. Neighbouring centres are 1 apart, x runs right and y runs down.
import { cosine, sine } from '../../core/maths.ts';
import type { Bounds } from './bounds.ts';
import { type Direction, DIRECTIONS, type Hex, type Layout, nearestHex, neighbour, turn } from './grid.ts';
import { type Corner, cornerOf, type Hexside, sideOf, waysFrom } from './sides.ts';

export type Point = { readonly x: number; readonly y: number };
export type Rect = {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
};

/** From a centre to a corner, which is also the length of a side. */
export const HEX_RADIUS = 1 / Math.sqrt(3);
/** Between columns of flat hexes, or rows of pointy ones. */
export const HEX_PITCH = Math.sqrt(3) / 2;

/** A hex's corners, from its centre. The side in direction d runs from corner d to the next. */
export const OUTLINE = { flat: outlineFrom(240), pointy: outlineFrom(270) } as const;

function outlineFrom(degrees: number): readonly Point[] {
  return DIRECTIONS.map((d) => ({
    x: HEX_RADIUS * cosine(degrees + 60 * d),
    y: HEX_RADIUS * sine(degrees + 60 * d),
  }));
}

export function centreOf({ orientation, parity }: Layout, { x, y }: Hex): Point {
  const shifted = parity === 'odd' ? 1 : 0;
  return orientation === 'flat'
    ? { x: x * HEX_PITCH, y: (x & 1) === shifted ? y + 0.5 : y }
    : { x: (y & 1) === shifted ? x + 0.5 : x, y: y * HEX_PITCH };
}

export function cornerPoint(layout: Layout, corner: Corner): Point {
  const centre = centreOf(layout, corner);
  const offset = OUTLINE[layout.orientation][corner.corner]!;
  return { x: centre.x + offset.x, y: centre.y + offset.y };
}

export function hexAt(layout: Layout, { x, y }: Point): Hex {
  const flat = layout.orientation === 'flat';
  const q = (flat ? x : y) / HEX_PITCH;
  return nearestHex(layout, q, (flat ? y : x) - q / 2 - (layout.parity === 'odd' ? 0 : 0.5));
}

export function nearestSide(layout: Layout, point: Point): Hexside {
  const hex = hexAt(layout, point);
  return sideOf(
    layout,
    hex,
    nearest(point, (direction) => centreOf(layout, neighbour(layout, hex, direction))),
  );
}

export function nearestCorner(layout: Layout, point: Point): Corner {
  const hex = hexAt(layout, point);
  return cornerOf(
    layout,
    hex,
    nearest(point, (direction) => cornerPoint(layout, cornerOf(layout, hex, direction))),
  );
}

/** The straightest unbroken chain of hexsides from one corner to another. */
export function sidesAlong(layout: Layout, from: Corner, to: Corner): Hexside[] {
  const start = cornerPoint(layout, from);
  const end = cornerPoint(layout, to);
  const stray = ({ x, y }: Point): number =>
    Math.abs((x - start.x) * (end.y - start.y) - (y - start.y) * (end.x - start.x));
  const sides: Hexside[] = [];
  for (let here = from, left = trueDistance(start, end); left > 0;) {
    const [best] = waysFrom(layout, here)
      .map((way) => ({ ...way, point: cornerPoint(layout, way.to) }))
      .filter(({ point }) => trueDistance(point, end) < left - 1e-9)
      .toSorted((a, b) => stray(a.point) - stray(b.point));
    sides.push(best!.side);
    here = best!.to;
    left = trueDistance(best!.point, end);
  }
  return sides;
}

/** As the crow flies, in hexes. */
export function trueDistance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/** So far along the way from one point to the other. A share of 1 is exactly the other. */
export function between(a: Point, b: Point, share: number): Point {
  return share === 1 ? b : { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** The smallest box round the whole of every hex. Its middle is also the middle of the box round their centres. */
export function boxOf(layout: Layout, { left, top, right, bottom }: Bounds): Rect {
  // The first two lines cover both parities.
  const xs = [left, Math.min(left + 1, right), right];
  const ys = [top, Math.min(top + 1, bottom), bottom];
  const centres = xs.flatMap((x) => ys.map((y) => centreOf(layout, { x, y })));
  const [halfWidth, halfHeight] = layout.orientation === 'flat' ? [HEX_RADIUS, 0.5] : [0.5, HEX_RADIUS];
  const x = Math.min(...centres.map((centre) => centre.x)) - halfWidth;
  const y = Math.min(...centres.map((centre) => centre.y)) - halfHeight;
  return {
    x,
    y,
    width: Math.max(...centres.map((centre) => centre.x)) + halfWidth - x,
    height: Math.max(...centres.map((centre) => centre.y)) + halfHeight - y,
  };
}

function nearest(point: Point, pointAt: (direction: Direction) => Point): Direction {
  const distances = DIRECTIONS.map((direction) => trueDistance(point, pointAt(direction)));
  return turn(0, distances.indexOf(Math.min(...distances)));
}

export function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function boxRound(points: readonly Point[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
