import { DIFFICULTIES } from '../../core/difficulty.ts';
import type { Input, Move } from './moves.ts';
import type { Terms } from './patience.ts';
import { pileShowing } from './piles.ts';
import type { Position } from './position.ts';

/** A solution names every move of a card, those home included. It leaves out the draws, which follow from them. */
export type Verdict =
  | { readonly kind: 'solved'; readonly moves: readonly Move[] }
  | { readonly kind: 'impossible' }
  | { readonly kind: 'undecided' };

/** Each is bounded by work done and never by time, so that a position always gets the same answer. */
export interface Solver<T extends Terms = Terms> {
  /** Says `impossible` only after a complete search. The solution may wander. */
  decide(position: Position<T>): Verdict;
  /** Takes longer, to find a solution that a person would care to watch. */
  solveShort(position: Position<T>): Verdict;
}

/** A game's text forms. The reader throws `BadInput`. */
export interface Notation<T extends Terms = Terms> {
  writeBoard(position: Position<T>): string;
  /** Writes out every move that the inputs make from this position, automatic ones included. */
  writeMoves(position: Position<T>, inputs: readonly Input[]): string;
  /** Returns inputs that are legal from this position. */
  readMoves(position: Position<T>, text: string): Input[];
}

/** Where a deal came from: a plain shuffle, one that is winnable and graded, or the player's own choice. */
export const SOURCES = ['shuffled', ...DIFFICULTIES, 'chosen'] as const;
export type Source = (typeof SOURCES)[number];

/** Enough to see every card of any stock from any point in it. */
const MOST_DRAWS = 2 * 52;

/**
 * Tries moves under the real rules, drawing until each card is free. Returns the inputs if they win.
 * A card that is already where it should go, as after auto-play, is passed over.
 */
export function follow<T extends Terms>(start: Position<T>, moves: readonly Move[]): Input[] | undefined {
  const position = start.copy();
  const inputs: Input[] = [];
  const made = (input: Input): boolean => position.attempt(input) === undefined && inputs.push(input) > 0;

  for (const { card, to } of moves) {
    for (let draws = 0; pileShowing(position.piles, card)?.name !== to; draws++) {
      if (made({ kind: 'move', card, to })) break;
      if (draws === MOST_DRAWS || !made({ kind: 'draw' })) return undefined;
    }
  }
  return position.status === 'won' ? inputs : undefined;
}
