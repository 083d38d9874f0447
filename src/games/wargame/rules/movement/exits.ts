// Leaving the map.
import type { Seat } from '../../../../core/contract.ts';
import type { Ground } from '../board/ground.ts';
import type { Mechanics } from '../mechanics.ts';

export type Exit = NonNullable<Mechanics['exits']>[number];

/** The first of the side's that has this hex. */
export function exitAt(ground: Ground, side: Seat, hex: number): Exit | undefined {
  return ground.rules.exits?.find((exit) => exit.side === side && ground.area(exit.area).has(hex));
}
