export const SUITS = ['C', 'D', 'H', 'S'] as const;
const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const COPIES = ['', '2', '3', '4', '5', '6', '7', '8'] as const;

export type Suit = (typeof SUITS)[number];
/** Rank, then suit: `TD` is the ten of diamonds. */
export type Face = `${(typeof RANKS)[number]}${Suit}`;
/** What tells like cards apart. The first has no number. */
export type Copy = (typeof COPIES)[number];
/** One card of a play: `TD`, or `TD2` for the second ten of diamonds. */
export type Card = `${Face}${Copy}`;

export const KING = 13;

/** By rank, and by suit within a rank: AC AD AH AS 2C … KS. */
const FACES: readonly Face[] = RANKS.flatMap((rank) => SUITS.map((suit): Face => `${rank}${suit}`));

export const DECK: readonly Card[] = FACES;

const KNOWN_FACES = new Set<unknown>(FACES);

/** By character code, what a rank or a suit adds to a card's place. It is several times quicker than a `Map`. */
const WORTH = new Uint8Array(128);
for (const [index, rank] of RANKS.entries()) WORTH[rank.charCodeAt(0)] = 4 * index;
for (const [index, suit] of SUITS.entries()) WORTH[suit.charCodeAt(0)] = index;

export function isFace(value: unknown): value is Face {
  return KNOWN_FACES.has(value);
}

export function isCard(value: unknown): value is Card {
  return typeof value === 'string' && /^..[2-8]?$/.test(value) && isFace(value.slice(0, 2));
}

export function faceOf(card: Card): Face {
  return FACES[placeInDeck(card)]!;
}

/** Copies count from 0. */
export function copyOf(face: Face, copy: number): Card {
  return `${face}${COPIES[copy]!}`;
}

/** From 0 to 51, and the same for like cards. Solvers work with these. */
export function placeInDeck(card: Card): number {
  return WORTH[card.charCodeAt(0)]! + WORTH[card.charCodeAt(1)]!;
}

export function cardOf(rank: number, suit: Suit): Face {
  return FACES[(rank - 1) * 4 + SUITS.indexOf(suit)]!;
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
