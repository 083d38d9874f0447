// The shape of each part of a scenario and of an input. problems.ts checks that the parts fit together.
// An unknown field is refused: it is most likely a misspelt one, which would silently take its default.
import * as z from 'zod/mini';
import { boundedList, boundedText, checked, matching, wholeNumber } from '../../../core/parser.ts';
import { keySchema } from '../../../kits/chance/secret-key.ts';
import { MAP_LIMITS } from '../../../maps/frozen/portable/frozen-map.ts';
import {
  colourSchema,
  frozenMapSchema,
  hexIdSchema,
  mapSourceSchema,
  terrainIdSchema,
} from '../../../maps/frozen/portable/schema.ts';
import { EMBLEMS, LIMITS, RESULTS } from './scenario.ts';

const optional = z.exactOptional;

function decimal(min: number, max: number): z.ZodMiniType<number> {
  return checked(
    (value) =>
      typeof value === 'number' && value >= min && value <= max && Math.round(value * 100) / 100 === value,
    `a number from ${min} to ${max}, with at most two decimals`,
  );
}

const slug = matching(/^[a-z\d][a-z\d-]{0,31}$/, 'up to 32 small letters, digits and hyphens');
const seat = wholeNumber(0, LIMITS.sides - 1);
const unitId = wholeNumber(1, 999_999);
const turn = wholeNumber(1, LIMITS.turns);
const factor = decimal(0.1, 10);
const cost = z.nullable(decimal(0.1, 99));
const addedCost = z.nullable(decimal(0, 99));

const kind = z.strictObject({
  id: slug,
  name: boundedText(40, 1),
  emblem: z.prefault(z.enum(EMBLEMS), 'infantry'),
  attack: wholeNumber(0, 99),
  defence: wholeNumber(1, 99),
  movement: wholeNumber(0, 20),
  sight: wholeNumber(1, 12),
  steps: z.prefault(wholeNumber(1, 6), 2),
  zone: z.prefault(z.boolean(), true),
  costs: optional(z.record(terrainIdSchema, cost)),
});

const shelter = { defence: z.prefault(factor, 1), hides: z.prefault(z.boolean(), false) };
const cover = z.strictObject({ cost: addedCost, ...shelter });
const crossing = z.strictObject({ cost: addedCost, attack: decimal(0, 10), zone: z.boolean() });

const tables = z.strictObject({
  kinds: optional(boundedList(kind, 1, LIMITS.kinds)),
  terrain: optional(
    boundedList(z.strictObject({ id: terrainIdSchema, cost, ...shelter }), 1, MAP_LIMITS.terrains),
  ),
  cover: optional(z.strictObject({ forest: cover, marsh: cover })),
  settlements: optional(z.strictObject({ village: factor, town: factor, city: factor, capital: factor })),
  river: optional(crossing),
  strait: optional(crossing),
  road: optional(z.strictObject({ cost: decimal(0.1, 99) })),
  railway: optional(z.strictObject({ trains: wholeNumber(0, LIMITS.units), range: wholeNumber(1, 100) })),
  zones: optional(z.strictObject({ stop: z.boolean(), lock: z.boolean(), blockRetreat: z.boolean() })),
  combat: optional(
    z.strictObject({
      columns: boundedList(matching(/^[1-9]\d?:[1-9]\d?$/, 'odds such as "3:1"'), 1, 16),
      results: boundedList(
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
  briefing: z.prefault(boundedText(4000), ''),
  turns: turn,
  dates: z.prefault(boundedList(boundedText(40), 0, LIMITS.turns), () => []),
  sides: boundedList(
    z.strictObject({
      id: slug,
      name: boundedText(40, 1),
      colour: colourSchema,
      bonus: z.prefault(decimal(0, 9999), 0),
    }),
    2,
    LIMITS.sides,
  ),
  objectives: boundedList(
    z.strictObject({
      hex: hexIdSchema,
      points: wholeNumber(1, 999),
      owner: z.prefault(z.nullable(seat), null),
    }),
    0,
    LIMITS.objectives,
  ),
  units: boundedList(
    z.strictObject({
      id: unitId,
      side: seat,
      kind: slug,
      hex: hexIdSchema,
      name: optional(boundedText(40)),
      steps: optional(wholeNumber(1, 6)),
      turn: optional(turn),
    }),
    0,
    LIMITS.units,
  ),
  rules: optional(tables),
  map: frozenMapSchema,
  source: optional(mapSourceSchema),
});

export const secretsShape = z.strictObject({
  key: keySchema,
  lifted: optional(z.literal(true)),
  scenario: z.unknown(),
});

export const inputTypeShape = z.object({ type: z.enum(['orders', 'timeout', 'resign']) });

export const submissionShape = z.strictObject({
  type: z.literal('orders'),
  game: boundedText(64),
  turn,
  side: seat,
  revision: wholeNumber(1, Number.MAX_SAFE_INTEGER),
  orders: boundedList(
    z.strictObject({
      unit: unitId,
      path: z.nullish(boundedList(hexIdSchema, 0, LIMITS.path)),
      rail: z.nullish(z.boolean()),
      attack: z.nullish(hexIdSchema),
    }),
    0,
    LIMITS.units,
  ),
  ready: z.prefault(z.boolean(), true),
});
