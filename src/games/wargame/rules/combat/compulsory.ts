// Where combat is compulsory, the attacks that a side has not ordered are ordered for it.
import { NOWHERE } from '../../../../maps/frozen/portable/geometry.ts';
import type { Forces, Piece } from '../board/forces.ts';
import { attackOf } from './odds.ts';

/** The hexes that each unit attacks. */
export type Targets = Map<Piece, number[]>;

/** The enemies' hexes in whose zones a unit would stand there, and which it could attack. */
export function engagedWith(forces: Forces, piece: Piece, from: number): number[] {
  const { ground } = forces;
  const hexes: number[] = [];
  for (let exit = 6 * from; exit < 6 * from + 6; exit++) {
    const hex = ground.beyond[exit]!;
    if (
      hex !== NOWHERE &&
      ground.open[exit] &&
      forces.hasZone(hex, piece.side) &&
      attackOf(ground, piece, exit) > 0
    )
      hexes.push(hex);
  }
  return hexes;
}

/**
 * Each idle unit in an enemy's zone attacks, those with the fewest enemies first: one that nobody attacks yet, if it can.
 * An enemy that is still left joins the attack of a unit beside it, if the table lets one attack take in several hexes.
 */
export function addCompulsory(
  forces: Forces,
  pieces: readonly Piece[],
  placeOf: (piece: Piece) => number,
  targets: Targets,
): void {
  const engaged = pieces
    .map((piece) => ({ piece, hexes: engagedWith(forces, piece, placeOf(piece)) }))
    .filter(({ hexes }) => hexes.length > 0)
    .toSorted((a, b) => a.hexes.length - b.hexes.length || a.piece.id - b.piece.id);
  const keyOf = ({ side }: Piece, hex: number): string => `${side} ${hex}`;
  const attacked = new Set([...targets].flatMap(([piece, hexes]) => hexes.map((hex) => keyOf(piece, hex))));
  const aim = (piece: Piece, hex: number): void => {
    targets.set(piece, [...(targets.get(piece) ?? []), hex]);
    attacked.add(keyOf(piece, hex));
  };
  for (const { piece, hexes } of engaged)
    if (!targets.has(piece)) aim(piece, hexes.find((hex) => !attacked.has(keyOf(piece, hex))) ?? hexes[0]!);
  if (!forces.ground.rules.combat.severalHexes) return;
  for (const { piece, hexes } of engaged) {
    const enemy = forces.at[targets.get(piece)![0]!]!.side;
    for (const hex of hexes)
      if (!attacked.has(keyOf(piece, hex)) && forces.at[hex]!.side === enemy) aim(piece, hex);
  }
}
