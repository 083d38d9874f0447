// Who is ahead in a race. Its page and a series' leaderboard must agree.
import { compareRanks } from '../core/result.ts';
import type { MatchPlace, MatchView } from './matches.ts';

/** The lower the better: those who have won, then those who play on, then those who are out. */
export function merit({ result, gaveUp, progress }: MatchPlace): readonly number[] {
  return result?.won
    ? [0, ...(result.feat.rank ?? [result.feat.ms])]
    : [result || gaveUp ? 2 : 1, -(progress ?? 0)];
}

/** Where a racer stands, from 1. Those who are level share a number. */
export function positionOf({ places }: MatchView, place: MatchPlace): number {
  return 1 + places.filter((other) => compareRanks(merit(other), merit(place)) < 0).length;
}
