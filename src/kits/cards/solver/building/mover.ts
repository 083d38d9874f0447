import type { Face, Laws } from '../laws.ts';
import * as steps from '../step.ts';
import type { Step } from '../step.ts';
import type { Board } from './board.ts';
import { runsStayWhole } from './needless-moves.ts';
import { safeSuits } from './safe-cards.ts';
import type { Stack, Stacks } from './stacks.ts';

/** Makes steps on the board, with all that the rules do in their wake. */
export type Mover = {
  begin(laws: Laws): void;
  /** Takes a step and then any that are never a mistake, noting each move in `line`. */
  play(step: Step, line?: Step[]): void;
  playSafeCards(line?: Step[]): void;
  /** Whether a card can go home and never be missed. It must not be one whose going changes a draw. */
  isSafe(face: Face): boolean;
  /** Whether a column's or a place's top card is free. */
  isFree(pile: number): boolean;
  /** While this is so, the order of the columns matters. */
  dealsLater(): boolean;
};

export function createMover(board: Board, stacks: Stacks): Mover {
  const { CELL, DRAW, HOME, RESERVE, STOCK, TALON, THEN_DEAL } = steps;
  const { detailOf, partnerDetailOf, sourceOf, stepOf, targetOf } = steps;
  const { endsInWholeSuit, length, put, top, under } = stacks;
  const { row, bytes, talon, reserve } = board;
  const UNKNOWN = 255;
  /** By the heights of the lowest foundations. */
  const knownSafe = new Uint8Array(1 << 16);
  /** The cards on their way from one pile to another, top card first. */
  const carried = new Uint8Array(128);
  let laws: Laws | undefined;
  let hasSuits = false;
  let hasOnePile = false;
  let hasShape = false;
  let dealsToColumns = false;
  let fillsSpaces = false;
  let settles = false;
  let keepsRuns = false;
  let isEndless = false;
  let draw = 0;

  function begin(newLaws: Laws): void {
    if (newLaws === laws) return;
    laws = newLaws;
    knownSafe.fill(UNKNOWN);
    const { foundations, stock, tableau } = laws.rules;
    hasSuits = foundations.kind === 'suits';
    hasOnePile = foundations.kind === 'one-pile';
    hasShape = tableau.kind === 'shape';
    dealsToColumns = stock?.to === 'columns';
    fillsSpaces = laws.rules.reserve?.fillsSpaces ?? false;
    settles = fillsSpaces || foundations.kind === 'whole-suits';
    keepsRuns = runsStayWhole(laws);
    draw = stock?.to === 'waste' ? stock.draw : 0;
    isEndless = stock?.to === 'waste' && stock.passes === null;
  }

  function play(step: Step, line?: Step[]): void {
    if (keepsRuns && targetOf(step) === CELL)
      for (let count = detailOf(step); count > 0; count--) move(stepOf(sourceOf(step), 1, CELL), line);
    else move(step & ~THEN_DEAL, line);
    if (step & THEN_DEAL && !hasSpace()) move(DRAW, line);
    if (hasSuits) playSafeCards(line);
  }

  function move(step: Step, line: Step[] | undefined): void {
    line?.push(step);
    const from = sourceOf(step);
    const to = targetOf(step);
    if (from === DRAW) return drawCards();
    const count = take(from, detailOf(step));
    if (to === HOME) {
      if (hasSuits) board.raise(carried[0]!);
      else if (hasOnePile) bytes[board.homeAt] = carried[0]!;
    } else if (to === STOCK) {
      take(TALON, partnerDetailOf(step));
    } else if (partnerDetailOf(step) > 0) {
      take(to, partnerDetailOf(step));
    } else if (to === CELL) {
      board.putInCell(carried[0]!);
    } else {
      let stack = row[to]!;
      for (let index = count - 1; index >= 0; index--) stack = put(stack, carried[index]!);
      row[to] = stack;
    }
    if (!settles) return;
    settle(Math.min(from, to));
    settle(Math.max(from, to));
  }

  /** Returns how many cards are now carried. */
  function take(from: number, detail: number): number {
    if (from < CELL) {
      let stack = row[from]!;
      for (let index = 0; index < detail; index++, stack = under(stack)) carried[index] = top(stack);
      row[from] = stack;
      return detail;
    }
    if (from === RESERVE) {
      carried[0] = reserve[--bytes[board.reserveAt]!]!;
    } else if (from === TALON) {
      carried[0] = talon[detail]!;
      row[board.piles + (detail >> 5)]! ^= 1 << detail;
      setDrawn(board.leftBefore(detail));
    } else {
      carried[0] = detail;
      if (from === CELL) board.takeFromCell(detail);
      else board.lower(detail);
    }
    return 1;
  }

  /**
   * With endless passes, a talon that is drawn to its end or by whole draws can come round to its start and go on to the
   * same place again. So all of those count as the start, except in a game of pairs, whose draws are steps.
   */
  function setDrawn(drawn: number): void {
    const isAsStart =
      isEndless &&
      laws!.rules.foundations.kind !== 'pairs' &&
      (drawn % draw === 0 || drawn === board.leftBefore(board.talonSize));
    bytes[board.drawnAt] = isAsStart ? 0 : drawn;
  }

  function drawCards(): void {
    const { drawnAt, piles, talonSize } = board;
    if (dealsToColumns) {
      for (let pile = 0; pile < piles && bytes[drawnAt]! < talonSize; pile++)
        row[pile] = put(row[pile]!, talon[bytes[drawnAt]!++]!);
      if (settles) for (let pile = 0; pile < piles; pile++) settle(pile);
    } else if (draw === 0) {
      bytes[board.homeAt] = talon[bytes[drawnAt]!++]!;
    } else {
      const left = board.leftBefore(talonSize);
      const isSpent = bytes[drawnAt] === left;
      if (isSpent && !isEndless) bytes[board.turnsAt]!--;
      bytes[drawnAt] = isSpent ? 0 : Math.min(left, bytes[drawnAt]! + draw);
    }
  }

  /** Whole suits leave a column, and the reserve fills it. */
  function settle(pile: number): void {
    if (pile >= CELL) return;
    while (endsInWholeSuit(row[pile]!)) take(pile, laws!.rules.pack.ranks);
    if (fillsSpaces && row[pile] === 0 && bytes[board.reserveAt]! > 0)
      row[pile] = reserve[--bytes[board.reserveAt]!]!;
  }

  function playSafeCards(line?: Step[]): void {
    if (!hasSuits || dealsLater()) return;
    for (let step = safeStep(); step >= 0; step = safeStep()) move(step, line);
    if (keepsRuns) buildFromCells(line);
  }

  /** The cells are highest first, so a card comes down before the one that goes on it. */
  function buildFromCells(line: Step[] | undefined): void {
    for (let at = board.cellsAt; at < board.homeAt && bytes[at] !== 0;) {
      const face = bytes[at]!;
      let pile = board.piles - 1;
      while (pile >= 0 && top(row[pile]!) !== face + 1) pile--;
      if (pile < 0) at++;
      else move(stepOf(CELL, face, pile), line);
    }
  }

  /** -1 if there is none. */
  function safeStep(): Step {
    const safe = safeFaces();
    if (safe === 0) return -1;
    const inReserve = bytes[board.reserveAt]!;
    const refills = fillsSpaces && inReserve > 0;
    for (let pile = 0; pile < board.piles; pile++) {
      const stack: Stack = row[pile]!;
      if (isAmong(top(stack), safe) && isFree(pile) && !(refills && length(stack) === 1))
        return stepOf(pile, 1, HOME);
    }
    for (let at = board.cellsAt; at < board.homeAt && bytes[at] !== 0; at++)
      if (isAmong(bytes[at]!, safe)) return stepOf(CELL, bytes[at]!, HOME);
    return inReserve > 0 && !refills && isAmong(reserve[inReserve - 1]!, safe)
      ? stepOf(RESERVE, 1, HOME)
      : -1;
  }

  /** A byte for each suit, with the height of its safe card or else 0. */
  function safeFaces(): number {
    const lowest = board.lowestHomes();
    if (knownSafe[lowest] === UNKNOWN) knownSafe[lowest] = safeSuits(laws!, lowest);
    const suits = knownSafe[lowest]!;
    const heights =
      (lowest & 15) | ((lowest & 0xf0) << 4) | ((lowest & 0xf00) << 8) | ((lowest & 0xf000) << 12);
    return (heights + 0x0101_0101) & Math.imul(Math.imul(suits, 0x20_4081) & 0x0101_0101, 15);
  }

  function isAmong(face: Face, safe: number): boolean {
    return ((safe >> ((face >> 4) << 3)) & 15) === (face & 15) && face !== 0;
  }

  function isFree(pile: number): boolean {
    return !hasShape || isUncovered(pile);
  }

  function isUncovered(pile: number): boolean {
    return laws!.coveredBy[pile]!.every((place) => row[place] === 0);
  }

  function hasSpace(): boolean {
    for (let pile = 0; pile < board.piles; pile++) if (row[pile] === 0) return true;
    return false;
  }

  function dealsLater(): boolean {
    return dealsToColumns && bytes[board.drawnAt]! < board.talonSize;
  }

  return {
    begin,
    play,
    playSafeCards,
    isSafe: (face) => hasSuits && isAmong(face, safeFaces()),
    isFree,
    dealsLater,
  };
}
