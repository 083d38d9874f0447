import * as z from 'zod/mini';
import { about, BadInput } from '../../../core/bad-input.ts';
import { parseName, parseOrigin } from '../../../core/design.ts';
import type { Difficulty } from '../../../core/difficulty.ts';
import { isRecord } from '../../../core/json.ts';
import { type Phrase, phrase } from '../../../core/language.ts';
import { checked, listOfAtMost, parser, wholeNumber } from '../../../core/parser.ts';
import { overlap } from '../../../kits/physics/shapes.ts';
import { type Group, LONGEST_SLIDE, MOST_GROUPS, PERIODS, shortestPeriod, WIDEST_SWING } from './groups.ts';
import {
  BLOCK_SIDES,
  BRICK_HEIGHTS,
  BRICK_WIDTHS,
  BUMPER_SIZES,
  MOST_PAIRS,
  PORTAL_SIZES,
  tightestRadius,
  WIDEST_RADIUS,
  COLOURS,
  FIELD,
  type FieldObject,
  isInField,
  MOST_OBJECTS,
  PEG_SIZES,
  shapeOf,
  SKY,
} from './objects.ts';

export const SHOTS = { least: 1, usual: 10, most: 30 } as const;

/** Reach the target score, or clear the orange pegs with a bucket to help. */
type Goal = 'score' | 'orange';

export const POWERS = ['blast', 'ghost', 'twin', 'fire', 'lightning', 'guide'] as const;
export type Power = (typeof POWERS)[number];

export const SCENERIES = ['beach', 'reef', 'forest', 'peaks', 'space'] as const;
export type Scenery = (typeof SCENERIES)[number];

/** A level as its maker drew it. What it leaves out stays out, so that older levels keep their score tables. */
export type Design = {
  readonly name: string;
  readonly shots: number;
  readonly goal: Goal;
  readonly objects: readonly FieldObject[];
  readonly groups?: readonly Group[];
  readonly scoring?: 'arcade';
  /** What green pegs give. Without it, a blast and a ghost ball by turns. */
  readonly power?: Power | 'choice';
  /** Two players shoot by turns, and each has the level's shots. */
  readonly duel?: true;
  /** Without it, the beach. It changes no result. */
  readonly scenery?: Scenery;
};

/** Nothing is left to chance, so a setup is a design. `generated` says that the generator made it. */
export type Setup = Design & { readonly generated?: Difficulty };

function numberIn({ least, most }: { least: number; most: number }): z.ZodMiniType<number> {
  return checked(
    (value) => typeof value === 'number' && value >= least && value <= most,
    phrase('a number from {least} to {most}', { least, most }),
  );
}

const finite = checked<number>(Number.isFinite, phrase('a number'));
const placed = {
  x: finite,
  y: finite,
  angle: z.prefault(wholeNumber(0, 360), 0),
  group: z.exactOptional(wholeNumber(0, MOST_GROUPS - 1)),
};

const OBJECT_WORDS = {
  kind: phrase('its kind'),
  x: phrase('its place across'),
  y: phrase('its place down'),
  angle: phrase('its rotation'),
  size: phrase('its size'),
  width: phrase('its width'),
  height: phrase('its height'),
  colour: phrase('its colour'),
  radius: phrase('its radius'),
  pair: phrase('its pair'),
  group: phrase('its group'),
};

