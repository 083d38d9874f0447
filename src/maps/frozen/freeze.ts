// From a map's sheet to a game's fixed copy, and back to a sheet for drawing.
import { BadInput } from '../../core/bad-input.ts';
import { phrase } from '../../core/language.ts';
import {
  type Bounds,
  boundsOfSize,
  contains,
  type Hex,
  hexesIn,
  hexId,
  layoutFromTopLeft,
  OWN_SIDES,
  type Hexside,
  sizeOf,
} from '../../kits/hex/index.ts';
import { type Feature, FEATURES, type Fields, FIRST_VARIANT } from '../document/fields.ts';
import { FEATURE_SETS, NO_FIELDS } from '../document/layer.ts';
import { symbolValue } from '../document/marks.ts';
import { STYLES } from '../document/meta.ts';
import { realmName, tintOf } from '../document/realms.ts';
import type { Sheet } from '../document/sheet.ts';
import { SYMBOLS, terrainKind } from '../document/terrain.ts';
import { freezeMarks } from './marks.ts';
import {
  COVERS,
  type FrozenMap,
  type LetterGrid,
  MAP_LIMITS,
  type MapPlace,
  OTHER_LINES,
} from './portable/frozen-map.ts';

const STANDARD_LETTERS = new Map(
  Object.entries({ sea: '~', lake: 'o', plain: '-', hills: 'n', mountain: 'M' }),
);
const OTHER_LETTERS = 'abcdefghijklmpqrstuvwxyzABCDEFGHIJKLNOPQRSTUVWXYZ0123456789';

/** Copies an area of a sheet, whose top left hex becomes `0000`. Throws `BadInput` if it is too large or empty. */
export function freezeMap(sheet: Sheet, area: Bounds = sheet.bounds): FrozenMap {
  const { columns, rows } = sizeOf(area);
  if (!(columns >= 1 && rows >= 1 && columns <= MAP_LIMITS.side && rows <= MAP_LIMITS.side))
    throw new BadInput(
      phrase('the area is {columns}×{rows} hexes, and a game takes from 1×1 to {side}×{side}', {
        columns,
        rows,
        side: MAP_LIMITS.side,
      }),
    );
  const hexes = [...hexesIn(area)];
  const letters = lettersOf(new Set(hexes.flatMap((hex) => sheet.hex(hex).terrain ?? [])));
  const grid = (letterOf: (hex: Hex) => string | undefined): LetterGrid => {
    const text = hexes.map((hex) => letterOf(hex) ?? '.').join('');
    const lines = Array.from({ length: rows }, (_, y) =>
      text.slice(y * columns, (y + 1) * columns).replace(/\.+$/, ''),
    );
    return lines.slice(0, lines.findLastIndex(Boolean) + 1);
  };
  const hexsides = (feature: Feature): LetterGrid =>
    grid((hex) => {
      const own = OWN_SIDES.filter((direction) => sheet.side({ ...hex, direction })[feature]);
      return own.length > 0 ? String(own.reduce<number>((bits, side) => bits + (1 << side), 0)) : undefined;
    });
  const lines = OTHER_LINES.filter((feature) => sheet.sides(feature).length > 0)
    .map((feature) => [feature, hexsides(feature)] as const)
    .filter(([, { length }]) => length > 0);
  const owners = new Map(realmsIn(sheet, hexes).map((name, index) => [name, otherLetter(index)]));

  return {
    title: clipped(
      [sheet.title, sheet.variant !== FIRST_VARIANT && sheet.variant].filter(Boolean).join(', '),
    ),
    layout: layoutFromTopLeft(sheet.layout, area),
    columns,
    rows,
    terrains: Array.from(letters, ([id, letter]) => {
      const { name, colour, symbol, water } = terrainKind(sheet.terrains, id);
      return { letter, id, name: clipped(name), colour, symbol, water };
    }),
    terrain: grid((hex) => letters.get(sheet.hex(hex).terrain ?? '')),
    cover: grid((hex) => sheet.hex(hex).cover?.[0]),
    rivers: hexsides('river'),
    straits: hexsides('strait'),
    roads: hexsides('road'),
    railways: hexsides('railway'),
    places: hexes.flatMap((hex): MapPlace[] => {
      const { settlement, name, label } = sheet.hex(hex);
      if (!settlement && !name && !label) return [];
      const texts = { ...(name && { name: clipped(name) }), ...(label && { label: clipped(label) }) };
      return [{ hex: hexId(area, hex), ...(settlement && { settlement }), ...texts }];
    }),
    ...(lines.length > 0 && { lines: Object.fromEntries(lines) }),
    ...(owners.size > 0 && {
      realms: Array.from(owners, ([name, letter]) => ({ letter, name, colour: tintOf(sheet.realms, name) })),
      realm: grid((hex) => owners.get(clipped(realmName(sheet.hex(hex)) ?? ''))),
    }),
    ...freezeMarks(sheet, area),
    ...(sheet.style !== STYLES[0] && { style: sheet.style }),
    ...(sheet.caption && { caption: clipped(sheet.caption) }),
  };
}

