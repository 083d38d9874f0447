import { KING } from '../../../kits/cards/card.ts';
import * as numbering from '../rules/pile-numbers.ts';
import type { Heuristic } from './heuristic.ts';
import type { Layout } from './layout.ts';
import * as packed from './packed.ts';
import type { Code, Column, Face, Step } from './packed.ts';
import type { Queue } from './queue.ts';
import { linkOf } from './tree.ts';
import { HASTY, type Weights } from './weights.ts';

/** Gaps and aces want faces that no card has. */
const ALL_FACES = 0x0fff_fffc;

/**
 * Queues the steps from a position, each with a guess at the cost of where it leads. Nine in ten are never
 * taken, so none is tried out.
 *
 * The steps include every move of one card, up to the order of cells and gaps, which makes a search complete.
 * Moves of runs are only shortcuts. A hasty search is not complete: where it sees a good step, it parks no card.
 */
export type Steps = {
  /** Only the first `cells` cells are used. */
  begin(weights: Weights, cells: number): void;
  /** `last` led to this position. If it set off no move home, moving the same card again is a detour. */
  offer(node: number, cost: number, last: Step, isQuiet: boolean): void;
  /** Whether no step has been left out since `begin`. */
  isComplete(): boolean;
};

export function createSteps(layout: Layout, heuristic: Heuristic, queue: Queue): Steps {
  const {
    baseOf,
    cardAt,
    childOf,
    countOf,
    face,
    faceAt,
    facesOf,
    lowestBit,
    has,
    rank,
    runLength,
    sourceOf,
    stepOf,
    targetOf,
    topOf,
  } = packed;
  const { FIRST_CELL, HOME } = numbering;
  let weights = HASTY;
  let cellsAllowed = 0;
  let isComplete = true;
  /** The cost of having so little room, by free cells × 16 + gaps. */
  const cramp = new Int32Array(5 * 16);

  // The position in hand.
  let node = 0;
  /** The cost of its best step so far. */
  let cheapest = 0;
  /** The pile that a card has just left. */
  let dug = 0;
  /** Sets of piles. */
  let justFilled = 0;
  let homeward = 0;
  let gaps = 0;
  let freeCells = 0;
  /** Free cells × 16 + gaps. */
  let room = 0;
  /** Sets of faces: those that some column would take, those at the bottom of a run, and those in cells. */
  let wanted = 0;
  let loose = 0;
  let inCells = 0;
  /** For each face that is wanted, the set of columns that want it. */
  const wantedBy = new Int32Array(32);

  function begin(newWeights: Weights, cells: number): void {
    weights = newWeights;
    cellsAllowed = cells;
    isComplete = true;
    const tight = [weights.noRoom, weights.roomForOne, weights.roomForTwo];
    for (let free = 0; free <= 4; free++) {
      for (let empty = 0; empty <= FIRST_CELL; empty++) {
        const ease = free * weights.freeCell + empty * weights.gap + (empty > 0 ? weights.firstGap : 0);
        cramp[free * 16 + empty] = (tight[free + empty] ?? 0) - ease;
      }
    }
  }

  function offer(newNode: number, cost: number, last: Step, isQuiet: boolean): void {
    node = newNode;
    dug = sourceOf(last);
    justFilled = isQuiet && countOf(last) === 1 ? 1 << targetOf(last) : 0;
    const here = cost + lookAround();
    const good = (cheapest = here + cramp[room]! - weights.goodStep);
    if (inCells !== 0) fromCells(here);
    goHome(here);
    buildOnColumns(here);
    if (cheapest < good) {
      isComplete = false;
      return;
    }
    if (freeCells !== 0) parkInCell(here);
    if (gaps !== 0) parkInGap(here);
  }

  /** Returns the cost of the cards in the cells. */
  function lookAround(): number {
    gaps = freeCells = homeward = room = wanted = loose = inCells = 0;
    let ranks = 0;
    for (let pile = 0; pile < FIRST_CELL; pile++) {
      const column = layout.columns[pile]!;
      const isGap = (column - 1) >>> 31;
      const child = childOf(face(topOf(column)));
      wantedBy[child] = Math.imul(has(wanted, child), wantedBy[child]!) | (1 << pile);
      wanted |= 1 << child;
      loose |= (1 - isGap) << faceAt(column, runLength(column) - 1);
      gaps |= isGap << pile;
      room += isGap;
      homeward |= Number(layout.fitsHome(topOf(column))) << pile;
    }
    for (let cell = 0; cell < cellsAllowed; cell++) {
      const card = layout.inCell(cell);
      const isFree = (card - 1) >>> 31;
      inCells |= (1 - isFree) << face(card);
      freeCells |= isFree << cell;
      room += isFree << 4;
      ranks += rank(card);
    }
    wanted &= ALL_FACES;
    return Math.imul(ranks, weights.cellRank);
  }

  function fromCells(here: number): void {
    const roomAfter = room + 16;
    const stays = freeCells | (justFilled >> FIRST_CELL);
    for (let cells = ~stays & ((1 << cellsAllowed) - 1); cells !== 0; cells &= cells - 1) {
      const from = FIRST_CELL + lowestBit(cells);
      const card = layout.inCell(from);
      const cost = here - Math.imul(rank(card), weights.cellRank);
      if (layout.fitsHome(card)) add(stepOf(from, HOME, 1), cost + weights.home, roomAfter);
      if (has(wanted, face(card)))
        build(from, face(card), 1, cost + weights.cellToColumn - asPlace(card), roomAfter);
      if (gaps !== 0) {
        const inGap = weights.cellToGap + Math.imul(KING - rank(card), weights.floorRank) - asPlace(card);
        add(stepOf(from, lowestBit(gaps), 1), cost + inGap, roomAfter - 1);
      }
    }
  }

  function goHome(here: number): void {
    for (let piles = homeward & ~justFilled; piles !== 0; piles &= piles - 1) {
      const from = lowestBit(piles);
      const column = layout.columns[from]!;
      const cost = here + leaving(from, column, 1) + weights.home;
      add(stepOf(from, HOME, 1), cost, room + gapsLeft(column, 1));
    }
  }

  function buildOnColumns(here: number): void {
    const { columns } = layout;
    const longest = longestRun(0);
    for (let from = 0; from < FIRST_CELL; from++) {
      const column = columns[from]!;
      for (let fitting = facesOf(column, runLength(column)) & wanted; fitting !== 0; fitting &= fitting - 1) {
        const bottom = lowestBit(fitting);
        const count = (bottom >> 1) - rank(topOf(column)) + 1;
        if (count > longest || (count === 1 && has(justFilled, from))) continue;
        const cost = here + leaving(from, column, count) + weights.build;
        build(from, bottom, count, cost, room + gapsLeft(column, count));
      }
    }
  }

  function parkInCell(here: number): void {
    const { columns } = layout;
    const { cellRank, parkNeedlessly } = weights;
    const to = FIRST_CELL + lowestBit(freeCells);
    for (let piles = ~(gaps | justFilled) & 0xff; piles !== 0; piles &= piles - 1) {
      const from = lowestBit(piles);
      const column = columns[from]!;
      const top = topOf(column);
      const inCell = Math.imul(rank(top), cellRank) + Math.imul(has(wanted, face(top)), parkNeedlessly);
      add(stepOf(from, to, 1), here + leaving(from, column, 1) + inCell, room - 16 + gapsLeft(column, 1));
    }
  }

  /** A whole run, or one card of it. */
  function parkInGap(here: number): void {
    const longest = longestRun(1);
    for (let piles = ~gaps & 0xff; piles !== 0; piles &= piles - 1) {
      const from = lowestBit(piles);
      const column = layout.columns[from]!;
      const length = runLength(column);
      if (!has(justFilled, from) && !gapsLeft(column, 1)) toGap(from, column, 1, here);
      if (length > 1 && length <= longest && baseOf(column) !== 0) toGap(from, column, length, here);
    }
  }

  /** The change in cost when `count` cards leave a column. */
  function leaving(from: number, column: Column, count: number): number {
    const digging = Math.imul(count, heuristic.urgency[from]!) + (from === dug ? weights.keepDigging : 0);
    if (count < runLength(column)) return weights.split - digging - asHomeward(cardAt(column, count));

    const base = baseOf(column);
    const child = childOf(face(base));
    const gain =
      Math.imul(has(wanted, face(base)), weights.freesMover) +
      Math.imul(has(loose, child), weights.freesPlace) +
      Math.imul(has(inCells, child), weights.freesPlaceForCell) +
      asHomeward(base);
    return heuristic.uncovered[base]! - heuristic.costs[from]! - digging - gain;
  }

  /** What it is worth to uncover this card, for the foundations. */
  function asHomeward(card: Code): number {
    if (!layout.fitsHome(card)) return 0;
    return layout.isSafe(card) ? weights.freesSafe : weights.freesHomeward;
  }

  /** What is gained when this card comes to the top of a column, where one from a cell might lie on it. */
  function asPlace(card: Code): number {
    return Math.imul(has(inCells, childOf(face(card))), weights.makesPlace);
  }

  function toGap(from: number, column: Column, count: number, here: number): void {
    const inGap = weights.toGap + Math.imul(KING + 1 - rank(topOf(column)) - count, weights.floorRank);
    add(stepOf(from, lowestBit(gaps), count), here + leaving(from, column, count) + inGap, room - 1);
  }

  function build(from: number, bottom: Face, count: number, cost: number, roomAfter: number): void {
    for (let targets = wantedBy[bottom]!; targets !== 0; targets &= targets - 1) {
      const to = lowestBit(targets);
      const perCard = heuristic.urgency[to]! + (baseOf(layout.columns[to]!) === 0 ? 0 : weights.buries);
      add(stepOf(from, to, count), cost + Math.imul(count, perCard), roomAfter);
    }
  }

  function add(step: Step, cost: number, roomAfter: number): void {
    cheapest = Math.min(cheapest, cost + cramp[roomAfter]!);
    queue.add(linkOf(node, step), cost + cramp[roomAfter]!);
  }

  /** 1 if taking `count` cards empties the column, or else 0. */
  function gapsLeft(column: Column, count: number): number {
    return (baseOf(column) + runLength(column) - count - 1) >>> 31;
  }

  function longestRun(gapsFilled: number): number {
    return ((room >> 4) + 1) << ((room & 15) - gapsFilled);
  }

  return { begin, offer, isComplete: () => isComplete };
}
