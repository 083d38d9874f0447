// Adds many counters or cards at once, and gives each somewhere to start.
import { BadInput, quote } from '../../../../../core/bad-input.ts';
import { sameJson } from '../../../../../core/json.ts';
import { translated, t } from '../../../../../core/language.ts';
import { grouped, times } from '../../../../../core/lists.ts';
import { type CounterFace, FACE_LIMITS } from '../../../../../maps/counters/portable/face.ts';
import { pointNamed } from '../../../rules/places.ts';
import {
  type Kind,
  LIMITS,
  openingOf,
  PAPER,
  type Pile,
  type Place,
  type Placement,
  type Table,
  type Tray,
} from '../../../rules/table.ts';
import { freshName, idMaker, patched, SIDES, withItem, withKinds, withPieces } from './edits.ts';

/** A kind as a spreadsheet or a picture gives it. It knows its side, its deck and its place by their names. */
export type Design = Pick<Kind, 'name' | 'width' | 'height' | 'faces'> & {
  readonly count: number;
  readonly group?: string | undefined;
  readonly side?: string | undefined;
  readonly pile?: Pick<Pile, 'type' | 'name' | 'back'> | undefined;
  readonly place?: Place | undefined;
};

/** Where those go that name no place or deck. */
export type Home = 'tray' | 'supply';

const GAP = 3;
const NARROWEST_TRAY = 80;

/** Names that are typed row after row differ in small ways. */
const keyOf = (name: string): string => name.normalize('NFKC').toLowerCase().replace(/\.$/, '');
const named = <T extends { readonly name: string }>(items: readonly T[], name: string): T | undefined =>
  items.find((item) => keyOf(item.name) === keyOf(name));

/** `0312`, `Ulm` or `Turn track: 3`. */
export function placeNamed({ boards }: Table, text: string): Place | undefined {
  for (const board of boards) {
    const own = keyOf(text).startsWith(`${keyOf(board.name)}:`) ? text.slice(board.name.length + 1) : text;
    // A spreadsheet drops the zeros in front of 0312.
    const padded = /^\d{3,5}$/.test(own) ? [4, 6].map((digits) => own.padStart(digits, '0')) : [];
    const point = [own, ...padded].map((name) => pointNamed(board, name)).find(Boolean);
    if (point) return { board: board.id, ...point };
  }
  return undefined;
}

/** One with the name and the side of a kind that is there takes its place, so a spreadsheet can be pasted again. */
export function stocked(
  start: Table,
  designs: readonly Design[],
  home: Home,
): { table: Table; changed: number } {
  let table = withSides(start, designs);
  const newId = idMaker(table.kinds);
  const namesakes = grouped(table.kinds, ({ side, name }) => `${side} ${keyOf(name)}`);
  const made = withBacksShared(table, designs).map((design) => {
    const { name, width, height, group, pile, place } = design;
    const side = design.side === undefined ? undefined : named(table.sides, design.side);
    // Pictures often have names such as "1", which say nothing of what they are.
    const old = design.faces[0]!.picture ? undefined : namesakes.get(`${side?.id} ${keyOf(name)}`)?.shift();
    const faces = design.faces.map((face): CounterFace =>
      side && !face.colour ? { ...face, colour: side.colour } : face,
    );
    const endless = old ? old.endless : (home === 'supply' && !pile && !place) || undefined;
    const kind = patched<Kind>(
      { ...old, id: old?.id ?? newId(name), name, width, height, faces },
      { side: side?.id, group: group ?? old?.group, endless },
    );
    return { ...design, kind, isNew: !old };
  });
  table = withKinds(
    table,
    made.map(({ kind }) => kind),
  );

  if (made.reduce((sum, { count, pile }) => sum + (pile ? 0 : count), 0) > LIMITS.pieces)
    throw new BadInput(t('a set-up takes at most {pieces} pieces', { pieces: LIMITS.pieces }));
  table = onBoards(table, made);
  for (const { kind, pile, count } of made) if (pile) table = inPile(table, pile, kind, count);
  const homeless = made.filter(({ kind, isNew, pile, place }) => isNew && !pile && !place && !kind.endless);
  for (const [side, lots] of grouped(homeless, ({ kind }) => kind.side)) table = inTray(table, side, lots);
  return { table, changed: made.filter(({ isNew }) => !isNew).length };
}

/** A side that is still as a new table has it, and owns nothing, gives way to one that the designs name. */
function withSides(start: Table, designs: readonly Design[]): Table {
  let table = start;
  const wanted = new Set(designs.flatMap(({ side }) => (side === undefined ? [] : keyOf(side))));
  for (const { side: name, faces } of designs) {
    if (name === undefined || named(table.sides, name)) continue;
    const { sides, kinds } = table;
    const spare = sides.find(
      (side) =>
        SIDES.some(({ name: usual }) =>
          [usual, translated(usual)].some((each) => keyOf(each) === keyOf(side.name)),
        ) &&
        !wanted.has(keyOf(side.name)) &&
        kinds.every((kind) => kind.side !== side.id),
    );
    if (!spare && sides.length >= LIMITS.sides)
      throw new BadInput(
        t('{name} would be one side too many: a table has at most {sides}', {
          name: quote(name),
          sides: LIMITS.sides,
        }),
      );
    const colour = faces[0]!.colour ?? (spare ?? spareColour(table)).colour;
    table = withItem(table, 'sides', { id: spare?.id ?? idMaker(sides)(name), name, colour });
  }
  return table;
}

