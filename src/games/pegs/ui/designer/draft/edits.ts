// Each edit is worked out from the plan as it is. Once `settled`, none makes an illegal level.
import { distanceTo, type Shape } from '../../../../../kits/physics/shapes.ts';
import type { Point } from '../../../../../ui/viewport/camera.ts';
import { shortestPeriod } from '../../../rules/groups.ts';
import {
  BRICK_HEIGHTS,
  BRICK_WIDTHS,
  BUMPER_SIZES,
  type Colour,
  colourOf,
  type FieldObject,
  fitsAmong,
  isPeg,
  MOST_OBJECTS,
  MOST_PAIRS,
  PEG_SIZES,
  PORTAL_SIZES,
  shapeOf,
} from '../../../rules/objects.ts';
import { after, type Edit, groupKey, type Objects, objectsIn, type Plan } from './draft.ts';
import { carried, membersOf, middleOf, wholeGroups } from './motion.ts';

export const GRID = 20;

/** What a tool lays. Only pegs and bricks take the colour. */
export type Piece = { readonly form: 'peg' | 'brick' | 'block' | 'bumper'; readonly colour: Colour };

export function newObject({ form, colour }: Piece, { x, y }: Point, angle = 0): FieldObject {
  if (form === 'block') return { kind: form, x, y, angle, width: 80, height: 20 };
  if (form === 'brick')
    return { kind: form, colour, x, y, angle, width: BRICK_WIDTHS.usual, height: BRICK_HEIGHTS.usual };
  return form === 'bumper'
    ? { kind: form, x, y, angle: 0, size: BUMPER_SIZES.usual }
    : { kind: colour, x, y, angle: 0, size: PEG_SIZES.usual };
}

export function newPortal({ x, y }: Point, pair: number): FieldObject {
  return { kind: 'portal', x, y, angle: 0, size: PORTAL_SIZES.usual, pair };
}

export function freePairs(objects: Objects): number[] {
  const taken = new Set([...objects.values()].map((object) => 'pair' in object && object.pair));
  return Array.from({ length: MOST_PAIRS }, (_, pair) => pair).filter((pair) => !taken.has(pair));
}

/** Adds what follows from an edit: a portal goes with its partner, and a group with its last member or at a legal speed. */
export function settled(plan: Plan, edit: Edit): Edit {
  if (Object.keys(edit).length === 0) return edit;
  const next = after(plan, edit);
  const whole = { ...edit };
  const portals = [...next.objects].flatMap(([key, object]) =>
    'pair' in object ? { key, pair: object.pair } : [],
  );
  for (const { key, pair } of portals) {
    if (portals.filter((other) => other.pair === pair).length === 2) continue;
    if (plan.objects.has(key)) whole[key] = null;
    else delete whole[key];
  }
  for (const [number, group] of next.groups) {
    const members = membersOf(next, number).map((key) => next.objects.get(key)!);
    const period = shortestPeriod(group, members);
    if (members.length === 0) whole[groupKey(number)] = null;
    else if (group.period < period) whole[groupKey(number)] = { ...group, period };
  }
  return whole;
}

/** The key of the object nearest to a point, if one is within reach. */
export function keyNear(objects: Objects, { x, y }: Point, reach: number): string | undefined {
  let nearest: string | undefined;
  for (const [key, object] of objects) {
    const distance = distanceTo(shapeOf(object), x, y);
    if (distance <= reach) [nearest, reach] = [key, distance];
  }
  return nearest;
}

export function shapesBut(objects: Objects, keys: readonly string[]): Shape[] {
  const left = new Set(keys);
  return [...objects].flatMap(([key, object]) => (left.has(key) ? [] : shapeOf(object)));
}

/** Adds those of the newcomers that fit, in turn. */
export function adding(objects: Objects, newcomers: readonly FieldObject[]): Edit {
  const shapes = shapesBut(objects, []);
  let next = Number([...objects.keys()].at(-1) ?? -1) + 1;
  const edit: Record<string, FieldObject> = {};
  for (const object of newcomers) {
    const shape = shapeOf(object);
    if (shapes.length >= MOST_OBJECTS || !fitsAmong(shape, shapes)) continue;
    shapes.push(shape);
    edit[next++] = object;
  }
  return edit;
}

export function erasing(keys: Iterable<string>): Edit {
  return Object.fromEntries([...keys].map((key) => [key, null]));
}

export function shifted<Placed extends Point>(placed: Placed, by: Point): Placed {
  return { ...placed, x: placed.x + by.x, y: placed.y + by.y };
}

/** Moves all of them, or is undefined if any would not fit. A group that moves whole takes its pivot along. */
export function moving(plan: Plan, keys: readonly string[], by: Point): Edit | undefined {
  const edit = rearranged(
    plan,
    keys,
    (object) => shifted(object, by),
    (pivot) => shifted(pivot, by),
  );
  const others = shapesBut(plan.objects, keys);
  return objectsIn(edit).every(([, object]) => fitsAmong(shapeOf(object), others)) ? edit : undefined;
}

/** Turns all of them about their middle, or is undefined if any would not fit. */
export function turning(plan: Plan, keys: readonly string[], degrees: number): Edit | undefined {
  const middle = middleOf(keys.map((key) => plan.objects.get(key)!));
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const turn = ({ x, y }: Point): Point => ({
    x: tenths(middle.x + (x - middle.x) * cos - (y - middle.y) * sin),
    y: tenths(middle.y + (x - middle.x) * sin + (y - middle.y) * cos),
  });
  const edit = rearranged(
    plan,
    keys,
    (object) => ({
      ...object,
      ...turn(object),
      angle: 'size' in object ? object.angle : tenths((object.angle + degrees + 360) % 360),
    }),
    turn,
  );
  // Rounding may push two that touched into each other.
  const shapes = shapesBut(plan.objects, keys);
  for (const [, object] of objectsIn(edit)) {
    if (!fitsAmong(shapeOf(object), shapes)) return undefined;
    shapes.push(shapeOf(object));
  }
  return edit;
}

function rearranged(
  plan: Plan,
  keys: readonly string[],
  change: (object: FieldObject) => FieldObject,
  movePivot: (pivot: Point) => Point,
): Edit {
  return Object.fromEntries([
    ...keys.map((key) => [key, change(plan.objects.get(key)!)]),
    ...wholeGroups(plan, keys).map((number) => [
      groupKey(number),
      carried(plan.groups.get(number)!, movePivot),
    ]),
  ]);
}

export function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}

/** It leaves alone whatever has no colour. */
export function colouring(objects: Objects, keys: Iterable<string>, colour: Colour): Edit {
  const edit: Record<string, FieldObject> = {};
  for (const key of keys) {
    const object = objects.get(key)!;
    if (isPeg(object)) edit[key] = { ...object, kind: colour };
    else if (object.kind === 'brick') edit[key] = { ...object, colour };
  }
  return edit;
}

/** As the built-in levels have it: one in five orange, two green and the rest blue. */
export function sprinkling(
  objects: Objects,
  keys: readonly string[],
  below: (count: number) => number,
): Edit {
  const left = keys.filter((key) => colourOf(objects.get(key)!));
  const draw = (count: number): string[] =>
    Array.from({ length: count }, () => left.splice(below(left.length), 1)[0]!);
  const orange = draw(Math.ceil(left.length / 5));
  const green = draw(Math.min(2, Math.floor(left.length / 6)));
  return {
    ...colouring(objects, left, 'blue'),
    ...colouring(objects, orange, 'orange'),
    ...colouring(objects, green, 'green'),
  };
}
