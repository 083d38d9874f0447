// `pastimery/cards`. Whatever is exported here must keep working in every later release, so `Position` is not.
import type { Game, Parser } from '../../core/contract.ts';
import type { Json } from '../../core/json.ts';
import { parser } from '../../core/parser.ts';
import type { Below } from '../../core/random.ts';
import type { Card } from './card.ts';
import * as deck from './deck.ts';
import { patienceGame as gameOf } from './game.ts';
import type { Input } from './moves.ts';
import type { Patience, Scene, Terms } from './patience.ts';
import type { Pile } from './piles.ts';
import { plainNotation } from './text/plain-notation.ts';
import type { Position } from './position.ts';
import type { Verdict } from './solving.ts';

// A bundler that meets the main module takes all the built-in games with it.
export { BadInput } from '../../core/bad-input.ts';
export { refuseHome } from './building.ts';
export { type Card, DECK, rankOf, type Suit, suitOf, SUITS } from './card.ts';
export type { Attempt, Input, Move, Refusal } from './moves.ts';
export type { Patience, Scene, Terms } from './patience.ts';
export { kindOf, type Pile, type PileName, type SeenPile } from './piles.ts';
export type { Verdict } from './solving.ts';

// These two are declared afresh, because the types of their module need zod, which users do not have.
export const shuffledDeck: (below: Below) => Card[] = deck.shuffledDeck;

const parsePile = parser(deck.pileSchema);

/** Each of the 52 cards once, in any order. */
export const parseDeck: Parser<Card[]> = (raw) => {
  const cards = parsePile(raw);
  deck.checkWholeDeck(cards);
  return cards;
};

/** It may change the piles, which are its own. It must stop after a fixed amount of work. */
export type Solve<T extends Terms = Terms> = (piles: readonly Pile[], scene: Scene<T>) => Verdict;

/** What all patience games do alike. With no solver, the coach says that it cannot tell. */
export function patienceGame<Setup, T extends Terms>(
  patience: Patience<Setup, T>,
  solve: Solve<T> = () => ({ kind: 'undecided' }),
): Pick<
  Game<Json, Setup, Input, Scene<T>>,
  'rules' | 'undo' | 'oneTry' | 'waiting' | 'tally' | 'progress' | 'coach'
> {
  const decide = (position: Position<T>): Verdict => solve(position.copy().piles, position.scene());
  return gameOf({ patience, solver: { decide, solveShort: decide }, notation: plainNotation() });
}
