// The shape of each part of a scenario and of an input. problems.ts checks that the parts fit together.
// An unknown field is refused: it is most likely a misspelt one, which would silently take its default.
import * as z from 'zod/mini';
import { checked, wholeNumber } from '../../../core/parser.ts';
import { EMBLEMS, LIMITS, RESULTS, SETTLEMENTS } from './scenario.ts';

const optional = z.exactOptional;

function matching(pattern: RegExp, should: string): z.ZodMiniType<string> {
  return checked((value) => typeof value === 'string' && pattern.test(value), should);
}

function decimal(min: number, max: number): z.ZodMiniType<number> {
  return checked(
    (value) =>
      typeof value === 'number' && value >= min && value <= max && Math.round(value * 100) / 100 === value,
    `a number from ${min} to ${max}, with at most two decimals`,
  );
}

function text(most: number, least = 0): z.ZodMiniType<string> {
  return z.string().check(z.minLength(least), z.maxLength(most));
}

/** The length is judged first, so that a huge list is refused without being read. */
function list<T>(item: z.ZodMiniType<T>, least: number, most: number): z.ZodMiniType<T[]> {
  const fits = (value: unknown): boolean =>
    Array.isArray(value) && value.length >= least && value.length <= most;
  const size = least === 0 ? `at most ${most}` : `${least} to ${most}`;
  return z.pipe(checked<unknown>(fits, `a list of ${size}`), z.array(item));
}

