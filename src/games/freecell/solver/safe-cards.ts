import { KING } from '../../../kits/cards/card.ts';
import type { Code } from './packed.ts';

/** The foundations are packed four bits to a suit. */
export const ALL_HOME = 0x1111 * KING;
/** Not 0, which is what an empty pile shows. */
const NONE: Code = 63;

/** By the packed foundations, a byte for each suit: the card that can go home and never be missed, if there is one. */
export function safeCardsByHome(): Int32Array {
  const table = new Int32Array(ALL_HOME + 1);
  for (let home = 0; home <= ALL_HOME; home++) {
    for (let suit = 0; suit < 4; suit++) table[home]! |= safeCard(home, suit) << (suit << 3);
  }
  return table;
}

function safeCard(home: number, suit: number): Code {
  const rank = heightIn(home, suit) + 1;
  const lead = rank - Math.min(heightIn(home, suit ^ 2), heightIn(home, suit ^ 3));
  const isSafe = lead <= 1 || (lead === 2 && heightIn(home, suit ^ 1) >= rank - 3);
  return isSafe && rank <= KING ? (rank << 2) | suit : NONE;
}

function heightIn(home: number, suit: number): number {
  return (home >> (suit << 2)) & 15;
}
