// When a ball first touches shapes that move. Recordings depend on every bit of this, so it is frozen.
import { Grid } from './grid.ts';
import { distanceTo, type Shape } from './shapes.ts';
import { type Ball, Contact, sweepShape } from './sweep.ts';

/** A turn about (0, 0), and then a move. */
export type Pose = { readonly cos: number; readonly sin: number; readonly x: number; readonly y: number };

/** Shapes that move as one, whatever the ball does. Its time is counted in ticks, each of which is one move of the ball. */
export type Motion = {
  /** The indices of its shapes. */
  readonly members: readonly number[];
  /** It repeats after this many ticks. */
  readonly period: number;
  /** The farthest that any part goes in a tick. */
  readonly longestMove: number;
  poseAt(ticks: number): Pose;
};

/** A contact, with the ball's velocity as the surface sees it. */
export class MovingContact extends Contact {
  vx = 0;
  vy = 0;
}

export const NOTHING = -2;
/** A shape that is this far into the ball has pinched it against something else. It gives way until they are clear. */
const PINCHED = 0.5;
/** A touch is sought until the gap is this small, or for so many rounds. */
const CLOSE = { gap: 1e-7, rounds: 8 } as const;
/** A shorter time than this tells nothing of a velocity. */
const INSTANT = 1e-9;

/** A motion's shapes, which stand still in its own frame while the ball curves past them. */
export class Body {
  readonly #shapes: readonly Shape[];
  readonly #motion: Motion;
  readonly #radius: number;
  readonly #grid: Grid;
  /** Of whole ticks, as they are first asked for. */
  readonly #poses: (Pose | undefined)[];
  readonly #chord: Ball = { x: 0.5, y: 0.5, vx: 0.5, vy: 0.5 };
  readonly #trial = new Contact();
  #ball = this.#chord;
  #now = 0;
  #rate = 0;

  constructor(shapes: readonly Shape[], motion: Motion, radius: number, longestMove: number) {
    this.#shapes = shapes;
    this.#motion = motion;
    this.#radius = radius;
    this.#grid = new Grid(shapes, motion.members, radius + longestMove + motion.longestMove);
    this.#poses = Array.from({ length: motion.period });
  }

  /**
   * The shape that a ball touches sooner than the contact says, or `NOTHING`. The ball is `share` of the way through
   * the move that starts at `tick`, and there are `rate` ticks in a second.
   */
  sweep(
    ball: Ball,
    tick: number,
    share: number,
    rate: number,
    gone: Uint8Array,
    contact: MovingContact,
  ): number {
    // Within its first period, the time is as precise in a long game as in a short one.
    const start = tick % this.#motion.period;
    const { cos, sin, x, y } = this.#poseAt(start);
    const dx = ball.x - x;
    const dy = ball.y - y;
    const near = this.#grid.near(dx * cos + dy * sin, dy * cos - dx * sin);
    let met = NOTHING;
    if (near.length === 0) return met;

    this.#ball = ball;
    this.#now = start + share;
    this.#rate = rate;
    let drawn = -1;
    for (let place = 0; place < near.length && contact.seconds > INSTANT; place++) {
      const index = near[place]!;
      if (gone[index] === 1) continue;
      if (drawn !== contact.seconds) this.#draw(0, (drawn = contact.seconds));
      const shape = this.#shapes[index]!;
      this.#trial.seconds = drawn;
      if (!sweepShape(this.#chord, this.#radius, shape, this.#trial)) continue;
      if (distanceTo(shape, this.#chord.x, this.#chord.y) < this.#radius - PINCHED) continue;
      if (this.#closeIn(shape, contact)) met = index;
      drawn = -1;
    }
    return met;
  }

  /** The chord has met the shape. It is true only at its ends, so it is drawn again from ever nearer the touch. */
  #closeIn(shape: Shape, contact: MovingContact): boolean {
    const [chord, trial, ball] = [this.#chord, this.#trial, this.#ball];
    let [from, to] = [0, contact.seconds];
    for (let round = 1; ; round++) {
      const seconds = from + trial.seconds;
      const { cos, sin, x, y } = this.#poseAt(this.#now + seconds * this.#rate);
      const dx = ball.x + ball.vx * seconds - x;
      const dy = ball.y + ball.vy * seconds - y;
      const gap = distanceTo(shape, dx * cos + dy * sin, dy * cos - dx * sin) - this.#radius;
      if (gap > 0) from = seconds;
      else to = seconds;
      if (Math.abs(gap) < CLOSE.gap || to - from < INSTANT || round === CLOSE.rounds) {
        contact.seconds = seconds;
        contact.hollow = trial.hollow;
        contact.nx = trial.nx * cos - trial.ny * sin;
        contact.ny = trial.nx * sin + trial.ny * cos;
        contact.vx = chord.vx * cos - chord.vy * sin;
        contact.vy = chord.vx * sin + chord.vy * cos;
        return true;
      }
      this.#draw(from, to);
      trial.seconds = to - from;
      if (!sweepShape(chord, this.#radius, shape, trial)) return false;
    }
  }

  /** Makes the chord the straight path, in the body's frame, between where the ball is at two times. */
  #draw(from: number, to: number): void {
    const chord = this.#chord;
    this.#place(to);
    const { x, y } = chord;
    this.#place(from);
    chord.vx = (x - chord.x) / (to - from);
    chord.vy = (y - chord.y) / (to - from);
  }

  #place(seconds: number): void {
    const ball = this.#ball;
    const { cos, sin, x, y } = this.#poseAt(this.#now + seconds * this.#rate);
    const dx = ball.x + ball.vx * seconds - x;
    const dy = ball.y + ball.vy * seconds - y;
    this.#chord.x = dx * cos + dy * sin;
    this.#chord.y = dy * cos - dx * sin;
  }

  #poseAt(ticks: number): Pose {
    const whole = ticks | 0;
    if (whole !== ticks || whole >= this.#poses.length) return this.#motion.poseAt(ticks);
    return (this.#poses[whole] ??= this.#motion.poseAt(whole));
  }
}
