import type { Judge } from './judge.ts';
import { FIRST_CELL, HOME, type Layout } from './layout.ts';
import {
  baseOf, cardAt, childOf, type Code, type Column, countOf, face, type Face, faceAt, facesOf, firstOf, has, rank, runLength, sourceOf,
  type Step, stepOf, targetOf, topOf,
} from './packed.ts';
import type { Queue } from './queue.ts';
import { linkOf } from './tree.ts';
import type { Weights } from './weights.ts';

const KING = 13;

/**
 * Queues the steps from a position, each with a guess at the cost of where it leads. Nine in ten are never
 * taken, so none is tried out.
 *
 * The steps include every move of one card, up to the order of cells and gaps, which makes a search complete.
 * Moves of runs are shortcuts.
 */
export class Steps {
  readonly #layout: Layout;
  readonly #judge: Judge;
  readonly #queue: Queue;
  #weights: Weights;
  #cellsAllowed = 0;
  /** The cost of having so little room, by free cells × 16 + gaps. */
  readonly #cramp = new Int32Array(5 * 16);

  // The position in hand.
  #node = 0;
  /** The pile that a card has just left. */
  #dug = 0;
  /** Sets of piles. */
  #justFilled = 0;
  #homeward = 0;
  #gaps = 0;
  #freeCells = 0;
  /** Free cells × 16 + gaps. */
  #room = 0;
  /** Sets of faces: those that some column would take, those at the bottom of a run, and those in cells. */
  #wanted = 0;
  #loose = 0;
  #inCells = 0;
  /** For each face that is wanted, the set of columns that want it. */
  readonly #wantedBy = new Int32Array(32);

  constructor(layout: Layout, judge: Judge, queue: Queue, weights: Weights) {
    this.#layout = layout;
    this.#judge = judge;
    this.#queue = queue;
    this.#weights = weights;
  }

  begin(weights: Weights, cellsAllowed: number): void {
    this.#weights = weights;
    this.#cellsAllowed = cellsAllowed;
    const tight = [weights.noRoom, weights.roomForOne, weights.roomForTwo];
    for (let free = 0; free <= 4; free++) {
      for (let gaps = 0; gaps <= FIRST_CELL; gaps++) {
        const room = free * weights.freeCell + gaps * weights.gap + (gaps > 0 ? weights.firstGap : 0);
        this.#cramp[free * 16 + gaps] = (tight[free + gaps] ?? 0) - room;
      }
    }
  }

