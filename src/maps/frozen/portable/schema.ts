// The shape of a frozen map. problems.ts checks that its parts fit together.
import * as z from 'zod/mini';
import { phrase } from '../../../core/language.ts';
import { boundedList, boundedText, matching, wholeNumber } from '../../../core/parser.ts';
import { MAP_LIMITS, SETTLEMENTS } from './frozen-map.ts';

export const hexIdSchema = matching(/^(\d{4}|\d{6})$/, phrase('a hex id in quotes, such as "0312"'));
export const colourSchema = matching(/^#[\da-f]{6}$/i, phrase('a colour such as #a0b0c0'));
export const terrainIdSchema = boundedText(200, 1);

const optional = z.exactOptional;
const text = boundedText(MAP_LIMITS.text);
const offset = wholeNumber(-1_000_000, 1_000_000);
const grid = (row: z.ZodMiniType<string>): z.ZodMiniType<string[]> =>
  z.prefault(boundedList(row, 0, MAP_LIMITS.side), () => []);
const sideDigits = matching(/^[.0-7]*$/, phrase('dots and the digits 1 to 7'));
const hexsides = grid(sideDigits);
const line = optional(boundedList(sideDigits, 0, MAP_LIMITS.side));
const letter = matching(/^[^.]$/, phrase('one character other than a dot'));
const symbolId = boundedText(MAP_LIMITS.text, 1);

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
      letter,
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
  cover: grid(matching(/^[.fm]*$/, phrase('dots, f for forest and m for marsh'))),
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
  lines: optional(
    z.strictObject({ border: line, wall: line, cliff: line, trail: line, canal: line, ferry: line }),
  ),
  realms: optional(
    boundedList(
      z.strictObject({ letter, name: boundedText(MAP_LIMITS.text, 1), colour: colourSchema }),
      0,
      MAP_LIMITS.realms,
    ),
  ),
  realm: optional(boundedList(z.string(), 0, MAP_LIMITS.side)),
  marks: optional(
    boundedList(
      z.strictObject({
        hex: hexIdSchema,
        symbols: optional(boundedList(symbolId, 1, MAP_LIMITS.symbols)),
        note: optional(boundedText(MAP_LIMITS.note, 1)),
      }),
      0,
      MAP_LIMITS.side * MAP_LIMITS.side,
    ),
  ),
  pictures: optional(
    boundedList(
      z.strictObject({ id: symbolId, name: text, png: boundedText(MAP_LIMITS.png) }),
      0,
      MAP_LIMITS.pictures,
    ),
  ),
  style: optional(boundedText(32)),
  caption: optional(text),
});

export const mapSourceSchema = z.strictObject({
  map: boundedText(64),
  variant: text,
  left: offset,
  top: offset,
});
