import { countBits, lowestBit } from '../../../../core/maths.ts';
import { type Cell, columnOf, eachNeighbour, rowOf, type Size } from '../../rules/grid.ts';
import { MINE } from '../../rules/minefield.ts';

/** A cell's state is its number once it is open. Until then it is MINE, if that is proved, or one of these. */
export const SAFE = MINE + 1;
export const UNKNOWN = MINE + 2;
const OFF_THE_BOARD = MINE + 3;
const DIGIT_ZERO = 0x30;
/** The lists that a number may be waiting in. */
const CHANGED = 1;
const UNPAIRED = 2;

export type Dimensions = Size & { readonly mines: number };

/** How many bits each byte has set. */
export const BITS = Uint8Array.from({ length: 256 }, (_, byte) => countBits(byte));

/** Unlike an array, it keeps its room as it empties, and so leaves no garbage. */
class Stack {
  size = 0;
  readonly #cells: Cell[] = [];

  push(cell: Cell): void {
    this.#cells[this.size++] = cell;
  }

  pop(): Cell {
    return this.#cells[--this.size]!;
  }
}

/** What is known of a board: the open numbers, and what has been proved or supposed of the other cells. */
export class Position {
  readonly width: number;
  readonly height: number;
  readonly cells: number;
  /** Eight neighbours for each cell, in reading order. One that is off the board is `cells`, a spare cell. */
  readonly near: Int32Array;
  readonly states: Uint8Array;
  /** For each cell, a bit for each neighbour that is unknown. */
  readonly around: Uint8Array;
  /** For each cell, its number if it is open, less the known mines round it. */
  readonly needs: Int8Array;
  /** The cells that are not unknown, in the order in which that was learnt. */
  readonly learnt: Cell[] = [];
  minesLeft: number;
  unknown: number;
  /** How many cells are proved safe but not yet open. */
  safe = 0;
  /** Numbers that may settle their neighbours by themselves. */
  readonly #ripe = new Stack();
  readonly #changed = new Stack();
  readonly #unpaired = new Stack();
  readonly #waiting: Uint8Array;

  constructor({ width, height, mines }: Dimensions) {
    const { near, around } = gridOf(width, height);
    this.width = width;
    this.height = height;
    this.cells = this.unknown = width * height;
    this.minesLeft = mines;
    this.near = near;
    this.around = around.slice();
    this.states = new Uint8Array(this.cells + 1).fill(UNKNOWN).fill(OFF_THE_BOARD, this.cells);
    this.needs = new Int8Array(this.cells + 1);
    this.#waiting = new Uint8Array(this.cells);
  }

  /** Forgets everything, which is quicker than making another. */
  reset(mines: number): void {
    this.unknown = this.cells;
    this.minesLeft = mines;
    this.safe = this.learnt.length = this.#ripe.size = this.#changed.size = this.#unpaired.size = 0;
    this.around.set(gridOf(this.width, this.height).around);
    this.states.fill(UNKNOWN, 0, this.cells);
    this.needs.fill(0);
    this.#waiting.fill(0);
  }

  /** Reads the digits of some rows. Every other face, flags included, is just a covered cell. */
  static seen(board: Dimensions & { readonly rows: readonly string[] }): Position {
    const position = new Position(board);
    board.rows.forEach((faces, row) => position.readRow(faces, row));
    return position;
  }

  readRow(faces: string, row: number): void {
    for (let column = 0, cell = row * this.width; column < this.width; column++, cell++) {
      const number = faces.charCodeAt(column) - DIGIT_ZERO;
      if (number >= 0 && number <= 8 && this.states[cell]! >= MINE) this.open(cell, number);
    }
  }

  /** Opens a cell that is unknown or safe. */
  open(cell: Cell, number: number): void {
    if (this.states[cell] === UNKNOWN) this.learn(cell, SAFE);
    this.safe--;
    this.states[cell] = number;
    this.needs[cell]! += number;
    this.#review(cell);
  }

  /** Settles an unknown cell as MINE or SAFE. */
  learn(cell: Cell, state: number): void {
    const { near, states, around, needs } = this;
    const mine = state === MINE ? 1 : 0;
    states[cell] = state;
    this.learnt.push(cell);
    this.unknown--;
    this.minesLeft -= mine;
    this.safe += 1 - mine;
    // Which neighbours are open cannot be foreseen, so that is found by arithmetic and not by eight branches.
    let open = 0;
    for (let side = 0; side < 8; side++) {
      const other = near[cell * 8 + side]!;
      around[other]! &= ~(128 >> side);
      open |= ((states[other]! - MINE) >>> 31) << side;
    }
    if (mine) for (let side = 0; side < 8; side++) needs[near[cell * 8 + side]!]!--;
    for (; open !== 0; open &= open - 1) this.#review(near[cell * 8 + lowestBit(open)]!);
  }

  /** Settles the unknown neighbours that have a bit in `sides`. */
  learnSides(cell: Cell, sides: number, state: number): void {
    for (let rest = sides; rest !== 0; rest &= rest - 1)
      this.learn(this.near[cell * 8 + lowestBit(rest)]!, state);
  }

