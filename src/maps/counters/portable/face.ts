// What is printed on one side of a counter or a card. Whatever is absent is left off.

/** A hex stands on a corner if it is higher than it is wide. */
export const SHAPES = ['square', 'round', 'hex', 'card'] as const;

/** Military symbols, which stand in a frame. */
export const UNIT_SYMBOLS = [
  'infantry',
  'cavalry',
  'artillery',
  'armour',
  'guard',
  'mechanised',
  'motorised',
  'airborne',
  'mountain',
  'marines',
  'reconnaissance',
  'horse-artillery',
  'armoured-artillery',
  'rockets',
  'anti-tank',
  'anti-air',
  'engineers',
  'signals',
  'medical',
  'supply',
  'transport',
  'headquarters',
  'garrison',
  'fortress',
  'aircraft',
  'helicopter',
  'ship',
] as const;
export const CHESS_SYMBOLS = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'] as const;
export const MARKER_SYMBOLS = [
  'stone',
  'star',
  'flag',
  'crown',
  'shield',
  'swords',
  'blast',
  'flame',
  'skull',
  'target',
  'arrow',
  'cross',
  'tick',
  'question',
  'hourglass',
  'trench',
  'coin',
  'sun',
  'cloud',
  'snow',
  'lightning',
  'heart',
  'diamond',
  'club',
  'spade',
] as const;
/** One of the maps' symbols is named with this before its id, as in `map:castle`. */
export const MAP_SYMBOL = 'map:';

/** From the smallest. Each has its mark above a unit's frame. */
export const UNIT_SIZES = [
  'squad',
  'section',
  'platoon',
  'company',
  'battalion',
  'regiment',
  'brigade',
  'division',
  'corps',
  'army',
  'army-group',
] as const;

/** In characters. */
export const FACE_LIMITS = { name: 60, figures: 20, corner: 8, text: 600 } as const;

export type Shape = (typeof SHAPES)[number];
export type UnitSymbol = (typeof UNIT_SYMBOLS)[number];
export type ChessSymbol = (typeof CHESS_SYMBOLS)[number];
export type MarkerSymbol = (typeof MARKER_SYMBOLS)[number];
export type FaceSymbol = UnitSymbol | ChessSymbol | MarkerSymbol | `${typeof MAP_SYMBOL}${string}`;
export type UnitSize = (typeof UNIT_SIZES)[number];

export type CounterFace = {
  /** Square, if absent. */
  readonly shape?: Shape;
  /** The ground, as `#rrggbb`. Buff, if absent. */
  readonly colour?: string;
  /** Of the letters. If absent, whichever of dark and light reads better on the ground. */
  readonly ink?: string;
  readonly symbol?: FaceSymbol;
  /** What fills a unit's frame, a chess piece or a marker. */
  readonly symbolColour?: string;
  readonly unitSize?: UnitSize;
  /** Small, at the top. It is a card's title. */
  readonly name?: string;
  /** Large, at the foot, such as `4-3-6`. */
  readonly figures?: string;
  /** A few characters on each side of the symbol, such as a formation or a turn of arrival. */
  readonly left?: string;
  readonly right?: string;
  /** A card's words, which are wrapped to fit. */
  readonly text?: string;
  /** It has lost strength, and has a band behind its figures. */
  readonly reduced?: boolean;
  /** The id of a picture, which fills the face. Any symbol or words are drawn over it, but not the name. */
  readonly picture?: string;
};