export function spareColour({ sides }: Table): (typeof SIDES)[number] {
  return SIDES.find(({ colour }) => sides.every((side) => side.colour !== colour)) ?? SIDES[0]!;
}

/** The pieces that a kind has are moved, and so keep their labels and covers. Then their number is made right. */
function onBoards(table: Table, lots: readonly (Pick<Design, 'place' | 'count'> & { kind: Kind })[]): Table {
  const wanted = new Map<string, { place: Place; left: number }>();
  for (const { kind, place, count } of lots) if (place) wanted.set(kind.id, { place, left: count });
  const kept = openingOf(table).pieces.flatMap((piece) => {
    const lot = wanted.get(piece.kind);
    return !lot ? piece : lot.left-- > 0 ? { ...piece, place: lot.place } : [];
  });
  const added = [...wanted].flatMap(([kind, { place, left }]) =>
    times(Math.max(0, left), () => ({ kind, place })),
  );
  return withPieces(table, [...kept, ...added]);
}

export function usualBack({ type, name }: Pick<Pile, 'type' | 'name'>): CounterFace {
  return {
    shape: type === 'deck' ? 'card' : 'square',
    colour: '#7c1f1a',
    name: name.slice(0, FACE_LIMITS.name),
  };
}

/** A back that all the cards of a new deck share is the deck's, and no second face of each. */
function withBacksShared(table: Table, designs: readonly Design[]): readonly Design[] {
  const backs = new Map<string, CounterFace | undefined>();
  for (const { pile, faces } of designs) {
    if (pile?.type !== 'deck' || named(table.piles, pile.name)) continue;
    const key = keyOf(pile.name);
    backs.set(
      key,
      faces[1]?.picture && (!backs.has(key) || sameJson(backs.get(key), faces[1])) ? faces[1] : undefined,
    );
  }
  return designs.map((design) => {
    const { pile, faces } = design;
    const back = pile && backs.get(keyOf(pile.name));
    return back ? { ...design, faces: faces.slice(0, 1), pile: { ...pile, back } } : design;
  });
}

function inPile(table: Table, wanted: NonNullable<Design['pile']>, kind: Kind, count: number): Table {
  const { type, name, back = { ...usualBack(wanted), shape: kind.faces[0]!.shape ?? 'square' } } = wanted;
  const pile = named(table.piles, name) ?? { ...freshName(table.piles, name), type, back, contents: [] };
  const at = pile.contents.findIndex((each) => each.kind === kind.id);
  const entries = count > 0 ? [{ kind: kind.id, count }] : [];
  return withItem(table, 'piles', {
    ...pile,
    contents: pile.contents.toSpliced(at < 0 ? Infinity : at, 1, ...entries),
  });
}

/** In rows under whatever the side's tray holds, with a stack for each kind. The tray grows to take them. */
function inTray(
  table: Table,
  side: string | undefined,
  lots: readonly { kind: Kind; count: number }[],
): Table {
  const owner = table.sides.find(({ id }) => id === side)?.name;
  const name = (owner ? t('{side} counters', { side: owner }) : t('Neutral counters')).slice(0, LIMITS.name);
  const trays = table.boards.filter((board) => board.type === 'tray');
  const area = lots.reduce((sum, { kind }) => sum + (kind.width + GAP) * (kind.height + GAP), 0);
  const tray: Tray = named(trays, name) ?? {
    ...freshName(table.boards, name),
    type: 'tray',
    width: Math.round(Math.max(NARROWEST_TRAY, 1.5 * Math.sqrt(area))),
    height: 40,
    colour: PAPER,
  };
  const { pieces } = openingOf(table);
  const heights = new Map(table.kinds.map(({ id, height }) => [id, height]));
  const feet = pieces.map(({ kind, place }) =>
    'board' in place && place.board === tray.id ? place.y + heights.get(kind)! / 2 : 0,
  );
  const width = Math.max(tray.width, ...lots.map(({ kind }) => kind.width + 2 * GAP));
  let [x, y, bottom] = [Infinity, 0, Math.max(0, ...feet)];
  const added = lots.flatMap(({ kind, count }): Placement[] => {
    if (x + kind.width + GAP > width) [x, y] = [GAP, bottom + GAP];
    const place = { board: tray.id, x: tenths(x + kind.width / 2), y: tenths(y + kind.height / 2) };
    x += kind.width + GAP;
    bottom = Math.max(bottom, y + kind.height);
    return times(count, () => ({ kind: kind.id, place }));
  });
  const grown = { ...tray, width: Math.ceil(width), height: Math.ceil(Math.max(tray.height, bottom + GAP)) };
  return withPieces(withItem(table, 'boards', grown), [...pieces, ...added]);
}

function tenths(length: number): number {
  return Math.round(length * 10) / 10;
}
