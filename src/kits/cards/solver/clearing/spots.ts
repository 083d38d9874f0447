import { kindOf, numberOf, type Pile } from '../../piles.ts';
import { type Laws, MATCHES } from '../laws.ts';
import { RESERVE } from '../step.ts';

/** A card of the tableau or the reserve, in a game where it can only stay or leave. */
export type Spot = {
  /** As a step names it. */
  readonly pile: number;
  readonly rank: number;
  /** The indexes of the spots that lie straight on it, and of those that it lies on. */
  readonly coveredBy: number[];
  readonly covers: number[];
};

/** Whether no card can move but to leave. */
export function onlyClears({ rules, build, spaces }: Laws): boolean {
  const { cells, reserve, stock } = rules;
  return !build && spaces === 'none' && cells.count === 0 && !reserve?.fillsSpaces && stock?.to !== 'columns';
}

/** Each comes after those that it lies on. */
export function spotsOf(piles: readonly Pile[], laws: Laws): Spot[] {
  const spots: Spot[] = [];
  for (const { name, down, up } of piles) {
    if (!['column', 'place', 'reserve'].includes(kindOf(name))) continue;
    const pile = name === 'reserve' ? RESERVE : numberOf(name);
    for (const card of [...down, ...up]) {
      const covers = spots.flatMap((other, index) =>
        (other.pile === pile && index === spots.length - 1) || laws.coveredBy[other.pile]?.includes(pile)
          ? [index]
          : [],
      );
      for (const index of covers) spots[index]!.coveredBy.push(spots.length);
      spots.push({ pile, rank: laws.faceOf(card) & 15, coveredBy: [], covers });
    }
  }
  return spots;
}

/** For each rank, as a set: those that may follow it on the one pile, or leave with it. */
export function matchingRanks({ faces, links }: Laws): Int32Array {
  const sets = new Int32Array(16);
  for (const one of faces)
    for (const other of faces) if (links[(one << 6) | other]! & MATCHES) sets[one & 15]! |= 1 << (other & 15);
  return sets;
}
