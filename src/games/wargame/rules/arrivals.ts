import type { Forces } from './forces.ts';
import { type Ground, IMPASSABLE, NOWHERE } from './ground.ts';
import type { Placement } from './scenario.ts';
import type { Unit } from './scene.ts';

export function unitOf(ground: Ground, { id, side, kind, hex, steps, name }: Placement): Unit {
  const unit = { id, side, kind, hex, steps: steps ?? ground.kind(kind).steps };
  return Object.freeze(name === undefined ? unit : { ...unit, name });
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
  const costs = ground.costs(ground.kind(placement.kind));
  for (let exit = 6 * hex; exit < 6 * hex + 6; exit++)
    if (costs[exit] !== IMPASSABLE && !at[ground.beyond[exit]!]) return ground.beyond[exit]!;
  return NOWHERE;
}
