import { type Circle, distanceTo, reachAlong, type Rectangle, type Shape } from './shapes.ts';
import { type Ball, bounce, Contact, sweepCircle, sweepRectangle, sweepWall } from './sweep.ts';

/** Walls stand at x = 0, x = `width` and y = 0. It is open below. */
export type ArenaSize = {
  readonly width: number;
  readonly height: number;
  readonly ballRadius: number;
  /** The farthest that a ball is ever asked to move at once. */
  readonly longestMove: number;
  /** The share of its speed into a surface that a ball keeps. */
  readonly bounciness: number;
};

export const WALL = -1;
const NOTHING = -2;

export interface Collisions {
  /** Shapes that have 1 here are gone. */
  readonly gone: Uint8Array;
  /** The ball has just bounced off a shape, by its index, or off `WALL`. */
  touch(shape: number): void;
}

const CELL = 20;
/** A ball in a wedge can bounce without end. It rests there for what is left of its move. */
const MOST_BOUNCES = 12;

/** Fixed shapes for a ball to bounce among. It never changes, so any number of trial shots can share one. */
export class Arena {
  readonly #bounds: ArenaSize;
  readonly #circles: readonly (Circle | undefined)[];
  readonly #rectangles: readonly (Rectangle | undefined)[];
  readonly #columns: number;
  /** For each cell of a grid, the shapes that a ball starting there could reach in one move, in their order. */
  readonly #near: number[][];
  readonly #contact = new Contact();

  constructor(shapes: readonly Shape[], bounds: ArenaSize) {
    this.#bounds = bounds;
    this.#circles = shapes.map((shape) => ('radius' in shape ? shape : undefined));
    this.#rectangles = shapes.map((shape) => ('radius' in shape ? undefined : shape));
    this.#columns = Math.ceil(bounds.width / CELL);
    const rows = Math.ceil((bounds.height + bounds.ballRadius + bounds.longestMove) / CELL) + 1;
    this.#near = Array.from({ length: this.#columns * rows }, () => []);

    const margin = bounds.ballRadius + bounds.longestMove + CELL * 0.71;
    const span = (middle: number, reach: number, count: number): [number, number] => [
      Math.max(0, Math.floor((middle - reach - margin) / CELL)),
      Math.min(count - 1, Math.floor((middle + reach + margin) / CELL)),
    ];
    shapes.forEach((shape, index) => {
      const [left, right] = span(shape.x, reachAlong(shape, 1, 0), this.#columns);
      const [top, bottom] = span(shape.y, reachAlong(shape, 0, 1), rows);
      for (let row = top; row <= bottom; row++) {
        for (let column = left; column <= right; column++) {
          const isNear = distanceTo(shape, (column + 0.5) * CELL, (row + 0.5) * CELL) <= margin;
          if (isNear) this.#near[row * this.#columns + column]!.push(index);
        }
      }
    });
  }

  /** Moves a ball in straight lines for some time, bouncing it off whatever it meets. */
  move(ball: Ball, seconds: number, touches: Collisions): void {
    const contact = this.#contact;
    const near = this.#near[Math.floor(ball.y / CELL) * this.#columns + Math.floor(ball.x / CELL)];
    let left = seconds;
    for (let bounces = 0; bounces < MOST_BOUNCES; bounces++) {
      contact.seconds = left;
      const met = this.#sweep(ball, near, touches.gone);
      ball.x += ball.vx * contact.seconds;
      ball.y += ball.vy * contact.seconds;
      if (met === NOTHING) return;
      left -= contact.seconds;
      bounce(ball, contact, this.#bounds.bounciness);
      touches.touch(met);
    }
  }

  #sweep(ball: Ball, near: readonly number[] | undefined, gone: Uint8Array): number {
    const { width, ballRadius } = this.#bounds;
    const contact = this.#contact;
    let met = NOTHING;
    if (sweepWall(ball, ball.x - ballRadius, 1, 0, contact)) met = WALL;
    if (sweepWall(ball, width - ballRadius - ball.x, -1, 0, contact)) met = WALL;
    if (sweepWall(ball, ball.y - ballRadius, 0, 1, contact)) met = WALL;
    if (!near) return met;

    for (let place = 0; place < near.length; place++) {
      const index = near[place]!;
      if (gone[index] === 1) continue;
      const circle = this.#circles[index];
      const sooner = circle
        ? sweepCircle(
            ball.x - circle.x,
            ball.y - circle.y,
            ball.vx,
            ball.vy,
            circle.radius + ballRadius,
            contact,
          )
        : sweepRectangle(ball, ballRadius, this.#rectangles[index]!, contact);
      if (sooner) met = index;
    }
    return met;
  }
}
