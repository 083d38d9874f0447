// What one seat knows. A scene is frozen, and whatever a move leaves alone is the same object in the next one.
import type { Seat } from '../../../core/contract.ts';

import type { Point } from '../../../kits/hex/index.ts';
import { itemAt, itemsIn, type Tree } from './tree.ts';
import type { Cover, Kind, Pile, Place, Table } from './table.ts';

/** A counter or a card. */
export type Piece = {
  /** The same for all who see it. It gets a new one when it is masked, and when it leaves or enters others' sight. */
  readonly id: number;
  /** For `kindOf`. To those who may not know it, a masked piece is of a kind that has only the mask for a face. */
  readonly kind: string;
  readonly face: number;
  /** Null in a hand, where x and y are 0. */
  readonly board: string | null;
  readonly x: number;
  readonly y: number;
  /** A higher one lies on top, or later in its hand. */
  readonly z: number;
  /** Clockwise, in degrees. */
  readonly angle?: number;
  readonly label?: string;
  readonly markers?: readonly string[];
  /** For `trailOf`. It is text, because the difference between two lists of points is long. */
  readonly trail?: string;
  readonly cover?: Cover | 'hand';
  /** Whose hand it is in, or who keeps it masked or hidden. */
  readonly keeper?: Seat;
};

export type Roll = {
  readonly die: string;
  /** The face of each die, from 1. */
  readonly rolled: readonly number[];
  /** With whatever was added. Absent unless every face is a number. */
  readonly total?: number;
};

/** A phrase with nothing undefined in it, as a scene is plain JSON. */
export type Told = {
  readonly code: string;
  readonly values: { readonly [name: string]: string | number | Told };
};

/** What the log says of one move, to one seat. A move that the seat saw nothing of has no line. */
export type Line = {
  /** So many moves came before it. */
  readonly move: number;
  readonly seat: Seat;
  /** Its input's. */
  readonly type: string;
  /** A message and its values, for the reader's page to word. What a player typed is the value `text`. */
  readonly told: Told;
  /** The ids of the pieces that it handled, before and after. */
  readonly pieces?: readonly number[];
  /** Where to look. */
  readonly place?: Place;
  readonly roll?: Roll;
  /** The kinds that were drawn, if this seat saw them. */
  readonly drawn?: readonly string[];
  /** The move that it took back. */
  readonly takesBack?: number;
  /** The other sides were told less, or nothing. */
  readonly secret?: true;
};

/** A turn mark or a bookmark. */
export type Mark = { readonly move: number } & (
  | { readonly type: 'turn'; readonly turn: Turn }
  | { readonly type: 'bookmark'; readonly text: string }
);

/** From 1. Each side in order has its part of a turn. */
export type Turn = { readonly number: number; readonly side: Seat };

export type PileDeed =
  | { readonly put: readonly string[]; readonly to: 'top' | 'bottom' | 'shuffled' }
  | { readonly drawn: readonly string[] }
  | { readonly shuffled: true };

/** Something that chance decided, or that bears on it. A pile's first contents are put in at move -1. */
export type Luck = { readonly move: number } & (
  | { readonly faces: number; readonly rolled: readonly number[] }
  | (PileDeed & { readonly pile: string })
);

export type Ending = {
  readonly winners: readonly Seat[];
  readonly reason: 'agreed' | 'referee' | 'resigned';
  readonly key: string;
  readonly luck: readonly Luck[];
};

/** The parts of a table that are no secret. */
export type OpenTable = Omit<Table, 'kinds' | 'piles' | 'setups' | 'setup'> & {
  /** The name of the set-up. */
  readonly setup: string;
  readonly piles: readonly Omit<Pile, 'contents' | 'ordered'>[];
  /** The ids of the endless kinds. */
  readonly supply: readonly string[];
};

export type Scene = {
  /** The hash of the key. */
  readonly game: string;
  readonly table: OpenTable;
  readonly seat: Seat | null;
  /** How many have been made, by anyone. */
  readonly moves: number;
  /** For `piecesOf` and `pieceOf`. */
  readonly pieces: readonly Tree<Piece>[];
  /** How many of them there are. */
  readonly count: number;
  /** For `kindOf`: only those that this seat has seen. */
  readonly kinds: readonly (readonly Kind[])[];
  /** How many pieces each of the table's piles holds, and each seat's hand. */
  readonly piles: readonly number[];
  readonly hands: readonly number[];
  readonly turn: Turn;
  /** For `recentLines`. */
  readonly recent: readonly Line[];
  /** For `marksOf`. */
  readonly marks: Tree<Mark>;
  /** The latest that this seat saw. */
  readonly roll: (Roll & { readonly move: number; readonly seat: Seat }) | null;
  /** The number of the move that this seat can take back, or the refusal that says why it cannot. */
  readonly takeBack: number | string;
  /** Whether this seat has been shown anything that a spectator has not. */
  readonly secrets: boolean;
  readonly resigned: readonly Seat[];
  /** A result that is waiting for the sides that are `awaited` to agree. */
  readonly proposal: { readonly winners: readonly Seat[]; readonly awaited: readonly Seat[] } | null;
  /** At the end, every piece is in sight. */
  readonly ending: Ending | null;
};

/** Each seat numbers its hidden pieces and its hand in a series of its own, so that the others' ids have no gaps. */
export const SERIES = 100_000_000;
export const KIND_LISTS = 64;

export function pieceOf({ pieces }: Pick<Scene, 'pieces'>, id: number): Piece | undefined {
  const tree = pieces[Math.floor(id / SERIES)];
  return tree && itemAt(tree, id % SERIES);
}

/** From the bottom to the top. */
export function piecesOf({ pieces }: Pick<Scene, 'pieces'>): Piece[] {
  return pieces.flatMap((tree) => itemsIn(tree)).toSorted((a, b) => a.z - b.z || a.id - b.id);
}

/** The id must be one that the scene names. */
export function kindOf({ kinds }: Pick<Scene, 'kinds'>, id: string): Kind {
  return kinds[listOfKind(id)]!.find((kind) => kind.id === id)!;
}

export function listOfKind(id: string): number {
  let hash = 0;
  for (let at = 0; at < id.length; at++) hash = (hash * 31 + id.charCodeAt(at)) % 65_521;
  return hash % KIND_LISTS;
}

/** Whether this is only a mask, to a seat that may not know what is under it. */
export function isUnknown({ kind }: Piece): boolean {
  return kind.startsWith('?');
}

/** Where it has been on its board since its trail was cleared, the earliest first. Its present place is not among them. */
export function trailOf({ trail }: Piece): Point[] {
  return (trail?.split(' ') ?? []).map((pair) => {
    const [x, y] = pair.split(',');
    return { x: Number(x), y: Number(y) };
  });
}

/** The last few lines of the log, the earliest first. */
export function recentLines({ recent }: Scene): Line[] {
  return recent.toSorted((a, b) => a.move - b.move);
}

export function marksOf({ marks }: Scene): Mark[] {
  return itemsIn(marks);
}
