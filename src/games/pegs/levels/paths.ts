// Places for pegs, evenly spaced along a shape. Angles are in degrees, clockwise from the right.
import { times } from '../../../core/lists.ts';
import { clamp, cosine, sine } from '../../../core/maths.ts';

export type Point = readonly [x: number, y: number];

/** The least distance between places. It lets the ball through between pegs of the usual size. */
const STEP = 44;

function distance(a: Point, b: Point): number {
  return Math.sqrt((b[0] - a[0]) * (b[0] - a[0]) + (b[1] - a[1]) * (b[1] - a[1]));
}

export function polar(centre: Point, radius: number, degrees: number): Point {
  return [centre[0] + radius * cosine(degrees), centre[1] + radius * sine(degrees)];
}

/** Points from pairs of numbers: x, y, x, y… */
export function at(...numbers: number[]): Point[] {
  return times(numbers.length / 2, (index) => [numbers[2 * index]!, numbers[2 * index + 1]!]);
}

/** Straight lines from corner to corner, with a place on each corner. */
export function line(...numbers: number[]): Point[] {
  const corners = at(...numbers);
  return [corners[0]!, ...corners.slice(1).flatMap((end, index) => spaced([corners[index]!, end]).slice(1))];
}

/** A smooth curve through some points (a Catmull-Rom spline). */
export function curve(...numbers: number[]): Point[] {
  const last = numbers.length / 2 - 1;
  return trace(last * 5, (share) => {
    const from = Math.floor(share * last);
    const t = share * last - from;
    const blend = (axis: number): number => {
      const near = (step: number): number => numbers[2 * clamp(from + step, 0, last) + axis]!;
      const a = near(-1);
      const b = near(0);
      const c = near(1);
      const d = near(2);
      return b + (t / 2) * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    };
    return [blend(0), blend(1)];
  });
}

export function arc(x: number, y: number, radius: number, from: number, to: number): Point[] {
  const steps = Math.floor((Math.abs(to - from) * Math.PI * radius) / 180 / (STEP + 0.5));
  return times(steps + 1, (step) => polar([x, y], radius, from + ((to - from) * step) / steps));
}

/** It starts at the top. Unless told how many, it has the largest even number of places that fit. */
export function ring(x: number, y: number, radius: number, count?: number): Point[] {
  const places = count ?? 2 * Math.floor((Math.PI * radius) / (STEP + 1));
  return times(places, (place) => polar([x, y], radius, (360 * place) / places - 90));
}

export function oval(x: number, y: number, across: number, down: number, from = -90, to = 270): Point[] {
  return trace(36, (share) => {
    const degrees = from + (to - from) * share;
    return [x + across * cosine(degrees), y + down * sine(degrees)];
  });
}

/** From wall to wall, the same on both sides. It rises `height` in the middle. */
export function wave(y: number, height: number, crests: number): Point[] {
  return trace(32, (share) => [40 + 720 * share, y - height * cosine(360 * crests * (share - 0.5))]);
}

/** Winds outwards from one radius to another, as it turns from one angle to another. */
export function spiral(centre: Point, radii: Point, angles: Point): Point[] {
  return trace(Math.ceil(Math.abs(angles[1] - angles[0]) / 12), (share) =>
    polar(centre, radii[0] + (radii[1] - radii[0]) * share, angles[0] + (angles[1] - angles[0]) * share),
  );
}

/** Staggered rows, centred on `x`. Each count is one row's. */
export function rows(x: number, top: number, gap: number, counts: readonly number[]): Point[] {
  return counts.flatMap((count, row) =>
    times<Point>(count, (place) => [x + (place - (count - 1) / 2) * gap, top + row * gap * 0.87]),
  );
}

/** Follows any path, given as a point for each share of the way from 0 to 1. */
function trace(samples: number, pointAt: (share: number) => Point): Point[] {
  return spaced(times(samples + 1, (sample) => pointAt(sample / samples)));
}

function spaced(path: readonly Point[]): Point[] {
  const lengths = path.slice(1).map((point, index) => distance(path[index]!, point));
  const whole = lengths.reduce((sum, length) => sum + length);
  const steps = Math.max(1, Math.floor(whole / STEP));
  let leg = 0;
  let passed = 0;
  return times(steps + 1, (step) => {
    const goal = (whole * step) / steps;
    while (leg < lengths.length - 1 && passed + lengths[leg]! < goal) passed += lengths[leg++]!;
    const share = (goal - passed) / lengths[leg]!;
    const from = path[leg]!;
    const to = path[leg + 1]!;
    return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
  });
}
