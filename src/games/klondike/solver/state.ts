import { countBits } from '../../../core/maths.ts';
import { KING, rankOf } from '../../../kits/cards/card.ts';
import { pileNamed, pilesOfKind } from '../../../kits/cards/piles.ts';
import type { Position } from '../../../kits/cards/position.ts';
import { bitOf, codeOf, CODES, EVERY_KIND, MAJOR, NO_CARD, riseOf } from './bits.ts';

/** What stays the same throughout a search. The arrays are indexed by a card's code. */
export type Deal = {
  readonly draw: number;
  readonly limited: boolean;
  /** Drawing one with no limit, any card of the stock can be had at any time. */
  readonly freeStock: boolean;
  /** The waste from the bottom up, then the stock as it is drawn. Turning the waste over keeps this order. */
  readonly stock: Int8Array;
  /** A card's bit in `State.stock`, or 0. */
  readonly stockBit: Int32Array;
  /** The face-down card next under a card, and how many there are in all. */
  readonly under: Int8Array;
  readonly depth: Int8Array;
  /** What `State.columns` loses when a base leaves its column. */
  readonly stride: Int32Array;
};

/** Columns of 1 to 7 cards can be dug out in 2 × 3 × … × 8 ways. */
export const COLUMN_STATES = 40_320;

/** A step opens one card: a code, this flag if it goes home, and the heights of the foundations just before. */
export const GOES_HOME = 64;
export const STEP_BITS = 23;

export function stepOf(card: number, heights: number): number {
  return card | (heights << 7);
}

export function cardIn(step: number): number {
  return step & (CODES - 1);
}

export function heightsIn(step: number): number {
  return (step >> 7) & 0xffff;
}

/**
 * A position, less what does not matter.
 *
 * A column's lowest face-up card is its base, unless it is a king with nothing under it. The other face-up cards
 * in the columns are loose. Cards that are loose or home are open: they can pass to and fro, whereas opening a
 * base or a card of the stock cannot be undone. The game is won once every card is open.
 *
 * Which card lies on which is left out. Twins take the same children, and a child can cross to a bare twin, so
 * all that counts is whether a kind has more cards face up than loose children.
 */
export class State {
  openMinor = EVERY_KIND;
  openMajor = EVERY_KIND;
  baseMinor = 0;
  baseMajor = 0;
  heights = 0;
  /** A number below `COLUMN_STATES` that says how many cards each column has yet to open. */
  columns = 0;
  /** Columns with no base. Each is a gap or holds a loose king. */
  kingPlaces = 0;
  /** The cards of `Deal.stock` that are left, and how many of them are in the waste. */
  stock = 0;
  drawn = 0;
  /** How often the waste may still be turned over. With no limit it stays 1. */
  turnsLeft = 0;

  isWon(): boolean {
    return this.columns === 0 && this.stock === 0;
  }

  /** With `stockKey`, this tells states apart, but for `drawn`. It is never 0. */
  layoutKey(): number {
    return ~((this.columns << 16) | this.heights);
  }

  stockKey(turnsLeft = this.turnsLeft): number {
    return this.stock | (turnsLeft << 24);
  }

  copy(other: State): this {
    this.openMinor = other.openMinor;
    this.openMajor = other.openMajor;
    this.baseMinor = other.baseMinor;
    this.baseMajor = other.baseMajor;
    this.heights = other.heights;
    this.columns = other.columns;
    this.kingPlaces = other.kingPlaces;
    this.stock = other.stock;
    this.drawn = other.drawn;
    this.turnsLeft = other.turnsLeft;
    return this;
  }

  take(deal: Deal, step: number): this {
    const card = cardIn(step);
    this.heights = heightsIn(step) + (step & GOES_HOME ? riseOf(card) : 0);
    if (deal.stockBit[card] === 0) this.openBase(deal, card);
    else this.#openFromStock(deal, card);
    return this;
  }

  openBase(deal: Deal, card: number): void {
    this.toggleOpen(card);
    this.toggleBase(card);
    this.columns -= deal.stride[card]!;
    const under = deal.under[card]!;
    if (under !== NO_CARD && deal.stride[under] !== 0) {
      this.toggleBase(under);
    } else {
      this.kingPlaces++;
      if (under !== NO_CARD) this.toggleOpen(under);
    }
  }

  /** The card is taken the first time that it comes to the top. Later it would leave the same, less a pass. */
  #openFromStock(deal: Deal, card: number): void {
    const place = this.placeInStock(deal, card);
    if (deal.limited && !this.comesThisPass(deal, place)) this.turnsLeft--;
    this.toggleOpen(card);
    this.stock ^= deal.stockBit[card]!;
    this.drawn = place - 1;
  }

  /** From 1, at the bottom of the waste. */
  placeInStock(deal: Deal, card: number): number {
    return countBits(this.stock & (deal.stockBit[card]! - 1)) + 1;
  }

  comesThisPass(deal: Deal, place: number): boolean {
    return place >= this.drawn && ((place - this.drawn) % deal.draw === 0 || place === countBits(this.stock));
  }

  toggleOpen(card: number): void {
    if (card < MAJOR) this.openMinor ^= bitOf(card);
    else this.openMajor ^= bitOf(card);
  }

  toggleBase(card: number): void {
    if (card < MAJOR) this.baseMinor ^= bitOf(card);
    else this.baseMajor ^= bitOf(card);
  }
}

/** The solver's view of a position. */
export function studied({ piles, terms, pass }: Position): { deal: Deal; start: State } {
  const waste = pileNamed(piles, 'waste')!.up;
  const deal: Deal = {
    draw: terms.draw,
    limited: terms.passes !== null,
    freeStock: terms.draw === 1 && terms.passes === null,
    stock: Int8Array.from([...waste, ...pileNamed(piles, 'stock')!.down.toReversed()], codeOf),
    stockBit: new Int32Array(CODES),
    under: new Int8Array(CODES),
    depth: new Int8Array(CODES),
    stride: new Int32Array(CODES),
  };
  const start = new State();
  start.stock = (1 << deal.stock.length) - 1;
  start.drawn = waste.length;
  start.turnsLeft = terms.passes === null ? 1 : terms.passes - pass;
  for (const [place, card] of deal.stock.entries()) {
    deal.stockBit[card] = 1 << place;
    start.toggleOpen(card);
  }
  for (const card of pilesOfKind(piles, 'foundation').flatMap(({ up }) => up)) {
    start.heights += riseOf(codeOf(card));
  }

  let stride = 1;
  for (const { down, up } of pilesOfKind(piles, 'column')) {
    const cards = [...down, ...up.slice(0, 1)];
    const codes = cards.map(codeOf);
    // A king at the bottom of a column is open as soon as it is turned up.
    const first = cards[0] && rankOf(cards[0]) === KING ? 1 : 0;
    for (const [depth, card] of codes.entries()) {
      deal.under[card] = codes[depth - 1] ?? NO_CARD;
      deal.depth[card] = depth;
      deal.stride[card] = depth < first ? 0 : stride;
    }
    const closed = codes.length - first;
    if (closed === 0) {
      start.kingPlaces++;
    } else {
      for (const card of codes) start.toggleOpen(card);
      start.toggleBase(codes.at(-1)!);
    }
    start.columns += closed * stride;
    stride *= closed + 1;
  }
  return { deal, start };
}
