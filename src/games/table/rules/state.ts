// What a game in progress is made of, and how it stands at the start.
import type { Seat } from '../../../core/contract.ts';
import { deepFreeze } from '../../../core/json.ts';
import { hashOfKey } from '../../../kits/chance/secret-key.ts';
import { Catalogue } from './catalogue.ts';
import type { Agreement } from './moves/ending.ts';
import { chanceOf, EMPTY_PILE, type PileOrder, sizeOfOrder, stirred } from './moves/luck.ts';
import { type Change, handOf, withChanges } from './pieces.ts';
import type { Ending, Luck, Mark, Piece, Turn } from './scene.ts';
import { idsFrom, setOut } from './moves/settle.ts';
import { EMPTY_TREE, type Tree } from './tree.ts';
import { refereeOf, seatNames, type Setup } from './table.ts';
import type { Undoable } from './moves/taking-back.ts';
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
export type State = {
  moves: number;
  pieces: readonly Tree<Piece>[];
  /** How many ids of each series have been given out. */
  ids: readonly number[];
  orders: readonly PileOrder[];
  piles: readonly number[];
  hands: readonly number[];
  turn: Turn;
  marks: Tree<Mark>;
  marked: number;
  /** Each witness's. One is brought up to date only when it is wanted, since a replay asks for few of them. */
  sights: Sight[];
  undoables: readonly Undoable[];
  /** The seats that have made a move. */
  played: readonly Seat[];
  agreement: Agreement;
  ending: Ending | null;
};

export function begin({ key, table, lifted }: Setup): { fixed: Fixed; now: State } {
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
  const orders = filling.map((deed) => stirred(EMPTY_PILE, deed));
  const ids: number[] = [];
  const changes = setOut(catalogue, idsFrom(ids), chanceOf(key, 'mix'));
  const now: State = {
    moves: 0,
    pieces: withChanges([], changes),
    ids,
    orders,
    piles: Object.freeze(orders.map(sizeOfOrder)),
    hands: handsAfter(Object.freeze(seats.map(() => 0)), changes),
    turn: Object.freeze({ number: 1, side: 0 }),
    marks: EMPTY_TREE,
    marked: 0,
    sights: witnesses.map((witness) => witness.first(changes)),
    undoables: seats.map(() => 'nothing-to-take-back'),
    played: [],
    agreement: deepFreeze({ resigned: [], proposal: null }),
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
