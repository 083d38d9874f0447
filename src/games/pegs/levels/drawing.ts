// Turns places into objects, and objects into a level. Every number comes out whole, and the same in any engine.
import { distanceTo, type Shape } from '../../../kits/physics/shapes.ts';
import { BALL } from '../rules/field.ts';
import {
  type Block,
  type Colour,
  FIELD,
  type FieldObject,
  isPeg,
  type Peg,
  shapeOf,
  SKY,
} from '../rules/objects.ts';
import type { Point } from './paths.ts';

const SIZE = 22;
/** A narrower gap could cradle the ball. */
const GAP = 2 * BALL.radius + 0.5;

function peg(kind: Colour, place: Point, size: number): Peg {
  return { kind, x: Math.round(place[0]), y: Math.round(place[1]), angle: 0, size };
}

export function blue(places: readonly Point[], size = SIZE): Peg[] {
  return places.map((place) => peg('blue', place, size));
}

export function orange(places: readonly Point[], size = SIZE): Peg[] {
  return places.map((place) => peg('orange', place, size));
}

export function green(places: readonly Point[], size = SIZE): Peg[] {
  return places.map((place) => peg('green', place, size));
}

/** Blue pegs, of which the first and then one in `every` is orange. */
export function striped(places: readonly Point[], every: number): Peg[] {
  return places.map((place, index) => peg(index % every === 0 ? 'orange' : 'blue', place, SIZE));
}

/** Tilt a long block, or the ball dawdles on it. */
export function block(x: number, y: number, width: number, angle: number, height = 14): Block[] {
  return [{ kind: 'block', x: Math.round(x), y: Math.round(y), angle: (angle + 360) % 360, width, height }];
}

/** The objects, each with its twin on the other side of the field's middle. */
export function mirror(...parts: (readonly FieldObject[])[]): FieldObject[] {
  return parts.flat().flatMap((object) => {
    const twin = { ...object, x: FIELD.width - object.x, angle: (360 - object.angle) % 360 };
    return twin.x === object.x ? [object] : [object, twin];
  });
}

/** Joins parts, front first. A peg is left out if the ball could not pass between it and a wall or an earlier object. */
export function picture(...parts: (readonly FieldObject[])[]): FieldObject[] {
  const objects: FieldObject[] = [];
  const shapes: Shape[] = [];
  for (const object of parts.flat()) {
    if (isPeg(object) && !hasRoom(object, shapes)) continue;
    objects.push(object);
    shapes.push(shapeOf(object));
  }
  return objects;
}

function hasRoom({ x, y, size }: Peg, shapes: readonly Shape[]): boolean {
  const room = size / 2 + GAP;
  if (x < room || x > FIELD.width - room || y < SKY + size / 2 || y > FIELD.height - room) return false;
  for (let index = 0; index < shapes.length; index++) {
    const shape = shapes[index]!;
    // Most pegs are plainly far apart, which is quicker to see than to measure.
    const far = 'radius' in shape ? room + shape.radius : Infinity;
    if (shape.x - x > far || x - shape.x > far || shape.y - y > far || y - shape.y > far) continue;
    if (distanceTo(shape, x, y) < room) return false;
  }
  return true;
}
