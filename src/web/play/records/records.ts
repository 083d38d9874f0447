import { compareRanks } from '../../../core/result.ts';
import { inProgress, type Summary } from '../../base/storage/saved-play.ts';

export const HIGH_SCORES_SHOWN = 10;

/**
 * The plays of one table that have a right to a place, best first. A tie does not displace. A daily challenge is
 * no secret, so it competes only in its day's table.
 */
export function highScores(plays: readonly Summary[], table: string): Summary[] {
  return plays
    .filter((play) => play.table === table && play.rank !== null && !play.daily)
    .toSorted((a, b) => compareRanks(a.rank!, b.rank!) || a.playedAt - b.playedAt);
}

export type Statistics = {
  /** Finished or given up. */
  readonly played: number;
  /** With help or without: only a record needs none. */
  readonly won: number;
  readonly wonWithHelp: number;
  readonly streak: number;
  readonly longestStreak: number;
  readonly averageWinMs: number | undefined;
};

export function statistics(plays: readonly Summary[], table: string): Statistics {
  const ended = plays
    .filter((play) => play.table === table && !inProgress(play))
    .toSorted((a, b) => a.playedAt - b.playedAt);
  let [won, streak, longestStreak, winMs] = [0, 0, 0, 0];
  for (const play of ended) {
    if (play.won) {
      won++;
      winMs += play.ms;
      longestStreak = Math.max(longestStreak, ++streak);
    } else {
      streak = 0;
    }
  }
  return {
    played: ended.length,
    won,
    wonWithHelp: ended.filter((play) => play.won && play.assisted).length,
    streak,
    longestStreak,
    averageWinMs: won ? Math.round(winMs / won) : undefined,
  };
}
