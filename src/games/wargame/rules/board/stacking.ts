// How many units a hex holds. Without the rule, it is one.
import type { Forces, Piece } from './forces.ts';
import type { Tables } from '../scenario.ts';

export function limitOf({ stacking }: Tables): number {
  return stacking?.limit ?? 1;
}

export function sizeOf({ kind }: Pick<Piece, 'kind'>): number {
  return kind.size ?? 1;
}

export function loadAt({ at }: Forces, hex: number): number {
  let load = 0;
  for (let piece = at[hex]; piece; piece = piece.under) load += sizeOf(piece);
  return load;
}

/** For a unit that is not there yet. An enemy's hex has none. */
export function hasRoom(forces: Forces, hex: number, unit: Pick<Piece, 'side' | 'kind'>): boolean {
  return (
    !forces.enemyAt(hex, unit.side) && loadAt(forces, hex) + sizeOf(unit) <= limitOf(forces.ground.rules)
  );
}
