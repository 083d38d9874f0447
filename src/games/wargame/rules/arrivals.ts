import { NOWHERE } from '../../../maps/frozen/portable/geometry.ts';
import { type Forces, unitAt } from './forces.ts';
import { type Ground, IMPASSABLE } from './ground.ts';
import type { Placement } from './scenario.ts';
import type { Unit } from './scene.ts';

export function unitOf(ground: Ground, placement: Placement): Unit {
  return unitAt(placement, placement.hex, placement.steps ?? ground.kind(placement.kind).steps);
}

/** Brings on those that are due, in order, and returns the rest. One that finds no room tries again next turn. */
export function arrive(forces: Forces, waiting: readonly Placement[], turn: number): Placement[] {
  const { ground } = forces;
  return waiting.filter((placement) => {
    const hex = (placement.turn ?? 1) <= turn ? roomFor(forces, placement) : NOWHERE;
    if (hex !== NOWHERE) forces.add(unitOf(ground, { ...placement, hex: ground.idOf(hex) }));
    return hex === NOWHERE;
  });
}

/** Its own hex, or else the first empty one that it could step to, clockwise. */
function roomFor({ ground, at }: Forces, placement: Placement): number {
  const hex = ground.hexOf(placement.hex);
  if (!at[hex]) return hex;
  const kind = ground.kind(placement.kind);
  for (let exit = 6 * hex; exit < 6 * hex + 6; exit++)
    if (ground.cost(kind, exit) !== IMPASSABLE && !at[ground.beyond[exit]!]) return ground.beyond[exit]!;
  return NOWHERE;
}
