// The shape of each part of a scenario and of an input. problems.ts checks that the parts fit together.
// An unknown field is refused: it is most likely a misspelt one, which would silently take its default.
import * as z from 'zod/mini';
import { phrase } from '../../../../core/language.ts';
import { boundedList, boundedText, checked, matching, wholeNumber } from '../../../../core/parser.ts';
import { keySchema } from '../../../../kits/chance/secret-key.ts';
import { MAP_LIMITS } from '../../../../maps/frozen/portable/frozen-map.ts';
import {
  colourSchema,
  frozenMapSchema,
  hexIdSchema,
  mapSourceSchema,
  terrainIdSchema,
} from '../../../../maps/frozen/portable/schema.ts';
import { USUAL_ORDERS } from '../combat/choices.ts';
import { ACTIVITIES, COLUMN_RULES } from '../mechanics.ts';
import { EMBLEMS, LIMITS } from '../scenario.ts';

const optional = z.exactOptional;

function decimal(min: number, max: number): z.ZodMiniType<number> {
  return checked(
    (value) =>
      typeof value === 'number' && value >= min && value <= max && Math.round(value * 100) / 100 === value,
    phrase('a number from {min} to {max}, with at most two decimals', { min, max }),
  );
}

const slug = matching(/^[a-z\d][a-z\d-]{0,31}$/, phrase('up to 32 small letters, digits and hyphens'));
const seat = wholeNumber(0, LIMITS.sides - 1);
const unitId = wholeNumber(1, 999_999);
const turn = wholeNumber(1, LIMITS.turns);
const factor = decimal(0.1, 10);
const cost = z.nullable(decimal(0.1, 99));
const addedCost = z.nullable(decimal(0, 99));

const flag = z.prefault(z.boolean(), false);
const [attack, defence, movement] = [wholeNumber(0, 99), wholeNumber(1, 99), wholeNumber(0, 20)];
const reduced = optional(boundedList(z.strictObject({ attack, defence }), 1, 5));
const shortName = boundedText(40, 1);

const kind = z.strictObject({
  id: slug,
  name: boundedText(40, 1),
  emblem: z.prefault(z.enum(EMBLEMS), 'infantry'),
  attack,
  defence,
  movement,
  sight: wholeNumber(1, 12),
  steps: z.prefault(wholeNumber(1, 6), 2),
  zone: z.prefault(z.boolean(), true),
  costs: optional(z.record(terrainIdSchema, cost)),
  reduced,
  size: optional(wholeNumber(0, 20)),
  range: optional(wholeNumber(2, 12)),
  leader: optional(z.strictObject({ range: wholeNumber(0, 20), shift: z.prefault(wholeNumber(0, 5), 0) })),
});

const shelter = { defence: z.prefault(factor, 1), hides: z.prefault(z.boolean(), false) };
const cover = z.strictObject({ cost: addedCost, ...shelter });
const crossing = z.strictObject({ cost: addedCost, attack: decimal(0, 10), zone: z.boolean() });

const turns = boundedList(turn, 1, LIMITS.turns);
const shift = wholeNumber(-5, 5);
const share = z.prefault(decimal(0, 10), 1);
const handicap = { attack: share, defence: z.prefault(factor, 1), movement: z.prefault(decimal(0, 1), 1) };
const fate = z.prefault(
  z.strictObject({
    loses: z.prefault(
      checked<number | 'all'>(
        (value) => value === 'all' || (Number.isInteger(value) && Number(value) >= 0 && Number(value) <= 20),
        phrase('a number of steps from 0 to 20, or "all"'),
      ),
      0,
    ),
    retreats: z.prefault(wholeNumber(0, 6), 0),
  }),
  {},
);
const outcome = z.strictObject({
  letter: matching(/^[A-Z]$/, phrase('one capital letter')),
  name: shortName,
  attacker: fate,
  defender: fate,
  exchange: flag,
});

