// With few layouts left, every line of play can be tried, and the move that wins in most of them is the best.
import type { Cell } from '../rules/grid.ts';
import { MINE } from '../rules/minefield.ts';
import type { Budget } from './budget.ts';
import { type Position, SAFE, UNKNOWN } from './position.ts';

/** What a cell may show: 0 to 8, or a mine. */
const FACES = MINE + 1;

/**
 * The best guess among `cells`, which hold `mines` mines and share no number and no side with another unknown
 * cell. Undefined if the budget runs out.
 */
export function bestInEndgame(
  position: Position,
  cells: readonly Cell[],
  mines: number,
  budget: Budget,
): Cell | undefined {
  const layouts = listLayouts(position, cells, mines, budget);
  if (budget.isSpent) return undefined;
  const search = new Search(layouts, cells.length, budget);
  const best = search.bestMove();
  return budget.isSpent ? undefined : cells[best];
}

/** For each layout in turn, what each of the cells would show, less the mines that are known already. */
function listLayouts(position: Position, cells: readonly Cell[], mines: number, budget: Budget): number[] {
  const { states, needs } = position;
  const minesElsewhere = position.minesLeft - mines;
  const unknownElsewhere = position.unknown - cells.length;
  const faces: number[] = [];

  function fill(from: number): void {
    const left = position.minesLeft - minesElsewhere;
    if (left < 0 || left > position.unknown - unknownElsewhere || !budget.spend(40)) return;
    while (from < cells.length && states[cells[from]!] !== UNKNOWN) from++;
    if (from === cells.length) {
      for (const cell of cells) faces.push(states[cell] === MINE ? MINE : 0 - needs[cell]!);
      return;
    }
    const known = position.learnt.length;
    for (const state of [MINE, SAFE]) {
      position.learn(cells[from]!, state);
      if (position.followUp() === undefined) fill(from + 1);
      position.rewind(known);
    }
  }
  fill(0);
  return faces;
}

/** Sets of layouts are stretches of one list, and a move sorts a stretch into a new one by what it shows. */
class Search {
  readonly #layouts: number;
  readonly #cells: number;
  readonly #budget: Budget;
  /** By cell, then by layout. */
  readonly #faces: Uint8Array;
  /** The sum of its layouts' tags names a set. */
  readonly #tags: Float64Array;
  readonly #known = new Map<number, number>();
  readonly #sets: Int32Array;
  #move = 0;

  constructor(faces: readonly number[], cells: number, budget: Budget) {
    const layouts = faces.length / cells;
    this.#layouts = layouts;
    this.#cells = cells;
    this.#budget = budget;
    this.#faces = new Uint8Array(faces.length);
    for (let at = 0; at < faces.length; at++)
      this.#faces[(at % cells) * layouts + ((at / cells) | 0)] = faces[at]!;
    this.#tags = new Float64Array(layouts);
    for (let layout = 0, seed = 1; layout < layouts; layout++) {
      // Lehmer's generator. The high and low parts make 40 bits, so that sums stay exact.
      const high = (seed = (seed * 48_271) % 0x7fff_ffff);
      this.#tags[layout] = high * 512 + ((seed = (seed * 48_271) % 0x7fff_ffff) % 512);
    }
    this.#sets = new Int32Array(layouts * (cells + 2));
    for (let layout = 0; layout < layouts; layout++) this.#sets[layout] = layout;
  }

  bestMove(): number {
    const cells = Array.from({ length: this.#cells }, (_, cell) => cell);
    this.#search(0, this.#layouts, this.#layouts, cells);
    return this.#move;
  }

  /** In how many of a set's layouts the best play wins. The list is free from `top`. */
  #wins(start: number, end: number, top: number, cells: readonly number[]): number {
    if (end - start === 1) return 1;
    let name = 0;
    for (let at = start; at < end; at++) name += this.#tags[this.#sets[at]!]!;
    let wins = this.#known.get(name);
    if (wins === undefined) this.#known.set(name, (wins = this.#search(start, end, top, cells)));
    return wins;
  }

  #search(start: number, end: number, top: number, cells: readonly number[]): number {
    const size = end - start;
    const faces = this.#faces;
    const sets = this.#sets;
    if (!this.#budget.spend(size * cells.length + 60)) return 0;

    // A cell that can show only one number tells nothing, now or later.
    const telling: number[] = [];
    const moves: number[] = [];
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index]!;
      const row = cell * this.#layouts;
      let shown = 0;
      let mines = 0;
      for (let at = start; at < end; at++) {
        const bit = 1 << faces[row + sets[at]!]!;
        shown |= bit;
        mines += bit >> MINE;
      }
      shown &= ~(1 << MINE);
      if ((shown & (shown - 1)) === 0) continue;
      if (mines === 0) return this.#play(cell, start, end, top, telling.concat(cells.slice(index + 1)), 0);
      telling.push(cell);
      // Sorted as it grows, safest first.
      const move = mines * this.#cells + cell;
      let place = moves.length;
      for (; place > 0 && moves[place - 1]! > move; place--) moves[place] = moves[place - 1]!;
      moves[place] = move;
    }

    let most = 1;
    let best = telling[0] ?? cells[0]!;
    for (const move of moves) {
      if (size - Math.floor(move / this.#cells) <= most) break;
      const wins = this.#play(move % this.#cells, start, end, top, telling, most);
      if (wins > most) [most, best] = [wins, move % this.#cells];
    }
    this.#move = best;
    return most;
  }

  /** The wins after opening a cell. It gives up as soon as they cannot be more than `toBeat`. */
  #play(
    cell: number,
    start: number,
    end: number,
    top: number,
    cells: readonly number[],
    toBeat: number,
  ): number {
    const faces = this.#faces;
    const sets = this.#sets;
    const row = cell * this.#layouts;
    const ends = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    for (let at = start; at < end; at++) ends[faces[row + sets[at]!]!]!++;
    let wins = end - start - ends[MINE]!;
    for (let face = 0, next = top; face < FACES; face++) {
      const count = ends[face]!;
      ends[face] = next;
      next += count;
    }
    for (let at = start; at < end; at++) sets[ends[faces[row + sets[at]!]!]!++] = sets[at]!;
    for (let face = 0, from = top; face < MINE && wins > toBeat; from = ends[face++]!) {
      const to = ends[face]!;
      if (to > from) wins -= to - from - this.#wins(from, to, ends[MINE - 1]!, cells);
    }
    return wins;
  }
}