  /** `last` led to this position. If it set off no move home, moving the same cards again is a detour. */
  offer(node: number, cost: number, last: Step, isQuiet: boolean): void {
    this.#node = node;
    this.#dug = sourceOf(last);
    this.#justFilled = isQuiet && countOf(last) === 1 ? 1 << targetOf(last) : 0;
    const here = cost + this.#lookAround();
    if (this.#inCells !== 0) this.#fromCells(here);
    this.#goHome(here);
    this.#buildOnColumns(here);
    if (this.#freeCells !== 0) this.#parkInCell(here);
    if (this.#gaps !== 0) this.#parkInGap(here);
  }

  /** Returns the cost of the cards in the cells. */
  #lookAround(): number {
    const layout = this.#layout;
    const wantedBy = this.#wantedBy;
    let gaps = 0; let freeCells = 0; let room = 0; let wanted = 0; let loose = 0; let inCells = 0; let ranks = 0; let homeward = 0;
    for (let pile = 0; pile < FIRST_CELL; pile++) {
      const column = layout.columns[pile]!;
      const isGap = (column - 1) >>> 31;
      const child = childOf(face(topOf(column)));
      wantedBy[child] = Math.imul(has(wanted, child), wantedBy[child]!) | (1 << pile);
      wanted |= (1 - isGap) << child;
      loose |= (1 - isGap) << faceAt(column, runLength(column) - 1);
      gaps |= isGap << pile;
      room += isGap;
      homeward |= Number(layout.fitsHome(topOf(column))) << pile;
    }
    for (let cell = 0; cell < this.#cellsAllowed; cell++) {
      const card = layout.inCell(cell);
      const isFree = (card - 1) >>> 31;
      inCells |= (1 - isFree) << face(card);
      freeCells |= isFree << cell;
      room += isFree << 4;
      ranks += rank(card);
    }
    this.#homeward = homeward;
    this.#gaps = gaps;
    this.#freeCells = freeCells;
    this.#room = room;
    this.#wanted = wanted;
    this.#loose = loose;
    this.#inCells = inCells;
    return Math.imul(ranks, this.#weights.cellRank);
  }

  #fromCells(here: number): void {
    const weights = this.#weights;
    const room = this.#room + 16;
    const stays = this.#freeCells | (this.#justFilled >> FIRST_CELL);
    for (let cells = ~stays & ((1 << this.#cellsAllowed) - 1); cells !== 0; cells &= cells - 1) {
      const from = FIRST_CELL + firstOf(cells);
      const card = this.#layout.inCell(from);
      const cost = here - Math.imul(rank(card), weights.cellRank);
      if (this.#layout.fitsHome(card)) this.#add(stepOf(from, HOME, 1), cost + weights.home, room);
      if (has(this.#wanted, face(card))) this.#build(from, face(card), 1, cost + weights.cellToColumn - this.#asPlace(card), room);
      if (this.#gaps !== 0) {
        const inGap = weights.cellToGap + Math.imul(KING - rank(card), weights.floorRank) - this.#asPlace(card);
        this.#add(stepOf(from, firstOf(this.#gaps), 1), cost + inGap, room - 1);
      }
    }
  }

  #goHome(here: number): void {
    for (let piles = this.#homeward & ~this.#justFilled; piles !== 0; piles &= piles - 1) {
      const from = firstOf(piles);
      const column = this.#layout.columns[from]!;
      const cost = here + this.#leaving(from, column, 1) + this.#weights.home;
      this.#add(stepOf(from, HOME, 1), cost, this.#room + gapsLeft(column, 1));
    }
  }

  #buildOnColumns(here: number): void {
    const { columns } = this.#layout;
    const wanted = this.#wanted;
    const longest = longestRun(this.#room);
    for (let from = 0; from < FIRST_CELL; from++) {
      const column = columns[from]!;
      for (let fitting = facesOf(column, runLength(column)) & wanted; fitting !== 0; fitting &= fitting - 1) {
        const bottom = firstOf(fitting);
        const count = (bottom >> 1) - rank(topOf(column)) + 1;
        if (count > longest || (count === 1 && has(this.#justFilled, from))) continue;
        const cost = here + this.#leaving(from, column, count) + this.#weights.build;
        this.#build(from, bottom, count, cost, this.#room + gapsLeft(column, count));
      }
    }
  }

  #parkInCell(here: number): void {
    const { columns } = this.#layout;
    const { cellRank, parkNeedlessly } = this.#weights;
    const to = FIRST_CELL + firstOf(this.#freeCells);
    for (let piles = ~(this.#gaps | this.#justFilled) & 0xff; piles !== 0; piles &= piles - 1) {
      const from = firstOf(piles);
      const column = columns[from]!;
      const top = topOf(column);
      const inCell = Math.imul(rank(top), cellRank) + Math.imul(has(this.#wanted, face(top)), parkNeedlessly);
      this.#add(stepOf(from, to, 1), here + this.#leaving(from, column, 1) + inCell, this.#room - 16 + gapsLeft(column, 1));
    }
  }

  /** A whole run, or one card of it. */
  #parkInGap(here: number): void {
    const longest = longestRun(this.#room - 1);
    for (let piles = ~this.#gaps & 0xff; piles !== 0; piles &= piles - 1) {
      const from = firstOf(piles);
      const column = this.#layout.columns[from]!;
      const length = runLength(column);
      if (!has(this.#justFilled, from) && !gapsLeft(column, 1)) this.#toGap(from, column, 1, here);
      if (length > 1 && length <= longest && baseOf(column) !== 0) this.#toGap(from, column, length, here);
    }
  }

  /** The change in cost when `count` cards leave a column. */
  #leaving(from: number, column: Column, count: number): number {
    const weights = this.#weights;
    const judge = this.#judge;
    const dug = Math.imul(count, judge.urgency[from]!) + (from === this.#dug ? weights.keepDigging : 0);
    if (count < runLength(column)) return weights.split - dug - this.#asHomeward(cardAt(column, count));

    const base = baseOf(column);
    const child = childOf(face(base));
    const prospects =
      Math.imul(has(this.#wanted & ~3, face(base)), weights.freesMover) +
      Math.imul(has(this.#loose, child), weights.freesPlace) +
      Math.imul(has(this.#inCells, child), weights.freesPlaceForCell) +
      this.#asHomeward(base);
    return judge.uncovered[base]! - judge.costs[from]! - dug - prospects;
  }

  /** What it is worth to uncover this card, for the foundations. */
  #asHomeward(card: Code): number {
    if (!this.#layout.fitsHome(card)) return 0;
    return this.#layout.isSafe(card) ? this.#weights.freesSafe : this.#weights.freesHomeward;
  }

  /** What is gained when this card comes to the top of a column, where one from a cell might lie on it. */
  #asPlace(card: Code): number {
    return Math.imul(has(this.#inCells, childOf(face(card))), this.#weights.makesPlace);
  }

  #toGap(from: number, column: Column, count: number, here: number): void {
    const inGap = this.#weights.toGap + Math.imul(KING + 1 - rank(topOf(column)) - count, this.#weights.floorRank);
    this.#add(stepOf(from, firstOf(this.#gaps), count), here + this.#leaving(from, column, count) + inGap, this.#room - 1);
  }

  #build(from: number, bottom: Face, count: number, cost: number, room: number): void {
    for (let targets = this.#wantedBy[bottom]!; targets !== 0; targets &= targets - 1) {
      const to = firstOf(targets);
      const perCard = this.#judge.urgency[to]! + (baseOf(this.#layout.columns[to]!) === 0 ? 0 : this.#weights.buries);
      this.#add(stepOf(from, to, count), cost + Math.imul(count, perCard), room);
    }
  }

  #add(step: Step, cost: number, room: number): void {
    this.#queue.add(linkOf(this.#node, step), cost + this.#cramp[room]!);
  }
}

/** 1 if taking `count` cards empties the column, or else 0. */
function gapsLeft(column: Column, count: number): number {
  return (baseOf(column) + runLength(column) - count - 1) >>> 31;
}

function longestRun(room: number): number {
  return ((room >> 4) + 1) << (room & 15);
}
