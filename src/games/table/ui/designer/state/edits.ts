// Changes to a table. Each gives a new one, in which whatever named a part that has gone is mended.
import { builtIn, translated, t } from '../../../../../core/language.ts';
import { parseTable } from '../../../rules/parse/index.ts';
import {
  byId,
  type Contents,
  type Grid,
  type Kind,
  LIMITS,
  type Numbering,
  openingOf,
  PAPER,
  type Placement,
  type PlainBoard,
  type Side,
  type Table,
} from '../../../rules/table.ts';

export type ListName = 'sides' | 'boards' | 'charts' | 'kinds' | 'markers' | 'dice' | 'piles' | 'setups';
export type Item<List extends ListName> = Table[List][number];
/** Undefined takes a field away. */
export type Patch<T> = { readonly [Key in keyof T]?: T[Key] | undefined };

/** In millimetres: the usual sizes of printed games. */
export const USUAL = { counter: 15, cell: 19, card: { width: 63, height: 88 } } as const;
/** For what only the maker sees, as no map or counter is likely to have it. */
export const PINK = '#e0157a';
export const GRID_LINES = '#8f7a62';

const COUNT = { style: 'numbers', start: 1, descending: false, digits: 2 } as const;
export const NUMBERING: Numbering = {
  first: 'column',
  separator: '',
  column: COUNT,
  row: COUNT,
  stagger: 0,
  slant: 0,
  shown: true,
};

export const SIDES: readonly Omit<Side, 'id'>[] = [
  { name: builtIn('Blue'), colour: '#3d6bb3' },
  { name: builtIn('Red'), colour: '#b5382c' },
  { name: builtIn('Green'), colour: '#4d7a3c' },
  { name: builtIn('Yellow'), colour: '#e0b84a' },
  { name: builtIn('Black'), colour: '#33302e' },
  { name: builtIn('White'), colour: '#f1ece0' },
  { name: builtIn('Purple'), colour: '#74489c' },
  { name: builtIn('Orange'), colour: '#e0802e' },
];

export function blankTable(): Table {
  return parseTable({
    name: 'Untitled',
    sides: SIDES.slice(0, 2).map((side) => ({
      id: side.name.toLowerCase(),
      ...side,
      name: translated(side.name),
    })),
    boards: [hexBoard('board', t('Board'))],
    dice: [{ id: 'die', name: t('Die') }],
    setups: [{ id: 'start', name: t('Start') }],
  });
}

export function hexBoard(id: string, name: string): PlainBoard {
  const grid: Grid = {
    type: 'hex',
    layout: { orientation: 'flat', parity: 'odd' },
    x: 11,
    y: 9.5,
    dx: 16.45,
    dy: USUAL.cell,
    lines: GRID_LINES,
    numbering: NUMBERING,
  };
  return {
    type: 'plain',
    id,
    name,
    width: 268,
    height: 218,
    colour: PAPER,
    grid,
    areas: [],
    spots: [],
    captions: [],
  };
}

export function patched<T extends object>(item: T, patch: NoInfer<Patch<T>>): T {
  const fields = Object.entries({ ...item, ...patch }).filter(([, value]) => value !== undefined);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the table is parsed before it is kept.
  return Object.fromEntries(fields) as T;
}

/** Makes ids from names, none of which the items have, and none twice. */
export function idMaker(items: readonly { readonly id: string }[]): (name: string) => string {
  const taken = new Set(items.map(({ id }) => id));
  const tried = new Map<string, number>();
  return (name) => {
    const words = name
      .normalize('NFKD')
      .replaceAll(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z\d]+/g);
    const stem = words?.join('-').slice(0, 40) ?? 'id';
    let [id, number] = [stem, tried.get(stem) ?? 1];
    while (taken.has(id)) id = `${stem}-${++number}`;
    taken.add(id);
    tried.set(stem, number);
    return id;
  };
}

/** `Tray`, or else `Tray 2`, and an id to go with it. */
export function freshName(
  items: readonly { readonly id: string; readonly name: string }[],
  wanted: string,
): { id: string; name: string } {
  const names = new Set(items.map((item) => item.name));
  const stem = wanted.replace(/ \d+$/, '').slice(0, LIMITS.name - 5);
  let [name, number] = [wanted.slice(0, LIMITS.name), 1];
  while (names.has(name)) name = `${stem} ${++number}`;
  return { id: idMaker(items)(name), name };
}

