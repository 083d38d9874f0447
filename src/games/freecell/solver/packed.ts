// Cards, columns and steps, each packed into one small whole number, so that a search allocates nothing.
import { type Card, DECK, placeInDeck } from '../../../kits/cards/card.ts';

/** Rank × 4 + suit, or 0 for no card. A suit's low bit is its colour; its high bit tells the two twins apart. */
export type Code = number;

export function codeOf(card: Card): Code {
  return swapSpadesAndHearts(placeInDeck(card)) + 4;
}

export function cardWith(code: Code): Card {
  return DECK[swapSpadesAndHearts(code - 4)]!;
}

/** The deck's order is C D H S. With C D S H, the colours alternate. */
function swapSpadesAndHearts(place: number): number {
  return place ^ ((place >> 1) & 1);
}

export function rank(card: Code): number {
  return card >> 2;
}

export function suit(card: Code): number {
  return card & 3;
}

/** One bit for the card's rank and colour, which are all that matter to building. Sets of these are masks. */
export function face(card: Code): number {
  return 1 << ((rank(card) << 1) | (card & 1));
}

/** The face of the cards that can lie on this one. */
export function faceWanted(card: Code): number {
  return face((card - 4) ^ 1);
}

/**
 * The run on top of a column, and the base: the card under that run. A card that has moved is always part of
 * the run, so the base and all under it still lie as they did at the start, and need not be stored.
 *
 * Bits 0–5 are the top card, 6–9 the run's length, 10–15 the base, and from 16 up the twin bit of each card in
 * the run, top card first. A gap is 0.
 */
export type Column = number;

export function columnOf(top: Code, length: number, base: Code, twins: number): Column {
  return top | (length << 6) | (base << 10) | (twins << 16);
}

export function topOf(column: Column): Code {
  return column & 63;
}

export function runLength(column: Column): number {
  return (column >> 6) & 15;
}

export function baseOf(column: Column): Code {
  return (column >> 10) & 63;
}

function twinsOf(column: Column): number {
  return column >> 16;
}

/** A card of the run. The top one has depth 0. */
export function cardAt(column: Column, depth: number): Code {
  const colour = (column ^ depth) & 1;
  return ((rank(topOf(column)) + depth) << 2) | (((twinsOf(column) >> depth) & 1) << 1) | colour;
}

/** The faces of the top `count` cards of the run. */
export function facesOf(column: Column, count: number): number {
  const alternating = column & 1 ? 0x0666_6666 : 0x0999_9999;
  return (alternating & ((1 << (count << 1)) - 1)) << (rank(topOf(column)) << 1);
}

/** A column of one card. */
export function alone(card: Code, base: Code): Column {
  return columnOf(card, 1, base, (card >> 1) & 1);
}

/** Some of the run must stay. */
export function shortened(column: Column, count: number): Column {
  return columnOf(cardAt(column, count), runLength(column) - count, baseOf(column), twinsOf(column) >> count);
}

/** `column` with the top `count` cards of `source` added to its run. */
export function lengthened(column: Column, source: Column, count: number): Column {
  const twins = (twinsOf(column) << count) | (twinsOf(source) & ((1 << count) - 1));
  return columnOf(topOf(source), runLength(column) + count, baseOf(column), twins);
}

/** A move in twelve bits. Piles 0–7 are the columns, 8–11 the cells, and 12 is home. */
export type Step = number;

export function stepOf(from: number, to: number, count: number): Step {
  return from | (to << 4) | (count << 8);
}

export function sourceOf(step: Step): number {
  return step & 15;
}

export function targetOf(step: Step): number {
  return (step >> 4) & 15;
}

export function countOf(step: Step): number {
  return (step >> 8) & 15;
}
