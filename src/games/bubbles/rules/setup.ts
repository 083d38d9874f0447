import * as z from 'zod/mini';
import { parseOrigin } from '../../../core/design.ts';
import { DIFFICULTIES, type Difficulty } from '../../../core/difficulty.ts';
import { isRecord } from '../../../core/json.ts';
import { parser, wholeNumber } from '../../../core/parser.ts';
import { type Design, parseDesign } from './design.ts';

export const SEEDS = 0x1_0000_0000;

/** All chance in a play comes from `seed`. `generated` says that the generator made it. */
export type DesignSetup = Design & { readonly seed: number; readonly generated?: Difficulty };

/** `opening` draws the first rows, which everyone sees, so it tells nothing of the seed. */
type EndlessSetup = { readonly mode: 'endless'; readonly opening: number; readonly seed: number };

/** Each side has its own seed, or whoever was ahead would show the other what is to come. */
export type DuelSetup = {
  readonly mode: 'duel';
  readonly opening: number;
  readonly seeds: readonly [number, number];
  /** How well the computer plays the second seat, if it does. */
  readonly computer?: Difficulty;
};

export type Setup = DesignSetup | EndlessSetup | DuelSetup;

const seed = wholeNumber(0, SEEDS - 1);
const parseSeed = parser(z.object({ seed }));
const parseMode = parser(
  z.discriminatedUnion('mode', [
    z.object({ mode: z.literal('endless'), opening: seed, seed }),
    z.object({
      mode: z.literal('duel'),
      opening: seed,
      seeds: z.tuple([seed, seed]),
      computer: z.exactOptional(z.enum(DIFFICULTIES)),
    }),
  ]),
);

export function parseSetup(raw: unknown): Setup {
  if (isRecord(raw) && 'mode' in raw && !('rows' in raw)) return parseMode(raw);
  return { ...parseDesign(raw), ...parseSeed(raw), ...parseOrigin(raw) };
}
