import * as z from 'zod/mini';
import { about, BadInput } from '../../../core/bad-input.ts';
import { parseName, parseOrigin } from '../../../core/design.ts';
import type { Difficulty } from '../../../core/difficulty.ts';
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

const finite = checked<number>(Number.isFinite, 'a finite number');
const placed = { x: finite, y: finite, angle: z.prefault(wholeNumber(0, 360), 0) };
const side = numberFrom(BLOCK_SIDES.least, BLOCK_SIDES.most);

const parseKind = parser(z.object({ kind: z.enum([...COLOURS, 'block']) }));
const parsePeg = parser(
  z.object({ kind: z.enum(COLOURS), ...placed, size: numberFrom(PEG_SIZES.least, PEG_SIZES.most) }),
);
const parseBlock = parser(z.object({ kind: z.literal('block'), ...placed, width: side, height: side }));

const parseFields = parser(
  z.object({
    name: z.string(),
    shots: wholeNumber(SHOTS.least, SHOTS.most),
    goal: z.enum(['score', 'orange']),
    objects: listOfAtMost(MOST_OBJECTS),
  }),
);

export function parseSetup(raw: unknown): Setup {
  return { ...parseDesign(raw), ...parseOrigin(raw) };
}

export function parseDesign(raw: unknown): Design {
  const fields = parseFields(raw);
  const name = parseName(fields.name);
  const objects = fields.objects.map((object, index) => {
    try {
      return parseObject(object);
    } catch (error) {
      throw about(`object ${index + 1}`, ['objects', index], error);
    }
  });
  checkPlaces(objects);
  return { ...fields, name, objects };
}

export function parseObject(raw: unknown): FieldObject {
  return parseKind(raw).kind === 'block' ? parseBlock(raw) : parsePeg(raw);
}

function checkPlaces(objects: readonly FieldObject[]): void {
  const shapes = objects.map(shapeOf);
  const named = (index: number): string => {
    const { kind, x, y } = objects[index]!;
    return `object ${index + 1} (the ${kind === 'block' ? kind : `${kind} peg`} at ${x}, ${y})`;
  };
  shapes.forEach((shape, index) => {
    const fault = (cause: string): BadInput => new BadInput(`${named(index)} ${cause}`, ['objects', index]);
    if (!isInField(shape))
      throw fault(`is not inside the field: 0 to ${FIELD.width} across, and ${SKY} to ${FIELD.height} down`);
    for (let earlier = 0; earlier < index; earlier++) {
      if (overlap(shape, shapes[earlier]!)) throw fault(`overlaps ${named(earlier)}`);
    }
  });
}