function clipped(text: string): string {
  return text.slice(0, MAP_LIMITS.text);
}

/** By name. If they are too many, the smallest are left out. */
function realmsIn(sheet: Sheet, hexes: readonly Hex[]): string[] {
  const sizes = new Map<string, number>();
  for (const hex of hexes) {
    const name = clipped(realmName(sheet.hex(hex)) ?? '');
    if (name) sizes.set(name, (sizes.get(name) ?? 0) + 1);
  }
  const largest = [...sizes].toSorted(([, a], [, b]) => b - a).slice(0, MAP_LIMITS.realms);
  return largest.map(([name]) => name).toSorted();
}

/** Past the plain letters come the accented ones, from Ā. */
function otherLetter(index: number): string {
  return OTHER_LETTERS[index] ?? String.fromCharCode(0x100 + index - OTHER_LETTERS.length);
}

function lettersOf(ids: ReadonlySet<string>): Map<string, string> {
  if (ids.size === 0) throw new BadInput(phrase('the area has no terrain'));
  if (ids.size > MAP_LIMITS.terrains)
    throw new BadInput(
      phrase('the area has {count} kinds of terrain, and a game takes {most}', {
        count: ids.size,
        most: MAP_LIMITS.terrains,
      }),
    );
  let others = 0;
  return new Map([...ids].toSorted().map((id) => [id, STANDARD_LETTERS.get(id) ?? otherLetter(others++)]));
}

/** A frozen map as the map renderer takes it. Its hexes count from 0,0, so `hexId` and `parseHexId` fit its bounds. */
export function sheetOfFrozen(map: FrozenMap): Sheet {
  const bounds = boundsOfSize(map.columns, map.rows);
  const terrains = new Map(map.terrains.map(({ letter, id }) => [letter, id]));
  const places = new Map(map.places.map(({ hex, ...fields }) => [hex, fields]));
  const realms = new Map(map.realms?.map(({ letter, name }) => [letter, name]));
  const marks = new Map(
    map.marks?.map(({ hex, symbols = [], note }) => {
      const symbol = symbolValue(symbols);
      return [hex, { ...(symbol && { symbol }), ...(note && { note }) }];
    }),
  );
  const grids = {
    river: map.rivers,
    strait: map.straits,
    road: map.roads,
    railway: map.railways,
    ...map.lines,
  };
  const fields = Array.from(hexesIn(bounds), (hex): Fields => {
    const terrain = terrains.get(map.terrain[hex.y]?.[hex.x] ?? '.');
    const cover = COVERS.find((name) => name[0] === map.cover[hex.y]?.[hex.x]);
    const realm = realms.get(map.realm?.[hex.y]?.[hex.x] ?? '.');
    const id = hexId(bounds, hex);
    return {
      ...(terrain && { terrain }),
      ...(cover && { cover }),
      ...(realm && { realm }),
      ...places.get(id),
      ...marks.get(id),
    };
  });
  const has = (feature: Feature, { x, y, direction }: Hexside): boolean =>
    (Number(grids[feature]?.[y]?.[x]) & (1 << direction)) > 0;
  return {
    title: map.title,
    variant: undefined,
    layout: map.layout,
    bounds,
    terrains: map.terrains.map(({ id, name, colour, symbol, water }) => {
      return { id, name, colour, symbol: SYMBOLS.find((known) => known === symbol) ?? 'none', water };
    }),
    geography: undefined,
    style: STYLES.find((known) => known === map.style) ?? STYLES[0],
    realms: map.realms?.map(({ name, colour }) => ({ name, colour })) ?? [],
    pictures: map.pictures ?? [],
    caption: map.caption,
    hex: (hex) => (contains(bounds, hex) ? fields[hex.y * map.columns + hex.x]! : NO_FIELDS),
    side: (side) =>
      FEATURE_SETS[FEATURES.reduce((bits, feature, bit) => bits | (has(feature, side) ? 1 << bit : 0), 0)]!,
    sides: (feature) =>
      [...(grids[feature]?.length ? hexesIn(bounds) : [])]
        .flatMap((hex) => OWN_SIDES.map((direction) => ({ ...hex, direction })))
        .filter((side) => has(feature, side)),
  };
}
