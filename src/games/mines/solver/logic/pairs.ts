// Two numbers that share cells settle most of what one cannot, and far more cheaply than a whole region does.
import type { Cell } from '../../rules/grid.ts';
import { MINE } from '../../rules/minefield.ts';
import { BITS, type Position, SAFE } from './position.ts';

/** The 25 places in the square of numbers that can share a cell with the one in the middle, in reading order. */
const PLACES = 25;
const MIDDLE = 12;
/** Where each side of the middle is. */
const SIDES = [6, 7, 8, 11, 13, 16, 17, 18];

/** By place, then by some sides of the cell there: which of those are sides of the middle, as the middle's bits. */
const SHARED = new Uint8Array(PLACES * 256);
for (let place = 0; place < PLACES; place++) {
  SIDES.forEach((step, side) => {
    const column = (place % 5) + (step % 5) - 2;
    const shared = column >= 0 && column < 5 ? SIDES.indexOf(place + step - MIDDLE) : -1;
    if (shared < 0 || place === MIDDLE) return;
    for (let sides = 0; sides < 256; sides++) SHARED[place * 256 + sides]! |= ((sides >> side) & 1) << shared;
  });
}

/** Learns from the first pair that proves anything, and returns whether there was one. Single numbers come first. */
export function learnFromPair(position: Position): boolean {
  for (let number = position.takeUnpaired(); number >= 0; number = position.takeUnpaired()) {
    if (position.around[number] !== 0 && position.states[number]! < MINE && pairUp(position, number))
      return true;
  }
  return false;
}

function pairUp(position: Position, number: Cell): boolean {
  const { states, around, needs, width, cells } = position;
  const own = around[number]!;
  for (let down = -2, place = 0; down <= 2; down++) {
    for (let across = -2; across <= 2; across++, place++) {
      // A step past the edge lands in another row, but on a cell that has no sides towards this one.
      const other = number + down * width + across;
      if (other < 0 || other >= cells) continue;
      const shared = own & SHARED[place * 256 + around[other]!]!;
      if (BITS[shared]! < 2 || states[other]! >= MINE) continue;
      const ours = own & ~shared;
      const theirs = around[other]! & ~SHARED[(PLACES - 1 - place) * 256 + own]!;
      if (ours === 0 && theirs === 0) continue;
      // If one needs as many more mines as it has cells of its own, those are mines and the other's are safe.
      const more = needs[number]! - needs[other]!;
      if (more !== BITS[ours] && -more !== BITS[theirs]) continue;
      position.learnSides(number, ours, more === BITS[ours] ? MINE : SAFE);
      position.learnSides(other, theirs, more === BITS[ours] ? SAFE : MINE);
      return true;
    }
  }
  return false;
}
