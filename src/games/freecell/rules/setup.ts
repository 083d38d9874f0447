import * as z from 'zod/mini';
import { BadInput } from '../../../core/bad-input.ts';
import { sameJson } from '../../../core/json.ts';
import { phrase } from '../../../core/language.ts';
import { parser, wholeNumber } from '../../../core/parser.ts';
import { type Card, DECK, rankOf, suitOf } from '../../../kits/cards/card.ts';
import { cardSchema, checkWholeDeck, pileSchema } from '../../../kits/cards/deck.ts';
import { type Source, SOURCES } from '../../../kits/cards/solving.ts';
import { COLUMNS, LAST_DEAL, numberedDeal } from './numbered-deals.ts';

export const CELLS = 4;

/** A deal, or a game caught part of the way through. */
export type Board = {
  readonly columns: readonly (readonly Card[])[];
  readonly cells: readonly (Card | null)[];
  /** The top card of each foundation that has one. */
  readonly home: readonly Card[];
};

export type Setup = Board & { readonly number: number | null; readonly source: Source };

export const boardFields = {
  columns: z.array(pileSchema).check(z.length(COLUMNS)),
  cells: z.array(z.nullable(cardSchema)).check(z.length(CELLS)),
  home: z.array(cardSchema).check(z.maxLength(4)),
};

const parseFields = parser(
  z.object({ ...boardFields, number: z.nullable(wholeNumber(1, LAST_DEAL)), source: z.enum(SOURCES) }),
);

export function parseSetup(raw: unknown): Setup {
  const setup = parseFields(raw);
  checkBoard(setup);
  if (setup.number !== null && !sameJson(setup.columns, numberedDeal(setup.number))) {
    throw new BadInput(phrase('these are not the cards of deal {number}', { number: setup.number }), [
      'number',
    ]);
  }
  return setup;
}

export function checkBoard(board: Board): void {
  const inPlay = [...board.columns.flat(), ...board.cells.filter((card) => card !== null)];
  checkWholeDeck([...inPlay, ...board.home.flatMap(foundationUnder)]);
}

/** The ace of a card's suit, and so on up to that card. */
export function foundationUnder(top: Card): Card[] {
  return DECK.filter((card) => suitOf(card) === suitOf(top) && rankOf(card) <= rankOf(top));
}

export function numberedBoard(number: number): Board {
  return { columns: numberedDeal(number), cells: Array.from({ length: CELLS }, () => null), home: [] };
}
