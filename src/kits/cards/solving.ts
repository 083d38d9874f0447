import { DIFFICULTIES } from '../../core/difficulty.ts';
import type { Input, Move } from './moves.ts';
import type { Terms } from './patience.ts';
import { kindOf, pileShowing } from './piles.ts';
import type { Position } from './position.ts';
import { homeFor } from './refuse.ts';
import { MOST } from './rule-file/rule-file.ts';

/** A solution names every move of a card, those home included. It may leave out draws to a waste, which follow from them. */
export type Verdict<M = Move> =
  | { readonly kind: 'solved'; readonly moves: readonly M[] }
  | { readonly kind: 'impossible' }
  | { readonly kind: 'undecided' };

/** Each is bounded by work done and never by time, so that a position always gets the same answer. */
export interface Solver<T extends Terms = Terms> {
  /** Says `impossible` only after a complete search. The solution may wander. */
  decide(position: Position<T>): Verdict<Move | Input>;
  /** Takes longer, to find a solution that a person would care to watch. */
  solveShort(position: Position<T>): Verdict<Move | Input>;
}

/** A game's text forms. The reader throws `BadInput`. */
export interface Notation<T extends Terms = Terms> {
  writeBoard(position: Position<T>): string;
  /** Writes out every move that the inputs make from this position, automatic ones included. */
  writeMoves(position: Position<T>, inputs: readonly Input[]): string;
  /** Returns inputs that are legal from this position. */
  readMoves(position: Position<T>, text: string): Input[];
}

/** The deals that a player can ask for: one that is winnable and graded, or a plain shuffle. */
export const NEW_DEALS = [...DIFFICULTIES, 'shuffled'] as const;
export type NewDeal = (typeof NEW_DEALS)[number];

/** Where a deal came from. `chosen` is a number or a board of the player's own. */
export const SOURCES = [...NEW_DEALS, 'chosen'] as const;
export type Source = (typeof SOURCES)[number];

/** Enough to see every card of any stock from any point in it. */
const MOST_DRAWS = 2 * MOST.cards;

/**
 * Tries moves under the real rules, and returns the inputs if they win. With a waste, it draws until each card is free,
 * and heeds no draw among the moves. A card that has gone home or is where it should go, as after auto-play, is passed over.
 */
export function follow<T extends Terms>(
  start: Position<T>,
  moves: readonly (Move | Input)[],
): Input[] | undefined {
  const position = start.copy();
  const { patience, piles, terms } = position;
  const hasWaste = piles.some(({ name }) => name === 'waste');
  const hasPairs = terms.ruleFile?.foundations.kind === 'pairs';
  const inputs: Input[] = [];
  const made = (input: Input): boolean => position.attempt(input) === undefined && inputs.push(input) > 0;

  function play({ card, to }: Move): boolean {
    const goesHome = kindOf(to) === 'foundation';
    for (let draws = 0; draws <= MOST_DRAWS; draws++) {
      const from = pileShowing(piles, card)?.name;
      if (from === to && !hasPairs) return true;
      if (made({ kind: 'move', card, to: goesHome ? homeFor(patience, position.scene(), card) : to }))
        return true;
      if (from && kindOf(from) === 'foundation') return true;
      if (!hasWaste || !made({ kind: 'draw' })) break;
    }
    return false;
  }

  for (const move of moves) {
    if (position.status !== 'playing') break;
    if (!('card' in move ? play(move) : hasWaste || made(move))) return undefined;
  }
  return position.status === 'won' ? inputs : undefined;
}
