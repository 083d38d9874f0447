// Units that their side places within an area: at the start, or as they arrive.
import { grouped } from '../../../../core/lists.ts';
import type { Forces, Piece } from '../board/forces.ts';
import { IMPASSABLE } from '../board/ground.ts';
import type { Order, Report } from '../scene.ts';
import { limitOf, loadAt, sizeOf } from '../board/stacking.ts';

export function isInArea(
  { ground }: Forces,
  { kind }: Pick<Piece, 'kind'>,
  area: string,
  hex: number,
): boolean {
  return ground.area(area).has(hex) && ground.entryCost(kind, hex) !== IMPASSABLE;
}

/**
 * The orders that cannot stand because their hexes would be too full, the later ones first. All move at once, so two may
 * change places. One that stays where it was takes up room there, which may cost another its place.
 */
export function crowdedOut(forces: Forces, orders: readonly Order[]): Order[] {
  const { ground } = forces;
  const change = new Map<number, number>();
  const shift = (order: Order, sign: number): void => {
    const piece = forces.pieces.get(order.unit)!;
    for (const [hex, by] of [
      [piece.hex, -sign],
      [ground.hexOf(order.place!), sign],
    ] as const)
      change.set(hex, (change.get(hex) ?? 0) + by * sizeOf(piece));
  };
  for (const order of orders) shift(order, 1);
  const bound = grouped(orders, ({ place }) => ground.hexOf(place!));
  const crowded: Order[] = [];
  const toCheck = [...bound.keys()];
  for (const hex of toCheck) {
    const arrivals = bound.get(hex) ?? [];
    while (arrivals.length > 0 && loadAt(forces, hex) + change.get(hex)! > limitOf(ground.rules)) {
      const order = arrivals.pop()!;
      shift(order, -1);
      crowded.push(order);
      toCheck.push(forces.pieces.get(order.unit)!.hex);
    }
  }
  return crowded;
}

/** Returns the orders that lapsed: an enemy was in the hex unseen, or wanted it too. */
export function deploy(forces: Forces, orders: readonly Order[]): Report['lapsed'] {
  const { ground } = forces;
  const placing = orders.filter(({ place }) => place !== undefined);
  const sideOf = ({ unit }: Order): number => forces.pieces.get(unit)!.side;
  const claims = new Map(placing.toReversed().map((order) => [order.place, sideOf(order)]));
  const free = placing.filter(
    (order) =>
      claims.get(order.place) === sideOf(order) && !forces.enemyAt(ground.hexOf(order.place!), sideOf(order)),
  );
  const standing = new Set(free);
  for (const order of crowdedOut(forces, free)) standing.delete(order);
  for (const { unit, place } of standing) forces.move(forces.pieces.get(unit)!, ground.hexOf(place!));
  return placing.filter((order) => !standing.has(order)).map(({ unit, place }) => ({ unit, hex: place! }));
}
