import type { Difficulty } from '../../../core/design.ts';

/** What the play-tester found. `undecided` is no proof that the level cannot be won. */
export type Report = {
  readonly verdict: 'solved' | 'undecided';
  readonly difficulty: Difficulty | 'expert' | null;
  /** With `solved`, a winning game. Each shot is launched at its `tick`, which matters only to the bucket. */
  readonly shots: readonly { readonly aim: number; readonly tick: number }[];
  /** The share of games, from 0 to 1, that a player of modest skill wins. The difficulty follows from it. */
  readonly winRate: number;
  /** The pegs, by index, that no shot of the search lit. */
  readonly unreached: readonly number[];
};

/** The coach's answer: a good shot from here, and how many pegs it lights. */
export type Hint = { readonly aim: number; readonly pegs: number };
