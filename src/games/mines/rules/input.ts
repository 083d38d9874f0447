import * as z from 'zod/mini';
import type { Parser } from '../../../core/contract.ts';
import { parser, wholeNumber } from '../../../core/parser.ts';
import { type Cell, LAST_CELL } from './grid.ts';

export type Input = {
  readonly kind: 'open' | 'chord' | 'flag' | 'question' | 'unmark';
  readonly cell: Cell;
  /** Clicks since the last input that did nothing. Efficiency counts them, but they are no moves to undo. */
  readonly wasted?: number;
};

export const MAX_WASTED = 1_000_000;

export const parseInput: Parser<Input> = parser(
  z.object({
    kind: z.enum(['open', 'chord', 'flag', 'question', 'unmark']),
    cell: wholeNumber(0, LAST_CELL),
    wasted: z.exactOptional(wholeNumber(0, MAX_WASTED)),
  }),
);
