// From a map's sheet to a game's fixed copy, and back to a sheet for drawing.
import { BadInput } from '../../core/bad-input.ts';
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
import type { Sheet } from '../document/sheet.ts';
import { SYMBOLS, terrainKind } from '../document/terrain.ts';
import { COVERS, type FrozenMap, type LetterGrid, MAP_LIMITS, type MapPlace } from './portable/frozen-map.ts';

const GRID_OF: Partial<Record<Feature, 'rivers' | 'straits' | 'roads' | 'railways'>> = {
  river: 'rivers',
  strait: 'straits',
  road: 'roads',
  railway: 'railways',
};
const STANDARD_LETTERS = new Map(
  Object.entries({ sea: '~', lake: 'o', plain: '-', hills: 'n', mountain: 'M' }),
);
const OTHER_LETTERS = 'abcdefghijklmpqrstuvwxyzABCDEFGHIJKLNOPQRSTUVWXYZ0123456789';

/** Copies an area of a sheet, whose top left hex becomes `0000`. Throws `BadInput` if it is too large or empty. */
export function freezeMap(sheet: Sheet, area: Bounds = sheet.bounds): FrozenMap {
  const { columns, rows } = sizeOf(area);
  if (!(columns >= 1 && rows >= 1 && columns <= MAP_LIMITS.side && rows <= MAP_LIMITS.side))
    throw new BadInput(
      `the area is ${columns}×${rows} hexes, and a game takes from 1×1 to ${MAP_LIMITS.side}×${MAP_LIMITS.side}`,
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
  };
}

function clipped(text: string): string {
  return text.slice(0, MAP_LIMITS.text);
}

function lettersOf(ids: ReadonlySet<string>): Map<string, string> {
  if (ids.size === 0) throw new BadInput('the area has no terrain');
  if (ids.size > MAP_LIMITS.terrains)
    throw new BadInput(`the area has ${ids.size} kinds of terrain, and a game takes ${MAP_LIMITS.terrains}`);
  let others = 0;
  // Past the plain letters come the accented ones, from Ā.
  const next = (): string =>
    OTHER_LETTERS[others++] ?? String.fromCharCode(0xff + others - OTHER_LETTERS.length);
  return new Map([...ids].toSorted().map((id) => [id, STANDARD_LETTERS.get(id) ?? next()]));
}

/** A frozen map as the map renderer takes it. Its hexes count from 0,0, so `hexId` and `parseHexId` fit its bounds. */
export function sheetOfFrozen(map: FrozenMap): Sheet {
  const bounds = boundsOfSize(map.columns, map.rows);
  const terrains = new Map(map.terrains.map(({ letter, id }) => [letter, id]));
  const places = new Map(map.places.map(({ hex, ...fields }) => [hex, fields]));
  const fields = Array.from(hexesIn(bounds), (hex): Fields => {
    const terrain = terrains.get(map.terrain[hex.y]?.[hex.x] ?? '.');
    const cover = COVERS.find((name) => name[0] === map.cover[hex.y]?.[hex.x]);
    return { ...(terrain && { terrain }), ...(cover && { cover }), ...places.get(hexId(bounds, hex)) };
  });
  const has = (feature: Feature, { x, y, direction }: Hexside): boolean =>
    (Number(GRID_OF[feature] && map[GRID_OF[feature]][y]?.[x]) & (1 << direction)) > 0;
  return {
    title: map.title,
    variant: undefined,
    layout: map.layout,
    bounds,
    terrains: map.terrains.map(({ id, name, colour, symbol, water }) => {
      return { id, name, colour, symbol: SYMBOLS.find((known) => known === symbol) ?? 'none', water };
    }),
    geography: undefined,
    style: 'classic',
    realms: [],
    pictures: [],
    caption: undefined,
    hex: (hex) => (contains(bounds, hex) ? fields[hex.y * map.columns + hex.x]! : NO_FIELDS),
    side: (side) =>
      FEATURE_SETS[FEATURES.reduce((bits, feature, bit) => bits | (has(feature, side) ? 1 << bit : 0), 0)]!,
    sides: (feature) =>
      [...hexesIn(bounds)]
        .flatMap((hex) => OWN_SIDES.map((direction) => ({ ...hex, direction })))
        .filter((side) => has(feature, side)),
  };
}
