// Where a unit can go, as far as its side can tell.
import { RAILWAY } from '../../../maps/frozen/portable/geometry.ts';
import { Queue } from '../../../maps/geography/queue.ts';
import type { Forces, Piece } from '../rules/board/forces.ts';
import { hundredths, IMPASSABLE } from '../rules/board/ground.ts';

/** The end of a way from a unit's hex. The cost is in hundredths on foot, and in hexes by train. */
export type Way = { readonly hex: number; readonly cost: number; readonly before: Way | undefined };

export type Search = {
  /** Hexes to keep out of, besides the enemy's. */
  readonly avoid?: (hex: number) => boolean;
  readonly rail?: boolean;
  /** On foot, in hundredths, if something has slowed the unit. */
  readonly allowance?: number;
};

/** The cheapest way to each hex in reach, its own included. A way ends where a known enemy zone would stop it. */
export function waysOf(
  forces: Forces,
  { hex: start, kind, side }: Piece,
  { avoid, rail, ...search }: Search = {},
): Map<number, Way> {
  const { beyond, features, rules } = forces.ground;
  const ways = new Map<number, Way>([[start, { hex: start, cost: 0, before: undefined }]]);
  if (kind.movement === 0 || (rail && forces.inEnemyZone(start, side))) return ways;
  const costs = forces.ground.costs(kind);
  const allowance = rail ? rules.railway.range : (search.allowance ?? hundredths(kind.movement));
  const queue = new Queue();
  const settled = new Set<number>();
  for (let hex: number | undefined = start; hex !== undefined; hex = queue.pop()) {
    if (settled.has(hex)) continue;
    settled.add(hex);
    const before = ways.get(hex)!;
    const inZone = forces.inEnemyZone(hex, side);
    if (inZone && rules.zones.stop && hex !== start) continue;
    for (let exit = 6 * hex; exit < 6 * hex + 6; exit++) {
      if (costs[exit] === IMPASSABLE || (rail && !(features[exit]! & RAILWAY))) continue;
      const next = beyond[exit]!;
      const cost = before.cost + (rail ? 1 : costs[exit]!);
      // A path of one hex is always affordable.
      if ((cost > allowance && hex !== start) || cost >= (ways.get(next)?.cost ?? Infinity)) continue;
      if (forces.enemyAt(next, side) || avoid?.(next) || (inZone && forces.isLocked(hex, next, side)))
        continue;
      ways.set(next, { hex: next, cost, before });
      queue.push(next, cost);
    }
  }
  return ways;
}

/** The hexes to enter. */
export function pathOf(way: Way): number[] {
  const path: number[] = [];
  for (let step = way; step.before; step = step.before) path.push(step.hex);
  return path.toReversed();
}
