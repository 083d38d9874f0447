import { cheapest } from '../../../../core/lists.ts';
import { NOWHERE } from '../../../../maps/frozen/portable/geometry.ts';
import { type Forces, unitAt } from '../board/forces.ts';
import { type Ground, IMPASSABLE } from '../board/ground.ts';
import type { Placement } from '../scenario.ts';
import type { Unit } from '../scene.ts';
import { hasRoom } from '../board/stacking.ts';

export function unitFrom(ground: Ground, placement: Placement): Unit {
  return unitAt(placement, placement.hex, placement.steps ?? ground.kind(placement.kind).steps);
}

/** Brings on those that are due, in order, and returns the rest. One that finds no room tries again next turn. */
export function arrive(forces: Forces, waiting: readonly Placement[], turn: number): Placement[] {
  const { ground } = forces;
  return waiting.filter((placement) => {
    const hex = (placement.turn ?? 1) <= turn ? roomFor(forces, placement) : NOWHERE;
    if (hex !== NOWHERE) forces.add(unitFrom(ground, { ...placement, hex: ground.idOf(hex) }));
    return hex === NOWHERE;
  });
}

/** Its own hex, or else the nearest of its area with room, or else the first that it could step to, clockwise. */
function roomFor(forces: Forces, placement: Placement): number {
  const { ground } = forces;
  const [hex, unit] = [ground.hexOf(placement.hex), { side: placement.side, kind: ground.kindOf(placement) }];
  if (hasRoom(forces, hex, unit)) return hex;
  const nearest = cheapest(placement.area === undefined ? [] : ground.area(placement.area), (each) =>
    hasRoom(forces, each, unit) && ground.entryCost(unit.kind, each) !== IMPASSABLE
      ? ground.distance(each, hex)
      : Infinity,
  );
  const beside = ground.beyond
    .subarray(6 * hex, 6 * hex + 6)
    .find((each, way) => ground.cost(unit.kind, 6 * hex + way) !== IMPASSABLE && hasRoom(forces, each, unit));
  return nearest ?? beside ?? NOWHERE;
}
