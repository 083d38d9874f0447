import { lowestBit } from '../../../../core/maths.ts';
import { type Cell, LAST_CELL } from '../../rules/grid.ts';
import { MINE } from '../../rules/minefield.ts';
import { BITS, type Position } from './position.ts';

/** Unknown cells that touch the same numbers. They are alike, so only how many mines they hold matters. */
export type Group = {
  readonly cells: Cell[];
  /** Three entries for each of its numbers: its slot, the mines it needs, and its cells in later groups. */
  readonly limits: number[];
  /** The chance of a mine in each of the cells, once that has been worked out. */
  chance: number;
};

/** Numbers that are joined through unknown cells. Only the mine count ties one region to another. */
export type Region = {
  readonly numbers: readonly Cell[];
  readonly groups: readonly Group[];
  /** A number holds a slot from its first group to its last. The fewer slots, the less work. */
  readonly slots: number;
  /** Whether all its layouts have the same number of mines, once they have been counted. */
  isFixed: boolean;
};

// Working space, by cell. A mark counts only if it is this visit's, so nothing needs clearing.
let visit = 0;
const reached = new Float64Array(LAST_CELL + 1);
const chosen = new Float64Array(LAST_CELL + 1);
const slotOf = new Int32Array(LAST_CELL + 1);
const room = new Uint8Array(LAST_CELL + 1);

/** Each neighbour's bit in a square with rows of five, where equal shapes differ only by a shift. */
const SHAPE_BITS = [0, 1, 2, 5, 7, 10, 11, 12].map((place) => 1 << place);

/** The regions that these numbers lie in. If they are to stand `alone`, no other number is looked at. */
export function regionsOf(position: Position, numbers: readonly Cell[], alone = false): Region[] {
  visit++;
  if (alone) for (const number of numbers) chosen[number] = visit;
  const regions: Region[] = [];
  for (const number of numbers) {
    if (reached[number] !== visit) regions.push(walk(position, number, alone));
  }
  return regions;
}

/** It always finishes the number that is nearest to being finished, which keeps few slots in use. */
function walk(position: Position, start: Cell, alone: boolean): Region {
  const { near, states, around, needs } = position;
  const numbers: Cell[] = [];
  const groups: Group[] = [];
  const holders: Cell[] = [];

  for (let next = start; next >= 0; next = nearestToFinished(holders)) {
    const firstGroup = groups.length;
    const shapes: number[] = [];
    for (let rest = around[next]!; rest !== 0; rest &= rest - 1) {
      const cell = near[next * 8 + lowestBit(rest)]!;
      if (reached[cell] === visit) continue;
      reached[cell] = visit;

      const touched: Cell[] = [];
      let bits = 0;
      for (let known = ~around[cell]! & 255; known !== 0; known &= known - 1) {
        const side = lowestBit(known);
        const other = near[cell * 8 + side]!;
        if (states[other]! >= MINE || (alone && chosen[other] !== visit)) continue;
        touched.push(other);
        bits |= SHAPE_BITS[side]!;
      }
      const shape = (touched[0]! << 13) | (bits >> lowestBit(bits));
      const twin = shapes.indexOf(shape);
      if (twin >= 0) groups[firstGroup + twin]!.cells.push(cell);
      else {
        shapes.push(shape);
        groups.push({ cells: [cell], limits: touched, chance: 0.5 });
      }
    }

    for (let index = firstGroup; index < groups.length; index++) {
      const { cells, limits } = groups[index]!;
      const count = limits.length;
      for (let at = 0; at < count; at++) limits.push(0, 0);
      // So far the limits list the numbers themselves. They are spread out from the back.
      for (let at = count - 1; at >= 0; at--) {
        const number = limits[at]!;
        if (reached[number] !== visit) {
          reached[number] = visit;
          numbers.push(number);
          room[number] = BITS[around[number]!]!;
          const free = holders.indexOf(-1);
          holders[(slotOf[number] = free < 0 ? holders.length : free)] = number;
        }
        limits[3 * at] = slotOf[number]!;
        limits[3 * at + 1] = needs[number]!;
        limits[3 * at + 2] = room[number]! -= cells.length;
      }
      for (let at = 0; at < limits.length; at += 3) if (limits[at + 2] === 0) holders[limits[at]!] = -1;
    }
  }
  return { numbers, groups, slots: holders.length, isFixed: false };
}

function nearestToFinished(holders: readonly Cell[]): Cell {
  let best = -1;
  for (const number of holders) {
    if (number >= 0 && (best < 0 || room[number]! < room[best]!)) best = number;
  }
  return best;
}
