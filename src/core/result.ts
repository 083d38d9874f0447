import type { Play } from './play.ts';

/** A play in a few figures. */
export type Result = {
  readonly finished: boolean;
  /** There is a winner. */
  readonly won: boolean;
  /** 0 until the play is finished. */
  readonly score: number;
  readonly ms: number;
};

export function resultOf({ outcome, time }: Play): Result {
  return {
    finished: outcome !== undefined,
    won: (outcome?.winners.length ?? 0) > 0,
    score: outcome?.score ?? 0,
    ms: time,
  };
}

/** Orders two of a game's ranks: negative when the first is better, 0 for a tie. */
export function compareRanks(a: readonly number[], b: readonly number[]): number {
  for (const [index, value] of a.entries()) {
    const difference = value - (b[index] ?? value);
    if (difference !== 0) return difference;
  }
  return 0;
}
