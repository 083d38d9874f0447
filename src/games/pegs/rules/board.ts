import type { Seat } from '../../../core/contract.ts';
import { cosine, sine } from '../../../core/maths.ts';
import { type Collisions, WALL } from '../../../kits/physics/arena.ts';
import { type Contact, limitSpeed, part } from '../../../kits/physics/sweep.ts';
import {
  BONUS_POINTS,
  bonusAmong,
  bowlAt,
  BOWLS,
  FRESH_TRAIL,
  multiplierAt,
  SPARE_SHOT_POINTS,
  trailOff,
} from './arcade.ts';
import { award, awardTrick, judgeTricks } from './awards.ts';
import { BALL, BUCKET, bucketAt, BUMPER_KICK, CANNON, type Field, POINTS } from './field.ts';
import { TICKS_PER_SECOND } from './groups.ts';
import { FIELD } from './objects.ts';
import { Fate, type Flight, type Happening, type Scene, type Side, sideInPlay } from './scene.ts';
import type { Power } from './setup.ts';
import { copyFlight, copySide, sceneOf } from './snapshot.ts';
import { isStuck, NEWEST_VERSION, noteBounce, noteFeat } from './stuck.ts';

const TICK = 1 / TICKS_PER_SECOND;
const OUT = FIELD.height + BALL.radius;
/** The orange pegs that lightning strikes, and the shots that have the long guide. */
const GIFTS = { lightning: 3, guide: 2 } as const;
/** A twin goes the other way, at least this fast, so that the two part. */
const TWINS = { most: 7, leastSpeed: 120 } as const;

type Ending = 'fell' | 'caught' | 'stuck';

/** One play. The rules, the aim guide and the play-tester all run this same code. */
export class Board implements Collisions {
  readonly field: Field;
  readonly version: number;
  /** 1 for each peg that has been lit, in this shot or an earlier one. */
  readonly lit: Uint8Array;
  readonly gone: Uint8Array;
  status: Scene['status'] = 'aiming';
  flight: Flight | null = null;
  twins: Flight[] = [];
  /** What the player has whose turn it is, and in a duel the other. */
  side: Side;
  rival: Side | null = null;
  turn: Seat = 0;
  shotsFired = 0;
  aim = 0;
  progress = 0;
  ticks = 0;
  happenings: Happening[] = [];
  knocks = 0;
  bonus: number | null = null;
  shotScore = 0;
  readonly #isArcade: boolean;
  #orangeLit = 0;
  /** The ball that is being moved. */
  #ball!: Flight;

