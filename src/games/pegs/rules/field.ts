import { sine } from '../../../core/maths.ts';
import { Arena } from '../../../kits/physics/arena.ts';
import { FASTEST_GROUP, groupPoseAt, posed, TICKS_PER_SECOND } from './groups.ts';
import { type Colour, colourOf, FIELD, type FieldObject, shapeOf } from './objects.ts';
import type { Design } from './setup.ts';

export const CANNON = { x: 400, y: 40 } as const;
/** Speeds are in units a second. */
export const BALL = { radius: 10, launchSpeed: 700, topSpeed: 1500, gravity: 900, bounciness: 0.8 } as const;
export const BLAST_REACH = 120;
export const POINTS: Readonly<Record<Colour, number>> = { blue: 100, green: 100, orange: 200 };

/** A bumper sends the ball off at least this fast. */
export const BUMPER_KICK = 620;

/** All that never changes in a play. Making one costs far more than a shot does, so trial shots share it. */
export class Field {
  readonly design: Design;
  readonly arena: Arena;
  /** Points, or orange pegs, by the goal. 0 if there is nothing to hit. */
  readonly target: number;
  /** Of each object that lights. */
  readonly colours: readonly (Colour | undefined)[];
  /** The indices of all that light, and of those of two colours. */
  readonly pegs: readonly number[];
  readonly blue: readonly number[];
  readonly orange: readonly number[];
  /** For each portal, the other of its pair. */
  readonly exits: readonly (FieldObject | undefined)[];
  readonly #near = new Map<number, readonly number[]>();

  constructor(design: Design) {
    const { objects, goal, groups = [] } = design;
    const all = [...objects.keys()];
    this.design = design;
    this.arena = new Arena(
      // A portal is met when the ball's centre reaches it.
      objects.map((object) =>
        shapeOf(object.kind === 'portal' ? { ...object, size: object.size - 2 * BALL.radius } : object),
      ),
      {
        ...FIELD,
        ballRadius: BALL.radius,
        longestMove: BALL.topSpeed / TICKS_PER_SECOND,
        bounciness: BALL.bounciness,
      },
      groups.map((group, index) => ({
        members: all.filter((member) => objects[member]!.group === index),
        period: group.period * TICKS_PER_SECOND,
        longestMove: FASTEST_GROUP / TICKS_PER_SECOND,
        poseAt: (ticks) => groupPoseAt(group, ticks),
      })),
    );
    this.target = targetOf(objects, goal);
    this.colours = objects.map(colourOf);
    this.pegs = all.filter((index) => this.colours[index]);
    this.blue = all.filter((index) => this.colours[index] === 'blue');
    this.orange = all.filter((index) => this.colours[index] === 'orange');
    this.exits = objects.map((object) =>
      object.kind === 'portal'
        ? objects.find((other) => other !== object && other.kind === 'portal' && other.pair === object.pair)
        : undefined,
    );
  }

  /** The pegs that a blast at one would reach. */
  near(green: number, ticks: number): readonly number[] {
    const near = this.#near.get(green) ?? this.nearest(green, this.pegs, ticks, BLAST_REACH);
    if (!this.design.groups) this.#near.set(green, near);
    return near;
  }

  /** Those of some objects that are within reach of one at a tick: nearest first, ties in level order. */
  nearest(from: number, among: readonly number[], ticks: number, reach = Infinity): number[] {
    const { objects, groups } = this.design;
    const poses = groups?.map((group) => groupPoseAt(group, ticks));
    const placeOf = (index: number): { x: number; y: number } => {
      const object = objects[index]!;
      return object.group === undefined ? object : posed(object, poses![object.group]!);
    };
    const centre = placeOf(from);
    const found: { index: number; square: number }[] = [];
    for (const index of among) {
      const { x, y } = placeOf(index);
      const square = (x - centre.x) * (x - centre.x) + (y - centre.y) * (y - centre.y);
      if (square <= reach * reach) found.push({ index, square });
    }
    return found.toSorted((a, b) => a.square - b.square || a.index - b.index).map(({ index }) => index);
  }
}

export function targetOf(objects: Design['objects'], goal: Design['goal']): number {
  const colours = objects.map(colourOf);
  return goal === 'score'
    ? 100 * colours.filter(Boolean).length
    : colours.filter((colour) => colour === 'orange').length;
}

/** It catches a ball whose centre comes down past `top` inside its mouth. */
export const BUCKET = { width: 140, top: 975, periodTicks: 360 } as const;

/** The middle of the bucket, which swings from wall to wall. */
export function bucketAt(ticks: number): number {
  return FIELD.width / 2 + ((FIELD.width - BUCKET.width) / 2) * sine((ticks * 360) / BUCKET.periodTicks);
}
