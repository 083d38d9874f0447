import * as z from 'zod/mini';
import { isRecord } from '../../core/json.ts';
import { parser, wholeNumber } from '../../core/parser.ts';
import { NEW_DEALS, type NewDeal } from '../../kits/cards/solving.ts';
import { LAST_DEAL } from './rules/numbered-deals.ts';
import { type Board, boardFields, checkBoard, type Setup } from './rules/setup.ts';

/** A new deal, a deal by its number, or a board of the player's own. */
export type Level = { readonly source: NewDeal } | { readonly number: number } | { readonly board: Board };

export const LEVELS = {
  easy: { source: 'easy' },
  medium: { source: 'medium' },
  hard: { source: 'hard' },
  shuffled: { source: 'shuffled' },
} as const satisfies Record<string, Level>;

const parseNew = parser(z.object({ source: z.enum(NEW_DEALS) }));
const parseNumbered = parser(z.object({ number: wholeNumber(1, LAST_DEAL) }));
const parseOwn = parser(z.object({ board: z.object(boardFields) }));

export function parseLevel(raw: unknown): Level {
  const has = (field: string): boolean => isRecord(raw) && field in raw;
  if (!has('board')) return has('number') ? parseNumbered(raw) : parseNew(raw);
  const level = parseOwn(raw);
  checkBoard(level.board);
  return level;
}

/** Players of numbered deals go through them in order. */
export function levelOf({ source, number }: Setup): Level {
  if (source !== 'chosen') return { source };
  return number === null ? LEVELS.shuffled : { number: (number % LAST_DEAL) + 1 };
}
