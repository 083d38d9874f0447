import * as z from 'zod/mini';
import { isRecord } from '../../core/json.ts';
import { parser } from '../../core/parser.ts';
import { NEW_DEALS, type NewDeal } from '../../kits/cards/solving.ts';
import {
  type Board,
  boardFields,
  checkBoard,
  optionFields,
  type Options,
  type Setup,
} from './rules/setup.ts';

/** A new deal, or a board of the player's own. */
export type Level = Options & ({ readonly source: NewDeal } | { readonly board: Board });

export const LEVELS = {
  easy: { source: 'easy', draw: 1, scoring: 'standard' },
  medium: { source: 'medium', draw: 1, scoring: 'standard' },
  hard: { source: 'hard', draw: 3, scoring: 'standard' },
  shuffled: { source: 'shuffled', draw: 3, scoring: 'standard' },
} as const satisfies Record<string, Level>;

const parseNew = parser(z.object({ ...optionFields, source: z.enum(NEW_DEALS) }));
const parseOwn = parser(z.object({ ...optionFields, board: z.object(boardFields) }));

export function parseLevel(raw: unknown): Level {
  if (!isRecord(raw) || !('board' in raw)) return parseNew(raw);
  const level = parseOwn(raw);
  checkBoard(level.board);
  return level;
}

export function levelOf({ draw, scoring, source }: Setup): Level {
  return { draw, scoring, source: source === 'chosen' ? 'shuffled' : source };
}
