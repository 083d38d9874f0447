import { KING } from '../../../kits/cards/card.ts';
import * as numbering from '../rules/pile-numbers.ts';
import type { Layout } from './layout.ts';
import * as packed from './packed.ts';
import { CARDS, type Code, type Column } from './packed.ts';
import { HASTY, type Weights } from './weights.ts';

/** A buried card with this many cards on it is as far away as any. */
const FAR = 6;
const RUT_BITS = 13;

/** Guesses how far a position is from a win. Buried cards never move, so most of that is worked out once. */
export type Heuristic = {
  /** The layout must be at the start of the search. */
  begin(weights: Weights): void;
  /** All but the cells and the gaps, which are the concern of `Steps`. Moves home are not among the `moves`. */
  assess(moves: number): number;
  /** After `assess`: the cost of each column, and of each further card that is put on it. */
  readonly costs: Int32Array;
  readonly urgency: Int32Array;
  /** For each buried card: the cost of its column once it is on top. */
  readonly uncovered: Int32Array;
};

export function createHeuristic(layout: Layout): Heuristic {
  const { baseOf, cardAt, childOf, face, rank, runLength, suit, topOf } = packed;
  const { FIRST_CELL } = numbering;
  const costs = new Int32Array(FIRST_CELL);
  const urgency = new Int32Array(FIRST_CELL);
  const uncovered = new Int32Array(CARDS.length);

  // For each buried card: its column, its place from the bottom counting from 1, the lowest rank at or under
  // it, and the cost of those cards while a run lies on them. Other cards have level 0.
  const pileOf = new Int32Array(CARDS.length);
  const levelOf = new Int32Array(CARDS.length);
  const lowestUnder = new Int32Array(CARDS.length);
  const costUpTo = new Int32Array(CARDS.length);

  /** How often the search has been where the same cards are buried. Chance collisions do no harm. */
  const ruts = new Uint8Array(1 << RUT_BITS);
  /** How many positions it has seen after each number of moves. */
  const breadths = new Int32Array(256);
  let weights = HASTY;

  function begin(newWeights: Weights): void {
    weights = newWeights;
    ruts.fill(0);
    breadths.fill(0);
    levelOf.fill(0);
    lowestUnder[0] = KING;
    for (let pile = 0; pile < FIRST_CELL; pile++) survey(baseOf(layout.columns[pile]!), pile);
  }

  function assess(moves: number): number {
    const { columns } = layout;
    let cost = 0;
    let buried = 0;
    for (let pile = 0; pile < FIRST_CELL; pile++) {
      const column = columns[pile]!;
      cost += costs[pile] = columnCost(column);
      urgency[pile] = 0;
      buried = Math.imul(buried + baseOf(column), 0x2c1b_3c6d);
    }
    return cost + foundationsCost() + pathCost(buried >>> (32 - RUT_BITS), moves);
  }

  function columnCost(column: Column): number {
    const base = baseOf(column);
    const length = runLength(column);
    const highest = rank(topOf(column)) + length - 1;
    if (base === 0) return length === 0 ? 0 : Math.imul(KING - highest, weights.floorRank);
    const blockers = least(length, highest - least(highest, lowestUnder[base]!));
    return costUpTo[base]! + Math.imul(highest, weights.runRank) + Math.imul(blockers, weights.blocker);
  }

  /** The cards that are not home, and what lies on those that are wanted there next. */
  function foundationsCost(): number {
    const lowest = least(
      least(layout.height(0), layout.height(1)),
      least(layout.height(2), layout.height(3)),
    );
    let cost = Math.imul(KING - lowest, weights.lowestOut);
    let nearest = FAR;
    for (let ofSuit = 0; ofSuit < 4; ofSuit++) {
      const height = layout.height(ofSuit);
      cost += Math.imul(KING - height, weights.cardOut);
      const next = ((height + 1) << 2) | ofSuit;
      const level = height === KING ? 0 : levelOf[next]!;
      if (level === 0) continue;
      const pile = pileOf[next]!;
      const column = layout.columns[pile]!;
      const between = levelOf[baseOf(column)]! - level;
      if (between < 0) continue;

      const cover = between + runLength(column);
      const perCard = weights.coverNext + Math.imul(1 - least(1, height - lowest), weights.coverLowest);
      urgency[pile]! += perCard;
      cost += Math.imul(perCard, cover);
      nearest = least(nearest, cover);
    }
    return cost + Math.imul(nearest, weights.coverNearest);
  }

  /**
   * A search that has gone wrong would shuffle the same loose cards in every possible way. So ground that is
   * well trodden costs more and more, until an earlier turning looks better.
   */
  function pathCost(rut: number, moves: number): number {
    const { move, rutVisit, rutDoubled, breadthDoubled } = weights;
    const visits = ruts[rut]!;
    ruts[rut] = least(255, visits + 1);
    const breadth = breadths[moves & 255]!++;
    const trodden =
      Math.imul(doublings(visits), rutDoubled) + Math.imul(doublings(breadth >> 1), breadthDoubled);
    return Math.imul(moves, move) + Math.imul(visits, rutVisit) + trodden;
  }

  function survey(card: Code, pile: number): void {
    if (card === 0) return;
    const under = cardUnder(card);
    survey(under, pile);
    pileOf[card] = pile;
    levelOf[card] = levelOf[under]! + 1;
    lowestUnder[card] = least(rank(card), lowestUnder[under]!);

    let parents = 0;
    let overOwnSuit = 0;
    for (let lower = under; lower !== 0; lower = cardUnder(lower)) {
      if (childOf(face(lower)) === face(card)) parents++;
      if (suit(lower) === suit(card) && lower < card) overOwnSuit = weights.overOwnSuit;
    }
    const column = layout.upTo[card]!;
    const inRun = runLength(column) > 1;
    const soFar = inRun ? costUpTo[under]! - uncovered[under]! : weights.run;
    const overParents =
      inRun || parents === 0 ? 0 : parents === 1 ? weights.overParent : weights.overBothParents;
    uncovered[card] = columnCost(column);
    costUpTo[card] = uncovered[card] + soFar + overOwnSuit + overParents;
  }

  /** The card that this one lay on at the start. */
  function cardUnder(card: Code): Code {
    const column = layout.upTo[card]!;
    return runLength(column) > 1 ? cardAt(column, 1) : baseOf(column);
  }

  /** `Math.min` without a branch. */
  function least(a: number, b: number): number {
    return b + ((a - b) & ((a - b) >> 31));
  }

  function doublings(count: number): number {
    return 32 - Math.clz32(count);
  }

  return { costs, urgency, uncovered, begin, assess };
}
