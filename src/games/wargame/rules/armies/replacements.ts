// Steps that a side gets back: on its weakened units, or to bring removed ones back. Those that it does not use are lost.
import type { Seat } from '../../../../core/contract.ts';
import { isInArea } from '../movement/deployment.ts';
import { type Forces, type Piece, unitAt } from '../board/forces.ts';
import type { Objective, Tables } from '../scenario.ts';
import type { Order, Report } from '../scene.ts';
import { hasRoom } from '../board/stacking.ts';
import { isSupplied } from './supply.ts';

export function replacementsOf(
  { replacements }: Tables,
  side: Seat | null,
  turn: number,
): { steps: number; area: string | undefined } {
  const { steps = [], area } = replacements?.find((each) => each.side === side) ?? {};
  return { steps: steps[turn - 1] ?? steps.at(-1) ?? 0, area };
}

/** It must be in the side's area, in supply, and no enemy's hex or objective. `seen` are the forces of the side's scene. */
export function canReturnAt(
  seen: Forces,
  objectives: readonly Objective[],
  unit: Pick<Piece, 'side' | 'kind'>,
  hex: number,
): boolean {
  const { ground } = seen;
  const { area } = replacementsOf(ground.rules, unit.side, 1);
  if (area === undefined || !isInArea(seen, unit, area, hex)) return false;
  const owner = objectives.find((objective) => objective.hex === ground.idOf(hex))?.owner ?? unit.side;
  return owner === unit.side && !seen.enemyAt(hex, unit.side) && isSupplied(seen, unit.side, hex);
}

/** Returns the orders that lapsed, as an enemy was in the hex unseen. */
export function replace(forces: Forces, orders: readonly Order[]): Report['lapsed'] {
  return orders.flatMap(({ unit, restore, place }) => {
    if (restore) forces.strengthen(forces.pieces.get(unit)!);
    if (place === undefined) return [];
    const piece = forces.fallen.get(unit)!;
    if (!hasRoom(forces, forces.ground.hexOf(place), piece)) return [{ unit, hex: place }];
    forces.add(unitAt(piece.unit, place, 1));
    return [];
  });
}