const PEG = z.object({ kind: z.enum(COLOURS), ...placed, size: numberIn(PEG_SIZES) });
const OBJECTS: Readonly<Record<FieldObject['kind'], z.ZodMiniType<FieldObject>>> = {
  blue: PEG,
  orange: PEG,
  green: PEG,
  block: z.object({
    kind: z.literal('block'),
    ...placed,
    width: numberIn(BLOCK_SIDES),
    height: numberIn(BLOCK_SIDES),
  }),
  brick: z.object({
    kind: z.literal('brick'),
    colour: z.enum(COLOURS),
    ...placed,
    // Whole degrees would leave steps in a curve of bricks.
    angle: z.prefault(numberIn({ least: 0, most: 360 }), 0),
    width: numberIn(BRICK_WIDTHS),
    height: numberIn(BRICK_HEIGHTS),
    radius: z.exactOptional(finite),
  }),
  bumper: z.object({ kind: z.literal('bumper'), ...placed, size: numberIn(BUMPER_SIZES) }),
  portal: z.object({
    kind: z.literal('portal'),
    ...placed,
    size: numberIn(PORTAL_SIZES),
    pair: wholeNumber(0, MOST_PAIRS - 1),
  }),
};

const KINDS: readonly unknown[] = Object.keys(OBJECTS);
const knownKind = checked<FieldObject['kind']>(
  (value) => KINDS.includes(value),
  phrase('blue, orange, green, block, brick, bumper or portal'),
);
const parseKind = parser(z.object({ kind: knownKind }), OBJECT_WORDS);

const GROUP_WORDS = {
  '': phrase('it'),
  motion: phrase('its motion'),
  period: phrase('its period'),
  x: phrase('its pivot’s place across'),
  y: phrase('its pivot’s place down'),
  clockwise: phrase('its direction'),
  angle: phrase('its swing'),
  dx: phrase('its slide across'),
  dy: phrase('its slide down'),
};

const period = wholeNumber(PERIODS.least, PERIODS.most);
const pivot = { x: numberIn({ least: 0, most: FIELD.width }), y: numberIn({ least: 0, most: FIELD.height }) };
const slide = numberIn({ least: -LONGEST_SLIDE, most: LONGEST_SLIDE });
const GROUPS: Readonly<Record<Group['motion'], z.ZodMiniType<Group>>> = {
  orbit: z.object({ motion: z.literal('orbit'), period, ...pivot, clockwise: z.boolean() }),
  swing: z.object({
    motion: z.literal('swing'),
    period,
    ...pivot,
    angle: wholeNumber(-WIDEST_SWING, WIDEST_SWING),
  }),
  slide: z.object({ motion: z.literal('slide'), period, dx: slide, dy: slide }),
};
const parseMotion = parser(z.object({ motion: z.enum(['orbit', 'swing', 'slide']) }), GROUP_WORDS);

const parseFields = parser(
  z.object({
    name: z.string(),
    shots: wholeNumber(SHOTS.least, SHOTS.most),
    goal: z.enum(['score', 'orange']),
    objects: listOfAtMost(MOST_OBJECTS),
    groups: z.exactOptional(listOfAtMost(MOST_GROUPS)),
    scoring: z.exactOptional(z.literal('arcade')),
    power: z.exactOptional(z.enum([...POWERS, 'choice'])),
    duel: z.exactOptional(z.literal(true)),
    scenery: z.exactOptional(z.enum(SCENERIES)),
  }),
  {
    '': phrase('the level'),
    name: phrase('the name'),
    shots: phrase('the number of shots'),
    goal: phrase('the goal'),
    objects: phrase('the list of pegs and blocks'),
    groups: phrase('the list of groups'),
    scoring: phrase('the scoring'),
    power: phrase('the power'),
    scenery: phrase('the scenery'),
  },
);

export function parseSetup(raw: unknown): Setup {
  return { ...parseDesign(raw), ...parseOrigin(raw) };
}

export function parseDesign(raw: unknown): Design {
  const { groups: rawGroups = [], ...fields } = parseFields(raw);
  const name = parseName(fields.name);
  const objects = fields.objects.map((object, index) => {
    if (!isRecord(object))
      throw new BadInput(phrase('object {number} is neither a peg nor a block', { number: index + 1 }), [
        'objects',
        index,
      ]);
    try {
      return parseObject(object);
    } catch (error) {
      throw about(describe(object, index), ['objects', index], error);
    }
  });
  const groups = rawGroups.map((group, index) => {
    try {
      return parseGroup(group);
    } catch (error) {
      throw about(phrase('group {group}', { group: index }), ['groups', index], error);
    }
  });
  checkPlaces(objects);
  checkPortals(objects);
  checkGroups(objects, groups);
  return { ...fields, name, objects, ...(groups.length > 0 && { groups }) };
}

