// What a game in progress is made of, and how it stands at the start.
import type { Seat } from '../../../core/contract.ts';
import { deepFreeze } from '../../../core/json.ts';
import { hashOfKey } from '../../../kits/chance/secret-key.ts';
import { Catalogue } from './catalogue.ts';
import type { Parley } from './ending.ts';
import { chanceOf, EMPTY_HEAP, type Heap, sizeOfHeap, stirred } from './luck.ts';
import { type Change, handOf, withChanges } from './pieces.ts';
import type { Ending, Luck, Mark, Piece, Turn } from './scene.ts';
import { idsFrom, setOut } from './settle.ts';
import { EMPTY_SHELF, type Shelf } from './shelf.ts';
import { refereeOf, seatNames, type Setup } from './table.ts';
import type { Trace } from './taking-back.ts';
import { type Sight, Witness } from './witness.ts';

/** What no move changes. */
export type Fixed = {
  readonly key: string;
  readonly hash: string;
  readonly catalogue: Catalogue;
  /** Every seat's, and then a spectator's. */
  readonly witnesses: readonly Witness[];
  readonly filling: readonly Luck[];
};

/** What moves replace. */
export type Standing = {
  moves: number;
  pieces: readonly Shelf<Piece>[];
  /** How many ids of each series have been given out. */
  ids: readonly number[];
  heaps: readonly Heap[];
  piles: readonly number[];
  hands: readonly number[];
  turn: Turn;
  marks: Shelf<Mark>;
  marked: number;
  /** Each witness's. One is brought up to date only when it is wanted, since a replay asks for few of them. */
  sights: Sight[];
  traces: readonly Trace[];
  /** The seats that have made a move. */
  played: readonly Seat[];
  parley: Parley;
  ending: Ending | null;
};

export function begin({ key, table, lifted }: Setup): { fixed: Fixed; now: Standing } {
  const catalogue = new Catalogue(table);
  const seats = [...seatNames(table).keys()];
  const spectator = new Witness(null, catalogue);
  const witnesses = [
    ...seats.map((seat) => new Witness(seat === refereeOf(table) ? 'all' : seat, catalogue, spectator)),
    lifted ? new Witness('all', catalogue, spectator) : spectator,
  ];
  const filling = table.piles.map(({ id, type, ordered }, index) => {
    const kinds = catalogue.contents[index]!.flatMap(({ kind, count }) => Array<string>(count).fill(kind));
    return {
      move: -1,
      pile: id,
      put: kinds.toReversed(),
      to: ordered && type === 'deck' ? 'top' : 'shuffled',
    } as const;
  });
  const heaps = filling.map((deed) => stirred(EMPTY_HEAP, deed));
  const ids: number[] = [];
  const changes = setOut(catalogue, idsFrom(ids), chanceOf(key, 'mix'));
  const now: Standing = {
    moves: 0,
    pieces: withChanges([], changes),
    ids,
    heaps,
    piles: Object.freeze(heaps.map(sizeOfHeap)),
    hands: handsAfter(Object.freeze(seats.map(() => 0)), changes),
    turn: Object.freeze({ number: 1, side: 0 }),
    marks: EMPTY_SHELF,
    marked: 0,
    sights: witnesses.map((witness) => witness.first(changes)),
    traces: seats.map(() => 'nothing-to-take-back'),
    played: [],
    parley: deepFreeze({ resigned: [], proposal: null }),
    ending: null,
  };
  return { fixed: { key, hash: hashOfKey(key), catalogue, witnesses, filling }, now };
}

export function handsAfter(hands: readonly number[], changes: readonly Change[]): readonly number[] {
  let counts: number[] | undefined;
  for (const { before, after } of changes) {
    const [from, to] = [handOf(before), handOf(after)];
    if (from === to) continue;
    counts ??= [...hands];
    if (from !== undefined) counts[from]!--;
    if (to !== undefined) counts[to]!++;
  }
  return counts ? Object.freeze(counts) : hands;
}
