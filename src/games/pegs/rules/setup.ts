import * as z from 'zod/mini';
import { about, BadInput } from '../../../core/bad-input.ts';
import { parseName, parseOrigin } from '../../../core/design.ts';
import type { Difficulty } from '../../../core/difficulty.ts';
import { isRecord } from '../../../core/json.ts';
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
    `a number from ${least} to ${most}`,
  );
}

const finite = checked<number>(Number.isFinite, 'a number');
const placed = {
  x: finite,
  y: finite,
  angle: z.prefault(wholeNumber(0, 360), 0),
  group: z.exactOptional(wholeNumber(0, MOST_GROUPS - 1)),
};

const OBJECT_WORDS = {
  kind: 'its kind',
  x: 'its place across',
  y: 'its place down',
  angle: 'its rotation',
  size: 'its size',
  width: 'its width',
  height: 'its height',
  colour: 'its colour',
  radius: 'its radius',
  pair: 'its pair',
  group: 'its group',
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
  'blue, orange, green, block, brick, bumper or portal',
);
const parseKind = parser(z.object({ kind: knownKind }), OBJECT_WORDS);

const GROUP_WORDS = {
  '': 'it',
  motion: 'its motion',
  period: 'its period',
  x: 'its pivot’s place across',
  y: 'its pivot’s place down',
  clockwise: 'its direction',
  angle: 'its swing',
  dx: 'its slide across',
  dy: 'its slide down',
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
    '': 'the level',
    name: 'the name',
    shots: 'the number of shots',
    goal: 'the goal',
    objects: 'the list of pegs and blocks',
    groups: 'the list of groups',
    scoring: 'the scoring',
    power: 'the power',
    scenery: 'the scenery',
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
      throw new BadInput(`object ${index + 1} is neither a peg nor a block`, ['objects', index]);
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
      throw about(`group ${index}`, ['groups', index], error);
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
      throw new BadInput(`its radius should be a number from ${radii.least} to ${radii.most}`, ['radius']);
  }
  if (object.kind === 'portal' && object.group !== undefined)
    throw new BadInput('it cannot be in a group, as portals do not move', ['group']);
  return object;
}

export function parseGroup(raw: unknown): Group {
  return parser(GROUPS[parseMotion(raw).motion], GROUP_WORDS)(raw);
}

/** By what its maker sees of it, as far as that can be read. */
function describe({ kind, x, y }: { kind?: unknown; x?: unknown; y?: unknown }, index: number): string {
  if (!KINDS.includes(kind) || !Number.isFinite(x) || !Number.isFinite(y)) return `object ${index + 1}`;
  const isColour = COLOURS.some((colour) => colour === kind);
  return `the ${String(kind)}${isColour ? ' peg' : ''} at ${Number(x)}, ${Number(y)}`;
}

function faultOf(objects: readonly FieldObject[], index: number, cause: string): BadInput {
  return new BadInput(`${describe(objects[index]!, index)} ${cause}`, ['objects', index]);
}

function checkPlaces(objects: readonly FieldObject[]): void {
  const shapes = objects.map(shapeOf);
  const field = `0 to ${FIELD.width} across, and ${SKY} to ${FIELD.height} down`;
  shapes.forEach((shape, index) => {
    if (!isInField(shape)) throw faultOf(objects, index, `is not inside the field: ${field}`);
    for (let earlier = 0; earlier < index; earlier++) {
      if (overlap(shape, shapes[earlier]!))
        throw faultOf(objects, index, `overlaps ${describe(objects[earlier]!, earlier)}`);
    }
  });
}

function checkPortals(objects: readonly FieldObject[]): void {
  objects.forEach((object, index) => {
    if (object.kind !== 'portal') return;
    const count = objects.filter((other) => other.kind === 'portal' && other.pair === object.pair).length;
    if (count !== 2)
      throw faultOf(objects, index, count === 1 ? 'has no partner' : `is one of ${count} in its pair`);
  });
}

function checkGroups(objects: readonly FieldObject[], groups: readonly Group[]): void {
  objects.forEach(({ group }, index) => {
    if (group !== undefined && group >= groups.length)
      throw faultOf(objects, index, `is in group ${group}, which the level does not have`);
  });
  groups.forEach((group, index) => {
    const least = shortestPeriod(
      group,
      objects.filter((object) => object.group === index),
    );
    if (group.period < least) {
      const path = ['groups', index, 'period'];
      throw new BadInput(`group ${index} moves too fast: its period should be ${least} or more`, path);
    }
  });
}
