// The search for games like Pyramid: depth first, over the sets of cards that are left in the tableau and the talon.
import type { RuledTerms } from '../../patience.ts';
import type { Position } from '../../position.ts';
import * as lawful from '../laws.ts';
import { HOME, type Result, type Step, stepOf, STOCK, TALON } from '../step.ts';
import { talonOf } from '../talon.ts';
import { Memory } from './memory.ts';
import type { ClearingSearch } from './one-pile.ts';
import { matchingRanks, type Spot, spotsOf } from './spots.ts';

export const MOST_PAIRED_SPOTS = 30;
export const MOST_IN_TALON = 24;

/**
 * The talon is drawn a card at a time, and a moment in it is the pass × 25 + the index of the stock's top card. Draws only
 * wait for a card to be played, since they and the tableau's own pairs can be made in either order.
 *
 * A card that leaves alone is taken as soon as it is free, and is left out of the talon from the start: it is no card's
 * partner, so it can only be in the way.
 */
export function createPairsSearch(lost: Memory): ClearingSearch {
  const { lowestBit, scramble } = lawful;
  const PASS = 25;
  const WON = 1;
  const LOST = 2;
  const easier = new Memory(1 << 21);
  /** For each spot, as sets: the spots on it, its partners in the tableau and in the talon. */
  const onSpot = new Int32Array(32);
  const partners = new Int32Array(32);
  const talonPartners = new Int32Array(32);
  /** For each card of the talon: its partners there, and the cards of its rank. */
  const neighbours = new Int32Array(32);
  const alike = new Int32Array(32);
  const choices = new Int32Array(64 * 1024);
  let spots: Spot[] = [];
  let alone = 0;
  let wholeTalon = 0;
  let firstMoment = 0;
  let lastPass = 0;
  let isEndless = false;
  let isOpen = false;
  let talonMustGo = false;
  let line: Step[] = [];
  let work = 0;
  let most = 0;
  let salt = 0;

  function begin({ piles, terms, pass }: Position<RuledTerms>): void {
    const laws = lawful.lawsOf(terms);
    const { stock, win } = laws.rules;
    const matching = matchingRanks(laws);
    const { cards, drawn } = talonOf(piles);
    const talon = cards.map((card) => laws.faceOf(card) & 15);
    spots = spotsOf(piles, laws);
    const tableau = spots.map(({ rank }) => rank);
    for (const [index, { rank, coveredBy }] of spots.entries()) {
      onSpot[index] = coveredBy.reduce((set, spot) => set | (1 << spot), 0);
      partners[index] = setOf(tableau, matching[rank]!);
      talonPartners[index] = setOf(talon, matching[rank]!);
    }
    for (const [index, rank] of talon.entries()) {
      neighbours[index] = setOf(talon, matching[rank]!);
      alike[index] = setOf(talon, 1 << rank);
    }
    alone = setOf(tableau, 1 << laws.alone);
    wholeTalon = setOf(talon, ~(1 << laws.alone));
    isEndless = terms.passes === null;
    firstMoment = isEndless ? 0 : drawn;
    lastPass = terms.passes === null ? 0 : terms.passes - pass;
    isOpen = stock?.to === 'waste' && stock.open;
    talonMustGo = win === 'all-home';
    lost.clear();
    easier.clear();
  }

  function setOf(cards: readonly number[], ranks: number): number {
    return cards.reduce((set, rank, index) => set | (((ranks >> rank) & 1) << index), 0);
  }

  function run(mostPositions: number, newSalt: number): Result {
    [line, work, most, salt] = [[], 0, mostPositions, newSalt];
    if (wins((1 << spots.length) - 1, wholeTalon, firstMoment, 0))
      return { kind: 'solved', line: line.toReversed(), work };
    return { kind: work > most ? 'undecided' : 'impossible', work };
  }

  function wins(left: number, talon: number, moment: number, start: number): boolean {
    if (left === 0 && (talon === 0 || !talonMustGo)) return true;
    const free = freeAmong(left);
    if (free & alone) {
      const spot = lowestBit(free & alone);
      return wins(left ^ (1 << spot), talon, moment, start) && noted(stepOf(spots[spot]!.pile, 1, HOME));
    }
    // The same cards at a later moment are no better off: draws lead from the earlier one to it.
    const known = lost.get(left, talon);
    if ((known > 0 && known <= moment + 1) || !winsEasier(left, talon) || ++work > most) return false;

    const end = choose(free, talon, moment, start);
    for (let at = start; at < end; at++) {
      // Each of a pair is a spot, or 32 + an index in the talon. The first is from the talon if either is.
      const choice = choices[at]!;
      const one = choice & 63;
      const other = (choice >> 6) & 63;
      const tableauLeft = left & ~(one < 32 ? 1 << one : 0) & ~(other < 32 ? 1 << other : 0);
      const talonLeft = talon & ~(one < 32 ? 0 : 1 << one) & ~(other < 32 ? 0 : 1 << other);
      if (wins(tableauLeft, talonLeft, choice >> 20, end)) return noted(stepFor(one, other));
      if (work > most) return false;
    }
    lost.set(left, talon, moment + 1);
    return false;
  }

  /** Lists the pairs that can be made, those that spend least of the talon first, and returns the list's end. */
  function choose(free: number, talon: number, moment: number, start: number): number {
    const pass = (moment / PASS) | 0;
    const drawn = talon & ~(-1 << (moment - pass * PASS));
    /** The cards under the top of the waste, which must wait for the next pass. */
    const buried = drawn & ~(1 << (31 - Math.clz32(drawn)));
    let end = start;
    for (let ones = free; ones !== 0; ones &= ones - 1) {
      const one = lowestBit(ones);
      for (let others = ones & (ones - 1) & partners[one]!; others !== 0; others &= others - 1)
        end = insert(one, lowestBit(others), moment, start, end);
      for (let cards = talon & talonPartners[one]!; cards !== 0; cards &= cards - 1)
        end = insert(
          32 + lowestBit(cards),
          one,
          momentAfter(lowestBit(cards), talon, buried, pass),
          start,
          end,
        );
    }
    for (let cards = isOpen ? talon : 0; cards !== 0; cards &= cards - 1) {
      const card = lowestBit(cards);
      const later = cards & (cards - 1);
      if (later & -later & neighbours[card]!)
        end = insert(32 + card, 32 + lowestBit(later), momentAfter(card, talon, buried, pass), start, end);
    }
    return end;
  }

  /** -1 if no pass is left for it. It is set just after the waste's new top card, so that like moments are equal. */
  function momentAfter(card: number, talon: number, buried: number, pass: number): number {
    if (isEndless) return 0;
    const passThen = pass + ((buried >> card) & 1);
    return passThen > lastPass ? -1 : passThen * PASS + 32 - Math.clz32(talon & ~(-1 << card));
  }

  function insert(one: number, other: number, moment: number, start: number, end: number): number {
    if (moment < 0) return end;
    const choice =
      (moment << 20) | ((scramble((salt + work * 64 + end) | 0) & 255) << 12) | (other << 6) | one;
    let at = end;
    for (; at > start && choices[at - 1]! > choice; at--) choices[at] = choices[at - 1]!;
    choices[at] = choice;
    return end + 1;
  }

  /**
   * Whether the tableau could be cleared if every card of the talon were free at all times. A real win is a win of that
   * easier game, which has far fewer positions, since only the number of each rank in the talon matters to it.
   */
  function winsEasier(left: number, talon: number): boolean {
    if (left === 0) return true;
    let counted = 0;
    for (let cards = talon; cards !== 0; cards &= cards - 1) {
      const unused = alike[lowestBit(cards)]! & ~counted;
      counted |= unused & -unused;
    }
    return clears(left, counted);
  }

  /** The talon holds the first so many cards of each rank. It may say yes for want of time, and never no. */
  function clears(left: number, talon: number): boolean {
    if (left === 0) return true;
    const free = freeAmong(left);
    if (free & alone) return clears(left & ~(free & alone), talon);
    const known = easier.get(left, talon);
    if (known > 0) return known === WON;
    if (++work > most) return true;

    let isWon = false;
    for (let ones = free; ones !== 0 && !isWon; ones &= ones - 1) {
      const rest = left ^ (ones & -ones);
      for (
        let others = ones & rest & partners[lowestBit(ones)]!;
        others !== 0 && !isWon;
        others &= others - 1
      )
        isWon = clears(rest ^ (others & -others), talon);
      const cards = talon & talonPartners[lowestBit(ones)]!;
      if (cards !== 0) isWon ||= clears(rest, talon ^ (1 << (31 - Math.clz32(cards))));
    }
    if (work <= most) easier.set(left, talon, isWon ? WON : LOST);
    return isWon;
  }

  function freeAmong(left: number): number {
    let free = 0;
    for (let cards = left; cards !== 0; cards &= cards - 1)
      if ((onSpot[lowestBit(cards)]! & left) === 0) free |= cards & -cards;
    return free;
  }

  function stepFor(one: number, other: number): Step {
    if (other >= 32) return stepOf(TALON, one - 32, STOCK, other - 32);
    const to = spots[other]!.pile;
    return one < 32 ? stepOf(spots[one]!.pile, 1, to, 1) : stepOf(TALON, one - 32, to, 1);
  }

  function noted(step: Step): true {
    line.push(step);
    return true;
  }

  return { begin, run };
}