  /** Makes a cell unknown again. */
  forget(cell: Cell): void {
    const { near, states, around, needs } = this;
    const state = states[cell]!;
    const mine = state === MINE ? 1 : 0;
    if (state < MINE) needs[cell]! -= state;
    if (state === SAFE) this.safe--;
    states[cell] = UNKNOWN;
    this.unknown++;
    this.minesLeft += mine;
    for (let side = 0; side < 8; side++) {
      const other = near[cell * 8 + side]!;
      around[other]! |= 128 >> side;
      needs[other]! += mine;
    }
  }

  /** Changes an open number, because a mine has been moved. */
  renumber(cell: Cell, number: number): void {
    this.needs[cell]! += number - this.states[cell]!;
    this.states[cell] = number;
    this.#review(cell);
  }

  /** Forgets all but the first `count` things learnt. Those must have been followed up already. */
  rewind(count: number): void {
    while (this.learnt.length > count) this.forget(this.learnt.pop()!);
    this.#ripe.size = 0;
  }

  /** Learns all that single numbers prove. Returns a number that cannot be met, if it comes upon one. */
  followUp(): Cell | undefined {
    const { around, needs } = this;
    while (this.#ripe.size > 0) {
      const cell = this.#ripe.pop();
      const need = needs[cell]!;
      const sides = around[cell]!;
      if (need < 0 || need > BITS[sides]!) return cell;
      if (need > 0 && need < BITS[sides]!) continue;
      this.learnSides(cell, sides, need === 0 ? SAFE : MINE);
    }
    return undefined;
  }

  /** The numbers that touch an unknown cell. */
  frontier(): Cell[] {
    const { states, around, cells } = this;
    const numbers: Cell[] = [];
    for (let cell = 0; cell < cells; cell++) {
      if (states[cell]! < MINE && around[cell] !== 0) numbers.push(cell);
    }
    return numbers;
  }

  /** The part of the frontier that has changed since this was last asked. */
  takeChanged(): Cell[] {
    const numbers: Cell[] = [];
    while (this.#changed.size > 0) {
      const cell = this.#changed.pop();
      this.#waiting[cell]! &= ~CHANGED;
      if (this.states[cell]! < MINE && this.around[cell] !== 0) numbers.push(cell);
    }
    return numbers.toReversed();
  }

  /** A cell whose number has changed since it was last taken from here, or -1. It may be finished by now. */
  takeUnpaired(): Cell {
    const cell = this.#unpaired.size > 0 ? this.#unpaired.pop() : -1;
    if (cell >= 0) this.#waiting[cell]! &= ~UNPAIRED;
    return cell;
  }

  cellsThatAre(state: number): Cell[] {
    const { states, cells } = this;
    const found: Cell[] = [];
    for (let cell = 0; cell < cells; cell++) if (states[cell] === state) found.push(cell);
    return found;
  }

  unknownAround(cell: Cell): Cell[] {
    const found: Cell[] = [];
    for (let rest = this.around[cell]!; rest !== 0; rest &= rest - 1) {
      found.push(this.near[cell * 8 + lowestBit(rest)]!);
    }
    return found;
  }

  numbersAround(cell: Cell): Cell[] {
    const found: Cell[] = [];
    for (let side = 0; side < 8; side++) {
      const other = this.near[cell * 8 + side]!;
      if (this.states[other]! < MINE) found.push(other);
    }
    return found;
  }

  #review(cell: Cell): void {
    const need = this.needs[cell]!;
    const room = BITS[this.around[cell]!]!;
    if (need <= 0 || need >= room) {
      if (need !== 0 || room !== 0) this.#ripe.push(cell);
    } else if (this.#waiting[cell] !== CHANGED + UNPAIRED) {
      if ((this.#waiting[cell]! & CHANGED) === 0) this.#changed.push(cell);
      if ((this.#waiting[cell]! & UNPAIRED) === 0) this.#unpaired.push(cell);
      this.#waiting[cell] = CHANGED + UNPAIRED;
    }
  }
}

export function distance(size: Size, from: Cell, to: Cell): number {
  const across = columnOf(size, from) - columnOf(size, to);
  const down = rowOf(size, from) - rowOf(size, to);
  return Math.sqrt(across * across + down * down);
}

type Grid = Size & { readonly near: Int32Array; readonly around: Uint8Array };

/** Boards of one size come in long runs, so the latest size's tables are kept. */
let latest: Grid | undefined;

function gridOf(width: number, height: number): Grid {
  if (latest?.width === width && latest.height === height) return latest;
  const cells = width * height;
  const grid = {
    width,
    height,
    near: new Int32Array(cells * 8).fill(cells),
    around: new Uint8Array(cells + 1),
  };
  for (let cell = 0; cell < cells; cell++) {
    eachNeighbour(grid, cell, (other) => {
      const place = 4 + 3 * (rowOf(grid, other) - rowOf(grid, cell)) + (other % width) - (cell % width);
      const side = place > 4 ? place - 1 : place;
      grid.near[cell * 8 + side] = other;
      grid.around[cell]! |= 1 << side;
    });
  }
  return (latest = grid);
}
