// What a file of rules says, once it has been read and its defaults filled in. See docs/rule-files.md.
// Scenes hold it, and stored recordings pin those, so a field that is added later must stay absent unless it is given.
import { type Card, cardOf, copyOf, type Face, type Suit } from '../card.ts';

export const RULE_FORMAT = 1;

/** The most of each thing that a file may ask for. */
export const MOST = {
  cards: 104,
  copies: 8,
  columns: 20,
  cardsInColumn: 26,
  cells: 10,
  draw: 5,
  passes: 9,
  shapeRows: 10,
  /** In half cards. */
  shapeWidth: 25,
  layoutRows: 4,
  points: 10_000,
  aboutLength: 200,
} as const;

export const BUILD_SUITS = ['any', 'same-suit', 'same-colour', 'alternate-colours', 'other-suit'] as const;
export const DIRECTIONS = ['down', 'up', 'either'] as const;
export const GROUPS = ['one-card', 'run', 'suit-run', 'run-by-cells', 'any'] as const;
export const SPACES = ['any', 'kings', 'waste', 'none'] as const;
export const WINS = ['all-home', 'clear-tableau'] as const;
export const SIDES = ['above', 'below'] as const;

export type RuleFile = {
  readonly format: typeof RULE_FORMAT;
  readonly name: string;
  readonly about: string;
  readonly pack: Pack;
  readonly tableau: Columns | Shape;
  readonly foundations: Foundations;
  /** It holds whatever is not dealt elsewhere. */
  readonly stock: Stock | null;
  readonly cells: { readonly count: number; readonly filled: number };
  /** Only its top card is face up. */
  readonly reserve: { readonly cards: number; readonly fillsSpaces: boolean } | null;
  /** `clear-tableau` lets cards stay in the stock and the waste, and nowhere else. */
  readonly win: (typeof WINS)[number];
  readonly scoring: Scoring | null;
  /** How many rows the columns stand in, and where the other piles are. It changes no result. */
  readonly layout: { readonly rows: number; readonly piles: (typeof SIDES)[number] };
};

/** So many copies of each card of these suits, from the ace up to the rank `ranks`, which stands in for the king. */
export type Pack = { readonly copies: number; readonly suits: readonly Suit[]; readonly ranks: number };

/** Which rank follows which. With `wrap`, kings and aces meet. */
export type Order = { readonly direction: (typeof DIRECTIONS)[number]; readonly wrap: boolean };

export type Build = Order & {
  readonly suit: (typeof BUILD_SUITS)[number];
  /**
   * What moves together. `suit-run` is a run in one suit, `run-by-cells` a run that could have gone a card at a time,
   * and `any` a face-up card with all that lies on it.
   */
  readonly groups: (typeof GROUPS)[number];
};

export type Columns = {
  readonly kind: 'columns';
  /** How many cards each is dealt. */
  readonly columns: readonly number[];
  /** How many of those are face down, column by column. */
  readonly faceDown: readonly number[];
  readonly build: Build | null;
  /** What may be put in an empty column. `waste` is the waste's top card. */
  readonly spaces: (typeof SPACES)[number];
};

/** Nothing is built on a shape, and its spaces stay empty. */
export type Shape = {
  readonly kind: 'shape';
  /** A picture: `o` is a card, and each character is half a card wide. A card covers those it overlaps in the row above. */
  readonly rows: readonly string[];
  /** Whether a card is face down for as long as it is covered. */
  readonly faceDown: boolean;
};

export type Foundations =
  /** One for each copy of each suit, built up by suit from the first rank, and on round from the king to the ace. */
  | {
      readonly kind: 'suits';
      /** With `dealt`, one card is dealt home, and sets the rank. */
      readonly first: number | 'dealt';
      /** Whether every card of the first rank starts at home. */
      readonly started: boolean;
      readonly comeBack: boolean;
    }
  /** A suit that lies in order on top of a column, from the king down to the ace, leaves by itself. */
  | { readonly kind: 'whole-suits' }
  /** Built in any suit. */
  | (Order & { readonly kind: 'one-pile'; readonly first: Face | 'dealt' })
  /** Two free cards leave together. A card whose rank is the whole total leaves alone. */
  | { readonly kind: 'pairs'; readonly total: number | 'same-rank' };

export type Stock =
  /** With `open`, the stock's top card is face up and can be played. Null passes are as many as you like. */
  | { readonly to: 'waste'; readonly draw: number; readonly passes: number | null; readonly open: boolean }
  /** A card to each column from the left, for as long as they last. */
  | { readonly to: 'columns'; readonly ontoSpaces: boolean }
  /** A card at a time onto the one pile, whether or not it fits. */
  | { readonly to: 'foundation' };

/** Points. A list has a figure for each pass through the stock, and its last stands for all later ones. */
export type Scoring = {
  readonly start: number;
  /** Each move of a card, a group or a pair. */
  readonly move: number;
  readonly draw: number;
  readonly turnOver: readonly number[];
  /** A card turned up in the tableau. */
  readonly turnUp: number;
  /** From the waste to the tableau. */
  readonly fromWaste: number;
  /** Each card that is played home. */
  readonly home: number;
  /** Times the number of cards played home since the last draw, this one included. */
  readonly streak: number;
  /** A card taken back from a foundation. */
  readonly back: number;
  /** A whole suit that leaves. */
  readonly suit: number;
  /** A card of a shape that covers no other. */
  readonly peak: number;
  readonly win: readonly number[];
  readonly belowZero: boolean;
};

export function sizeOf({ copies, suits, ranks }: Pack): number {
  return copies * suits.length * ranks;
}

/** Copy by copy, and within one by rank and then by suit. */
export function cardsOf({ copies, suits, ranks }: Pack): Card[] {
  const faces = Array.from({ length: ranks }, (_, below) =>
    suits.map((suit) => cardOf(below + 1, suit)),
  ).flat();
  return Array.from({ length: copies }, (_, copy) => faces.map((face) => copyOf(face, copy))).flat();
}
