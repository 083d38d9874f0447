// Lists layouts one by one, as bits, so that a search can look at 32 cells at a time.
import type { Cell } from '../../rules/grid.ts';
import type { Budget } from '../logic/budget.ts';
import { BITS, type Position } from '../logic/position.ts';

/**
 * A layout has four words for every 32 cells. The first has the mines. The others have the three low bits of the
 * number that each safe cell would show, less the mines that are known already.
 */
export const PLANES = 4;

export type LayoutList = {
  readonly length: number;
  /** How many words a layout takes. */
  readonly stride: number;
  readonly bits: Int32Array;
};

const STEP_WORK = 8;

/** All lists share this, so each lasts only until the next is made. */
let bits = new Int32Array(4096);

/** Every way to put `mines` mines in the `cells`, of which those beside numbers must come first. */
export function listLayouts(
  position: Position,
  cells: readonly Cell[],
  mines: number,
  budget: Budget,
): LayoutList {
  const stride = PLANES * Math.ceil(cells.length / 32);
  const numbers = cells.map((cell) => position.numbersAround(cell));
  const touched = numbers.findLastIndex((some) => some.length > 0) + 1;
  const needs = position.needs.slice();
  const room = new Uint8Array(position.cells);
  const neighbours = new Int32Array(cells.length * stride);
  cells.forEach((cell, index) => {
    for (const number of numbers[index]!) room[number] = BITS[position.around[number]!]!;
    for (const other of position.unknownAround(cell)) {
      const at = cells.indexOf(other);
      neighbours[index * stride + PLANES * (at >> 5)]! |= 1 << at;
    }
  });
  /** The layout so far, by the number of mines that are still to be placed. */
  const partial = new Int32Array((mines + 1) * stride);
  let end = 0;

  function place(index: number, left: number): void {
    for (let word = 0; word < stride; word += PLANES) {
      const from = left * stride + word;
      const to = from - stride;
      partial[to] = partial[from]! | (word === PLANES * (index >> 5) ? 1 << index : 0);
      for (let plane = 1, carry = neighbours[index * stride + word]!; plane < PLANES; plane++) {
        partial[to + plane] = partial[from + plane]! ^ carry;
        carry &= partial[from + plane]!;
      }
    }
    fill(index + 1, left - 1);
  }

  function fill(index: number, left: number): void {
    if (left > cells.length - index || !budget.spend(STEP_WORK)) return;
    if (index < touched) fillBesideNumbers(index, left);
    else if (left === 0) keep();
    else for (let next = index; next <= cells.length - left; next++) place(next, left);
  }

  function fillBesideNumbers(index: number, left: number): void {
    const own = numbers[index]!;
    let mayBeMine = left > 0;
    let mayBeSafe = true;
    for (const number of own) {
      if (needs[number] === 0) mayBeMine = false;
      if (needs[number] === room[number]!--) mayBeSafe = false;
    }
    if (mayBeSafe) fill(index + 1, left);
    if (mayBeMine) {
      for (const number of own) needs[number]!--;
      place(index, left);
      for (const number of own) needs[number]!++;
    }
    for (const number of own) room[number]!++;
  }

  function keep(): void {
    if (end + stride > bits.length) {
      const kept = bits;
      bits = new Int32Array(2 * end);
      bits.set(kept);
    }
    for (let word = 0; word < stride; word += PLANES) {
      const mined = (bits[end++] = partial[word]!);
      for (let plane = 1; plane < PLANES; plane++) bits[end++] = partial[word + plane]! & ~mined;
    }
  }

  fill(0, mines);
  return { length: end / stride, stride, bits };
}
