import { sine } from '../../../core/maths.ts';
import { Arena } from '../../../kits/physics/arena.ts';
import { TICKS_PER_SECOND } from './groups.ts';
import { type Colour, FIELD, isPeg, shapeOf } from './objects.ts';
import type { Design } from './setup.ts';

export const CANNON = { x: 400, y: 40 } as const;
export { TICKS_PER_SECOND };
/** Speeds are in units a second. */
export const BALL = { radius: 10, launchSpeed: 700, topSpeed: 1500, gravity: 900, bounciness: 0.8 } as const;
export const BLAST_REACH = 120;
export const POINTS: Readonly<Record<Colour, number>> = { blue: 100, green: 100, orange: 200 };

/** All that never changes in a play. Making one costs far more than a shot does, so trial shots share it. */
export class Field {
  readonly design: Design;
  readonly arena: Arena;
  /** Points, or orange pegs, by the goal. 0 if there is nothing to hit. */
  readonly target: number;
  readonly #near = new Map<number, readonly number[]>();

  constructor(design: Design) {
    const { objects, goal } = design;
    this.design = design;
    this.arena = new Arena(objects.map(shapeOf), {
      ...FIELD,
      ballRadius: BALL.radius,
      longestMove: BALL.topSpeed / TICKS_PER_SECOND,
      bounciness: BALL.bounciness,
    });
    this.target = targetOf(objects, goal);
  }

  /** The pegs that a blast at one would reach: nearest first, ties in level order. */
  near(green: number): readonly number[] {
    if (!this.#near.has(green)) this.#near.set(green, this.#measure(green));
    return this.#near.get(green)!;
  }

  #measure(green: number): number[] {
    const { objects } = this.design;
    const { x, y } = objects[green]!;
    const squares = objects.map((other) => (other.x - x) * (other.x - x) + (other.y - y) * (other.y - y));
    return [...objects.keys()]
      .filter((index) => isPeg(objects[index]!) && squares[index]! <= BLAST_REACH * BLAST_REACH)
      .toSorted((a, b) => squares[a]! - squares[b]! || a - b);
  }
}

export function targetOf(objects: Design['objects'], goal: Design['goal']): number {
  return goal === 'score'
    ? 100 * objects.filter(isPeg).length
    : objects.filter(({ kind }) => kind === 'orange').length;
}

/** It catches a ball whose centre comes down past `top` inside its mouth. */
export const BUCKET = { width: 140, top: 975, periodTicks: 360 } as const;

/** The middle of the bucket, which swings from wall to wall. */
export function bucketAt(ticks: number): number {
  return FIELD.width / 2 + ((FIELD.width - BUCKET.width) / 2) * sine((ticks * 360) / BUCKET.periodTicks);
}
