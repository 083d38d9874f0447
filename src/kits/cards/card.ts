export const SUITS = ['C', 'D', 'H', 'S'] as const;
const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;

export type Suit = (typeof SUITS)[number];
/** Rank, then suit: `TD` is the ten of diamonds. */
export type Card = `${(typeof RANKS)[number]}${Suit}`;

export const KING = 13;

/** By rank, and by suit within a rank: AC AD AH AS 2C … KS. */
export const DECK: readonly Card[] = RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`));

const PLACES = new Map<unknown, number>(DECK.map((card, place) => [card, place]));

export function isCard(value: unknown): value is Card {
  return PLACES.has(value);
}

/** From 0 to 51. Solvers work with these. */
export function placeInDeck(card: Card): number {
  return PLACES.get(card)!;
}

export function cardOf(rank: number, suit: Suit): Card {
  return DECK[(rank - 1) * 4 + SUITS.indexOf(suit)]!;
}

/** From 1, the ace, to 13, the king. */
export function rankOf(card: Card): number {
  return (placeInDeck(card) >> 2) + 1;
}

export function suitOf(card: Card): Suit {
  return SUITS[placeInDeck(card) & 3]!;
}

export function isRed(suit: Suit): boolean {
  return suit === 'D' || suit === 'H';
}
