// What the sliders of one object change.
import { clamp } from '../../../../../core/maths.ts';
import {
  type Brick,
  type FieldObject,
  fitsAmong,
  shapeOf,
  tightestRadius,
  WIDEST_RADIUS,
} from '../../../rules/objects.ts';
import type { Objects } from './draft.ts';
import { shapesBut } from './edits.ts';

/** A brick's `bend` is how many degrees of a circle it covers. */
export type Measure = 'size' | 'width' | 'height' | 'angle' | 'bend';

const DEGREES = 180 / Math.PI;

export function measureOf(object: FieldObject, measure: Measure): number {
  if (measure === 'angle') return object.angle;
  if ('size' in object) return object.size;
  if (measure === 'bend')
    return object.kind === 'brick' && object.radius
      ? Math.round((DEGREES * object.width) / object.radius)
      : 0;
  return measure === 'width' ? object.width : object.height;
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
    const isRising = wanted > value;
    value = clamp(wanted, value - 1, value + 1);
    const next =
      measure === 'bend' && object.kind === 'brick'
        ? bent(object, value, isRising)
        : { ...object, [measure]: value };
    const isTooTight = next.kind === 'brick' && (next.radius ?? Infinity) < tightestRadius(next);
    if (isTooTight || !fitsAmong(shapeOf(next), others)) break;
    object = next;
  }
  return object;
}

/** No brick lies between a straight one and the gentlest that the rules allow, so a step goes right across. */
function bent({ radius: _radius, ...straight }: Brick, degrees: number, isRising: boolean): Brick {
  const radius = Math.round((100 * DEGREES * straight.width) / degrees) / 100;
  if (radius <= WIDEST_RADIUS) return { ...straight, radius };
  return isRising ? { ...straight, radius: WIDEST_RADIUS } : straight;
}
