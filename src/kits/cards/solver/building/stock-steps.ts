import * as lawful from '../laws.ts';
import type { Laws } from '../laws.ts';
import * as packed from '../step.ts';
import { type Agenda, MOST_STAGES } from './agenda.ts';
import type { Board } from './board.ts';
import type { Mover } from './mover.ts';
import type { Outlook } from './outlook.ts';
import type { Stack, Stacks } from './stacks.ts';
import type { Steps } from './steps.ts';
import type { Weights } from './weights.ts';

/** Offers the steps that the stock allows, and pairs, and files all that has been offered under its stage. */
export type StockSteps = {
  /** The board must have been laid. Returns how many stages there are. */
  begin(laws: Laws, weights: Weights): number;
  offerAndFile(node: number, cost: number): void;
};

type Parts = { board: Board; stacks: Stacks; mover: Mover; outlook: Outlook; agenda: Agenda; steps: Steps };

export function createStockSteps({ board, stacks, mover, outlook, agenda, steps }: Parts): StockSteps {
  const { MATCHES, lowestBit, countBits } = lawful;
  const { CELL, DRAW, HOME, RESERVE, STOCK, TALON, stepOf } = packed;
  const { row, bytes, talon } = board;
  /** The indexes of the talon's cards that are left. */
  const left = new Uint8Array(128);
  let laws: Laws;
  let weights: Weights;
  let goesTo: 'waste' | 'columns' | 'foundation' | undefined;
  let draw = 0;
  let isOpen = false;
  let isEndless = false;
  let ontoSpaces = false;
  let hasPairs = false;
  let turns = 0;
  /** How many of the talon's cards make one stage. */
  let stride = 1;

  function begin(newLaws: Laws, newWeights: Weights): number {
    [laws, weights] = [newLaws, newWeights];
    const { stock, foundations } = laws.rules;
    goesTo = stock?.to;
    draw = stock?.to === 'waste' ? stock.draw : 0;
    isOpen = stock?.to === 'waste' && stock.open;
    isEndless = stock?.to === 'waste' && stock.passes === null;
    ontoSpaces = stock?.to === 'columns' && stock.ontoSpaces;
    hasPairs = foundations.kind === 'pairs';
    turns = bytes[board.turnsAt]!;
    const cards = isEndless ? 0 : (turns + 1) * (board.talonSize + 1);
    stride = Math.max(goesTo === 'columns' ? board.piles : 2, Math.ceil(cards / (MOST_STAGES - 2)));
    return stageAt(cards) + 1;
  }

  function offerAndFile(node: number, cost: number): void {
    const drawn = bytes[board.drawnAt]!;
    if (goesTo === 'waste') return fromWaste(node, cost, drawn);
    if (hasPairs) offerPairs(cost, -1, -1);
    agenda.file(node, stageAt(drawn));
    if (outlook.inTalon === 0) return;
    if (goesTo === 'foundation') {
      agenda.offer(DRAW, cost);
      return agenda.file(node, stageAt(drawn + 1));
    }

    let dealt = cost + weights.deal + outlook.cramp(outlook.freeCells, 0);
    for (let pile = 0; pile < board.piles; pile++) dealt += costOfDeal(pile, row[pile]!);
    if (ontoSpaces || outlook.spaces === 0) agenda.offer(DRAW, dealt);
    // Only a shortcut: filling a space looks so bad within its own stage that it would seldom be tried there.
    else steps.offerFillings(dealt, costOfDeal);
    agenda.file(node, stageAt(Math.min(board.talonSize, drawn + board.piles)));
  }

  function costOfDeal(pile: number, stack: Stack): number {
    const index = bytes[board.drawnAt]! + pile;
    return index < board.talonSize ? stacks.costOfPutting(stack, talon[index]!) : 0;
  }

  function fromWaste(node: number, cost: number, drawn: number): void {
    let count = 0;
    for (let word = board.piles; word < board.talonEnd; word++)
      for (let set = row[word]!; set !== 0; set &= set - 1)
        left[count++] = ((word - board.piles) << 5) | lowestBit(set);
    left[count] = board.talonSize;
    if (isEndless && !hasPairs) {
      fromEndlessTalon(cost, drawn, count);
      return agenda.file(node, 0);
    }

    const start = (turns - bytes[board.turnsAt]!) * (board.talonSize + 1);
    // To play an open stock's top card is to draw it and play it, unless the waste's top card is its partner.
    const isForced = drawn > 0 && offerFromTalon(left[drawn - 1]!, cost);
    if (hasPairs)
      offerPairs(cost, drawn > 0 ? left[drawn - 1]! : -1, isOpen && drawn < count ? left[drawn]! : -1);
    agenda.file(node, stageAt(start + left[drawn]!));
    if (isForced || count === 0 || (drawn === count && !isEndless && bytes[board.turnsAt] === 0)) return;
    agenda.offer(DRAW, cost + weights.deal + outlook.cramp(outlook.freeCells, countBits(outlook.spaces)));
    agenda.file(
      node,
      stageAt(start + (drawn < count ? left[Math.min(count, drawn + draw)]! : board.talonSize + 1)),
    );
  }

  /**
   * A draw and a move that leaves the talon alone can be made in either order. So each draw may as well wait until just
   * before a card is played from the talon, and any card that draws can bring to the top is one step away.
   */
  function fromEndlessTalon(cost: number, drawn: number, count: number): void {
    for (let place = 1; place <= count; place++) {
      const comesUp =
        place % draw === 0 || place === count || (place >= drawn && (place - drawn) % draw === 0);
      if (comesUp && offerFromTalon(left[place - 1]!, cost)) return;
    }
  }

  /** Returns whether the card is safe, and so the only step. With draws of one card, its going keeps no other from coming up. */
  function offerFromTalon(index: number, cost: number): boolean {
    const face = talon[index]!;
    if (draw > 1 || !mover.isSafe(face)) {
      steps.offerCard(TALON, index, face, cost + weights.fromTalon - weights.inTalon);
      return false;
    }
    agenda.withdraw();
    const room = outlook.cramp(outlook.freeCells, countBits(outlook.spaces));
    agenda.offer(stepOf(TALON, index, HOME), cost + room + weights.home - weights.inTalon);
    return true;
  }

  /** `waste` and `stock` are the indexes of their free cards, or -1. */
  function offerPairs(cost: number, waste: number, stock: number): void {
    const free: [from: number, detail: number, face: number][] =
      waste < 0 ? [] : [[TALON, waste, talon[waste]!]];
    for (let pile = 0; pile < board.piles; pile++)
      if (row[pile] !== 0 && mover.isFree(pile)) free.push([pile, 1, outlook.tops[pile]!]);
    for (const face of bytes.subarray(board.cellsAt, board.homeAt - outlook.freeCells))
      free.push([CELL, face, face]);
    const inReserve = bytes[board.reserveAt]!;
    if (inReserve > 0) free.push([RESERVE, 1, board.reserve[inReserve - 1]!]);

    const after =
      cost + outlook.cramp(outlook.freeCells, countBits(outlook.spaces)) + weights.home - 2 * weights.card;
    for (const [index, [from, detail, face]] of free.entries()) {
      for (const [to, partnerDetail, partner] of free.slice(index + 1))
        if (laws.links[(face << 6) | partner]! & MATCHES)
          agenda.offer(stepOf(from, detail, to, partnerDetail), after);
    }
    if (waste >= 0 && stock >= 0 && laws.links[(talon[waste]! << 6) | talon[stock]!]! & MATCHES)
      agenda.offer(stepOf(TALON, waste, STOCK, stock), after + weights.card);
  }

  function stageAt(cards: number): number {
    return isEndless ? 0 : ((cards + stride - 1) / stride) | 0;
  }

  return { begin, offerAndFile };
}
