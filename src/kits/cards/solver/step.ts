// A search's moves, each packed into one whole number.

/**
 * Where from and where to. A column or a place goes by its number, and the rest by the constants here. Each end has
 * a detail: how many cards leave a column, the face that leaves a cell or a foundation, or a card's index in the talon.
 * In a game of pairs, the second end is the partner's.
 */
export type Step = number;

export const CELL = 120;
export const RESERVE = 121;
/** The stock and the waste together. Draws are made until the card is free. */
export const TALON = 122;
/** The top card of an open stock, as the partner of the waste's. */
export const STOCK = 123;
export const HOME = 124;
export const DRAW = 125;

/** Added to a step that fills the last space, and is followed at once by a deal. */
export const THEN_DEAL = 1 << 28;

export function stepOf(from: number, detail: number, to: number, partnerDetail = 0): Step {
  return from | (detail << 7) | (to << 14) | (partnerDetail << 21);
}

export function sourceOf(step: Step): number {
  return step & 127;
}

export function detailOf(step: Step): number {
  return (step >> 7) & 127;
}

export function targetOf(step: Step): number {
  return (step >> 14) & 127;
}

export function partnerDetailOf(step: Step): number {
  return (step >> 21) & 127;
}

/** What one search came to. Its work is in positions. */
export type Result = { readonly work: number } & (
  | { readonly kind: 'solved'; readonly line: readonly Step[] }
  | { readonly kind: 'impossible' | 'undecided' }
);