  constructor(field: Field, version: number = NEWEST_VERSION) {
    const { objects, shots, power, duel, scoring } = field.design;
    this.field = field;
    this.version = version;
    this.lit = new Uint8Array(objects.length);
    this.gone = new Uint8Array(objects.length);
    const first = power === undefined || power === 'choice' ? 'blast' : power;
    this.side = { score: 0, shotsLeft: shots, power: first, fire: 0, guide: 0 };
    if (duel) this.rival = copySide(this.side);
    this.#isArcade = scoring === 'arcade';
    if (this.#isArcade) this.bonus = bonusAmong(field.blue, 0);
  }

  /** A board to try things on, as a scene of this field has it. */
  static from(field: Field, scene: Scene): Board {
    const { turn = 0, fates } = scene;
    const board = new Board(field, scene.version ?? 1);
    board.#take(scene, sideInPlay(scene), scene.sides?.[1 - turn]);
    for (let index = 0; index < fates.length; index++) {
      board.lit[index] = Number(fates[index] !== Fate.standing);
      board.gone[index] = Number(fates[index] === Fate.gone);
    }
    board.#orangeLit = field.orange.filter((peg) => board.lit[peg]).length;
    return board;
  }

  copy(): Board {
    const board = new Board(this.field, this.version);
    board.#take(this, this.side, this.rival);
    board.lit.set(this.lit);
    board.gone.set(this.gone);
    board.#orangeLit = this.#orangeLit;
    return board;
  }

  get score(): number {
    return this.side.score;
  }

  get shotsLeft(): number {
    return this.side.shotsLeft;
  }

  get nextPower(): Power {
    return this.side.power;
  }

  /** By seat. */
  get sides(): Side[] {
    return !this.rival ? [this.side] : this.turn === 0 ? [this.side, this.rival] : [this.rival, this.side];
  }

  scene(seat: Seat | null = 0): Scene {
    return sceneOf(this, seat);
  }

  launch(aim: number, power?: Power): void {
    const { x, y } = CANNON;
    const [vx, vy] = [BALL.launchSpeed * sine(aim / 10), BALL.launchSpeed * cosine(aim / 10)];
    const { side } = this;
    this.flight = copyFlight({ x, y, vx, vy, age: 0, markX: x, markY: y, lingered: 0, ghost: false });
    this.#ball = this.flight;
    if (this.#isArcade) this.flight.trail = FRESH_TRAIL;
    if (side.fire > 0) {
      side.fire--;
      this.flight.fire = true;
    }
    if (side.guide > 0) side.guide--;
    if (power) side.power = power;
    side.shotsLeft--;
    this.status = 'flying';
    this.aim = aim | 0;
    this.shotsFired++;
    this.happenings = [];
    this.knocks = 0;
    this.shotScore = 0;
  }

  tick(): void {
    this.ticks++;
    if (!this.flight) return;
    if (this.twins.length === 0) return this.#fly(this.flight);
    for (const ball of [this.flight, ...this.twins]) this.#fly(ball);
  }

  /** Lets the bucket and the groups move on, while no ball is in play. */
  wait(ticks: number): void {
    // A random number is not held as an integer, and would slow every sum that the physics does with the time.
    this.ticks = (this.ticks + ticks) | 0;
  }

  /** Launches, and runs the shot to its end. */
  shoot(aim: number, power?: Power): void {
    this.launch(aim, power);
    while (this.flight) this.tick();
  }

  enter(object: number): boolean {
    const ball = this.#ball;
    const exit = this.field.exits[object];
    if (exit) {
      ball.x = exit.x;
      ball.y = exit.y;
      if (ball.trail) ball.trail = { ...FRESH_TRAIL, last: 'portal' };
      this.happenings.push({ kind: 'portal', object });
      return true;
    }
    if (!ball.fire || !this.field.colours[object]) return false;
    if (this.lit[object] === 0) this.#hit(object);
    this.gone[object] = 1;
    return true;
  }

  touch(object: number, contact: Contact): void {
    if (object !== WALL && this.lit[object] === 0 && this.field.colours[object]) return this.#hit(object);
    const ball = this.#ball;
    noteBounce(ball, this.version);
    const kind = object === WALL ? 'wall' : this.field.design.objects[object]!.kind;
    if (kind === 'bumper') {
      part(ball, contact, BUMPER_KICK);
      limitSpeed(ball, BALL.topSpeed);
      this.happenings.push({ kind: 'bumped', object });
    } else {
      this.knocks++;
    }
    if (ball.trail) ball.trail = trailOff(kind, ball.trail);
  }

  #fly(ball: Flight): void {
    this.#ball = ball;
    ball.vy += BALL.gravity * TICK;
    limitSpeed(ball, BALL.topSpeed);
    const wasAbove = ball.y < BUCKET.top;
    this.field.arena.move(ball, TICK, this, this.ticks - 1);
    const ending = ball.y >= BUCKET.top ? this.#comeDown(ball, wasAbove) : undefined;
    if (ending) this.#endBall(ball, ending);
    else if (isStuck(ball, this.version)) this.#endBall(ball, 'stuck');
  }

  /** A ghost ball passes through the bucket and the bowls, since it has a second descent to come. */
  #comeDown(ball: Flight, wasAbove: boolean): Ending | undefined {
    if (ball.ghost) {
      if (ball.y <= OUT) return undefined;
      ball.y = BALL.radius;
      ball.ghost = false;
      noteFeat(ball, this.version);
      if (ball.trail) ball.trail = FRESH_TRAIL;
      this.happenings.push({ kind: 'returned' });
    } else if (this.#isFinale) {
      const bowl = bowlAt(ball.x);
      award(this, { kind: 'bowl', bowl, points: BOWLS[bowl]! });
      return 'fell';
    } else if (wasAbove && this.#isOverBucket(ball)) {
      if (this.#isArcade && this.side.shotsLeft === 0) awardTrick(this, ball, 'last-gasp');
      this.side.shotsLeft++;
      return 'caught';
    }
    return ball.y > OUT ? 'fell' : undefined;
  }

  #isOverBucket({ x }: Flight): boolean {
    return this.field.design.goal === 'orange' && Math.abs(x - bucketAt(this.ticks)) <= BUCKET.width / 2;
  }

