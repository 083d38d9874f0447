import { cosine, sine } from '../../core/maths.ts';

export type Circle = { readonly x: number; readonly y: number; readonly radius: number };

/** Placed by its centre. Its own x axis points along (cos, sin), and y grows downwards. */
export type Rectangle = {
  readonly x: number;
  readonly y: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly cos: number;
  readonly sin: number;
};

export type Shape = Circle | Rectangle;

/** Turned clockwise. */
export function rectangle(x: number, y: number, width: number, height: number, degrees: number): Rectangle {
  return { x, y, halfWidth: width / 2, halfHeight: height / 2, cos: cosine(degrees), sin: sine(degrees) };
}

/** How far a shape reaches from its centre along a direction of length 1. */
export function reachAlong(shape: Shape, dx: number, dy: number): number {
  if ('radius' in shape) return shape.radius;
  const { halfWidth, halfHeight, cos, sin } = shape;
  return halfWidth * Math.abs(dx * cos + dy * sin) + halfHeight * Math.abs(dy * cos - dx * sin);
}

/** How far a point is from a shape. It is 0 or less inside. */
export function distanceTo(shape: Shape, x: number, y: number): number {
  const [dx, dy] = [x - shape.x, y - shape.y];
  if ('radius' in shape) return Math.sqrt(dx * dx + dy * dy) - shape.radius;
  const along = Math.max(0, Math.abs(dx * shape.cos + dy * shape.sin) - shape.halfWidth);
  const across = Math.max(0, Math.abs(dy * shape.cos - dx * shape.sin) - shape.halfHeight);
  return Math.sqrt(along * along + across * across);
}

/** Shapes that are meant to touch may overlap by this much, through rounding. */
export const TOUCHING = 1e-6;

/** Touching is not overlapping. */
export function overlap(a: Shape, b: Shape): boolean {
  if ('radius' in a) return distanceTo(b, a.x, a.y) < a.radius - TOUCHING;
  if ('radius' in b) return overlap(b, a);
  // Two rectangles are apart if there is a gap along any of their four axes.
  const meetAlong = (dx: number, dy: number): boolean =>
    Math.abs((b.x - a.x) * dx + (b.y - a.y) * dy) < reachAlong(a, dx, dy) + reachAlong(b, dx, dy) - TOUCHING;
  return (
    meetAlong(a.cos, a.sin) && meetAlong(-a.sin, a.cos) && meetAlong(b.cos, b.sin) && meetAlong(-b.sin, b.cos)
  );
}
