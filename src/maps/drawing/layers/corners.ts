// Where the hexes' corners are drawn, which is a little off where they are.
import type { Point } from '../../../kits/hex/index.ts';
import { EMPTY, LAND, type PackedSheet } from '../packed-sheet.ts';
import { wobble } from '../wobble.ts';

/** 0.25 would flatten the zigzag of hexsides altogether. */
const ROUNDING = 0.17;
const STRAY = 0.075;

/**
 * Where outlines meet at the corner that begins a cell's side. Of the three hexes there, the odd one out gives way,
 * which rounds its outline. The edge of the map stays true.
 */
export function meetingPoint(packed: PackedSheet, cell: number, direction: number): Point {
  const { medium, ground } = packed;
  const corner = packed.corners[direction % 6]!;
  const x = packed.x[cell]! + corner.x;
  const y = packed.y[cell]! + corner.y;
  const before = packed.next(cell, direction + 5);
  const after = packed.next(cell, direction);
  if (medium[cell] === EMPTY || medium[before] === EMPTY || medium[after] === EMPTY) return { x, y };
  const odd = oddOneOut(medium, cell, before, after) ?? oddOneOut(ground, cell, before, after);
  const pullX = odd === undefined ? 0 : packed.x[odd]! - x;
  const pullY = odd === undefined ? 0 : packed.y[odd]! - y;
  return {
    x: x + ROUNDING * pullX + STRAY * wobble(x, y, 1),
    y: y + ROUNDING * pullY + STRAY * wobble(x, y, 2),
  };
}

/** Where a river or a border bends. It keeps closer to the hexsides than a wood does, since play depends on which it follows. */
export function riverBend(packed: PackedSheet, cell: number, direction: number): Point {
  const around = [cell, packed.next(cell, direction + 5), packed.next(cell, direction)];
  if (around.some((each) => packed.medium[each] !== LAND)) return meetingPoint(packed, cell, direction);
  const corner = packed.corners[direction % 6]!;
  const x = packed.x[cell]! + corner.x;
  const y = packed.y[cell]! + corner.y;
  return { x: x + 0.05 * wobble(x, y, 1), y: y + 0.05 * wobble(x, y, 2) };
}

function oddOneOut(of: Uint8Array | Uint32Array, a: number, b: number, c: number): number | undefined {
  if (of[a] === of[b]) return of[a] === of[c] ? undefined : c;
  if (of[a] === of[c]) return b;
  return of[b] === of[c] ? a : undefined;
}

const ROUGHNESS = 0.065;
const THIRDS = [1 / 3, 2 / 3];
const HALF = [1 / 2];

/** Adds the small bends of one side to x, y, x, y… A coast has more. */
export function addRoughness(points: number[], from: Point, to: Point, isCoast: boolean): void {
  for (const share of isCoast ? THIRDS : HALF) {
    const x = from.x + (to.x - from.x) * share;
    const y = from.y + (to.y - from.y) * share;
    points.push(x + ROUGHNESS * wobble(x, y, 3), y + ROUGHNESS * wobble(x, y, 4));
  }
}
