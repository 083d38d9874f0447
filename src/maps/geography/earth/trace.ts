// Lines on Earth as hexsides. A line that passes between two neighbouring centres runs along the side between them.
// The centres cut the plane into triangles, one round each corner, so the sides of a line always join end to end.
import { BadInput } from '../../../core/bad-input.ts';
import { phrase } from '../../../core/language.ts';
import {
  between,
  boxOf,
  centreOf,
  HEX_PITCH,
  type Hexside,
  nearestSide,
  OUTLINE,
  type Point,
  type Rect,
  sideKey,
  trueDistance,
} from '../../../kits/hex/index.ts';
import { type Frame, type LonLat, projectionOf } from '../globe.ts';
import type { GeoPath } from './geojson.ts';
import { isOutside, regionOf } from './region.ts';

export type Pass = { readonly side: Hexside; readonly key: number; readonly point: Point };
/** `undefined` stands for a stretch off the map. */
export type Trace = (line: GeoPath) => (Pass | undefined)[];

/** In degrees. A longer edge bends too much on the map to be taken as straight. */
const LONGEST_STEP = 0.5;
/** In hexes. What lies just off the map decides what happens at its edge. */
const MARGIN = 2;
/** Steps added and sides passed. The whole bundled Earth at 320×320 stays within it. */
const MOST_WORK = 1_000_000;
/** Keeps a line drawn on round numbers from going exactly through a centre. */
const NUDGE = { x: 3.1e-7, y: 1.7e-7 };

export function tracerOf(frame: Frame): Trace {
  const { layout, bounds, geography } = frame;
  const region = regionOf(frame, MARGIN);
  const projection = projectionOf(geography);
  const box = boxOf(layout, bounds);
  const origin = centreOf(layout, { x: 0, y: 0 });
  // The centres lie on three families of parallel lines. Each of these counts the lines of one.
  const counters = OUTLINE[layout.orientation].slice(0, 3).map(({ x, y }) => {
    const scale = 1 / (Math.hypot(x, y) * HEX_PITCH);
    return (point: Point) => ((point.x - origin.x) * x + (point.y - origin.y) * y) * scale;
  });
  // A short step past the far side of the Earth would project to a line across the whole map.
  const isSafe = (point: Point): boolean => trueDistance(point, geography.anchor) < 0.99 * projection.rim;
  const nudged = (place: LonLat): Point => {
    const { x, y } = projection.toPlane(place);
    return { x: x + NUDGE.x, y: y + NUDGE.y };
  };
  let work = 0;
  const spend = (amount: number): void => {
    if ((work += amount) > MOST_WORK)
      throw new BadInput(
        phrase('the coasts and rivers are too long to trace. Simplify them, or crop them to the map'),
      );
  };

  const step = (from: Point, to: Point, passes: (Pass | undefined)[]): void => {
    const [enters, leaves] = isSafe(from) && isSafe(to) ? shareWithin(box, from, to) : [1, 0];
    if (enters > 0) breakOff(passes);
    if (enters >= leaves) return;
    const a = between(from, to, enters);
    const b = between(from, to, leaves);
    const shares: number[] = [];
    for (const count of counters) {
      const start = count(a);
      const end = count(b);
      for (let whole = Math.floor(Math.min(start, end)) + 1; whole <= Math.max(start, end); whole++)
        shares.push((whole - start) / (end - start));
    }
    spend(shares.length);
    for (const share of shares.toSorted((p, q) => p - q)) {
      const point = between(a, b, share);
      const side = nearestSide(layout, point);
      passes.push({ side, key: sideKey(side), point });
    }
    if (leaves < 1) breakOff(passes);
  };

  return (line) => {
    const passes: (Pass | undefined)[] = [];
    let last: Point | undefined;
    for (let at = 1; at < line.length; at++) {
      const from = line[at - 1]!;
      const to = line[at]!;
      if (isOutside(region, from, to)) {
        breakOff(passes);
        last = undefined;
        continue;
      }
      const dx = to[0] - from[0];
      const dy = to[1] - from[1];
      const steps = Math.ceil(Math.max(Math.abs(dx), Math.abs(dy), 1e-9) / LONGEST_STEP);
      spend(steps - 1);
      last ??= nudged(from);
      for (let left = steps - 1; left >= 0; left--) {
        const point = nudged([to[0] - (dx * left) / steps, to[1] - (dy * left) / steps]);
        step(last, point, passes);
        last = point;
      }
    }
    return passes;
  };
}

function breakOff(passes: (Pass | undefined)[]): void {
  if (passes.length === 0 || passes[passes.length - 1]) passes.push(undefined);
}

/** How far along it a segment enters the box and its margin, and leaves. If it misses, it leaves first. */
function shareWithin(box: Rect, a: Point, b: Point): [enters: number, leaves: number] {
  const left = (box.x - MARGIN - a.x) / (b.x - a.x);
  const right = (box.x + box.width + MARGIN - a.x) / (b.x - a.x);
  const top = (box.y - MARGIN - a.y) / (b.y - a.y);
  const bottom = (box.y + box.height + MARGIN - a.y) / (b.y - a.y);
  const enters = Math.max(0, Math.min(left, right), Math.min(top, bottom));
  const leaves = Math.min(1, Math.max(left, right), Math.max(top, bottom));
  return enters < leaves ? [enters, leaves] : [1, 0];
}
