// Hexes and steps between them.

/** A column and a row. They may be negative, and they never change when a map is resized. */
export type Hex = { readonly x: number; readonly y: number };

export type Layout = {
  readonly orientation: 'flat' | 'pointy';
  /** Which columns of flat hexes sit half a hex lower, or which rows of pointy ones half a hex to the right. */
  readonly parity: 'odd' | 'even';
};

export const DEFAULT_LAYOUT: Layout = { orientation: 'flat', parity: 'odd' };

/** Clockwise, as `COMPASS` names them. */
export const DIRECTIONS = [0, 1, 2, 3, 4, 5] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const COMPASS = {
  flat: ['N', 'NE', 'SE', 'S', 'SW', 'NW'],
  pointy: ['NE', 'E', 'SE', 'SW', 'W', 'NW'],
} as const;

/** Skewed axes on which a step is the same everywhere: `q` counts the staggered lines, and `r` runs along one. */
type Axial = { readonly q: number; readonly r: number };

const STEPS = {
  flat: { q: [0, 1, 1, 0, -1, -1], r: [-1, -1, 0, 1, 1, 0] },
  pointy: { q: [-1, 0, 1, 1, 0, -1], r: [1, 1, 0, -1, -1, 0] },
} as const;

/** No coordinate of a map is further than this from 0, so that keys stay small whole numbers. */
export const FARTHEST = 8000;

/** A number for use in a `Map` or `Set`. */
export function hexKey({ x, y }: Hex): number {
  return ((y + 0x2000) << 14) | (x + 0x2000);
}

export function hexOfKey(key: number): Hex {
  return { x: (key & 0x3fff) - 0x2000, y: (key >> 14) - 0x2000 };
}

export function sameHex(a: Hex, b: Hex): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Turns clockwise by sixths. Three make the opposite direction. */
export function turn(direction: Direction, sixths: number): Direction {
  return DIRECTIONS[(((direction + sixths) % 6) + 6) % 6]!;
}

export function neighbour(layout: Layout, hex: Hex, direction: Direction): Hex {
  const { q, r } = axialOf(layout, hex);
  const steps = STEPS[layout.orientation];
  return hexOf(layout, q + steps.q[direction], r + steps.r[direction]);
}

/** In the order of `DIRECTIONS`. */
export function neighbours(layout: Layout, hex: Hex): Hex[] {
  return DIRECTIONS.map((direction) => neighbour(layout, hex, direction));
}

/** Undefined unless the two are neighbours. */
export function directionTo(layout: Layout, from: Hex, to: Hex): Direction | undefined {
  return DIRECTIONS.find((direction) => sameHex(neighbour(layout, from, direction), to));
}

/** In steps. */
export function distance(layout: Layout, from: Hex, to: Hex): number {
  const a = axialOf(layout, from);
  const b = axialOf(layout, to);
  return Math.max(Math.abs(a.q - b.q), Math.abs(a.r - b.r), Math.abs(a.q + a.r - b.q - b.r));
}

/** The straightest chain of neighbours, with both ends. */
export function line(layout: Layout, from: Hex, to: Hex): Hex[] {
  const a = axialOf(layout, from);
  const b = axialOf(layout, to);
  const steps = distance(layout, from, to);
  // A line that runs exactly along hexsides must keep to one side of them.
  const nudge = 1e-6;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const part = step / (steps || 1);
    return nearestHex(layout, a.q + (b.q - a.q) * part + nudge, a.r + (b.r - a.r) * part + 2 * nudge);
  });
}

/** Every hex within `radius` steps. */
export function disc(layout: Layout, centre: Hex, radius: number): Hex[] {
  const { q, r } = axialOf(layout, centre);
  const hexes: Hex[] = [];
  for (let dq = -radius; dq <= radius; dq++) {
    for (let dr = Math.max(-radius, -radius - dq); dr <= Math.min(radius, radius - dq); dr++)
      hexes.push(hexOf(layout, q + dq, r + dr));
  }
  return hexes;
}

/** Where `hex` lands when a shape is moved so that `from` lands on `to`. Adding columns and rows would bend it. */
export function translate(layout: Layout, hex: Hex, from: Hex, to: Hex): Hex {
  const here = axialOf(layout, hex);
  const a = axialOf(layout, from);
  const b = axialOf(layout, to);
  return hexOf(layout, here.q + b.q - a.q, here.r + b.r - a.r);
}

/** Rounds fractional axial coordinates. The one that rounds worst gives way, so that the three still sum to 0. */
export function nearestHex(layout: Layout, q: number, r: number): Hex {
  const wholeQ = Math.round(q);
  const wholeR = Math.round(r);
  const wholeSum = Math.round(q + r);
  const offQ = Math.abs(wholeQ - q);
  const offR = Math.abs(wholeR - r);
  const offSum = Math.abs(wholeSum - q - r);
  if (offQ > offR && offQ > offSum) return hexOf(layout, wholeSum - wholeR, wholeR);
  return hexOf(layout, wholeQ, offR > offSum ? wholeSum - wholeQ : wholeR);
}

export function axialOf(layout: Layout, { x, y }: Hex): Axial {
  return layout.orientation === 'flat' ? { q: x, r: y - skew(layout, x) } : { q: y, r: x - skew(layout, y) };
}

function hexOf(layout: Layout, q: number, r: number): Hex {
  // `| 0` turns -0 into 0.
  const along = (r + skew(layout, q)) | 0;
  return layout.orientation === 'flat' ? { x: q | 0, y: along } : { x: along, y: q | 0 };
}

function skew({ parity }: Layout, q: number): number {
  return (parity === 'odd' ? q : q + 1) >> 1;
}
