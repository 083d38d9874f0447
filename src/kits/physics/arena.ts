import { Body, type Motion, MovingContact, NOTHING } from './body.ts';
import { Clearance } from './clearance.ts';
import { Grid } from './grid.ts';
import type { Shape } from './shapes.ts';
import {
  type Ball,
  bounce,
  type Contact,
  limitSpeed,
  part,
  sweepCircle,
  sweepShape,
  sweepWall,
} from './sweep.ts';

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

export interface Collisions {
  /** Shapes that have 1 here are gone. */
  readonly gone: Uint8Array;
  /** The ball has reached a shape. True spares it the bounce: the shape must then be gone, or the ball elsewhere. */
  enter?(shape: number): boolean;
  /** The ball has just bounced off a shape, by its index, or off `WALL`. */
  touch(shape: number, contact: Contact): void;
}

/** A ball in a wedge can bounce without end. It rests there for what is left of its move. */
const MOST_BOUNCES = 12;
/** A ball that rides inside a curve would bounce ever faster, so it is kept to this many hops in a move. */
const MOST_HOPS = 4;
/** A ball leaves a moving surface at least this fast, in units a second, or the surface would be on it again at once. */
const LEAST_PARTING = 6;

/** Shapes for a ball to bounce among. A ball changes nothing in it, so any number of trial shots can share one. */
export class Arena {
  readonly #bounds: ArenaSize;
  readonly #shapes: readonly Shape[];
  /** For each shape, if it is a circle: x, y, and its radius with the ball's. Most are, and this is the quickest to read. */
  readonly #circles: Float64Array;
  /** Of the fixed shapes. */
  readonly #grid: Grid;
  readonly #clearance: Clearance;
  readonly #bodies: readonly Body[];
  readonly #contact = new MovingContact();

  constructor(shapes: readonly Shape[], bounds: ArenaSize, motions: readonly Motion[] = []) {
    const { width, height, ballRadius, longestMove } = bounds;
    this.#bounds = bounds;
    this.#shapes = shapes;
    this.#circles = new Float64Array(
      shapes.flatMap((shape) =>
        'radius' in shape ? [shape.x, shape.y, shape.radius + ballRadius] : [0, 0, 0],
      ),
    );
    const moving = new Set(motions.flatMap(({ members }) => members));
    const fixed = [...shapes.keys()].filter((index) => !moving.has(index));
    this.#grid = new Grid(shapes, fixed, ballRadius + longestMove);
    this.#clearance = new Clearance(
      fixed.map((index) => shapes[index]!),
      width,
      height,
      ballRadius,
    );
    this.#bodies = motions.map((motion) => new Body(shapes, motion, ballRadius, longestMove));
  }

  /**
   * Moves a ball in straight lines for some time, bouncing it off whatever it meets, while the motions go from `tick`
   * to the next. Nothing but its own velocity moves it, so nothing can push it through a wall or a fixed shape.
   */
  move(ball: Ball, seconds: number, touches: Collisions, tick = 0): void {
    const dx = ball.vx * seconds;
    const dy = ball.vy * seconds;
    const room = this.#clearance.at(ball.x, ball.y);
    if (this.#bodies.length === 0 && dx * dx + dy * dy < room * room) {
      ball.x += dx;
      ball.y += dy;
    } else {
      this.#moveAmong(ball, seconds, touches, tick);
    }
  }

  #moveAmong(ball: Ball, seconds: number, touches: Collisions, tick: number): void {
    const contact = this.#contact;
    const bodies = this.#bodies;
    let left = seconds;
    for (let bounces = 0; bounces < MOST_BOUNCES; bounces++) {
      contact.seconds = left;
      let met = this.#sweep(ball, touches.gone);
      let isMoving = false;
      for (let index = 0; index < bodies.length; index++) {
        const shape = bodies[index]!.sweep(
          ball,
          tick,
          1 - left / seconds,
          1 / seconds,
          touches.gone,
          contact,
        );
        if (shape === NOTHING) continue;
        met = shape;
        isMoving = true;
      }
      ball.x += ball.vx * contact.seconds;
      ball.y += ball.vy * contact.seconds;
      if (met === NOTHING) return;
      left -= contact.seconds;
      if (met !== WALL && touches.enter?.(met)) continue;
      if (isMoving) this.#bounceOffMoving(ball, met, seconds);
      else this.#bounce(ball, met, seconds);
      touches.touch(met, contact);
    }
  }

  #bounce(ball: Ball, met: number, seconds: number): void {
    const contact = this.#contact;
    bounce(ball, contact, this.#bounds.bounciness);
    if (contact.hollow === 0 || met === WALL || !('bend' in this.#shapes[met]!)) return;
    const speed = Math.sqrt(ball.vx * ball.vx + ball.vy * ball.vy);
    part(ball, contact, (speed * speed * seconds) / (2 * MOST_HOPS * contact.hollow));
    limitSpeed(ball, speed);
  }

  #bounceOffMoving(ball: Ball, met: number, seconds: number): void {
    const contact = this.#contact;
    const surfaceX = ball.vx - contact.vx;
    const surfaceY = ball.vy - contact.vy;
    ball.vx = contact.vx;
    ball.vy = contact.vy;
    this.#bounce(ball, met, seconds);
    part(ball, contact, LEAST_PARTING);
    ball.vx += surfaceX;
    ball.vy += surfaceY;
    limitSpeed(ball, this.#bounds.longestMove / seconds);
  }

  #sweep(ball: Ball, gone: Uint8Array): number {
    const { width, ballRadius, longestMove } = this.#bounds;
    const { x, y, vx, vy } = ball;
    const contact = this.#contact;
    let met = NOTHING;
    const edge = ballRadius + longestMove + 1;
    if (x < edge || x > width - edge || y < edge) {
      if (sweepWall(ball, x - ballRadius, 1, 0, contact)) met = WALL;
      if (sweepWall(ball, width - ballRadius - x, -1, 0, contact)) met = WALL;
      if (sweepWall(ball, y - ballRadius, 0, 1, contact)) met = WALL;
    }

    const circles = this.#circles;
    // With room for rounding.
    const across = Math.abs(vx) * contact.seconds + 0.01;
    const down = Math.abs(vy) * contact.seconds + 0.01;
    const near = this.#grid.near(x, y);
    for (let place = 0; place < near.length; place++) {
      const index = near[place]!;
      const reach = circles[3 * index + 2]!;
      if (reach === 0) {
        if (gone[index] === 0 && sweepShape(ball, ballRadius, this.#shapes[index]!, contact)) met = index;
        continue;
      }
      const dx = x - circles[3 * index]!;
      const dy = y - circles[3 * index + 1]!;
      if (Math.abs(dx) > reach + across || Math.abs(dy) > reach + down || gone[index] === 1) continue;
      if (sweepCircle(dx, dy, vx, vy, reach, contact)) met = index;
    }
    return met;
  }
}
