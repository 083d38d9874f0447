// Attacks from further than next door.
import type { Forces, Piece } from '../board/forces.ts';

/** How far a unit's attack reaches from a hex. Guns with the enemy upon them can fire only at that. */
export function rangeFrom(forces: Forces, { kind, side }: Piece, hex: number): number {
  return kind.range === undefined || forces.inEnemyZone(hex, side) ? 1 : kind.range;
}
