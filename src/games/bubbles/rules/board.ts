import type { Seat } from '../../../core/contract.ts';
import { type Below, oneOf } from '../../../core/random.ts';
import { TOUCHING } from '../../../kits/physics/shapes.ts';
import {
  type Colour,
  COLOURS,
  type Content,
  EMPTY,
  type Load,
  mustGo,
  type Power,
  ROCKET,
  Special,
} from './bubbles.ts';
import { chance, Stream } from './chance.ts';
import { CONTACT, fly, type Meeting, newShot, TICKS_PER_SECOND } from './flight.ts';
import { type Cell, DIAMETER, type Grid, gridOf, RADIUS, SAFE_ROWS } from './grid.ts';
import { Clearing, POINTS } from './landing.ts';
import {
  type Burst,
  type Cannon,
  copyBurst,
  copyCannon,
  copyShot,
  type Scene,
  type Shot,
  type Status,
  STRAIGHT_UP,
} from './scene.ts';
import type { Design } from './setup.ts';

export const RELOAD_TICKS = 15;
const ROCKET_ODDS = 10;
const APPEARING_TICKS = 20 * TICKS_PER_SECOND;
const BURST_TICKS = TICKS_PER_SECOND / 2;
const POWERS: readonly Power[] = [Special.bomb, Special.lightning, Special.star];

/** One play. The rules, the aim guide and the play-tester all run this same code. */
export class Board {
  readonly design: Design;
  readonly grid: Grid;
  readonly seed: number;
  contents: Content[];
  cannons: Cannon[] = [];
  shots: Shot[] = [];
  status: Status = 'playing';
  ticks = 0;
  score = 0;
  bursts: Burst[] = [];
  #burstCount = 0;
  #mysteries = 0;

  private constructor(design: Design, seed: number, contents: Content[]) {
    this.design = design;
    this.grid = gridOf(design);
    this.seed = seed;
    this.contents = contents;
  }

  static dealt(design: Design, seed: number): Board {
    const board = new Board(design, seed, gridOf(design).read(design.rows));
    const opening = new Clearing(board.grid, board.contents);
    opening.dropFloating();
    board.#note('opening', 0, opening, 0);
    board.cannons = Array.from({ length: design.cannons }, (_, seat) => {
      return {
        loaded: board.#load(seat, 0),
        next: board.#load(seat, 1),
        readyAt: 0,
        aim: STRAIGHT_UP,
        fired: 0,
      };
    });
    return board;
  }

  /** A board to try things on, as a scene has it. The scene does not tell the real seed, so one is made up. */
  static imagined(scene: Scene, seed = 0): Board {
    return new Board(scene.design, seed, gridOf(scene.design).read([scene.cells])).#take(scene);
  }

  copy(): Board {
    const board = new Board(this.design, this.seed, [...this.contents]).#take(this);
    board.#burstCount = this.#burstCount;
    board.#mysteries = this.#mysteries;
    return board;
  }

  get ticksLeft(): number {
    return this.design.seconds * TICKS_PER_SECOND - this.ticks;
  }

  /** False from the start for a level with nothing to clear, which cannot be played. */
  get hasWork(): boolean {
    return this.contents.some(mustGo);
  }

  scene(seat: Seat | null): Scene {
    const { name, grid, cannons, seconds, rows } = this.design;
    return {
      design: { name, grid, cannons, seconds, rows: [...rows] },
      seat,
      status: this.status,
      cells: this.contents.join(''),
      cannons: this.cannons.map(copyCannon),
      shots: this.shots.map(copyShot),
      ticks: this.ticks,
      score: this.score,
      bursts: this.bursts.map(copyBurst),
    };
  }

  /** The cannon must be ready. */
  fire(seat: Seat, aim: number): void {
    const { loaded, next, fired } = this.cannons[seat]!;
    this.shots.push(newShot(this.design.cannons, seat, aim, loaded, this.ticks));
    this.cannons[seat] = {
      loaded: next,
      next: this.#load(seat, fired + 2),
      readyAt: this.ticks + RELOAD_TICKS,
      aim,
      fired: fired + 1,
    };
    this.score += POINTS.shot;
  }

