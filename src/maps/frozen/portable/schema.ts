// The shape of a frozen map. problems.ts checks that its parts fit together.
import * as z from 'zod/mini';
import { boundedList, boundedText, matching, wholeNumber } from '../../../core/parser.ts';
import { MAP_LIMITS, SETTLEMENTS } from './frozen-map.ts';

export const hexIdSchema = matching(/^(\d{4}|\d{6})$/, 'a hex id in quotes, such as "0312"');
export const colourSchema = matching(/^#[\da-f]{6}$/i, 'a colour such as #a0b0c0');
export const terrainIdSchema = boundedText(200, 1);

const optional = z.exactOptional;
const text = boundedText(MAP_LIMITS.text);
const offset = wholeNumber(-1_000_000, 1_000_000);
const grid = (row: z.ZodMiniType<string>): z.ZodMiniType<string[]> =>
  z.prefault(boundedList(row, 0, MAP_LIMITS.side), () => []);
const hexsides = grid(matching(/^[.0-7]*$/, 'dots and the digits 1 to 7'));

export const frozenMapSchema = z.strictObject({
  title: z.prefault(text, ''),
  layout: z.prefault(
    z.strictObject({ orientation: z.enum(['flat', 'pointy']), parity: z.enum(['odd', 'even']) }),
    () => ({ orientation: 'flat', parity: 'odd' }) as const,
  ),
  columns: wholeNumber(1, MAP_LIMITS.side),
  rows: wholeNumber(1, MAP_LIMITS.side),
  terrains: boundedList(
    z.strictObject({
      letter: matching(/^[^.]$/, 'one character other than a dot'),
      id: terrainIdSchema,
      name: text,
      colour: colourSchema,
      symbol: z.prefault(boundedText(32), 'none'),
      water: z.prefault(z.boolean(), false),
    }),
    1,
    MAP_LIMITS.terrains,
  ),
  terrain: boundedList(z.string(), 1, MAP_LIMITS.side),
  cover: grid(matching(/^[.fm]*$/, 'dots, f for forest and m for marsh')),
  rivers: hexsides,
  straits: hexsides,
  roads: hexsides,
  railways: hexsides,
  places: z.prefault(
    boundedList(
      z.strictObject({
        hex: hexIdSchema,
        settlement: optional(z.enum(SETTLEMENTS)),
        name: optional(text),
        label: optional(text),
      }),
      0,
      MAP_LIMITS.side * MAP_LIMITS.side,
    ),
    () => [],
  ),
});

export const mapSourceSchema = z.strictObject({
  map: boundedText(64),
  variant: text,
  left: offset,
  top: offset,
});
