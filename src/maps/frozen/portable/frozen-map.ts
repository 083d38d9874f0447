// A game's own copy of a map, as plain JSON. Recordings hold it, so it may gain fields but never change one.
import type { Layout } from '../../../kits/hex/index.ts';

export const MAP_LIMITS = {
  /** Columns, and rows. */
  side: 200,
  terrains: 400,
  /** Characters in a title, a name or a label. */
  text: 200,
  realms: 1000,
  /** In one hex. */
  symbols: 4,
  /** Characters in one note. */
  note: 2000,
  pictures: 100,
  /** Characters of one picture's base 64. */
  png: 128 * 1024,
} as const;

/** Column then row, from 0 at the top left: `0312`, or `003012` on a map with a side longer than 100. */
export type HexId = string;

// The document has the same lists. These are apart from them, so that what it gains changes no game's rules.
export const COVERS = ['forest', 'marsh'] as const;
export const SETTLEMENTS = ['village', 'town', 'city', 'capital'] as const;

export const OTHER_LINES = ['border', 'wall', 'cliff', 'trail', 'canal', 'ferry'] as const;

type MapTerrain = {
  /** The one character that stands for it in `terrain`. */
  readonly letter: string;
  readonly id: string;
  readonly name: string;
  readonly colour: string;
  readonly symbol: string;
  readonly water: boolean;
};

export type MapPlace = {
  readonly hex: HexId;
  readonly settlement?: (typeof SETTLEMENTS)[number];
  readonly name?: string;
  readonly label?: string;
};

export type MapMark = {
  readonly hex: HexId;
  /** Ids of built-in symbols, or of the map's `pictures`. */
  readonly symbols?: readonly string[];
  readonly note?: string;
};

/** A line of text for each row, and a character for each hex. A dot is nothing, and so is whatever is left off the end. */
export type LetterGrid = readonly string[];

/** A fixed copy of part of one map variant. */
export type FrozenMap = {
  readonly title: string;
  readonly layout: Layout;
  readonly columns: number;
  readonly rows: number;
  readonly terrains: readonly MapTerrain[];
  readonly terrain: LetterGrid;
  /** `f` is forest and `m` marsh. */
  readonly cover: LetterGrid;
  /** In these four, a digit adds 1, 2 and 4 for the hex's sides 0, 1 and 2: on flat hexes, N, NE and SE. */
  readonly rivers: LetterGrid;
  readonly straits: LetterGrid;
  readonly roads: LetterGrid;
  readonly railways: LetterGrid;
  readonly places: readonly MapPlace[];
  // The rest is only drawn, and no rule reads it. A map that has none of a part leaves that part out.
  readonly lines?: Readonly<Partial<Record<(typeof OTHER_LINES)[number], LetterGrid>>>;
  readonly realms?: readonly { readonly letter: string; readonly name: string; readonly colour: string }[];
  readonly realm?: LetterGrid;
  readonly marks?: readonly MapMark[];
  readonly pictures?: readonly { readonly id: string; readonly name: string; readonly png: string }[];
  readonly style?: string;
  readonly caption?: string;
};

/** Where a frozen map was cut from. Only a designer reads it. */
export type MapSource = {
  /** A mark that tells nothing of the map, except to a device that has it. */
  readonly map: string;
  /** The variant's id. */
  readonly variant: string;
  /** The original's column and row for the copy's top left hex. */
  readonly left: number;
  readonly top: number;
};