  tick(): void {
    const meetings =
      this.shots.length > 0 ? fly(this.grid, this.contents, this.shots, this.ticks) : undefined;
    this.ticks++;
    while (this.bursts[0] && this.ticks - this.bursts[0].tick > BURST_TICKS) this.bursts.shift();
    if (meetings?.length) this.#resolve(meetings);
    if (this.status !== 'playing') return;
    if (this.ticksLeft === 0) this.status = 'out-of-time';
    else if (this.ticks % APPEARING_TICKS === 0) this.#appear();
  }

  /** In firing order. A win prevails over any loss in the same tick. */
  #resolve(meetings: Meeting[]): void {
    if (meetings.length > 1) meetings.sort((a, b) => this.shots.indexOf(a.shot) - this.shots.indexOf(b.shot));
    for (const meeting of meetings) {
      const { shot } = meeting;
      if (meeting.kind === 'passed') {
        this.#knockDown(meeting.cell);
      } else if (meeting.kind === 'sawn') {
        this.status = 'sawn';
      } else if (meeting.kind === 'gone' || this.#land(shot)) {
        this.shots.splice(this.shots.indexOf(shot), 1);
      }
      if (this.hasWork) continue;
      this.status = 'won';
      this.score += POINTS.secondLeft * Math.floor(this.ticksLeft / TICKS_PER_SECOND);
      return;
    }
  }

  /** Returns false if an earlier landing in this tick took away what the shot had touched, so that it flies on. */
  #land({ x, y, load }: Shot): boolean {
    const { grid, contents } = this;
    const isHeld =
      y <= RADIUS + TOUCHING ||
      grid.within(CONTACT + TOUCHING, x, y).some((cell) => contents[cell] !== EMPTY);
    const cell = isHeld ? grid.nearestOpen(contents, x, y) : undefined;
    if (cell === undefined || load === ROCKET) return false;
    const clearing = new Clearing(grid, contents);
    clearing.land(
      cell,
      load,
      () => POWERS[chance(this.seed, Stream.mystery, this.#mysteries++)(POWERS.length)]!,
    );
    this.#note('landed', cell, clearing, clearing.points);
    if (grid.rowOf(cell) >= SAFE_ROWS && contents[cell] !== EMPTY) this.status = 'over-the-line';
    return true;
  }

  #knockDown(cell: Cell): void {
    // It may have fallen earlier in this tick.
    if (this.contents[cell] === EMPTY) return;
    const clearing = new Clearing(this.grid, this.contents);
    clearing.remove(cell, 'dropped', 0);
    clearing.dropFloating();
    this.#note('rocket', cell, clearing, clearing.points);
  }

  #appear(): void {
    const { grid, contents } = this;
    const isClear = (cell: Cell): boolean =>
      this.shots.every(({ x, y }) => grid.squaredDistance(cell, x, y) >= DIAMETER * DIAMETER);
    const places = grid.cells.filter(
      (cell) => grid.rowOf(cell) < SAFE_ROWS && grid.isOpen(contents, cell) && isClear(cell),
    );
    if (places.length === 0) return;
    const below = chance(this.seed, Stream.appearing, this.ticks / APPEARING_TICKS);
    const cell = oneOf(places, below);
    contents[cell] = this.#colour(below);
    this.#note('appeared', cell, new Clearing(grid, contents), 0);
  }

  #load(seat: Seat, nth: number): Load {
    const below = chance(this.seed, Stream.cannon + seat, nth);
    return below(ROCKET_ODDS) === 0 ? ROCKET : this.#colour(below);
  }

  #colour(below: Below): Colour {
    const present = COLOURS.filter((colour) => this.contents.includes(colour));
    const choices = present.length > 0 ? present : COLOURS.slice(0, 4);
    return oneOf(choices, below);
  }

  #note(kind: Burst['kind'], cell: Cell, { removals, firings }: Clearing, points: number): void {
    this.score += points;
    this.bursts.push({ number: ++this.#burstCount, tick: this.ticks, kind, cell, removals, firings, points });
  }

  #take(from: Pick<Scene, 'cannons' | 'shots' | 'status' | 'ticks' | 'score'>): this {
    this.cannons = from.cannons.map(copyCannon);
    this.shots = from.shots.map(copyShot);
    this.status = from.status;
    this.ticks = from.ticks;
    this.score = from.score;
    return this;
  }
}
