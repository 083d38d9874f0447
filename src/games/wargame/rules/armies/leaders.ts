// Leaders keep the units near them in command, and sway the battles of their own hexes.
import type { Seat } from '../../../../core/contract.ts';
import type { Forces, Piece } from '../board/forces.ts';

const known = new WeakMap<Forces, (Uint8Array | undefined)[]>();

/** By hex, 1 within a leader's range. Undefined if the side needs no leaders. Give it the forces of a scene. */
export function commandOf(forces: Forces, side: Seat): Uint8Array | undefined {
  const { ground } = forces;
  if (!ground.rules.command?.sides.includes(side)) return undefined;
  if (!known.has(forces)) known.set(forces, []);
  const bySide = known.get(forces)!;
  if (bySide[side]) return bySide[side];
  const hexes = (bySide[side] = new Uint8Array(ground.size));
  for (const { hex, kind, side: owner } of forces.pieces.values())
    if (owner === side && kind.leader)
      ground.eachWithin(hex, kind.leader.range, (near) => void (hexes[near] = 1));
  return hexes;
}

/** Only the best of them counts. */
export function shiftOfLeaders(pieces: readonly Piece[]): number {
  return pieces.reduce((best, { kind }) => Math.max(best, kind.leader?.shift ?? 0), 0);
}
