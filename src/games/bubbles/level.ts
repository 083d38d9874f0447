import * as z from 'zod/mini';
import { designTable, parseRequestOr, type Request } from '../../core/design.ts';
import { DIFFICULTIES, type Difficulty } from '../../core/difficulty.ts';
import { isRecord } from '../../core/json.ts';
import { parser } from '../../core/parser.ts';
import type { Below } from '../../core/random.ts';
import { choicesOf, copyDesign, type Design, parseDesign } from './rules/design.ts';
import { openingOf } from './rules/modes.ts';
import { SEEDS, type Setup } from './rules/setup.ts';
import { generate } from './solver/generate.ts';

/** A level that asks for the endless game or a duel. */
type ModeLevel = { readonly mode: 'endless' } | { readonly mode: 'duel'; readonly computer?: Difficulty };
export type Level = Design | Request | ModeLevel;

const parseMode = parser(
  z.discriminatedUnion('mode', [
    z.object({ mode: z.literal('endless') }),
    z.object({ mode: z.literal('duel'), computer: z.exactOptional(z.enum(DIFFICULTIES)) }),
  ]),
);

export function parseLevel(raw: unknown): Level {
  return isRecord(raw) && 'mode' in raw && !('rows' in raw)
    ? parseMode(raw)
    : parseRequestOr(parseDesign, raw);
}

export function deal(level: Level, below: Below): Setup {
  if ('generate' in level) return { ...generate(level.generate, below), generated: level.generate };
  if ('rows' in level) return { ...level, seed: below(SEEDS) };
  const opening = below(SEEDS);
  if (level.mode === 'endless') return { ...level, opening, seed: below(SEEDS) };
  return { ...level, opening, seeds: [below(SEEDS), below(SEEDS)] as const };
}

/** The endless game and a duel give their opening rows, as a level to clear. */
export function designOf(setup: Setup): Design {
  return 'rows' in setup ? copyDesign(setup) : parseDesign(openingOf(setup.mode, setup.opening));
}

export function levelOf(setup: Setup): Level {
  if ('rows' in setup) return setup.generated ? { generate: setup.generated } : designOf(setup);
  if (setup.mode === 'endless') return { mode: 'endless' };
  return { mode: 'duel', ...(setup.computer && { computer: setup.computer }) };
}

/** `mode endless`, `mode duel`, `mode duel hard`, or a design's. The scenery is no part of it. */
export function tableOf(setup: Setup): string {
  if (!('rows' in setup)) return ['mode', ...Object.values(levelOf(setup))].join(' ');
  const { name, grid, cannons, seconds, rows, clock, generated } = setup;
  const choices = Object.entries(choicesOf(setup));
  return designTable(name, [grid, cannons, clock === false ? 0 : seconds, rows, ...choices], generated);
}
