import { overlap, reachAlong, rectangle, type Shape, TOUCHING } from '../../../kits/physics/shapes.ts';

export const FIELD = { width: 800, height: 1000 } as const;
/** The top of the field stays empty, for the cannon. */
export const SKY = 100;
export const MOST_OBJECTS = 500;
export const PEG_SIZES = { least: 16, usual: 24, most: 96 } as const;
export const BLOCK_SIDES = { least: 10, most: 400 } as const;

export const COLOURS = ['blue', 'orange', 'green'] as const;
export type Colour = (typeof COLOURS)[number];

/** Objects are placed by their centres, and turned clockwise in whole degrees. y grows downwards. */
type Placed = { readonly x: number; readonly y: number; readonly angle: number };
/** `size` is the diameter. */
export type Peg = Placed & { readonly kind: Colour; readonly size: number };
export type Block = Placed & { readonly kind: 'block'; readonly width: number; readonly height: number };
export type FieldObject = Peg | Block;

export function isPeg(object: FieldObject): object is Peg {
  return object.kind !== 'block';
}

export function shapeOf(object: FieldObject): Shape {
  const { x, y } = object;
  return isPeg(object)
    ? { x, y, radius: object.size / 2 }
    : rectangle(x, y, object.width, object.height, object.angle);
}

export function isInField(shape: Shape): boolean {
  const across = reachAlong(shape, 1, 0) - TOUCHING;
  const down = reachAlong(shape, 0, 1) - TOUCHING;
  return (
    shape.x >= across &&
    shape.x <= FIELD.width - across &&
    shape.y >= SKY + down &&
    shape.y <= FIELD.height - down
  );
}

/** Whether a shape may be put among others. */
export function fitsAmong(shape: Shape, others: readonly Shape[]): boolean {
  return isInField(shape) && !others.some((other) => overlap(shape, other));
}
