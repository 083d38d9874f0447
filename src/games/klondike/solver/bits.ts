// Cards as bits. A card's twin has the same rank and colour, and the two share a kind, numbered from 0 to 25 so
// that a kind's parent, on which it may lie, is two higher. A set of cards is two words with a bit for each kind:
// one for the minor suits (clubs and diamonds) and one for the major suits (spades and hearts).
import { countBits, lowestBit } from '../../../core/maths.ts';
import { type Card, cardOf, DECK, rankOf, type Suit, suitOf } from '../../../kits/cards/card.ts';

/** A card's code is its kind, plus this if its suit is major. */
export const MAJOR = 32;
export const CODES = 2 * MAJOR;
export const NO_CARD = -1;
export const KINGS = 3 << 24;
export const EVERY_KIND = (1 << 26) - 1;

/** The heights of the foundations are packed four bits each in this order, so a byte holds one word's suits. */
const PACKED_SUITS: readonly Suit[] = ['C', 'D', 'S', 'H'];

export function codeOf(card: Card): number {
  const [rank, suit] = [rankOf(card) - 1, PACKED_SUITS.indexOf(suitOf(card))];
  return (suit >> 1) * MAJOR + 2 * rank + ((rank + suit) & 1);
}

const CARDS = new Map(DECK.map((card) => [codeOf(card), card]));

export function cardWithCode(code: number): Card {
  return CARDS.get(code)!;
}

export function bitOf(code: number): number {
  return 1 << (code & (MAJOR - 1));
}

/** Where in the packed heights a card's suit is. */
function shiftOf(code: number): number {
  return 4 * (2 * (code >> 5) + ((code ^ (code >> 1)) & 1));
}

/** What the packed heights gain when this card goes home. */
export function riseOf(code: number): number {
  return 1 << shiftOf(code);
}

/** The card that goes home or comes back between two heights that are one move apart. */
export function cardBetween(before: number, after: number): Card {
  const suit = lowestBit(Math.abs(after - before)) >> 2;
  return cardOf((Math.max(before, after) >> (4 * suit)) & 15, PACKED_SUITS[suit]!);
}

export function countHome(heights: number): number {
  return cardsTakenBack(heights, 0);
}

/** How many cards are home at the first heights and not at the second. */
export function cardsTakenBack(before: number, after: number): number {
  return (
    countBits(HOME[before & 255]! & ~HOME[after & 255]!) + countBits(HOME[before >> 8]! & ~HOME[after >> 8]!)
  );
}

const BLACK_SUIT = 0x199_9999;
const RED_SUIT = EVERY_KIND ^ BLACK_SUIT;

/** The cards of one word's suit from this kind up. */
export function suitFrom(kind: number): number {
  return ((BLACK_SUIT >> kind) & 1 ? BLACK_SUIT : RED_SUIT) & (-1 << kind);
}

/** For each card in a word, the one before it in its suit. */
export function previousInSuit(word: number): number {
  return ((word >> 3) & 0x155_5555) | ((word >> 1) & 0x2aa_aaaa);
}

function byHeights(ranks: (height: number) => number): Int32Array {
  return Int32Array.from(
    { length: 256 },
    (_, byte) => (ranks(byte & 15) & BLACK_SUIT) | (ranks(byte >> 4) & RED_SUIT),
  );
}

/** By a byte of the packed heights: the cards that are home, those on top there, and those to go there next. */
export const HOME = byHeights((height) => (1 << (2 * height)) - 1);
export const TOP = byHeights((height) => (3 << (2 * height)) >>> 2);
export const NEXT = byHeights((height) => 3 << (2 * height));

/** For `climbed`, in place of `safeHeights`: no limit. */
export function anyHeights(): number {
  return 0xdddd;
}

/** The heights up to which cards are never needed in the columns: the kit's `isNeverNeeded`, for every suit. */
export function safeHeights(heights: number): number {
  const clubs = heights & 15;
  const diamonds = (heights >> 4) & 15;
  const spades = (heights >> 8) & 15;
  const hearts = heights >> 12;
  const black = Math.min(diamonds, hearts) + 2;
  const red = Math.min(clubs, spades) + 2;
  return (
    Math.min(black, spades + 3) |
    (Math.min(red, hearts + 3) << 4) |
    (Math.min(black, clubs + 3) << 8) |
    (Math.min(red, diamonds + 3) << 12)
  );
}

export function isHome(heights: number, card: Card): boolean {
  return rankOf(card) <= ((heights >> shiftOf(codeOf(card))) & 15);
}