export function parseObject(raw: unknown): FieldObject {
  const object = parser(OBJECTS[parseKind(raw).kind], OBJECT_WORDS)(raw);
  if (object.kind === 'brick' && object.radius !== undefined) {
    const radii = { least: tightestRadius(object), most: WIDEST_RADIUS };
    if (object.radius < radii.least || object.radius > radii.most)
      throw new BadInput(
        phrase('its radius should be a number from {least} to {most}', {
          least: radii.least,
          most: radii.most,
        }),
        ['radius'],
      );
  }
  if (object.kind === 'portal' && object.group !== undefined)
    throw new BadInput(phrase('it cannot be in a group, as portals do not move'), ['group']);
  return object;
}

export function parseGroup(raw: unknown): Group {
  return parser(GROUPS[parseMotion(raw).motion], GROUP_WORDS)(raw);
}

/** By what its maker sees of it, as far as that can be read. */
function describe({ kind, x, y }: { kind?: unknown; x?: unknown; y?: unknown }, index: number): Phrase {
  if (!KINDS.includes(kind) || !Number.isFinite(x) || !Number.isFinite(y))
    return phrase('object {number}', { number: index + 1 });
  return phrase(
    '{kind, select, blue {the blue peg} orange {the orange peg} green {the green peg} brick {the brick} bumper {the bumper} portal {the portal} other {the block}} at {x}, {y}',
    { kind: String(kind), x: String(x), y: String(y) },
  );
}

function checkPlaces(objects: readonly FieldObject[]): void {
  const shapes = objects.map(shapeOf);
  const named = (index: number): Phrase => describe(objects[index]!, index);
  shapes.forEach((shape, index) => {
    if (!isInField(shape)) {
      const cause = phrase(
        '{object} is not inside the field: 0 to {width} across, and {top} to {height} down',
        {
          object: named(index),
          width: FIELD.width,
          top: SKY,
          height: FIELD.height,
        },
      );
      throw new BadInput(cause, ['objects', index]);
    }
    for (let earlier = 0; earlier < index; earlier++) {
      if (!overlap(shape, shapes[earlier]!)) continue;
      const cause = phrase('{object} overlaps {other}', { object: named(index), other: named(earlier) });
      throw new BadInput(cause, ['objects', index]);
    }
  });
}

function checkPortals(objects: readonly FieldObject[]): void {
  objects.forEach((portal, index) => {
    if (portal.kind !== 'portal') return;
    const count = objects.filter((other) => other.kind === 'portal' && other.pair === portal.pair).length;
    if (count === 2) return;
    const object = describe(portal, index);
    throw new BadInput(
      count === 1
        ? phrase('{object} has no partner', { object })
        : phrase('{object} is one of {count} in its pair', { object, count }),
      ['objects', index],
    );
  });
}

function checkGroups(objects: readonly FieldObject[], groups: readonly Group[]): void {
  objects.forEach((member, index) => {
    const { group } = member;
    if (group === undefined || group < groups.length) return;
    const object = describe(member, index);
    const cause = phrase('{object} is in group {group}, which the level does not have', { object, group });
    throw new BadInput(cause, ['objects', index]);
  });
  groups.forEach((group, index) => {
    const least = shortestPeriod(
      group,
      objects.filter((object) => object.group === index),
    );
    if (group.period < least) {
      const path = ['groups', index, 'period'];
      throw new BadInput(
        phrase('group {group} moves too fast: its period should be {least} or more', { group: index, least }),
        path,
      );
    }
  });
}
