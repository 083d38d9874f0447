// Hexsides and corners. Each belongs to one hex, so it has one identity whichever hex names it.
import { type Direction, directionTo, type Hex, hexKey, type Layout, neighbour, turn } from './grid.ts';

/** A hex owns the sides in these directions. Its other three belong to its neighbours. */
export const OWN_SIDES = [0, 1, 2] as const;

export type Hexside = Hex & { readonly direction: (typeof OWN_SIDES)[number] };
/** A hex owns the two ends of its side 0. */
export type Corner = Hex & { readonly corner: 0 | 1 };

export function sideOf(layout: Layout, hex: Hex, direction: Direction): Hexside {
  const { x, y } = direction < 3 ? hex : neighbour(layout, hex, direction);
  return { x, y, direction: OWN_SIDES[direction % 3]! };
}

/** Undefined unless the two are neighbours. */
export function sideBetween(layout: Layout, a: Hex, b: Hex): Hexside | undefined {
  const direction = directionTo(layout, a, b);
  return direction === undefined ? undefined : sideOf(layout, a, direction);
}

/** The owner comes first. */
export function hexesBeside(layout: Layout, side: Hexside): [Hex, Hex] {
  return [{ x: side.x, y: side.y }, neighbour(layout, side, side.direction)];
}

/** The corner at which the hex's side in this direction begins, going clockwise. */
export function cornerOf(layout: Layout, hex: Hex, direction: Direction): Corner {
  const { x, y } = direction < 2 ? hex : neighbour(layout, hex, turn(direction, direction < 4 ? 0 : -1));
  return { x, y, corner: direction % 2 === 0 ? 0 : 1 };
}

/** Clockwise round the owner. */
export function endsOf(layout: Layout, side: Hexside): [Corner, Corner] {
  return [cornerOf(layout, side, side.direction), cornerOf(layout, side, turn(side.direction, 1))];
}

export function hexesAround(layout: Layout, { x, y, corner }: Corner): [Hex, Hex, Hex] {
  const owner = { x, y };
  return [owner, neighbour(layout, owner, turn(corner, -1)), neighbour(layout, owner, corner)];
}

/** The three ways that a river can run from a corner. */
export function waysFrom(layout: Layout, from: Corner): { side: Hexside; to: Corner }[] {
  const before = turn(from.corner, -1);
  const after = turn(from.corner, 1);
  const next = neighbour(layout, from, before);
  return [
    { side: sideOf(layout, from, before), to: cornerOf(layout, from, before) },
    { side: sideOf(layout, from, from.corner), to: cornerOf(layout, from, after) },
    { side: sideOf(layout, next, after), to: cornerOf(layout, next, after) },
  ];
}

/** A number for use in a `Map` or `Set`. */
export function sideKey(side: Hexside): number {
  return hexKey(side) * 3 + side.direction;
}

/** A number for use in a `Map` or `Set`. */
export function cornerKey(corner: Corner): number {
  return hexKey(corner) * 2 + corner.corner;
}
