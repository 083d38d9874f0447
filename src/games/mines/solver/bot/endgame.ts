// With few layouts left, lines of play can be tried on them all, and the move that wins in most is the best.
import { lowestBit } from '../../../../core/maths.ts';
import type { Cell } from '../../rules/grid.ts';
import type { Budget } from '../logic/budget.ts';
import { type LayoutList, listLayouts, PLANES } from './layout-list.ts';
import type { Position } from '../logic/position.ts';

export type Ending = { readonly cell: Cell; readonly chanceToWin: number };

/** A search that tries only the `first` moves, and after those only the `width` safest at each guess. */
export type Narrowing = { readonly first: readonly Cell[]; readonly width: number };

const SET_WORK = 10;
const GUESS_WORK = 60;
export const MOST_CELLS = 128;

/**
 * The best guess among at most MOST_CELLS `cells`, which hold `mines` mines and share no number and no side with another unknown
 * cell. Those beside numbers come first. Undefined if the budget runs out.
 */
export function bestInEndgame(
  position: Position,
  cells: readonly Cell[],
  mines: number,
  budget: Budget,
  { first, width }: Narrowing = { first: cells, width: cells.length },
): Ending | undefined {
  const layouts = listLayouts(position, cells, mines, budget);
  if (budget.isSpent) return undefined;
  const search = new Search(
    layouts,
    first.map((cell) => cells.indexOf(cell)),
    width,
    budget,
  );
  const wins = search.wins(0, layouts.length, 0, 0);
  return budget.isSpent ? undefined : { cell: cells[search.firstMove]!, chanceToWin: wins / layouts.length };
}

// Working space, by word and by cell, for the set that was last looked at.
const telling = new Int32Array((PLANES * MOST_CELLS) / 32);
const minesIn = new Int32Array(MOST_CELLS);
/** By depth: the moves to try, and by word the cells that are no better than one that has been tried. */
const moves = new Int32Array(MOST_CELLS * MOST_CELLS);
const outdone = new Int32Array(MOST_CELLS * telling.length);

/** A set of layouts is a stretch of one list. Learning something sorts the stretch into two. */
class Search {
  firstMove: number;
  readonly #firstMoves: readonly number[];
  readonly #width: number;
  readonly #bits: Int32Array;
  readonly #stride: number;
  readonly #budget: Budget;
  /** Where each layout's bits are. */
  readonly #order: Int32Array;
  /** By the name of a set: its wins, or minus the most that they can be. */
  readonly #known = new Map<number, number>();

  constructor(
    { length, stride, bits }: LayoutList,
    firstMoves: readonly number[],
    width: number,
    budget: Budget,
  ) {
    // If no cell can tell anything, any will do.
    this.firstMove = firstMoves[0]!;
    this.#firstMoves = firstMoves;
    this.#width = width;
    this.#bits = bits;
    this.#stride = stride;
    this.#budget = budget;
    this.#order = new Int32Array(length);
    for (let layout = 0; layout < length; layout++) this.#order[layout] = layout * stride;
  }

  /**
   * In how many of a set's layouts the best play wins, after `depth` guesses. If that is no more than `toBeat`,
   * the answer is only some number from there up to `toBeat`.
   */
  wins(start: number, end: number, toBeat: number, depth: number): number {
    const size = end - start;
    if (size === 1 || size <= toBeat) return size;
    const bits = this.#bits;
    const order = this.#order;
    for (let word = 0; word < this.#stride; word += PLANES) {
      let mined = 0;
      let ones = 0;
      let twos = 0;
      let fours = 0;
      let noOnes = 0;
      let noTwos = 0;
      let noFours = 0;
      for (let at = start; at < end; at++) {
        const layout = order[at]! + word;
        const mines = bits[layout]!;
        mined |= mines;
        ones |= bits[layout + 1]!;
        twos |= bits[layout + 2]!;
        fours |= bits[layout + 3]!;
        noOnes |= ~(bits[layout + 1]! | mines);
        noTwos |= ~(bits[layout + 2]! | mines);
        noFours |= ~(bits[layout + 3]! | mines);
      }
      ones &= noOnes;
      twos &= noTwos;
      // A cell that can show only one number tells nothing, now or later.
      telling[word] = ones | twos | (fours & noFours);
      const safe = telling[word]! & ~mined;
      if (safe === 0) continue;
      if (size === 2) return 2;
      const bit = safe & -safe;
      const middle = this.#sort(start, end, word + (ones & bit ? 1 : twos & bit ? 2 : 3), bit);
      const some = this.wins(middle, end, toBeat - (middle - start), depth);
      return some + this.wins(start, middle, toBeat - some, depth);
    }
    return size === 2 ? 1 : this.#winsByGuessing(start, end, toBeat, depth);
  }

