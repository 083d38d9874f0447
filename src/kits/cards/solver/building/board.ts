import type { RuledTerms } from '../../patience.ts';
import { kindOf, pileNamed, pilesOfKind, suitOfFoundation } from '../../piles.ts';
import type { Position } from '../../position.ts';
import { SUITS } from '../../card.ts';
import { type Face, type Laws, countBits } from '../laws.ts';
import { talonOf } from '../talon.ts';
import type { Stacks } from './stacks.ts';

/** Enough for the most places, cells, foundations and talon that a file can have. */
const MOST_WORDS = 128;

/**
 * The one position that a search works on. Its `row` has a stack for each column or place, then the set of the talon's
 * cards that are left, and then bytes: three counts, the cells' faces, and each suit's foundations' heights. The last two
 * are kept highest first, so that their order makes no difference. The one pile keeps its top face in place of heights.
 */
export class Board {
  readonly row = new Int32Array(MOST_WORDS);
  readonly bytes = new Uint8Array(this.row.buffer);
  /** The faces of the talon and of the reserve, as they were at the start. */
  readonly talon = new Uint8Array(MOST_WORDS);
  readonly reserve = new Uint8Array(MOST_WORDS);
  talonSize = 0;
  piles = 0;
  cells = 0;
  copies = 0;
  /** In words. */
  width = 0;
  talonEnd = 0;
  // In bytes: how many of the talon's cards have been drawn, the turn-overs that are left, and the reserve's cards.
  drawnAt = 0;
  turnsAt = 0;
  reserveAt = 0;
  cellsAt = 0;
  homeAt = 0;

  lay({ piles, pass, terms }: Position<RuledTerms>, laws: Laws, stacks: Stacks): void {
    const { row, bytes } = this;
    const { rules, faceOf } = laws;
    const talon = talonOf(piles);
    this.#measure(laws, talon.cards.length);
    row.fill(0);

    let index = 0;
    for (const { name, down, up } of piles) {
      if (kindOf(name) !== 'column' && kindOf(name) !== 'place') continue;
      row[index++] = [...down, ...up].reduce(
        (stack, card, depth) =>
          depth > 0 && depth <= down.length
            ? stacks.putOnHidden(stack, faceOf(card))
            : stacks.put(stack, faceOf(card)),
        0,
      );
    }
    for (const [at, card] of talon.cards.entries()) {
      this.talon[at] = faceOf(card);
      if (rules.stock?.to === 'waste') row[this.piles + (at >> 5)]! |= 1 << at;
    }
    bytes[this.drawnAt] = talon.drawn;
    bytes[this.turnsAt] = terms.passes === null ? 0 : terms.passes - pass;

    const reserve = pileNamed(piles, 'reserve');
    for (const card of reserve ? [...reserve.down, ...reserve.up] : [])
      this.reserve[bytes[this.reserveAt]!++] = faceOf(card);
    for (const { up } of pilesOfKind(piles, 'cell')) if (up[0]) this.putInCell(faceOf(up[0]));

    if (rules.foundations.kind === 'one-pile')
      bytes[this.homeAt] = faceOf(pileNamed(piles, 'foundation')!.up.at(-1)!);
    if (rules.foundations.kind !== 'suits') return;
    for (const { name, up } of pilesOfKind(piles, 'foundation')) {
      const suit = SUITS.indexOf(suitOfFoundation(name)!);
      for (let height = 1; height <= up.length; height++) this.raise(suit * 16 + height);
    }
  }

  #measure({ rules, piles }: Laws, talonSize: number): void {
    this.piles = piles;
    this.cells = rules.cells.count;
    this.copies = rules.pack.copies;
    this.talonSize = talonSize;
    this.talonEnd = piles + (rules.stock?.to === 'waste' ? (talonSize + 31) >> 5 : 0);
    this.drawnAt = 4 * this.talonEnd;
    this.turnsAt = this.drawnAt + 1;
    this.reserveAt = this.drawnAt + 2;
    this.cellsAt = this.drawnAt + 3;
    this.homeAt = this.cellsAt + this.cells;
    this.width = (this.homeAt + (rules.foundations.kind === 'suits' ? 4 * this.copies : 1) + 3) >> 2;
  }

  putInCell(face: Face): void {
    const { bytes, cellsAt } = this;
    let at = this.homeAt - 1;
    for (; at > cellsAt && bytes[at - 1]! < face; at--) bytes[at] = bytes[at - 1]!;
    bytes[at] = face;
  }

  takeFromCell(face: Face): void {
    const { bytes } = this;
    let at = this.cellsAt;
    while (bytes[at] !== face) at++;
    for (; at < this.homeAt - 1; at++) bytes[at] = bytes[at + 1]!;
    bytes[at] = 0;
  }

  /** Puts a card on a foundation of its suit. */
  raise(face: Face): void {
    let at = this.homeAt + (face >> 4) * this.copies;
    while (this.bytes[at]! >= (face & 15)) at++;
    this.bytes[at]!++;
  }

  lower(face: Face): void {
    let at = this.homeAt + ((face >> 4) + 1) * this.copies - 1;
    while (this.bytes[at]! < (face & 15)) at--;
    this.bytes[at]!--;
  }

  /** Four bits for the height of each suit's lowest foundation. */
  lowestHomes(): number {
    const { bytes, copies } = this;
    const at = this.homeAt + copies - 1;
    return (
      bytes[at]! |
      (bytes[at + copies]! << 4) |
      (bytes[at + 2 * copies]! << 8) |
      (bytes[at + 3 * copies]! << 12)
    );
  }

  /** How many cards of a talon with a waste are left, of those before this index. */
  leftBefore(index: number): number {
    let count = 0;
    for (let word = 0; word << 5 < index; word++) {
      const set = this.row[this.piles + word]!;
      count += countBits(index - (word << 5) < 32 ? set & ~(-1 << index) : set);
    }
    return count;
  }
}
