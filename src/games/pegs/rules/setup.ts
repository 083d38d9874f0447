import * as z from 'zod/mini';
import { about, BadInput } from '../../../core/bad-input.ts';
import { parseName, parseOrigin } from '../../../core/design.ts';
import type { Difficulty } from '../../../core/difficulty.ts';
import { isRecord } from '../../../core/json.ts';
import { checked, listOfAtMost, parser, wholeNumber } from '../../../core/parser.ts';
import { overlap } from '../../../kits/physics/shapes.ts';
import {
  BLOCK_SIDES,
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

/** A level as its maker drew it. */
export type Design = {
  readonly name: string;
  readonly shots: number;
  readonly goal: Goal;
  readonly objects: readonly FieldObject[];
};

/** Nothing is left to chance, so a setup is a design. `generated` says that the generator made it. */
export type Setup = Design & { readonly generated?: Difficulty };

function numberFrom(least: number, most: number): z.ZodMiniType<number> {
  return checked(
    (value) => typeof value === 'number' && value >= least && value <= most,
    `a number from ${least} to ${most}`,
  );
}

const finite = checked<number>(Number.isFinite, 'a number');
const placed = { x: finite, y: finite, angle: z.prefault(wholeNumber(0, 360), 0) };
const side = numberFrom(BLOCK_SIDES.least, BLOCK_SIDES.most);

const OBJECT_WORDS = {
  kind: 'its kind',
  x: 'its place across',
  y: 'its place down',
  angle: 'its rotation',
  size: 'its size',
  width: 'its width',
  height: 'its height',
};

const KINDS: readonly unknown[] = [...COLOURS, 'block'];
const knownKind = checked<FieldObject['kind']>(
  (value) => KINDS.includes(value),
  'blue, orange, green or block',
);
const parseKind = parser(z.object({ kind: knownKind }), OBJECT_WORDS);
const parsePeg = parser(
  z.object({ kind: z.enum(COLOURS), ...placed, size: numberFrom(PEG_SIZES.least, PEG_SIZES.most) }),
  OBJECT_WORDS,
);
const parseBlock = parser(
  z.object({ kind: z.literal('block'), ...placed, width: side, height: side }),
  OBJECT_WORDS,
);

const parseFields = parser(
  z.object({
    name: z.string(),
    shots: wholeNumber(SHOTS.least, SHOTS.most),
    goal: z.enum(['score', 'orange']),
    objects: listOfAtMost(MOST_OBJECTS),
  }),
  {
    '': 'the level',
    name: 'the name',
    shots: 'the number of shots',
    goal: 'the goal',
    objects: 'the list of pegs and blocks',
  },
);

export function parseSetup(raw: unknown): Setup {
  return { ...parseDesign(raw), ...parseOrigin(raw) };
}

export function parseDesign(raw: unknown): Design {
  const fields = parseFields(raw);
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
  checkPlaces(objects);
  return { ...fields, name, objects };
}

export function parseObject(raw: unknown): FieldObject {
  return parseKind(raw).kind === 'block' ? parseBlock(raw) : parsePeg(raw);
}

/** By what its maker sees of it, as far as that can be read. */
function describe({ kind, x, y }: { kind?: unknown; x?: unknown; y?: unknown }, index: number): string {
  if (!KINDS.includes(kind) || !Number.isFinite(x) || !Number.isFinite(y)) return `object ${index + 1}`;
  return `the ${kind === 'block' ? kind : `${String(kind)} peg`} at ${Number(x)}, ${Number(y)}`;
}

function checkPlaces(objects: readonly FieldObject[]): void {
  const shapes = objects.map(shapeOf);
  const named = (index: number): string => describe(objects[index]!, index);
  shapes.forEach((shape, index) => {
    const fault = (cause: string): BadInput => new BadInput(`${named(index)} ${cause}`, ['objects', index]);
    if (!isInField(shape))
      throw fault(`is not inside the field: 0 to ${FIELD.width} across, and ${SKY} to ${FIELD.height} down`);
    for (let earlier = 0; earlier < index; earlier++) {
      if (overlap(shape, shapes[earlier]!)) throw fault(`overlaps ${named(earlier)}`);
    }
  });
}
