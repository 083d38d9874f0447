import { countBits, lowestBit } from '../../../core/maths.ts';
import { bitOf, MAJOR } from './bits.ts';
import type { Deal, State } from './state.ts';

const EVERY_THIRD = 0x924_9249;

/** The sizes of the waste, a bit for each, from this one to the end of the pass. */
function placesFrom(deal: Deal, state: State, drawn: number): number {
  const last = 1 << countBits(state.stock);
  return (((deal.draw === 1 ? -1 : EVERY_THIRD) << drawn) & (last - 1)) | last;
}

/** The sizes of the waste that drawing can reach without using up a pass. There is always one. */
export function freePlaces(deal: Deal, state: State): number {
  return placesFrom(deal, state, state.drawn) | (deal.limited ? 0 : placesFrom(deal, state, 0));
}

/** A set of cards from the stock and the waste. */
export class StockCards {
  minor = 0;
  major = 0;

  /** Those that drawing alone can bring to the top of the waste, but for those in the skipped places. */
  findReachable(deal: Deal, state: State, skipped = 0): void {
    const nextPass = state.turnsLeft > 0 ? placesFrom(deal, state, 0) : 0;
    this.#pick(deal, state.stock, ((placesFrom(deal, state, state.drawn) | nextPass) & ~skipped) >> 1);
  }

  findAll(deal: Deal, { stock }: State): void {
    this.#pick(deal, stock, -1);
  }

  /** `places` has a bit for each card that is left, from the bottom of the waste. */
  #pick(deal: Deal, stock: number, places: number): void {
    let minor = 0;
    let major = 0;
    for (let rest = stock, wanted = places; rest !== 0; rest &= rest - 1, wanted >>= 1) {
      if ((wanted & 1) === 0) continue;
      const card = deal.stock[lowestBit(rest)]!;
      if (card < MAJOR) minor |= bitOf(card);
      else major |= bitOf(card);
    }
    this.minor = minor;
    this.major = major;
  }
}

/** How many draws bring a reachable card to the top. Turning the waste over counts as one. */
export function drawsTo(deal: Deal, state: State, card: number): number {
  const place = state.placeInStock(deal, card);
  if (state.comesThisPass(deal, place)) return Math.ceil((place - state.drawn) / deal.draw);
  return Math.ceil((countBits(state.stock) - state.drawn) / deal.draw) + 1 + Math.ceil(place / deal.draw);
}
