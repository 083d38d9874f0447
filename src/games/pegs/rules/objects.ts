import { arch, overlap, reachAlong, rectangle, type Shape, TOUCHING } from '../../../kits/physics/shapes.ts';

export const FIELD = { width: 800, height: 1000 } as const;
/** The top of the field stays empty, for the cannon. */
export const SKY = 100;
export const MOST_OBJECTS = 500;
export const PEG_SIZES = { least: 16, usual: 24, most: 96 } as const;
export const BLOCK_SIDES = { least: 10, most: 400 } as const;
export const BRICK_WIDTHS = { least: 16, usual: 44, most: 200 } as const;
export const BRICK_HEIGHTS = { least: 12, usual: 20, most: 60 } as const;
export const WIDEST_RADIUS = 2000;
export const BUMPER_SIZES = { least: 30, usual: 56, most: 120 } as const;
export const PORTAL_SIZES = { least: 40, usual: 60, most: 120 } as const;
/** Pairs are numbered from 0. */
export const MOST_PAIRS = 4;

export const COLOURS = ['blue', 'orange', 'green'] as const;
export type Colour = (typeof COLOURS)[number];

/**
 * Objects are placed by their centres, and turned clockwise in degrees. y grows downwards. One that has a `group` moves
 * as that entry of the design's groups says, and is here at tick 0.
 */
type Placed = { readonly x: number; readonly y: number; readonly angle: number; readonly group?: number };
/** `size` is the diameter. */
export type Peg = Placed & { readonly kind: Colour; readonly size: number };
export type Block = Placed & { readonly kind: 'block'; readonly width: number; readonly height: number };
/**
 * It lights and scores as a peg of its colour does. With a `radius` it is curved: unturned, it is an arch round the
 * point that far below it. Its place and its width are those of its middle line.
 */
export type Brick = Placed & {
  readonly kind: 'brick';
  readonly colour: Colour;
  readonly width: number;
  readonly height: number;
  readonly radius?: number;
};
/** It kicks the ball away, and never lights. */
type Bumper = Placed & { readonly kind: 'bumper'; readonly size: number };
/** A ball whose centre enters it goes on from the centre of the other portal of its `pair`. It cannot move. */
export type Portal = Placed & { readonly kind: 'portal'; readonly size: number; readonly pair: number };
export type FieldObject = Peg | Block | Brick | Bumper | Portal;

/** A round peg. `colourOf` tells of all that lights. */
export function isPeg(object: FieldObject): object is Peg {
  return object.kind === 'blue' || object.kind === 'orange' || object.kind === 'green';
}

/** The colour of a peg or a brick. Nothing else lights. */
export function colourOf(object: FieldObject): Colour | undefined {
  return isPeg(object) ? object.kind : object.kind === 'brick' ? object.colour : undefined;
}

/** A curved brick bends through half a circle at most, and its inner side is wider than the ball. */
export function tightestRadius({ width, height }: Pick<Brick, 'width' | 'height'>): number {
  return Math.ceil(Math.max(width / Math.PI, height / 2 + 20));
}

export function shapeOf(object: FieldObject): Shape {
  const { x, y } = object;
  if ('size' in object) return { x, y, radius: object.size / 2 };
  const straight = rectangle(x, y, object.width, object.height, object.angle);
  return object.kind === 'brick' && object.radius ? arch(straight, object.radius) : straight;
}

export function isInField(shape: Shape): boolean {
  const reach = (dx: number, dy: number): number => reachAlong(shape, dx, dy) - TOUCHING;
  return (
    shape.x >= reach(-1, 0) &&
    shape.x <= FIELD.width - reach(1, 0) &&
    shape.y >= SKY + reach(0, -1) &&
    shape.y <= FIELD.height - reach(0, 1)
  );
}

/** Whether a shape may be put among others. */
export function fitsAmong(shape: Shape, others: readonly Shape[]): boolean {
  return isInField(shape) && !others.some((other) => overlap(shape, other));
}
