import type { Seat } from '../../../core/contract.ts';
import { oneOf } from '../../../core/random.ts';
import { TOUCHING } from '../../../kits/physics/shapes.ts';
import {
  type Bubble,
  type Content,
  EMPTY,
  type Load,
  mustGo,
  type Power,
  ROCKET,
  Special,
} from './bubbles.ts';
import { chance, Stream } from './chance.ts';
import { copyDesign, type Design } from './design.ts';
import { CONTACT, fly, type Meeting, newShot, RELOAD_TICKS, TICKS_PER_SECOND } from './flight.ts';
import { type Cell, type Grid, gridOf, RADIUS } from './grid.ts';
import { Clearing, POINTS } from './landing.ts';
import { drawColour, drawLoad, recoloured } from './loads.ts';
import { drawRow, hastened, type Mode, ticksBeforeRow } from './modes.ts';
import { cellFor, newParcel } from './parcels.ts';
import { refuseFiring, ticksUntilHurried } from './refuse.ts';
import {
  type Burst,
  type Cannon,
  copyBurst,
  copyCannon,
  copyParcel,
  copyShot,
  type NextRow,
  type Parcel,
  type Scene,
  type Shot,
  type Status,
  STRAIGHT_UP,
} from './scene.ts';
import { placesForStray, STRAY_TICKS } from './strays.ts';

const BURST_TICKS = TICKS_PER_SECOND / 2;
/** A game with no clock still ends, so that no recording takes long to check. */
const LONGEST_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND;
/** A new row or a parcel waits this long for a shot in the air, so as not to spoil its aim. */
const COURTESY_TICKS = TICKS_PER_SECOND;
const POWERS: readonly Power[] = [Special.bomb, Special.lightning, Special.star];

/** One play. The rules, the aim guide and the play-tester all run this same code. */
export class Board {
  readonly design: Design;
  readonly seed: number;
  grid: Grid;
  contents: Content[];
  cannons: Cannon[] = [];
  shots: Shot[] = [];
  status: Status = 'playing';
  ticks = 0;
  score = 0;
  bursts: Burst[] = [];
  descents = 0;
  /** Shots until the ceiling comes down. */
  ceilingIn: number;
  nextRow: NextRow | undefined;
  incoming: Parcel[] = [];
  #burstCount = 0;
  #mysteries = 0;

  private constructor(design: Design, seed: number, contents: Content[]) {
    this.design = design;
    this.grid = gridOf(design);
    this.seed = seed;
    this.contents = contents;
    this.ceilingIn = design.ceiling ?? Infinity;
  }

  static dealt(design: Design, seed: number): Board {
    const board = new Board(design, seed, gridOf(design).read(design.rows));
    const opening = new Clearing(board.grid, board.contents);
    opening.dropFloating();
    board.#note('opening', 0, opening, 0);
    if (design.mode) board.#drawNextRow(design.mode);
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
    const { clock, seconds } = this.design;
    return (clock === false ? LONGEST_TICKS : seconds * TICKS_PER_SECOND) - this.ticks;
  }

  /** False from the start for a level with nothing to clear, which cannot be played. */
  get hasWork(): boolean {
    return this.contents.some(mustGo);
  }

  scene(seat: Seat | null): Scene {
    const { design, descents, ceilingIn, nextRow } = this;
    return {
      design: copyDesign(design),
      seat,
      status: this.status,
      cells: this.contents.join(''),
      cannons: this.cannons.map(copyCannon),
      shots: this.shots.map(copyShot),
      ticks: this.ticks,
      score: this.score,
      bursts: this.bursts.map(copyBurst),
      ...(descents > 0 && { descents }),
      ...(design.ceiling !== undefined && { ceilingIn }),
      ...(nextRow && { nextRow: { ...nextRow } }),
      ...(design.mode === 'duel' && { incoming: this.incoming.map(copyParcel) }),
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
    if (!this.design.mode) this.score += POINTS.shot;
  }

  tick(): void {
    const meetings =
      this.shots.length > 0 ? fly(this.grid, this.contents, this.shots, this.ticks) : undefined;
    this.ticks++;
    while (this.bursts[0] && this.ticks - this.bursts[0].tick > BURST_TICKS) this.bursts.shift();
    if (meetings?.length) this.#resolve(meetings);
    if (this.status !== 'playing') return;
    if (this.ticksLeft === 0) this.status = 'out-of-time';
    else this.#press();
  }

  /** The bubbles that fell in the last tick. */
  justDropped(): Bubble[] {
    if (this.bursts.at(-1)?.tick !== this.ticks) return [];
    return this.bursts
      .filter(({ tick }) => tick === this.ticks)
      .flatMap(({ removals }) => removals.filter(({ how }) => how === 'dropped').map(({ bubble }) => bubble));
  }

  /** Puts the rival's bubbles on their way here. */
  expect(bubbles: readonly Bubble[]): void {
    for (const bubble of bubbles)
      this.incoming.push(newParcel(this.grid, bubble, this.ticks, this.incoming.at(-1)));
  }

  /** All that the game does of its own accord. */
  #press(): void {
    const { clock, strays, hurry, mode } = this.design;
    if (this.ticks % STRAY_TICKS === 0 && clock !== false && strays !== false) this.#appear();
    if (this.incoming[0] && this.#isDue(this.incoming[0])) this.#arrive(this.incoming.shift()!);
    if (this.ceilingIn <= 0) {
      this.ceilingIn += this.design.ceiling!;
      this.#descend();
    }
    if (mode && this.#isDue(this.nextRow!)) this.#addRow(mode);
    if (!hurry || this.status !== 'playing') return;
    this.cannons.forEach(({ aim }, seat) => {
      if (ticksUntilHurried(this, seat) <= 0 && !refuseFiring(this, seat)) this.fire(seat, aim);
    });
  }

  #isDue({ at }: Parcel | NextRow): boolean {
    return this.ticks >= at + (this.shots.length > 0 ? COURTESY_TICKS : 0);
  }

  #addRow(mode: Mode): void {
    const { columns } = this.grid;
    const row = this.grid.read([this.nextRow!.cells]).slice(0, columns);
    this.contents = [...row, ...this.contents.slice(0, -columns)];
    this.#descend();
    this.#drawNextRow(mode);
  }

