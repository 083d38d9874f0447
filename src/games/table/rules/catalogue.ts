import type { Seat } from '../../../core/contract.ts';
import { digest } from '../../../core/digest.ts';
import { deepFreeze } from '../../../core/json.ts';
import { builtIn } from '../../../core/language.ts';
import type { CounterFace } from '../../../maps/counters/portable/face.ts';
import type { OpenTable } from './scene.ts';
import { type Board, byId, type Contents, contentsOf, type Kind, openingOf, type Table } from './table.ts';

const NEUTRAL = '#6b6257';
const STAND_INS = {
  down: { card: builtIn('face-down card'), counter: builtIn('face-down counter') },
  masked: { card: builtIn('masked card'), counter: builtIn('masked counter') },
};

/** A table's parts by their ids, and the masks of its kinds. */
export class Catalogue {
  readonly table: Table;
  readonly open: OpenTable;
  readonly boards: ReadonlyMap<string, Board>;
  /** What each pile holds at the start. */
  readonly contents: readonly Contents[];
  readonly #kinds: Map<string, Kind>;
  readonly #backs = new Map<string, CounterFace>();
  readonly #masks = new Map<string, string>();

  constructor(table: Table) {
    const { name, about, sides, referee, turns, boards, charts, kinds, markers, dice, piles } = table;
    const opening = openingOf(table);
    this.table = table;
    this.boards = byId(boards);
    this.#kinds = byId(kinds);
    this.contents = piles.map((pile) => contentsOf(pile, opening));
    for (const [index, { back, contents }] of piles.entries())
      for (const { kind } of [...contents, ...this.contents[index]!])
        if (back && !this.#backs.has(kind)) this.#backs.set(kind, back);
    this.open = deepFreeze({
      name,
      about,
      setup: opening.name,
      sides,
      referee,
      turns,
      boards,
      charts,
      markers,
      dice,
      piles: piles.map((pile) => ({
        id: pile.id,
        name: pile.name,
        type: pile.type,
        ...(pile.back && { back: pile.back }),
      })),
      supply: kinds.flatMap(({ id, endless }) => (endless ? id : [])),
    });
  }

  kind(id: string): Kind {
    return this.#kinds.get(id)!;
  }

  seatOf(side: string | undefined): Seat | undefined {
    return side === undefined ? undefined : this.table.sides.findIndex(({ id }) => id === side);
  }

  /** The id of the kind that stands in for a masked one. It follows from how the mask looks, and from nothing else. */
  maskOf(id: string, keeper: Seat | undefined): string {
    const known = this.#masks.get(`${id} ${keeper}`);
    if (known) return known;
    const { width, height, faces, mask } = this.kind(id);
    const side = keeper === undefined ? undefined : this.table.sides[keeper];
    const plain: CounterFace = {
      shape: faces[0]!.shape ?? 'square',
      colour: side?.colour ?? NEUTRAL,
      symbol: 'question',
    };
    const face = mask ?? this.#backs.get(id) ?? plain;
    const name =
      STAND_INS[keeper === undefined ? 'down' : 'masked'][face.shape === 'card' ? 'card' : 'counter'];
    const look = { name, ...(side && { side: side.id }), width, height, faces: [face] };
    const standIn = deepFreeze({ id: `?${digest(look).slice(0, 12)}`, ...look });
    if (!this.#kinds.has(standIn.id)) this.#kinds.set(standIn.id, standIn);
    this.#masks.set(`${id} ${keeper}`, standIn.id);
    return standIn.id;
  }
}
