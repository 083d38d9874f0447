// What the play-testers of the games of aimed shots have in common.
import type { Seat } from '../../core/contract.ts';
import { DIFFICULTIES, type Difficulty } from '../../core/difficulty.ts';

/** An aim, and the tick of the rules' clock at which it is fired. A game for one leaves out the seat. */
export type TimedShot = { readonly seat?: Seat; readonly aim: number; readonly tick: number };

/** What a play-tester found. `undecided` is no proof that the level cannot be won. */
export type Playtest<Shot extends TimedShot = TimedShot> = {
  readonly verdict: 'solved' | 'undecided';
  readonly difficulty: Difficulty | 'expert' | null;
  /** With `solved`, a winning game. */
  readonly shots: readonly Shot[];
  /** In a game of chance, what that game was dealt with. */
  readonly seed?: number;
  /** The share of games, from 0 to 1, that a player of modest skill wins. The difficulty follows from it. */
  readonly winRate: number;
};

/** Is given the least win rate of each difficulty. Below them all, a level is for experts. */
export function grader(
  least: Readonly<Record<Difficulty, number>>,
): (winRate: number) => Difficulty | 'expert' {
  return (winRate) => DIFFICULTIES.find((difficulty) => winRate >= least[difficulty]) ?? 'expert';
}
