// Each edit is worked out from the objects as they are. None ever makes an illegal level.
import type { Colour } from '../../rules/objects.ts';
import { distanceTo, type Shape } from '../../../../kits/physics/shapes.ts';
import type { Point } from '../../../../ui/viewport/camera.ts';
import {
  FIELD,
  type FieldObject,
  fitsAmong,
  isPeg,
  MOST_OBJECTS,
  PEG_SIZES,
  shapeOf,
} from '../../rules/objects.ts';
import type { Objects } from './draft.ts';

export type Edit = Readonly<Record<string, FieldObject | null>>;

export const GRID = 20;

export function newObject(kind: Colour | 'block', { x, y }: Point, angle = 0): FieldObject {
  return kind === 'block'
    ? { kind, x, y, angle, width: 80, height: 20 }
    : { kind, x, y, angle: 0, size: PEG_SIZES.usual };
}

/** The key of the object nearest to a point, if one is within reach. */
export function objectAt(objects: Objects, { x, y }: Point, reach: number): string | undefined {
  let nearest: string | undefined;
  for (const [key, object] of objects) {
    const distance = distanceTo(shapeOf(object), x, y);
    if (distance <= reach) [nearest, reach] = [key, distance];
  }
  return nearest;
}

function shapesBut(objects: Objects, keys: readonly string[]): Shape[] {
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

function shifted(object: FieldObject, by: Point): FieldObject {
  return { ...object, x: object.x + by.x, y: object.y + by.y };
}

/** Moves all of them, or is undefined if any would not fit. */
export function moving(objects: Objects, keys: readonly string[], by: Point): Edit | undefined {
  const others = shapesBut(objects, keys);
  const moved = keys.map((key) => [key, shifted(objects.get(key)!, by)] as const);
  return moved.every(([, object]) => fitsAmong(shapeOf(object), others))
    ? Object.fromEntries(moved)
    : undefined;
}

/** Adds a reflection in the field's middle line, of those that have room for one. */
export function mirroring(objects: Objects, keys: readonly string[]): Edit {
  const reflect = (object: FieldObject): FieldObject => ({
    ...object,
    x: FIELD.width - object.x,
    angle: isPeg(object) ? object.angle : (360 - object.angle) % 360,
  });
  return adding(
    objects,
    keys.map((key) => reflect(objects.get(key)!)),
  );
}

/** Adds all of the copies, as near to where they came from as there is room, or is undefined if there is none. */
export function pasting(objects: Objects, copies: readonly FieldObject[]): Edit | undefined {
  if (objects.size + copies.length > MOST_OBJECTS) return undefined;
  const others = shapesBut(objects, []);
  const [columns, rows] = [FIELD.width / GRID, FIELD.height / GRID];
  const shifts: Point[] = [];
  for (let row = rows; row >= -rows; row--) {
    for (let column = columns; column >= -columns; column--) shifts.push({ x: column * GRID, y: row * GRID });
  }
  const by = shifts
    .toSorted((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))
    .find((shift) => copies.every((copy) => fitsAmong(shapeOf(shifted(copy, shift)), others)));
  return (
    by &&
    adding(
      objects,
      copies.map((copy) => shifted(copy, by)),
    )
  );
}

export type Measure = 'size' | 'width' | 'height' | 'angle';

export function measureOf(object: FieldObject, measure: Measure): number {
  if (measure === 'angle') return object.angle;
  return 'size' in object ? object.size : measure === 'width' ? object.width : object.height;
}

/** Goes a step at a time towards a value, and stops where the object meets an edge or another object. */
export function reshaped(
  objects: Objects,
  key: string,
  from: FieldObject,
  measure: Measure,
  wanted: number,
): FieldObject {
  const others = shapesBut(objects, [key]);
  let object = from;
  for (let value = measureOf(from, measure); value !== wanted;) {
    value += Math.max(-1, Math.min(1, wanted - value));
    const next = { ...object, [measure]: value };
    if (!fitsAmong(shapeOf(next), others)) break;
    object = next;
  }
  return object;
}
