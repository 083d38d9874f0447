// The search for games like Golf, TriPeaks and Black Hole: depth first, over the set of cards that are left.
import type { RuledTerms } from '../../patience.ts';
import { pileNamed } from '../../piles.ts';
import type { Position } from '../../position.ts';
import * as lawful from '../laws.ts';
import { DRAW, HOME, type Result, type Step, stepOf } from '../step.ts';
import { talonOf } from '../talon.ts';
import type { Memory } from './memory.ts';
import { matchingRanks, type Spot, spotsOf } from './spots.ts';

export const MOST_SPOTS = 52;

export type ClearingSearch = {
  begin(position: Position<RuledTerms>): void;
  /** Starts again, in an order that `salt` varies. Positions that were found to be lost are still known. */
  run(mostPositions: number, salt: number): Result;
};

export function createOnePileSearch(lost: Memory): ClearingSearch {
  const { lowestBit, scramble } = lawful;
  // Sets of spots have two words. By rank, those that may follow it; and by spot, those that lie on it.
  const followers = new Int32Array(2 * 16);
  const onSpot = new Int32Array(2 * 64);
  /** Two for each spot: those that it lies on, or -1. */
  const underSpot = new Int8Array(2 * 64);
  const ranks = new Uint8Array(64);
  /** For each spot, how many cards it holds down. */
  const burdens = new Int32Array(64);
  const counts = new Int32Array(16);
  /** By a set of ranks, once known: whether a walk can pass between all of them and no others. */
  const joined = new Int8Array(1 << 14);
  const choices = new Int32Array(64 * 64);
  let laws: lawful.Laws | undefined;
  let next: Int32Array = new Int32Array(16);
  let spots: Spot[] = [];
  let stock: number[] = [];
  let first = 0;
  let line: Step[] = [];
  let work = 0;
  let most = 0;
  let salt = 0;

  function begin({ piles, terms }: Position<RuledTerms>): void {
    if (laws !== lawful.lawsOf(terms)) {
      laws = lawful.lawsOf(terms);
      next = matchingRanks(laws);
      joined.fill(0);
    }
    const { faceOf } = laws;
    spots = spotsOf(piles, laws);
    stock = talonOf(piles).cards.map((card) => faceOf(card) & 15);
    first = faceOf(pileNamed(piles, 'foundation')!.up.at(-1)!) & 15;
    for (const table of [followers, onSpot]) table.fill(0);
    for (const [index, { rank, covers, coveredBy }] of spots.entries()) {
      ranks[index] = rank;
      burdens[index] = covers.reduce((sum, spot) => sum + 1 + burdens[spot]!, 0);
      underSpot[2 * index] = covers[0] ?? -1;
      underSpot[2 * index + 1] = covers[1] ?? -1;
      for (const spot of coveredBy) onSpot[2 * index + (spot >> 5)]! |= 1 << spot;
      for (let top = 1; top < 14; top++)
        if ((next[top]! >> rank) & 1) followers[2 * top + (index >> 5)]! |= 1 << index;
    }
    lost.clear();
  }

  function run(mostPositions: number, newSalt: number): Result {
    [line, work, most, salt] = [[], 0, mostPositions, newSalt];
    const left = [0, 0];
    const free = [0, 0];
    let present = 0;
    counts.fill(0);
    for (const [index, { rank, coveredBy }] of spots.entries()) {
      left[index >> 5]! |= 1 << index;
      if (coveredBy.length === 0) free[index >> 5]! |= 1 << index;
      counts[rank]!++;
      present |= 1 << rank;
    }
    if (wins(left[0]!, left[1]!, free[0]!, free[1]!, first, 0, present, 0))
      return { kind: 'solved', line: line.toReversed(), work };
    return { kind: work > most ? 'undecided' : 'impossible', work };
  }

  /** `present` is the set of ranks that are left. The stock can always be dealt out once the rest has gone. */
  function wins(
    low: number,
    high: number,
    freeLow: number,
    freeHigh: number,
    top: number,
    drawn: number,
    present: number,
    start: number,
  ): boolean {
    if ((low | high) === 0) return true;
    const playLow = freeLow & followers[2 * top]!;
    const playHigh = freeHigh & followers[2 * top + 1]!;
    // With no stock, the pile is one walk through all the ranks that are left, so it cannot cross a rank that has gone.
    if (drawn === stock.length && ((playLow | playHigh) === 0 || !isJoined(present))) return false;
    // The same cards with more of the stock spent are no better off: several draws do whatever one could.
    const known = lost.get(low, high | (top << 20));
    if ((known > 0 && known <= drawn + 1) || ++work > most) return false;

    const end = choose(playHigh, 32, choose(playLow, 0, start, start), start);
    for (let at = start; at < end; at++) {
      const spot = choices[at]! & 63;
      const rank = ranks[spot]!;
      const leftLow = spot < 32 ? low ^ (1 << spot) : low;
      const leftHigh = spot < 32 ? high : high ^ (1 << spot);
      let nowLow = freeLow & leftLow;
      let nowHigh = freeHigh & leftHigh;
      for (let side = 2 * spot; side < 2 * spot + 2 && underSpot[side]! >= 0; side++) {
        const under = underSpot[side]!;
        if ((onSpot[2 * under]! & leftLow) | (onSpot[2 * under + 1]! & leftHigh)) continue;
        if (under < 32) nowLow |= 1 << under;
        else nowHigh |= 1 << under;
      }
      const stillPresent = --counts[rank]! === 0 ? present ^ (1 << rank) : present;
      if (wins(leftLow, leftHigh, nowLow, nowHigh, rank, drawn, stillPresent, end))
        return noted(stepOf(spots[spot]!.pile, 1, HOME));
      counts[rank]!++;
      if (work > most) return false;
    }
    if (drawn < stock.length && wins(low, high, freeLow, freeHigh, stock[drawn]!, drawn + 1, present, start))
      return noted(DRAW);
    if (work <= most) lost.set(low, high | (top << 20), drawn + 1);
    return false;
  }

  /** Adds spots to the choices from `start` to `end`, the most promising first, and returns their new end. */
  function choose(set: number, offset: number, end: number, start: number): number {
    for (let left = set; left !== 0; left &= left - 1) {
      const spot = offset + lowestBit(left);
      const promise =
        32 * burdens[spot]! + 24 * counts[ranks[spot]!]! + (scramble((salt + work * 64 + spot) | 0) & 63);
      const choice = (promise << 6) | spot;
      let at = end++;
      for (; at > start && choices[at - 1]! < choice; at--) choices[at] = choices[at - 1]!;
      choices[at] = choice;
    }
    return end;
  }

  function isJoined(present: number): boolean {
    if (joined[present] === 0) {
      let reached = present & -present;
      for (let round = 0; round < 13; round++) {
        for (let rank = 1; rank < 14; rank++) {
          if ((reached >> rank) & 1) reached |= next[rank]! & present;
          else if (next[rank]! & reached) reached |= (1 << rank) & present;
        }
      }
      joined[present] = reached === present ? 1 : -1;
    }
    return joined[present] === 1;
  }

  function noted(step: Step): true {
    line.push(step);
    return true;
  }

  return { begin, run };
}
