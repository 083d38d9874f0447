// What a designer makes, as docs/table-designer.md lists it. Lengths are millimetres at true size, x runs right and y down.
import { builtIn } from '../../../core/language.ts';
import type { Layout, Point, Rect } from '../../../kits/hex/index.ts';
import type { CounterFace } from '../../../maps/counters/portable/face.ts';
import type { FrozenMap, MapSource } from '../../../maps/frozen/portable/frozen-map.ts';

export const LIMITS = {
  sides: 8,
  boards: 100,
  /** Of one board, and the same for its spots and its captions. */
  areas: 2000,
  /** Of one area, and of all one board's areas together. Every move on the board tries them. */
  corners: 1000,
  allCorners: 50_000,
  /** Listed one by one, in a grid that has a shape of its own. */
  cells: 5000,
  boxes: 500,
  charts: 100,
  kinds: 5000,
  faces: 24,
  markers: 100,
  dice: 40,
  dieFaces: 1000,
  piles: 200,
  setups: 100,
  turns: 500,
  /** In a set-up, and in one seat's sight. */
  pieces: 10_000,
  /** In a deck or a cup. */
  pile: 2000,
  /** Pieces that one move handles. */
  atOnce: 500,
  /** Dice in one roll. */
  rolled: 50,
  /** Markers on one piece. */
  worn: 8,
  /** Places in a trail. */
  trail: 8,
  /** Millimetres. */
  length: 20_000,
  /** Characters. */
  name: 80,
  label: 60,
  note: 200,
  about: 4000,
  text: 20_000,
} as const;

/** The colours of a board and of a die that give none. */
export const PAPER = '#efe6d0';
export const IVORY = '#fffaf0';

export type Size = { readonly width: number; readonly height: number };

/** A point on a board, from its top left corner. Pieces with the very same place are a stack. */
export type Place = Point & { readonly board: string };

/** A side's seat is its place in the list. */
export type Side = { readonly id: string; readonly name: string; readonly colour: string };

/** How the columns, or the rows, are counted. */
export type Count = {
  /** After Z, `letters` go on AA, AB, AC, and `doubled` ones AA, BB, CC. A stands for 1. */
  readonly style: 'numbers' | 'letters' | 'doubled';
  /** The number of the grid's column or row 0. */
  readonly start: number;
  /** Whether the numbers fall from there. */
  readonly descending: boolean;
  /** Zeros are put in front to make so many. */
  readonly digits: number;
};

export type Numbering = {
  readonly first: 'column' | 'row';
  readonly separator: string;
  readonly column: Count;
  readonly row: Count;
  /** Added to the number along each line of hexes that is shoved by half a hex. */
  readonly stagger: number;
  /** Added to the number along a line for every two lines, so that like numbers run aslant. */
  readonly slant: number;
  /** Whether the names are drawn on the board. A picture often has its own. */
  readonly shown: boolean;
};

export type GridCell = {
  readonly column: number;
  readonly row: number;
  /** In place of the numbering's. */
  readonly name?: string;
  readonly colour?: string;
};

type Lattice = {
  /** The centre of column 0, row 0, from the board's corner. Columns and rows go on both ways from there. */
  readonly x: number;
  readonly y: number;
  /** From one column to the next, and from one row to the next. Regular flat hexes have dx = 0.866 dy. */
  readonly dx: number;
  readonly dy: number;
  /** The colour of its lines, if they are drawn. */
  readonly lines?: string;
  /** Pieces snap to centres unless it is `loose`, and also to the middles of edges and to corners if it says so. */
  readonly loose?: boolean;
  readonly edges?: boolean;
  readonly corners?: boolean;
  readonly numbering?: Numbering;
  /** If given, these are its only cells. Otherwise it covers its board or its area. */
  readonly cells?: readonly GridCell[];
};

export type Grid =
  | (Lattice & { readonly type: 'hex'; readonly layout: Layout })
  | (Lattice & { readonly type: 'square' });

/** A named part of a board. Of those that overlap, the first counts. */
export type Area = {
  readonly name: string;
  readonly outline: readonly Point[];
  /** Its own grid, or `board` for the board's. Without either, pieces lie where they are put. */
  readonly grid?: Grid | 'board';
  /** If given, it is drawn in this colour, with its name. */
  readonly colour?: string;
};

/** A named point, such as a town or a box. It draws in the pieces that land within its reach. */
export type Spot = Point & { readonly name: string; readonly reach: number };

/** Words on a board, centred on a point. They may have several lines, each `size` high. */
type Caption = Point & { readonly text: string; readonly size: number; readonly colour: string };

type Named = { readonly id: string; readonly name: string };

export type MapBoard = Named & {
  readonly type: 'map';
  /** Between the centres of neighbouring hexes. The board is the smallest box round the map's hexes. */
  readonly hexSize: number;
  readonly map: FrozenMap;
  readonly source?: MapSource;
};

/** A plain colour, with a picture stretched over it if it has one. */
export type PlainBoard = Named & {
  readonly type: 'plain';
  readonly width: number;
  readonly height: number;
  readonly colour: string;
  readonly picture?: string;
  readonly grid?: Grid;
  readonly areas: readonly Area[];
  readonly spots: readonly Spot[];
  readonly captions: readonly Caption[];
};

/** For reserves, losses and discards. */
export type Tray = Named & {
  readonly type: 'tray';
  readonly width: number;
  readonly height: number;
  readonly colour: string;
};

