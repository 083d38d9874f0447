import type { Seat } from '../../../core/contract.ts';
import type { Difficulty } from '../../../core/design.ts';

/** What the play-tester found. `undecided` is no proof that the level cannot be won. */
export type Report = {
  readonly verdict: 'solved' | 'undecided';
  readonly difficulty: Difficulty | 'expert' | null;
  /** With `solved`, a winning game: the seed that it was dealt with, and each shot at its tick. */
  readonly seed: number;
  readonly shots: readonly { readonly seat: Seat; readonly aim: number; readonly tick: number }[];
  /** The share of games, from 0 to 1, that a player of modest skill wins. The difficulty follows from it. */
  readonly winRate: number;
};

/** The coach's answer: where a cannon should aim its loaded bubble. Whoever fires it must still mind the chainsaw. */
export type Hint = { readonly aim: number };