const hex = matching(/^(\d{4}|\d{6})$/, 'a hex id in quotes, such as "0312"');
const slug = matching(/^[a-z\d][a-z\d-]{0,31}$/, 'up to 32 small letters, digits and hyphens');
const colour = matching(/^#[\da-f]{6}$/i, 'a colour such as #a0b0c0');
const seat = wholeNumber(0, LIMITS.sides - 1);
const unitId = wholeNumber(1, 999_999);
const turn = wholeNumber(1, LIMITS.turns);
const line = wholeNumber(-1_000_000, 1_000_000);
const terrainId = text(200, 1);
const factor = decimal(0.1, 10);
const cost = z.nullable(decimal(0.1, 99));
const addedCost = z.nullable(decimal(0, 99));

const grid = (row: z.ZodMiniType<string>): z.ZodMiniType<string[]> =>
  z.prefault(list(row, 0, LIMITS.mapSide), () => []);
const hexsides = grid(matching(/^[.0-7]*$/, 'dots and the digits 1 to 7'));

const map = z.strictObject({
  title: z.prefault(text(200), ''),
  layout: z.prefault(
    z.strictObject({ orientation: z.enum(['flat', 'pointy']), parity: z.enum(['odd', 'even']) }),
    () => ({ orientation: 'flat', parity: 'odd' }) as const,
  ),
  columns: wholeNumber(1, LIMITS.mapSide),
  rows: wholeNumber(1, LIMITS.mapSide),
  terrains: list(
    z.strictObject({
      letter: matching(/^[^.]$/, 'one character other than a dot'),
      id: terrainId,
      name: text(200),
      colour,
      symbol: z.prefault(text(32), 'none'),
      water: z.prefault(z.boolean(), false),
    }),
    1,
    LIMITS.terrains,
  ),
  terrain: list(z.string(), 1, LIMITS.mapSide),
  cover: grid(matching(/^[.fm]*$/, 'dots, f for forest and m for marsh')),
  rivers: hexsides,
  straits: hexsides,
  roads: hexsides,
  railways: hexsides,
  places: z.prefault(
    list(
      z.strictObject({
        hex,
        settlement: optional(z.enum(SETTLEMENTS)),
        name: optional(text(200)),
        label: optional(text(200)),
      }),
      0,
      LIMITS.mapSide * LIMITS.mapSide,
    ),
    () => [],
  ),
});

const kind = z.strictObject({
  id: slug,
  name: text(40, 1),
  emblem: z.prefault(z.enum(EMBLEMS), 'infantry'),
  attack: wholeNumber(0, 99),
  defence: wholeNumber(1, 99),
  movement: wholeNumber(0, 20),
  sight: wholeNumber(1, 12),
  steps: z.prefault(wholeNumber(1, 6), 2),
  zone: z.prefault(z.boolean(), true),
  costs: optional(z.record(terrainId, cost)),
});

const shelter = { defence: z.prefault(factor, 1), hides: z.prefault(z.boolean(), false) };
const cover = z.strictObject({ cost: addedCost, ...shelter });
const crossing = z.strictObject({ cost: addedCost, attack: decimal(0, 10), zone: z.boolean() });

const tables = z.strictObject({
  kinds: optional(list(kind, 1, LIMITS.kinds)),
  terrain: optional(list(z.strictObject({ id: terrainId, cost, ...shelter }), 1, LIMITS.terrains)),
  cover: optional(z.strictObject({ forest: cover, marsh: cover })),
  settlements: optional(z.strictObject({ village: factor, town: factor, city: factor, capital: factor })),
  river: optional(crossing),
  strait: optional(crossing),
  road: optional(z.strictObject({ cost: decimal(0.1, 99) })),
  railway: optional(z.strictObject({ trains: wholeNumber(0, LIMITS.units), range: wholeNumber(1, 100) })),
  zones: optional(z.strictObject({ stop: z.boolean(), lock: z.boolean(), blockRetreat: z.boolean() })),
  combat: optional(
    z.strictObject({
      columns: list(matching(/^[1-9]\d?:[1-9]\d?$/, 'odds such as "3:1"'), 1, 16),
      results: list(
        matching(new RegExp(`^[${RESULTS.join('')}]+$`), `letters from ${RESULTS.join(', ')}`),
        1,
        20,
      ),
    }),
  ),
  advance: optional(z.enum(['never', 'objectives', 'always'])),
  fog: optional(z.boolean()),
  order: optional(z.enum(['simultaneous', 'alternating'])),
  victory: optional(
    z.strictObject({ perStep: decimal(0, 99), suddenDeath: z.nullable(wholeNumber(1, 99_999)) }),
  ),
});

export const scenarioShape = z.strictObject({
  name: z.string(),
  briefing: z.prefault(text(4000), ''),
  turns: turn,
  dates: z.prefault(list(text(40), 0, LIMITS.turns), () => []),
  sides: list(
    z.strictObject({ id: slug, name: text(40, 1), colour, bonus: z.prefault(decimal(0, 9999), 0) }),
    2,
    LIMITS.sides,
  ),
  objectives: list(
    z.strictObject({ hex, points: wholeNumber(1, 999), owner: z.prefault(z.nullable(seat), null) }),
    0,
    LIMITS.objectives,
  ),
  units: list(
    z.strictObject({
      id: unitId,
      side: seat,
      kind: slug,
      hex,
      name: optional(text(40)),
      steps: optional(wholeNumber(1, 6)),
      turn: optional(turn),
    }),
    0,
    LIMITS.units,
  ),
  rules: optional(tables),
  map,
  source: optional(z.strictObject({ map: text(64), variant: text(200), left: line, top: line })),
});

export const secretsShape = z.strictObject({
  key: matching(/^[\da-f]{32}$/, '32 hexadecimal digits'),
  lifted: optional(z.literal(true)),
  scenario: z.unknown(),
});

export const inputTypeShape = z.object({ type: z.enum(['orders', 'timeout', 'resign']) });

export const submissionShape = z.strictObject({
  type: z.literal('orders'),
  game: text(64),
  turn,
  side: seat,
  revision: wholeNumber(1, Number.MAX_SAFE_INTEGER),
  orders: list(
    z.strictObject({
      unit: unitId,
      path: z.nullish(list(hex, 0, LIMITS.path)),
      rail: z.nullish(z.boolean()),
      attack: z.nullish(hex),
    }),
    0,
    LIMITS.units,
  ),
  ready: z.prefault(z.boolean(), true),
});
