import { cosine, sine } from '../../../core/maths.ts';
import { type Collisions, WALL } from '../../../kits/physics/arena.ts';
import { BALL, BUCKET, bucketAt, CANNON, type Field, POINTS, TICKS_PER_SECOND } from './field.ts';
import { colourOf, FIELD } from './objects.ts';
import { Fate, type Flight, type Happening, type Scene } from './scene.ts';
import type { Power } from './setup.ts';

const TICK = 1 / TICKS_PER_SECOND;
/** A ball is stuck after this long within `reach` of one mark, or after `longestShot` in all. */
const STUCK = { reach: 40, ticks: 600, longestShot: 3600 } as const;

/** One play. The rules, the aim guide and the play-tester all run this same code. */
export class Board implements Collisions {
  readonly field: Field;
  /** 1 for each peg that has been lit, in this shot or an earlier one. */
  readonly lit: Uint8Array;
  readonly gone: Uint8Array;
  status: Scene['status'] = 'aiming';
  flight: Flight | null = null;
  shotsLeft: number;
  shotsFired = 0;
  aim = 0;
  score = 0;
  progress = 0;
  nextPower: Power = 'blast';
  ticks = 0;
  happenings: Happening[] = [];
  knocks = 0;

  constructor(field: Field) {
    this.field = field;
    this.lit = new Uint8Array(field.design.objects.length);
    this.gone = new Uint8Array(field.design.objects.length);
    this.shotsLeft = field.design.shots;
  }

  /** A board to try things on, as a scene of this field has it. */
  static from(field: Field, scene: Scene): Board {
    const board = new Board(field).#take(scene);
    for (let index = 0; index < scene.fates.length; index++) {
      board.lit[index] = Number(scene.fates[index] !== Fate.standing);
      board.gone[index] = Number(scene.fates[index] === Fate.gone);
    }
    return board;
  }

  copy(): Board {
    const board = new Board(this.field).#take(this);
    board.lit.set(this.lit);
    board.gone.set(this.gone);
    return board;
  }

  scene(): Scene {
    const { objects } = this.field.design;
    const { status, shotsLeft, shotsFired, aim, score, progress, nextPower, ticks, knocks } = this;
    return {
      version: 1,
      seat: 0,
      turn: 0,
      twins: [],
      multiplier: 1,
      bonus: null,
      shotScore: 0,
      sides: [{ score, shotsLeft, power: nextPower, fire: 0, guide: 0 }],
      design: { ...this.field.design, objects: objects.map((object) => ({ ...object })) },
      status,
      fates: objects
        .map((_, index) => (this.gone[index] ? Fate.gone : this.lit[index] ? Fate.lit : Fate.standing))
        .join(''),
      flight: this.flight && { ...this.flight },
      shotsLeft,
      shotsFired,
      aim,
      score,
      progress,
      target: this.field.target,
      nextPower,
      ticks,
      happenings: this.happenings.map((happening) => ({ ...happening })),
      knocks,
    };
  }

  launch(aim: number): void {
    const { x, y } = CANNON;
    const [vx, vy] = [BALL.launchSpeed * sine(aim / 10), BALL.launchSpeed * cosine(aim / 10)];
    this.flight = { x, y, vx, vy, age: 0, markX: x, markY: y, lingered: 0, ghost: false, fire: false };
    this.status = 'flying';
    this.aim = aim;
    this.shotsLeft--;
    this.shotsFired++;
    this.happenings = [];
    this.knocks = 0;
  }

  tick(): void {
    this.ticks++;
    const ball = this.flight;
    if (!ball) return;
    ball.vy += BALL.gravity * TICK;
    const squared = ball.vx * ball.vx + ball.vy * ball.vy;
    if (squared > BALL.topSpeed * BALL.topSpeed) {
      const share = BALL.topSpeed / Math.sqrt(squared);
      ball.vx *= share;
      ball.vy *= share;
    }
    const wasAbove = ball.y < BUCKET.top;
    this.field.arena.move(ball, TICK, this);

    if (wasAbove && ball.y >= BUCKET.top && this.#isOverBucket(ball)) {
      this.shotsLeft++;
      this.#endShot('caught');
    } else if (ball.y > FIELD.height + BALL.radius && !ball.ghost) {
      this.#endShot('fell');
    } else {
      if (ball.y > FIELD.height + BALL.radius) this.#bringBack(ball);
      if (this.#isStuck(ball)) this.#endShot('stuck');
    }
  }

  /** Launches, and runs the shot to its end. */
  shoot(aim: number): void {
    this.launch(aim);
    while (this.flight) this.tick();
  }

  touch(object: number): void {
    if (object === WALL || this.lit[object] === 1 || this.field.design.objects[object]!.kind === 'block') {
      this.knocks++;
      return;
    }
    const greens: number[] = [];
    this.#light(object, greens);
    // A blast adds the green pegs that it lights to the end of this queue.
    for (const green of greens) {
      const power = this.nextPower;
      this.nextPower = power === 'blast' ? 'ghost' : 'blast';
      this.happenings.push({ kind: power, object: green });
      if (power === 'ghost') this.flight!.ghost = true;
      else for (const near of this.field.near(green)) this.#light(near, greens);
    }
  }

  #light(object: number, greens: number[]): void {
    const { objects, goal } = this.field.design;
    const kind = colourOf(objects[object]!);
    if (!kind || this.lit[object] === 1) return;
    this.lit[object] = 1;
    this.score += POINTS[kind];
    this.progress += goal === 'score' ? POINTS[kind] : Number(kind === 'orange');
    this.happenings.push({ kind: 'lit', object, points: POINTS[kind] });
    if (kind === 'green') greens.push(object);
  }

  /** A ghost ball passes through the bucket, since it has a second descent to come. */
  #isOverBucket({ x, ghost }: Flight): boolean {
    return (
      this.field.design.goal === 'orange' && !ghost && Math.abs(x - bucketAt(this.ticks)) <= BUCKET.width / 2
    );
  }

  #bringBack(ball: Flight): void {
    ball.y = BALL.radius;
    ball.ghost = false;
    this.happenings.push({ kind: 'returned' });
  }

  #isStuck(ball: Flight): boolean {
    const dx = ball.x - ball.markX;
    const dy = ball.y - ball.markY;
    if (dx * dx + dy * dy > STUCK.reach * STUCK.reach) {
      ball.markX = ball.x;
      ball.markY = ball.y;
      ball.lingered = 0;
    } else {
      ball.lingered++;
    }
    return ++ball.age >= STUCK.longestShot || ball.lingered >= STUCK.ticks;
  }

  #endShot(kind: 'fell' | 'caught' | 'stuck'): void {
    this.flight = null;
    this.gone.set(this.lit);
    this.happenings.push({ kind });
    this.status = this.progress >= this.field.target ? 'won' : this.shotsLeft === 0 ? 'lost' : 'aiming';
  }

  #take(from: Board | Scene): this {
    this.status = from.status;
    this.flight = from.flight && { ...from.flight };
    this.shotsLeft = from.shotsLeft;
    this.shotsFired = from.shotsFired;
    this.aim = from.aim;
    this.score = from.score;
    this.progress = from.progress;
    this.nextPower = from.nextPower;
    this.ticks = from.ticks;
    this.happenings = [...from.happenings];
    this.knocks = from.knocks;
    return this;
  }
}