  #winsByGuessing(start: number, end: number, toBeat: number, depth: number): number {
    const size = end - start;
    if (size - 1 <= toBeat) return size - 1;
    if (!this.#budget.spend(SET_WORK * size + GUESS_WORK)) return 1;
    const name = this.#nameOf(start, end);
    const known = this.#known.get(name);
    if (known !== undefined && (known > 0 || -known <= toBeat)) return Math.abs(known);

    const first = depth * MOST_CELLS;
    const last = this.#listMoves(start, end, first);
    const passed = depth * telling.length;
    for (let word = 0; word < this.#stride; word += PLANES) outdone[passed + word] = 0;
    let most = 1;
    let tries = depth === 0 ? MOST_CELLS : this.#width;
    for (let at = first; at < last && tries > 0; at++) {
      const cell = moves[at]! % MOST_CELLS;
      const safe = size - (moves[at]! - cell) / MOST_CELLS;
      if (depth === 0 && !this.#firstMoves.includes(cell)) continue;
      if (safe <= Math.max(most, toBeat)) {
        // No move from here on can do better than live.
        most = Math.max(most, safe);
        break;
      }
      const word = PLANES * (cell >> 5);
      if (outdone[passed + word]! & (1 << cell)) continue;
      tries--;
      const middle = this.#sort(start, end, word, 1 << cell);
      this.#noteOutdone(middle, end, passed);
      const wins = this.wins(start, middle, Math.max(most, toBeat), depth + 1);
      if (depth === 0 && wins > most) this.firstMove = cell;
      most = Math.max(most, wins);
    }
    this.#known.set(name, most > toBeat ? most : -most);
    return most;
  }

  /** Lists the cells that tell something, safest first, and returns where the list ends. */
  #listMoves(start: number, end: number, first: number): number {
    const bits = this.#bits;
    const order = this.#order;
    let last = first;
    for (let word = 0; word < this.#stride; word += PLANES) {
      const cells = telling[word]!;
      for (let at = start; at < end; at++) {
        for (let rest = bits[order[at]! + word]! & cells; rest !== 0; rest &= rest - 1)
          minesIn[lowestBit(rest)]!++;
      }
      for (let rest = cells; rest !== 0; rest &= rest - 1) {
        const bit = lowestBit(rest);
        // One number holds both, so that moves sort by their risk.
        const move = minesIn[bit]! * MOST_CELLS + (32 / PLANES) * word + bit;
        minesIn[bit] = 0;
        let place = last++;
        for (; place > first && moves[place - 1]! > move; place--) moves[place] = moves[place - 1]!;
        moves[place] = move;
      }
    }
    return last;
  }

  /** These layouts all kill one guess. A cell that is a mine in them all is safe only if that guess is too. */
  #noteOutdone(start: number, end: number, passed: number): void {
    for (let word = 0; word < this.#stride; word += PLANES) {
      let always = -1;
      for (let at = start; at < end; at++) always &= this.#bits[this.#order[at]! + word]!;
      outdone[passed + word]! |= always;
    }
  }

  /** Moves the layouts that have a bit to the back, and returns where they start. */
  #sort(start: number, end: number, word: number, bit: number): number {
    const bits = this.#bits;
    const order = this.#order;
    const shift = lowestBit(bit);
    let middle = start;
    for (let at = start; at < end; at++) {
      const layout = order[at]!;
      order[at] = order[middle]!;
      order[middle] = layout;
      middle += (~bits[layout + word]! >>> shift) & 1;
    }
    return middle;
  }

  /** A sum of hashes, so that the order does not matter. It has 52 bits, which two sets hardly ever share. */
  #nameOf(start: number, end: number): number {
    let high = 0;
    let low = 0;
    for (let at = start; at < end; at++) {
      let hash = Math.imul(this.#order[at]! + 1, 0x9e37_79b1);
      hash = Math.imul(hash ^ (hash >>> 15), 0x85eb_ca6b);
      high = (high + (hash ^= hash >>> 13)) | 0;
      hash = Math.imul(hash, 0xc2b2_ae35);
      low = (low + (hash ^ (hash >>> 16))) | 0;
    }
    return high * 0x10_0000 + (low >>> 12);
  }
}
