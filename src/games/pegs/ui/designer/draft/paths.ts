// The lines that the drawing tools follow.
import type { Point } from '../../../../../ui/viewport/camera.ts';

/** `at` takes a share of the length, from 0 to 1. A heading is in radians. */
export type Path = {
  readonly length: number;
  readonly isClosed: boolean;
  at(share: number): Point & { readonly heading: number };
};

/** How far an arc bows, as a share of its width, if the stroke does not say. */
const USUAL_BOW = 0.25;
/** A curve that ends this near to its start is closed. */
const CLOSING = 24;
/** A hand's wobble is shorter than this. */
const SMOOTHING = 56;
const SAMPLES_BETWEEN_POINTS = 24;

export function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

export function line(from: Point, to: Point): Path {
  return polyline([from, to], false);
}

/** From the top, so that an even number of things on it are their own mirror image. */
export function ring(middle: Point, radius: number): Path {
  return round(middle, radius, -Math.PI / 2, 2 * Math.PI, true);
}

/** It bows as far as the stroke did. */
export function arc(stroke: readonly Point[]): Path {
  const [from, to] = [stroke[0]!, stroke.at(-1)!];
  const length = distance(from, to);
  const side = { x: (from.y - to.y) / length, y: (to.x - from.x) / length };
  const offsets = stroke.map(({ x, y }) => (x - from.x) * side.x + (y - from.y) * side.y);
  const drawn = offsets.reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a));
  const bow = Math.abs(drawn) > length / 20 ? drawn : length * USUAL_BOW;
  // Signed: the middle of the circle lies on the other side of the chord from the bow.
  const radius = (length * length) / (8 * bow) + bow / 2;
  const middle = {
    x: (from.x + to.x) / 2 + side.x * (bow - radius),
    y: (from.y + to.y) / 2 + side.y * (bow - radius),
  };
  const start = Math.atan2(from.y - middle.y, from.x - middle.x);
  return round(middle, Math.abs(radius), start, -4 * Math.atan((2 * bow) / length), false);
}

function round(middle: Point, radius: number, start: number, turn: number, isClosed: boolean): Path {
  return {
    length: Math.abs(turn * radius),
    isClosed,
    at(share) {
      const radians = start + turn * share;
      const [x, y] = [middle.x + radius * Math.cos(radians), middle.y + radius * Math.sin(radians)];
      return { x, y, heading: radians + Math.PI / 2 };
    },
  };
}

/** A smooth curve near a stroke of the hand. */
export function freehand(stroke: readonly Point[]): Path {
  const drawn = polyline(stroke, false);
  const gaps = Math.max(1, Math.round(drawn.length / SMOOTHING));
  const points = Array.from({ length: gaps + 1 }, (_, step): Point => {
    if (step === 0 || step === gaps) return drawn.at(step / gaps);
    const near = [-0.3, -0.1, 0.1, 0.3].map((aside) => drawn.at((step + aside) / gaps));
    return { x: near.reduce((sum, { x }) => sum + x, 0) / 4, y: near.reduce((sum, { y }) => sum + y, 0) / 4 };
  });
  return through(points);
}

export function closes(points: readonly Point[]): boolean {
  return points.length > 3 && distance(points[0]!, points.at(-1)!) < CLOSING;
}

/** A smooth curve through each of the points, made of cubic Béziers. */
export function through(given: readonly Point[]): Path {
  const isClosed = closes(given);
  const points = isClosed ? given.slice(0, -1) : given;
  const point = (index: number): Point =>
    isClosed ? points.at(index % points.length)! : points[Math.max(0, Math.min(points.length - 1, index))]!;
  const samples = [points[0]!];
  for (let index = 0; index < points.length - (isClosed ? 0 : 1); index++) {
    const [a, b] = [point(index), point(index + 1)];
    const reach = distance(a, b) * 0.37;
    const [out, into] = [towards(point(index - 1), a, b, reach), towards(point(index + 2), b, a, reach)];
    for (let step = 1; step <= SAMPLES_BETWEEN_POINTS; step++) {
      const share = step / SAMPLES_BETWEEN_POINTS;
      const [p, q, r] = [between(a, out, share), between(out, into, share), between(into, b, share)];
      samples.push(between(between(p, q, share), between(q, r, share), share));
    }
  }
  return polyline(samples, isClosed);
}

/** A control point: it leaves `here` halfway between the way that the curve came and the way that it goes. */
function towards(before: Point, here: Point, next: Point, reach: number): Point {
  const [came, goes] = [distance(before, here) || 1, distance(here, next) || 1];
  const x = (here.x - before.x) / came + (next.x - here.x) / goes;
  const y = (here.y - before.y) / came + (next.y - here.y) / goes;
  const scale = reach / (Math.hypot(x, y) || 1);
  return { x: here.x + x * scale, y: here.y + y * scale };
}

function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

function polyline(points: readonly Point[], isClosed: boolean): Path {
  let length = 0;
  const ends = points.map((point, index) => (length += distance(points[index - 1] ?? point, point)));
  return {
    length,
    isClosed,
    at(share) {
      const way = Math.min(length, share * length);
      const index = Math.min(
        points.length - 1,
        Math.max(
          1,
          ends.findIndex((end) => end >= way),
        ),
      );
      const [from, to] = [points[index - 1] ?? points[0]!, points[index]!];
      const left = (ends[index]! - way) / (distance(from, to) || 1);
      return { ...between(to, from, left), heading: Math.atan2(to.y - from.y, to.x - from.x) };
    },
  };
}
