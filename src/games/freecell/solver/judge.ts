import { FIRST_CELL, type Layout } from './layout.ts';
import { baseOf, cardAt, CARDS, childOf, type Code, type Column, face, rank, runLength, suit, topOf } from './packed.ts';
import type { Weights } from './weights.ts';

const KING = 13;
/** A buried card with this many cards on it is as far away as any. */
const FAR = 6;
const RUT_BITS = 13;

/** Guesses how far a position is from a win. Buried cards never move, so most of that is worked out once. */
export class Judge {
  /** After `assess`: the cost of each column, and of each further card that is put on it. */
  readonly costs = new Int32Array(FIRST_CELL);
  readonly urgency = new Int32Array(FIRST_CELL);
  /** For each buried card: the cost of its column once it is on top. */
  readonly uncovered = new Int32Array(CARDS.length);

  // For each buried card: its column, its place from the bottom counting from 1, the lowest rank at or under
  // it, and the cost of those cards while a run lies on them. Other cards have level 0.
  readonly #pile = new Int32Array(CARDS.length);
  readonly #level = new Int32Array(CARDS.length);
  readonly #lowest = new Int32Array(CARDS.length);
  readonly #burden = new Int32Array(CARDS.length);

  /** How often the search has been where the same cards are buried. Chance collisions do no harm. */
  readonly #ruts = new Uint8Array(1 << RUT_BITS);
  /** How many positions it has seen after each number of moves. */
  readonly #breadths = new Int32Array(256);
  readonly #layout: Layout;
  #weights: Weights;

  constructor(layout: Layout, weights: Weights) {
    this.#layout = layout;
    this.#weights = weights;
  }

  /** The layout must be at the start of the search. */
  begin(weights: Weights): void {
    this.#weights = weights;
    this.#ruts.fill(0);
    this.#breadths.fill(0);
    this.#level.fill(0);
    this.#lowest[0] = KING;
    for (let pile = 0; pile < FIRST_CELL; pile++) this.#survey(baseOf(this.#layout.columns[pile]!), pile);
  }

  /** All but the cells and the gaps, which are the concern of `Steps`. Moves home are not among the `moves`. */
  assess(moves: number): number {
    const { columns } = this.#layout;
    const { costs, urgency } = this;
    let cost = 0;
    let buried = 0;
    for (let pile = 0; pile < FIRST_CELL; pile++) {
      const column = columns[pile]!;
      cost += costs[pile] = this.#columnCost(column);
      urgency[pile] = 0;
      buried = Math.imul(buried + baseOf(column), 0x2c1b_3c6d);
    }
    return cost + this.#foundationsCost() + this.#pathCost(buried >>> (32 - RUT_BITS), moves);
  }

  #columnCost(column: Column): number {
    const weights = this.#weights;
    const base = baseOf(column);
    const length = runLength(column);
    const highest = rank(topOf(column)) + length - 1;
    if (base === 0) return length === 0 ? 0 : Math.imul(KING - highest, weights.floorRank);
    const blockers = least(length, highest - least(highest, this.#lowest[base]!));
    return this.#burden[base]! + Math.imul(highest, weights.runRank) + Math.imul(blockers, weights.blocker);
  }

  /** The cards that are not home, and what lies on those that are wanted there next. */
  #foundationsCost(): number {
    const weights = this.#weights;
    const layout = this.#layout;
    const lowest = least(least(layout.height(0), layout.height(1)), least(layout.height(2), layout.height(3)));
    let cost = Math.imul(KING - lowest, weights.lowestOut);
    let nearest = FAR;
    for (let ofSuit = 0; ofSuit < 4; ofSuit++) {
      const height = layout.height(ofSuit);
      cost += Math.imul(KING - height, weights.cardOut);
      const next = ((height + 1) << 2) | ofSuit;
      const level = height === KING ? 0 : this.#level[next]!;
      if (level === 0) continue;
      const pile = this.#pile[next]!;
      const column = layout.columns[pile]!;
      const between = this.#level[baseOf(column)]! - level;
      if (between < 0) continue;

      const cover = between + runLength(column);
      const urgency = weights.coverNext + Math.imul(1 - least(1, height - lowest), weights.coverLowest);
      this.urgency[pile]! += urgency;
      cost += Math.imul(urgency, cover);
      nearest = least(nearest, cover);
    }
    return cost + Math.imul(nearest, weights.coverNearest);
  }

  /**
   * A search that has gone wrong would shuffle the same loose cards in every possible way. So ground that is
   * well trodden costs more and more, until an earlier turning looks better.
   */
  #pathCost(rut: number, moves: number): number {
    const { move, rutVisit, rutDoubled, breadthDoubled } = this.#weights;
    const visits = this.#ruts[rut]!;
    this.#ruts[rut] = least(255, visits + 1);
    const breadth = this.#breadths[moves & 255]!++;
    const trodden = Math.imul(doublings(visits), rutDoubled) + Math.imul(doublings(breadth >> 1), breadthDoubled);
    return Math.imul(moves, move) + Math.imul(visits, rutVisit) + trodden;
  }

  #survey(card: Code, pile: number): void {
    if (card === 0) return;
    const weights = this.#weights;
    const under = this.#under(card);
    this.#survey(under, pile);
    this.#pile[card] = pile;
    this.#level[card] = this.#level[under]! + 1;
    this.#lowest[card] = least(rank(card), this.#lowest[under]!);

    let parents = 0;
    let overOwnSuit = 0;
    for (let lower = under; lower !== 0; lower = this.#under(lower)) {
      if (childOf(face(lower)) === face(card)) parents++;
      if (suit(lower) === suit(card) && lower < card) overOwnSuit = weights.overOwnSuit;
    }
    const column = this.#layout.upTo[card]!;
    const inRun = runLength(column) > 1;
    const soFar = inRun ? this.#burden[under]! - this.uncovered[under]! : weights.run;
    const overParents = inRun || parents === 0 ? 0 : parents === 1 ? weights.overParent : weights.overBothParents;
    this.uncovered[card] = this.#columnCost(column);
    this.#burden[card] = this.uncovered[card] + soFar + overOwnSuit + overParents;
  }

  /** The card that this one lay on at the start. */
  #under(card: Code): Code {
    const column = this.#layout.upTo[card]!;
    return runLength(column) > 1 ? cardAt(column, 1) : baseOf(column);
  }
}

/** `Math.min` without a branch. */
function least(a: number, b: number): number {
  return b + ((a - b) & ((a - b) >> 31));
}

function doublings(count: number): number {
  return 32 - Math.clz32(count);
}
