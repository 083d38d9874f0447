// Turns places into objects, and objects into a level. Every number is rounded, and the same in any engine.
import { times } from '../../../core/lists.ts';
import { cosine, sine } from '../../../core/maths.ts';
import { distanceTo, type Shape } from '../../../kits/physics/shapes.ts';
import { BALL } from '../rules/field.ts';
import {
  type Block,
  type Brick,
  BRICK_HEIGHTS,
  BRICK_WIDTHS,
  type Colour,
  FIELD,
  type FieldObject,
  isPeg,
  type Peg,
  shapeOf,
  SKY,
} from '../rules/objects.ts';
import { type Point, polar } from './paths.ts';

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

const LETTERS: Readonly<Record<string, Colour>> = { b: 'blue', o: 'orange', g: 'green' };

/** Colours things by a pattern that repeats, such as `bbo.`: blue, blue, orange, and a gap. `g` is green. */
function coloured<Item>(
  pattern: string,
  count: number,
  make: (colour: Colour, index: number) => Item,
): Item[] {
  return times(count, (index) => {
    const colour = LETTERS[pattern[index % pattern.length]!];
    return colour ? [make(colour, index)] : [];
  }).flat();
}

export function pegs(pattern: string, places: readonly Point[], size = SIZE): Peg[] {
  return coloured(pattern, places.length, (colour, index) => peg(colour, places[index]!, size));
}

/** Bricks need hundredths, or a ball would trip on their joints. */
function placed<Item extends FieldObject>(object: Item, [x, y]: Point, angle: number): Item {
  const round = (number: number): number =>
    (object.kind === 'brick' ? Math.round(100 * number) / 100 : Math.round(number)) + 0;
  return { ...object, x: round(x), y: round(y), angle: round((angle + 720) % 360) };
}

function brick(colour: Colour, place: Point, angle: number, pitch: number): Brick {
  const width = Math.floor(pitch - 0.5);
  return placed(
    { kind: 'brick', colour, x: 0, y: 0, angle: 0, width, height: BRICK_HEIGHTS.usual },
    place,
    angle,
  );
}

/** A straight run of bricks, one for each letter, from a point in a direction. */
export function wall(
  pattern: string,
  x: number,
  y: number,
  angle: number,
  pitch: number = BRICK_WIDTHS.usual,
): Brick[] {
  return coloured(pattern, pattern.length, (colour, index) =>
    brick(colour, polar([x, y], (index + 0.5) * pitch, angle), angle, pitch),
  );
}

/** Curved bricks, one for each letter, from one angle to another round a point. */
export function bow(
  pattern: string,
  x: number,
  y: number,
  radius: number,
  from: number,
  to: number,
): Brick[] {
  const step = (to - from) / pattern.length;
  return coloured(pattern, pattern.length, (colour, index) => {
    const bearing = from + (index + 0.5) * step;
    const pitch = (Math.abs(step) * Math.PI * radius) / 180;
    return { ...brick(colour, polar([x, y], radius, bearing), bearing + 90, pitch), radius };
  });
}

export function bumpers(places: readonly Point[], size: number): FieldObject[] {
  return places.map((place) => placed({ kind: 'bumper', x: 0, y: 0, angle: 0, size }, place, 0));
}

export function portals(pair: number, places: readonly Point[], size = 64): FieldObject[] {
  return places.map((place) => placed({ kind: 'portal', x: 0, y: 0, angle: 0, size, pair }, place, 0));
}

export function inGroup(group: number, ...parts: (readonly FieldObject[])[]): FieldObject[] {
  return parts.flat().map((object) => ({ ...object, group }));
}

/** For parts that are drawn round (0, 0): turns them, and puts that point here. */
export function put(
  x: number,
  y: number,
  degrees: number,
  ...parts: (readonly FieldObject[])[]
): FieldObject[] {
  const [cos, sin] = [cosine(degrees), sine(degrees)];
  return parts
    .flat()
    .map((object) =>
      placed(
        object,
        [x + object.x * cos - object.y * sin, y + object.x * sin + object.y * cos],
        'size' in object ? 0 : object.angle + degrees,
      ),
    );
}

/** The same, so many times round a whole turn. */
export function around(
  x: number,
  y: number,
  count: number,
  ...parts: (readonly FieldObject[])[]
): FieldObject[] {
  return times(count, (turn) => put(x, y, (360 * turn) / count, ...parts)).flat();
}

/** Tilt a long block, or the ball dawdles on it. */
export function block(x: number, y: number, width: number, angle: number, height = 14): Block[] {
  return [{ kind: 'block', x: Math.round(x), y: Math.round(y), angle: (angle + 360) % 360, width, height }];
}

/** The objects, each with its twin on the other side of the field's middle. */
export function mirror(...parts: (readonly FieldObject[])[]): FieldObject[] {
  return parts.flat().flatMap((object) => {
    const twin = placed(object, [FIELD.width - object.x, object.y], -object.angle);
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
