// Cards, columns and steps, each packed into one small whole number, so that a search allocates nothing.
//
// The parts of the search are closures, which copy the functions and numbers that they need into constants. V8
// checks a bundled module's own at every use, in case they have been replaced, which costs a fifth of the time.
// For the same reason the busiest functions here work on the bits themselves. `Math.imul` keeps costs whole:
// a plain product may be -0, which turns every sum that it touches into floating point.
import { type Card, cardOf, DECK, placeInDeck } from '../../../kits/cards/card.ts';

export { lowestBit } from '../../../core/maths.ts';

/** Rank × 4 + suit, or 0 for no card. A suit's high bit is its colour; its low bit tells the two twins apart. */
export type Code = number;

const SUITS_BY_COLOUR = ['C', 'S', 'D', 'H'] as const;

/** The card for each code. */
export const CARDS: readonly Card[] = Array.from({ length: 56 }, (_, code) =>
  cardOf(rank(code), SUITS_BY_COLOUR[suit(code)]!),
);
const CODES = DECK.map((card) => CARDS.indexOf(card));

export function codeOf(card: Card): Code {
  return CODES[placeInDeck(card)]!;
}

export function rank(card: Code): number {
  return card >> 2;
}

export function suit(card: Code): number {
  return card & 3;
}

/** Rank × 2 + colour, which is all that matters to building. A set of faces has a bit for each. */
export type Face = number;

export function face(card: Code): Face {
  return card >> 1;
}

/** The face that can lie on this one. For an ace, or for no card, it is one that no card has. */
export function childOf(parent: Face): Face {
  return ((parent - 2) ^ 1) & 31;
}

/** 1 or 0. The search multiplies by this where it could branch, because such branches cannot be predicted. */
export function has(set: number, member: number): number {
  return (set >> member) & 1;
}

/**
 * The run on top of a column, and the base: the card under that run. A card that has moved is always part of
 * the run, so the base and all under it still lie as they did at the start, and need not be stored.
 *
 * Bits 0–5 are the top card, 6–9 the run's length, 10–15 the base, and from 16 up the twin bit of each card in
 * the run, top card first. A gap is 0.
 */
export type Column = number;

function columnOf(top: Code, length: number, base: Code, twins: number): Column {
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

/** The top card of the run has depth 0. */
export function faceAt(column: Column, depth: number): Face {
  return (((column & 63) >> 1) + (depth << 1)) ^ (depth & 1);
}

export function cardAt(column: Column, depth: number): Code {
  return (((column & 62) + (depth << 2)) ^ ((depth & 1) << 1)) | ((column >> (16 + depth)) & 1);
}

/** The set of faces of the top `count` cards of the run. */
export function facesOf(column: Column, count: number): number {
  const alternating = 0x0999_9999 >> (column & 2);
  return (alternating & ((1 << (count << 1)) - 1)) << ((column & 60) >> 1);
}

/** A run of one card. */
export function alone(card: Code, base: Code): Column {
  return card | (1 << 6) | (base << 10) | ((card & 1) << 16);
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
