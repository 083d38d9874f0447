import { type Card, DECK } from '../../../kits/cards/card.ts';

export const COLUMNS = 8;
export const LAST_DEAL = 8_589_934_591;
/** The deals that most programs share, with numbers short enough to pass on. */
export const FAMILIAR_DEALS = 1_000_000;

/** Bitwise operators would cut a deal's number to 32 bits, so its band is found by comparison. */
const SECOND_BAND = 0x8000_0000;
const THIRD_BAND = 0x1_0000_0000;

/** The cards of a deal in Microsoft's numbering, as places in the deck, in the order that they are dealt. */
function dealingOrder(number: number): number[] {
  const deck = DECK.map((_, place) => place);
  const order: number[] = [];
  let state = number % THIRD_BAND;
  for (let left = deck.length; left > 0; left--) {
    state = (Math.imul(state, 214_013) + 2_531_011) >>> 0;
    const high = state >>> 16;
    const value = number < SECOND_BAND ? high & 0x7fff : number < THIRD_BAND ? high | 0x8000 : high + 1;
    order.push(deck[value % left]!);
    deck[value % left] = deck[left - 1]!;
  }
  return order;
}

/** Cards are dealt from left to right, in rows. */
export function numberedDeal(number: number): Card[][] {
  const columns = Array.from({ length: COLUMNS }, (): Card[] => []);
  dealingOrder(number).forEach((place, index) => columns[index % COLUMNS]!.push(DECK[place]!));
  return columns;
}
