import * as z from 'zod/mini';
import { BadInput } from '../../../core/bad-input.ts';
import { phrase } from '../../../core/language.ts';
import { parser } from '../../../core/parser.ts';
import type { Card } from '../../../kits/cards/card.ts';
import { checkWholeDeck, pileSchema } from '../../../kits/cards/deck.ts';
import { type Source, SOURCES } from '../../../kits/cards/solving.ts';
import { type Scoring, SCORINGS } from './scoring.ts';

export const COLUMNS = 7;

export type Board = {
  /** One to seven cards, of which the last is face up. */
  readonly columns: readonly (readonly Card[])[];
  /** In the order that they are drawn. */
  readonly stock: readonly Card[];
};

export type Options = { readonly draw: 1 | 3; readonly scoring: Scoring };
export type Setup = Board & Options & { readonly source: Source };

export const boardFields = { columns: z.array(pileSchema).check(z.length(COLUMNS)), stock: pileSchema };
export const optionFields = { draw: z.literal([1, 3]), scoring: z.enum(SCORINGS) };

const parseFields = parser(z.object({ ...boardFields, ...optionFields, source: z.enum(SOURCES) }));

export function parseSetup(raw: unknown): Setup {
  const setup = parseFields(raw);
  checkBoard(setup);
  return setup;
}

export function checkBoard({ columns, stock }: Board): void {
  checkWholeDeck([...columns.flat(), ...stock]);
  for (const [index, { length }] of columns.entries()) {
    if (length !== index + 1) {
      throw new BadInput(
        phrase('column {column} has {length} cards, not {column}', { column: index + 1, length }),
        ['columns', index],
      );
    }
  }
}

/** Lays out a whole deck. */
export function boardOf(deck: readonly Card[]): Board {
  const stock = [...deck];
  return { columns: Array.from({ length: COLUMNS }, (_, index) => stock.splice(0, index + 1)), stock };
}
