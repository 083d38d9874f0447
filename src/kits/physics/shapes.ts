import { cosine, sine } from '../../core/maths.ts';

type Circle = { readonly x: number; readonly y: number; readonly radius: number };

/** Placed by its centre. Its own x axis points along (cos, sin), and y grows downwards. */
export type Rectangle = {
  readonly x: number;
  readonly y: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly cos: number;
  readonly sin: number;
};

/**
 * A rectangle bent round a point that lies `bend` along its own y axis, so that unturned it is an arch. Its width is
 * measured along its middle line, and its ends point at that centre, (`endCos`, `endSin`) round from its middle.
 */
export type Arch = Rectangle & {
  readonly bend: number;
  readonly endCos: number;
  readonly endSin: number;
  /** As rectangles of no width. */
  readonly ends: readonly [Rectangle, Rectangle];
};

export type Shape = Circle | Rectangle | Arch;

/** Turned clockwise. */
export function rectangle(x: number, y: number, width: number, height: number, degrees: number): Rectangle {
  return { x, y, halfWidth: width / 2, halfHeight: height / 2, cos: cosine(degrees), sin: sine(degrees) };
}

/** It may be bent through half a circle at most. */
export function arch(straight: Rectangle, bend: number): Arch {
  const degrees = (straight.halfWidth / bend) * (180 / Math.PI);
  const { x, y, halfWidth, halfHeight, cos, sin } = straight;
  const [endCos, endSin] = [cosine(degrees), sine(degrees)];
  const end = (turn: number): Rectangle => {
    const [along, down] = [bend * turn, bend - bend * endCos];
    return {
      x: x + along * cos - down * sin,
      y: y + along * sin + down * cos,
      halfWidth: 0,
      halfHeight,
      cos: cos * endCos - sin * turn,
      sin: sin * endCos + cos * turn,
    };
  };
  return { x, y, halfWidth, halfHeight, cos, sin, bend, endCos, endSin, ends: [end(-endSin), end(endSin)] };
}

/** How far a shape reaches from its centre along a direction of length 1. */
export function reachAlong(shape: Shape, dx: number, dy: number): number {
  if ('radius' in shape) return shape.radius;
  const { halfWidth, halfHeight, cos, sin } = shape;
  const [along, down] = [Math.abs(dx * cos + dy * sin), dy * cos - dx * sin];
  if (!('bend' in shape)) return halfWidth * along + halfHeight * Math.abs(down);
  const outwards = -down >= shape.endCos ? 1 : along * shape.endSin - down * shape.endCos;
  return shape.bend * (down + outwards) + halfHeight * Math.abs(outwards);
}

/** How far a point is from a shape. It is 0 or less inside. */
export function distanceTo(shape: Shape, x: number, y: number): number {
  const dx = x - shape.x;
  const dy = y - shape.y;
  if ('radius' in shape) return Math.sqrt(dx * dx + dy * dy) - shape.radius;
  if ('bend' in shape) return distanceToArch(shape, dx, dy);
  const along = Math.max(0, Math.abs(dx * shape.cos + dy * shape.sin) - shape.halfWidth);
  const across = Math.max(0, Math.abs(dy * shape.cos - dx * shape.sin) - shape.halfHeight);
  return Math.sqrt(along * along + across * across);
}

function distanceToArch(shape: Arch, dx: number, dy: number): number {
  const { halfHeight, cos, sin, bend, endCos, endSin } = shape;
  const aside = Math.abs(dx * cos + dy * sin);
  const up = bend - (dy * cos - dx * sin);
  const pastEnd = aside * endCos - up * endSin;
  if (pastEnd <= 0) return Math.abs(Math.sqrt(aside * aside + up * up) - bend) - halfHeight;
  const across = Math.max(0, Math.abs(aside * endSin + up * endCos - bend) - halfHeight);
  return Math.sqrt(pastEnd * pastEnd + across * across);
}

/** No part of a shape is further than this from its centre. */
export function extentOf(shape: Shape): number {
  if ('radius' in shape) return shape.radius;
  const { halfWidth, halfHeight } = shape;
  return 'bend' in shape
    ? halfWidth + halfHeight
    : Math.sqrt(halfWidth * halfWidth + halfHeight * halfHeight);
}

/** Shapes that are meant to touch may overlap by this much, through rounding. */
export const TOUCHING = 1e-6;

/** Touching is not overlapping. */
export function overlap(a: Shape, b: Shape): boolean {
  if ('radius' in a) return distanceTo(b, a.x, a.y) < a.radius - TOUCHING;
  if ('radius' in b) return overlap(b, a);
  if ('bend' in a || 'bend' in b) {
    return distanceTo(a, b.x, b.y) < extentOf(b) && (pokes(a, b) || pokes(b, a));
  }
  // Two rectangles are apart if there is a gap along any of their four axes.
  const meetAlong = (dx: number, dy: number): boolean =>
    Math.abs((b.x - a.x) * dx + (b.y - a.y) * dy) < reachAlong(a, dx, dy) + reachAlong(b, dx, dy) - TOUCHING;
  return (
    meetAlong(a.cos, a.sin) && meetAlong(-a.sin, a.cos) && meetAlong(b.cos, b.sin) && meetAlong(-b.sin, b.cos)
  );
}

/** An arch is judged by points just inside its sides, and closer together than any shape is thick. */
const OUTLINE = { inset: 0.25, step: 4 } as const;

function pokes(shape: Rectangle | Arch, other: Shape): boolean {
  const { x, y, cos, sin, halfHeight } = shape;
  const half = shape.halfWidth - OUTLINE.inset;
  const steps = Math.ceil(half / OUTLINE.step);
  for (let step = -steps; step <= steps; step++) {
    const way = (half * step) / steps;
    const bend = 'bend' in shape ? shape.bend : 0;
    const degrees = bend && (way / bend) * (180 / Math.PI);
    const [outX, outY] = [sine(degrees), cosine(degrees)];
    for (const out of [OUTLINE.inset - halfHeight, 0, halfHeight - OUTLINE.inset]) {
      const [along, down] = [bend ? (bend + out) * outX : way, bend - (bend + out) * outY];
      if (distanceTo(other, x + along * cos - down * sin, y + along * sin + down * cos) <= 0) return true;
    }
  }
  return false;
}