  #descend(): void {
    const grid = (this.grid = gridOf(this.design, ++this.descents));
    this.#note('descended', 0);
    const lowest = this.contents.findLastIndex((content) => content !== EMPTY);
    if (grid.rowOf(lowest) >= grid.safeRows) this.status = 'over-the-line';
  }

  #drawNextRow(mode: Mode): void {
    const nth = this.descents + 1;
    const cells = drawRow(mode, nth, this.grid.lengthOf(1), chance(this.seed, Stream.rows, nth));
    const at = this.ticks + ticksBeforeRow(mode, this.ticks);
    this.nextRow = hastened(mode, { at, cells }, this.contents, this.ticks);
  }

  #arrive(parcel: Parcel): void {
    const cell = cellFor(this.grid, this.contents, parcel);
    if (cell === undefined) return;
    this.contents[cell] = parcel.bubble;
    this.#note('arrived', cell);
  }

  /** In firing order. A win prevails over any loss in the same tick. */
  #resolve(meetings: Meeting[]): void {
    if (meetings.length > 1) meetings.sort((a, b) => this.shots.indexOf(a.shot) - this.shots.indexOf(b.shot));
    const { chainsaw, clock, mode } = this.design;
    for (const meeting of meetings) {
      const [{ shot }, hadWork] = [meeting, this.hasWork];
      if (meeting.kind === 'passed') {
        this.#knockDown(meeting.cell);
      } else if (meeting.kind === 'sawn' && chainsaw !== 'blunt') {
        this.status = 'sawn';
      } else if (meeting.kind !== 'touched' || this.#land(shot)) {
        if (meeting.kind === 'sawn') this.#note('cut', 0);
        this.shots.splice(this.shots.indexOf(shot), 1);
        this.ceilingIn--;
      }
      if (this.hasWork) continue;
      if (mode === 'endless') {
        if (hadWork) this.#sweep();
        continue;
      }
      this.status = 'won';
      if (clock !== false) this.score += POINTS.secondLeft * Math.floor(this.ticksLeft / TICKS_PER_SECOND);
      return;
    }
    for (const cannon of this.design.recolour ? this.cannons : []) {
      cannon.loaded = recoloured(cannon.loaded, this.contents);
      cannon.next = recoloured(cannon.next, this.contents);
    }
    if (mode) this.nextRow = hastened(mode, this.nextRow!, this.contents, this.ticks);
  }

  /** The next row comes at once, or three shots at the bare ceiling would earn the bonus again. */
  #sweep(): void {
    this.#note('swept', 0, undefined, POINTS.swept);
    this.nextRow = { at: this.ticks - COURTESY_TICKS, cells: this.nextRow!.cells };
  }

  /** Returns false if an earlier landing in this tick took away what the shot had touched, so that it flies on. */
  #land({ x, y, load }: Shot): boolean {
    const { grid, contents } = this;
    const isHeld =
      y - grid.top <= RADIUS + TOUCHING ||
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
    if (grid.rowOf(cell) >= grid.safeRows && contents[cell] !== EMPTY) this.status = 'over-the-line';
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
    const places = placesForStray(grid, contents, this.shots);
    if (places.length === 0) return;
    const below = chance(this.seed, Stream.appearing, this.ticks / STRAY_TICKS);
    const cell = oneOf(places, below);
    contents[cell] = drawColour(contents, below);
    this.#note('appeared', cell);
  }

  #load(seat: Seat, nth: number): Load {
    return drawLoad(this.design, this.contents, chance(this.seed, Stream.cannon + seat, nth));
  }

  #note(kind: Burst['kind'], cell: Cell, clearing?: Clearing, points = 0): void {
    const { removals = [], firings = [] } = clearing ?? {};
    const { ticks: tick, descents } = this;
    this.score += points;
    this.bursts.push({ number: ++this.#burstCount, tick, kind, cell, removals, firings, points, descents });
  }

  #take(from: Scene | Board): this {
    this.cannons = from.cannons.map(copyCannon);
    this.shots = from.shots.map(copyShot);
    this.status = from.status;
    this.ticks = from.ticks;
    this.score = from.score;
    this.descents = from.descents ?? 0;
    if (this.descents > 0) this.grid = gridOf(this.design, this.descents);
    this.ceilingIn = from.ceilingIn ?? Infinity;
    this.nextRow = from.nextRow;
    this.incoming = [...(from.incoming ?? [])];
    return this;
  }
}