/** In the place of the one with its id, or else at the end. */
export function withItem<List extends ListName>(table: Table, list: List, item: Item<List>): Table {
  const items: readonly Item<List>[] = table[list];
  const at = items.findIndex(({ id }) => id === item.id);
  return { ...table, [list]: at < 0 ? [...items, item] : items.with(at, item) };
}

export function withPieces(table: Table, pieces: readonly Placement[]): Table {
  return withItem(table, 'setups', { ...openingOf(table), pieces });
}

/** In every set-up. Undefined takes a piece away. */
export function mended(table: Table, mend: (piece: Placement) => Placement | undefined): Table {
  const setups = table.setups.map((setup) => ({
    ...setup,
    pieces: setup.pieces.flatMap((piece) => mend(piece) ?? []),
  }));
  return { ...table, setups };
}

export function pieceCount({ setups }: Table): number {
  return setups.reduce((sum, { pieces }) => sum + pieces.length, 0);
}

export function without(table: Table, list: ListName, ids: readonly string[]): Table {
  const gone = new Set<string | undefined>(ids);
  const next: Table = { ...table, [list]: table[list].filter(({ id }) => !gone.has(id)) };
  const left = (contents: Contents): Contents => contents.filter(({ kind }) => !gone.has(kind));
  const withOwnPiles = (from: Table, change: (own: OwnPiles) => OwnPiles): Table => ({
    ...from,
    setups: from.setups.map((setup) => patched(setup, { piles: setup.piles && change(setup.piles) })),
  });
  switch (list) {
    case 'sides': {
      const kinds = next.kinds.map((kind) =>
        gone.has(kind.side) ? patched(kind, { side: undefined }) : kind,
      );
      return keepable(
        mended({ ...next, kinds }, (piece) => {
          if ('hand' in piece.place && gone.has(piece.place.hand)) return undefined;
          return gone.has(piece.keeper) ? patched(piece, { keeper: undefined }) : piece;
        }),
      );
    }
    case 'boards':
      return mended(next, (piece) =>
        'board' in piece.place && gone.has(piece.place.board) ? undefined : piece,
      );
    case 'kinds': {
      const piles = next.piles.map((pile) => ({ ...pile, contents: left(pile.contents) }));
      return withOwnPiles(
        mended({ ...next, piles }, (piece) => (gone.has(piece.kind) ? undefined : piece)),
        (own) => own.map(({ pile, contents }) => ({ pile, contents: left(contents) })),
      );
    }
    case 'markers':
      return mended(next, (piece) =>
        patched(piece, { markers: piece.markers?.filter((id) => !gone.has(id)) }),
      );
    case 'piles':
      return withOwnPiles(next, (own) => own.filter(({ pile }) => !gone.has(pile)));
    case 'setups':
      return gone.has(next.setup) ? patched(next, { setup: undefined }) : next;
    default:
      return next;
  }
}
type OwnPiles = NonNullable<Item<'setups'>['piles']>;

/** A piece that nobody is left to keep secret lies face down, so that it is still not shown. */
export function keepable(table: Table): Table {
  const sides = new Map(table.kinds.map(({ id, side }) => [id, side]));
  const isOrphan = ({ cover, keeper, kind }: Placement): boolean =>
    cover !== undefined && !table.referee && (keeper ?? sides.get(kind)) === undefined;
  return mended(table, (piece) => (isOrphan(piece) ? { ...piece, cover: 'down' } : piece));
}

export function withKinds(table: Table, changed: readonly Kind[]): Table {
  const kinds = byId([...table.kinds, ...changed]);
  return keepable(
    mended({ ...table, kinds: [...kinds.values()] }, (piece) =>
      (piece.face ?? 0) < kinds.get(piece.kind)!.faces.length ? piece : patched(piece, { face: undefined }),
    ),
  );
}

/** Counters that were in a side's colour follow it. */
export function withSideColour(table: Table, side: Side, colour: string): Table {
  const kinds = table.kinds.map((kind) =>
    kind.side === side.id ? recoloured(kind, side.colour, colour) : kind,
  );
  return withItem({ ...table, kinds }, 'sides', { ...side, colour });
}

export function recoloured(kind: Kind, from: string | undefined, to: string | undefined): Kind {
  const paint = (face: Kind['faces'][number]): typeof face =>
    face.colour === from ? patched(face, { colour: to }) : face;
  return patched(kind, { faces: kind.faces.map(paint), mask: kind.mask && paint(kind.mask) });
}