const mechanics = {
  phases: optional(
    boundedList(
      z.strictObject({
        side: z.prefault(z.nullable(seat), null),
        activity: z.enum(ACTIVITIES),
        name: optional(shortName),
        kinds: optional(boundedList(slug, 1, LIMITS.kinds)),
        turns: optional(turns),
      }),
      1,
      LIMITS.phases,
    ),
  ),
  areas: optional(
    boundedList(
      z.strictObject({ id: slug, name: shortName, hexes: boundedList(hexIdSchema, 0, LIMITS.areaHexes) }),
      0,
      LIMITS.areas,
    ),
  ),
  stacking: optional(z.strictObject({ limit: wholeNumber(1, 20), pass: flag })),
  shifts: optional(
    z.strictObject({
      terrain: optional(z.record(terrainIdSchema, shift)),
      forest: optional(shift),
      marsh: optional(shift),
      village: optional(shift),
      town: optional(shift),
      city: optional(shift),
      capital: optional(shift),
      river: optional(shift),
      strait: optional(shift),
      add: flag,
    }),
  ),
  losses: optional(z.literal('owner')),
  retreat: optional(
    z.strictObject({
      by: z.enum(['rule', 'owner', 'attacker']),
      blocked: z.prefault(z.enum(['step', 'all']), 'step'),
    }),
  ),
  supply: optional(
    z.strictObject({
      sources: boundedList(z.strictObject({ side: seat, area: slug }), 1, LIMITS.areas),
      range: z.prefault(z.nullable(wholeNumber(1, 999)), null),
      ...handicap,
    }),
  ),
  command: optional(z.strictObject({ sides: boundedList(seat, 1, LIMITS.sides), ...handicap })),
  weather: optional(boundedList(z.strictObject({ name: shortName, turns, ...handicap }), 1, 20)),
  replacements: optional(
    boundedList(
      z.strictObject({
        side: seat,
        steps: boundedList(wholeNumber(0, 999), 1, LIMITS.turns),
        area: optional(slug),
      }),
      1,
      LIMITS.sides,
    ),
  ),
  exits: optional(
    boundedList(
      z.strictObject({
        side: seat,
        area: slug,
        points: z.prefault(decimal(0, 999), 0),
        wins: z.prefault(z.nullable(wholeNumber(1, LIMITS.units)), null),
      }),
      1,
      LIMITS.areas,
    ),
  ),
};

const tables = z.strictObject({
  ...mechanics,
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
  zones: optional(
    z.strictObject({
      stop: z.boolean(),
      lock: z.boolean(),
      blockRetreat: z.boolean(),
      hold: optional(z.boolean()),
    }),
  ),
  combat: optional(
    z.strictObject({
      by: optional(z.enum(COLUMN_RULES)),
      columns: boundedList(
        matching(
          /^(?:[1-9]\d?:[1-9]\d?|[+-]?\d{1,3})$/,
          phrase('odds such as "3:1", or a number such as "+2"'),
        ),
        1,
        16,
      ),
      results: boundedList(matching(/^[A-Z]+$/, phrase('capital letters')), 1, 20),
      outcomes: optional(boundedList(outcome, 1, 26)),
      compulsory: optional(z.boolean()),
      severalHexes: optional(z.boolean()),
    }),
  ),
  advance: optional(z.enum(['never', 'objectives', 'always', 'choice'])),
  fog: optional(z.boolean()),
  order: optional(z.enum(['simultaneous', 'alternating'])),
  victory: optional(
    z.strictObject({
      perStep: decimal(0, 99),
      suddenDeath: z.nullable(wholeNumber(1, 99_999)),
      breaks: optional(
        boundedList(z.strictObject({ side: seat, steps: wholeNumber(1, 99_999) }), 1, LIMITS.sides),
      ),
    }),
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
      area: optional(slug),
      own: optional(
        z.strictObject({
          attack: optional(attack),
          defence: optional(defence),
          movement: optional(movement),
          reduced,
        }),
      ),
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

export const inputTypeShape = z.object({
  type: z.enum(['orders', 'answer', 'standing', 'timeout', 'resign']),
});

const phase = wholeNumber(1, Number.MAX_SAFE_INTEGER);

export const answerShape = z.strictObject({
  type: z.literal('answer'),
  game: boundedText(64),
  phase,
  unit: optional(unitId),
  hex: optional(hexIdSchema),
});

export const standingShape = z.strictObject({
  type: z.literal('standing'),
  ask: z.prefault(z.boolean(), USUAL_ORDERS.ask),
  losses: z.prefault(z.enum(['weakest', 'strongest']), USUAL_ORDERS.losses),
  retreat: z.prefault(z.enum(['far', 'cover']), USUAL_ORDERS.retreat),
  advance: z.prefault(z.enum(['never', 'objectives', 'always']), USUAL_ORDERS.advance),
});

export const submissionShape = z.strictObject({
  type: z.literal('orders'),
  game: boundedText(64),
  turn,
  phase: optional(phase),
  side: seat,
  revision: wholeNumber(1, Number.MAX_SAFE_INTEGER),
  orders: boundedList(
    z.strictObject({
      unit: unitId,
      path: z.nullish(boundedList(hexIdSchema, 0, LIMITS.path)),
      rail: z.nullish(z.boolean()),
      attack: z.nullish(hexIdSchema),
      also: z.nullish(boundedList(hexIdSchema, 0, 5)),
      exit: z.nullish(z.boolean()),
      place: z.nullish(hexIdSchema),
      restore: z.nullish(z.boolean()),
    }),
    0,
    LIMITS.units,
  ),
  ready: z.prefault(z.boolean(), true),
});