  get #isFinale(): boolean {
    return this.#isArcade && !this.rival && this.progress >= this.field.target;
  }

  get multiplier(): number {
    return multiplierAt(this.#orangeLit, this.field.orange.length);
  }

  /** The ball itself has reached a peg or a brick that was not lit. */
  #hit(object: number): void {
    const greens: number[] = [];
    noteFeat(this.#ball, this.version);
    this.#light(object, greens);
    // A blast adds the green pegs that it lights to the end of this queue.
    for (const green of greens) this.#empower(green, greens);
    if (this.#ball.trail) judgeTricks(this, this.#ball, object, this.#ball.trail);
  }

  #light(object: number, greens: number[]): void {
    if (this.lit[object] === 1) return;
    const colour = this.field.colours[object]!;
    this.lit[object] = 1;
    this.progress += this.field.design.goal === 'score' ? POINTS[colour] : Number(colour === 'orange');
    if (this.#isArcade) {
      const points = (object === this.bonus ? BONUS_POINTS : POINTS[colour]) * this.multiplier;
      award(this, { kind: 'lit', object, points });
    } else {
      this.side.score += POINTS[colour];
      this.happenings.push({ kind: 'lit', object });
    }
    if (colour === 'orange') this.#orangeLit++;
    if (colour === 'green') greens.push(object);
  }

  #empower(green: number, greens: number[]): void {
    const { field, side, ticks } = this;
    const { power } = side;
    const ball = this.#ball;
    if (!field.design.power) side.power = power === 'blast' ? 'ghost' : 'blast';
    this.happenings.push({ kind: power, object: green });
    if (power === 'blast') {
      for (const near of field.near(green, ticks)) this.#light(near, greens);
    } else if (power === 'lightning') {
      const standing = field.orange.filter((peg) => this.lit[peg] === 0);
      for (const peg of field.nearest(green, standing, ticks).slice(0, GIFTS.lightning))
        this.#light(peg, greens);
    } else if (power === 'twin') {
      const twin = copyFlight(ball);
      twin.vx = (ball.vx > 0 ? -1 : 1) * Math.max(TWINS.leastSpeed, Math.abs(ball.vx));
      if (twin.trail) twin.trail = FRESH_TRAIL;
      if (this.twins.length < TWINS.most) this.twins.push(twin);
    } else if (power === 'ghost') ball.ghost = true;
    else if (power === 'fire') side.fire++;
    else side.guide += GIFTS.guide;
  }

  #endBall(ball: Flight, kind: Ending): void {
    if (ball === this.flight) this.flight = this.twins.shift() ?? null;
    else this.twins.splice(this.twins.indexOf(ball), 1);
    if (!this.flight) this.#endShot();
    this.happenings.push({ kind });
  }

  #endShot(): void {
    const { side, rival, field, lit } = this;
    this.gone.set(lit);
    if (this.#isFinale && side.shotsLeft > 0)
      award(this, { kind: 'spare', points: side.shotsLeft * SPARE_SHOT_POINTS });
    const isOut = side.shotsLeft + (rival?.shotsLeft ?? 0) === 0;
    if (this.progress >= field.target || (rival && isOut)) this.status = 'won';
    else this.status = isOut ? 'lost' : 'aiming';
    if (this.status !== 'aiming') return;
    const blue = this.#isArcade && field.blue.filter((peg) => lit[peg] === 0);
    if (blue) this.bonus = bonusAmong(blue, this.shotsFired);
    if (rival && rival.shotsLeft > 0) [this.side, this.rival, this.turn] = [rival, side, 1 - this.turn];
  }

  #take(from: Board | Scene, side: Side, rival: Side | null | undefined): void {
    this.status = from.status;
    this.flight = from.flight && copyFlight(from.flight);
    for (const twin of from.twins ?? []) this.twins.push(copyFlight(twin));
    this.side = copySide(side);
    this.rival = rival ? copySide(rival) : null;
    this.turn = from.turn ?? 0;
    this.shotsFired = from.shotsFired;
    this.aim = from.aim;
    this.progress = from.progress;
    this.ticks = from.ticks;
    this.happenings = [...from.happenings];
    this.knocks = from.knocks;
    this.bonus = from.bonus ?? null;
    this.shotScore = from.shotScore ?? 0;
  }
}