/** Square boxes, in rows of `columns`. */
export type Track = Named & {
  readonly type: 'track';
  readonly boxes: readonly string[];
  readonly boxSize: number;
  readonly columns: number;
  readonly colour: string;
};

/** Whatever pieces can lie on. */
export type Board = MapBoard | PlainBoard | Tray | Track;

export type TrackBox = Rect & { readonly name: string };

/** Something to read. It shows whichever it has of these, in this order. */
export type Chart = Named & {
  /** Plain text. A blank line parts its paragraphs. */
  readonly text?: string;
  /** The first row is the headings. */
  readonly rows?: readonly (readonly string[])[];
  readonly picture?: Size & { readonly id: string };
};

/** A kind of counter or card. */
export type Kind = Named & {
  /** A side's id. */
  readonly side?: string;
  readonly width: number;
  readonly height: number;
  /** The front, then the back or reduced side, then any more. A flip goes on to the next. */
  readonly faces: readonly CounterFace[];
  /** What others see while it is masked. Without it: the back of the first deck that holds it, or a plain face. */
  readonly mask?: CounterFace;
  /** Anyone may take as many as they like from the supply. */
  readonly endless?: boolean;
  /** Its heading in the supply and on a counter sheet. */
  readonly group?: string;
  /** How many to print, if not as many as the fullest set-up has. */
  readonly copies?: number;
};

/** A badge that a piece can wear. */
export type Marker = Named & { readonly face: CounterFace };

export type Die = Named & {
  readonly colour: string;
  /** How many numbered faces it has, or what each face says. */
  readonly faces: number | readonly string[];
  /** How many are rolled together, unless the player says. */
  readonly count: number;
};

export type Contents = readonly { readonly kind: string; readonly count: number }[];

/** A deck keeps what is put on its top or its bottom there until it is shuffled. Every draw from a cup is random. */
export type Pile = Named & {
  readonly type: 'deck' | 'cup';
  readonly back?: CounterFace;
  /** A deck that starts in the order of its contents, from the top, and not shuffled. */
  readonly ordered?: boolean;
  readonly contents: Contents;
};

/**
 * Others see where a `masked` piece is, but only its keeper sees what. A `hidden` one they do not see at all. One that
 * is face `down` has no keeper, and is masked to every side.
 */
export const COVERS = ['masked', 'hidden', 'down'] as const;
export type Cover = (typeof COVERS)[number];

export type Placement = {
  readonly kind: string;
  /** `hand` is a side's id. */
  readonly place: Place | { readonly hand: string };
  readonly face?: number;
  readonly angle?: number;
  readonly label?: string;
  readonly markers?: readonly string[];
  readonly cover?: Cover;
  /** The id of the side that keeps it masked or hidden. Without it, its kind's side, or else the referee. */
  readonly keeper?: string;
};

/** A set-up: how the table stands when play begins. */
export type Opening = Named & {
  /** Later ones lie on earlier ones. */
  readonly pieces: readonly Placement[];
  /** The decks and cups that start with other contents than their own. */
  readonly piles?: readonly { readonly pile: string; readonly contents: Contents }[];
};

export type Table = {
  readonly name: string;
  readonly about: string;
  readonly sides: readonly Side[];
  /** Whether there is a seat after the sides', which sees everything. */
  readonly referee: boolean;
  /** What to call each turn, from the first. It may be short or empty. */
  readonly turns: readonly string[];
  readonly boards: readonly Board[];
  readonly charts: readonly Chart[];
  readonly kinds: readonly Kind[];
  readonly markers: readonly Marker[];
  readonly dice: readonly Die[];
  readonly piles: readonly Pile[];
  readonly setups: readonly Opening[];
  /** The id of the set-up to play. Without it, the first. */
  readonly setup?: string;
};

export type Setup = {
  /** 128 secret bits as 32 hexadecimal digits, from which every roll and draw follows. */
  readonly key: string;
  /** The spectator sees everything. No deal sets this: it is for watching a recording. */
  readonly lifted?: true;
  readonly table: Table;
};

export function openingOf({ setups, setup }: Table): Opening {
  return setups.find(({ id }) => id === setup) ?? setups[0]!;
}

/** What a deck or a cup holds when play begins. */
export function contentsOf({ id, contents }: Pile, { piles }: Opening): Contents {
  return piles?.find(({ pile }) => pile === id)?.contents ?? contents;
}

/** How many of each kind a set-up has, with those in the decks and cups. */
export function countsIn({ piles }: Table, setup: Opening): Map<string, number> {
  const counts = new Map<string, number>();
  const add = (kind: string, count: number): void => void counts.set(kind, (counts.get(kind) ?? 0) + count);
  for (const { kind } of setup.pieces) add(kind, 1);
  for (const { kind, count } of piles.flatMap((pile) => contentsOf(pile, setup))) add(kind, count);
  return counts;
}

export function byId<T extends { readonly id: string }>(items: readonly T[]): Map<string, T> {
  return new Map(items.map((item) => [item.id, item]));
}

/** The referee's seat, if there is one. */
export function refereeOf({ sides, referee }: Pick<Table, 'sides' | 'referee'>): number | undefined {
  return referee ? sides.length : undefined;
}

export function seatNames({ sides, referee }: Pick<Table, 'sides' | 'referee'>): string[] {
  return [...sides.map(({ name }) => name), ...(referee ? [builtIn('Referee')] : [])];
}
