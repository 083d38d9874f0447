import { NOWHERE } from '../../../maps/frozen/portable/geometry.ts';
import { type Forces, unitAt } from './forces.ts';
import { type Ground, IMPASSABLE } from './ground.ts';
import type { Placement } from './scenario.ts';
import type { Unit } from './scene.ts';
import { hasRoom } from './stacking.ts';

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

/** Its own hex, or else the nearest of its area with room, or else the first that it could step to, clockwise. */
function roomFor(forces: Forces, placement: Placement): number {
  const { ground } = forces;
  const [hex, unit] = [ground.hexOf(placement.hex), { side: placement.side, kind: ground.kindOf(placement) }];
  const within = placement.area === undefined ? [] : [...ground.area(placement.area)];
  const exits = [0, 1, 2, 3, 4, 5].map((direction) => 6 * hex + direction);
  const hexes = [
    hex,
    ...within
      .filter((each) => ground.entryCost(unit.kind, each) !== IMPASSABLE)
      .toSorted((a, b) => ground.distance(a, hex) - ground.distance(b, hex)),
    ...exits.flatMap((exit) => (ground.cost(unit.kind, exit) === IMPASSABLE ? [] : [ground.beyond[exit]!])),
  ];
  return hexes.find((each) => hasRoom(forces, each, unit)) ?? NOWHERE;
}
