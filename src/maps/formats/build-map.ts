// The second step of an import: from tiles to terrain.
import { BadInput, quote } from '../../core/bad-input.ts';
import { phrase } from '../../core/language.ts';
import { trimmedName } from '../../core/words.ts';
import type { Hex } from '../../kits/hex/index.ts';
import {
  type Fields,
  type FieldValue,
  FIRST_VARIANT,
  homeOfFeature,
  homeOfField,
} from '../document/fields.ts';
import type { HexMap } from '../document/hex-map.ts';
import { belongsInVariant } from '../document/marks.ts';
import { setGeography } from '../document/meta.ts';
import { createMap, type LayerPlan } from '../document/plan.ts';
import { STANDARD_TERRAINS, type TerrainKind } from '../document/terrain.ts';
import type { ForeignMap, Meaning } from './common/foreign-map.ts';
import { isBlank } from './common/guess.ts';

/** By a tile's name. A tile that is not in it keeps its guess. */
export type TileTable = ReadonlyMap<string, Meaning>;

/** A legend with more would be of no use. Rarer tiles become plain. */
const MOST_STAND_INS = 60;

/**
 * A hex takes each part of its meaning from the topmost tile that has that part. If none has terrain and the ground's
 * tile means nothing, that tile becomes a kind of its own, so the map keeps its shapes. Otherwise the hex is plain.
 */
export function buildMap(foreign: ForeignMap, table: TileTable = new Map()): HexMap {
  const { title, layout, bounds, geography, tiles, ours, style, pictures, realms, caption } = foreign;
  checkTable(foreign, table);
  const meanings = tiles.map(({ name, guess }) => table.get(name) ?? guess);
  const standIns = standInsOf(foreign, meanings);
  const isUnknown = (tile: number): boolean => isBlank(meanings[tile]!);
  const used = new Set<string | null | undefined>();
  const hexes = foreign.cells.map(([hex, stack, ground = stack[0]!]): [Hex, Fields] => {
    const top = <Part extends keyof Meaning>(part: Part): Meaning[Part] | undefined =>
      meanings[stack.findLast((tile) => meanings[tile]![part] !== undefined) ?? -1]?.[part];
    let terrain = top('terrain');
    if (terrain === null) return [hex, {}];
    terrain ??= standIns.get(ground)?.id ?? (ours && !stack.some(isUnknown) ? undefined : 'plain');
    used.add(terrain);
    const names = ours ? [] : [...new Set(stack)].map((tile) => tiles[tile]!.name);
    const original = names.length > 1 ? names : names[0];
    return [hex, { terrain, cover: top('cover'), settlement: top('settlement'), tile: original }];
  });
  const map = createMap({
    title,
    layout,
    bounds,
    terrains: [...foreign.terrains, ...standIns.values()].filter(
      (kind) => !isStandard(kind) && (ours || used.has(kind.id)),
    ),
    style,
    pictures,
    base: planOf('base', foreign, hexes),
    variants: [
      {
        name: trimmedName(foreign.variant ?? '') || FIRST_VARIANT,
        realms,
        caption,
        ...planOf('variant', foreign, hexes),
      },
    ],
  });
  if (geography) map.apply(setGeography(geography));
  return map;
}

/** By their names, the colours of the tiles that become kinds of their own. */
export function standInColours(foreign: ForeignMap, table: TileTable): Map<string, string> {
  const meanings = foreign.tiles.map(({ name, guess }) => table.get(name) ?? guess);
  const grounds = new Set(foreign.cells.map(([, stack, ground = stack[0]!]) => ground));
  const standIns = [...standInsOf(foreign, meanings)].filter(([tile]) => grounds.has(tile));
  return new Map(standIns.map(([, { name, colour }]) => [name, colour]));
}

function checkTable({ tiles, terrains }: ForeignMap, table: TileTable): void {
  const names = new Set(tiles.map(({ name }) => name));
  const ids = terrains.map(({ id }) => id);
  for (const [name, { terrain }] of table) {
    if (!names.has(name))
      throw new BadInput(phrase('the map has no tile called {name}', { name: quote(name) }));
    const guessed = tiles.some(({ guess }) => guess.terrain === terrain);
    if (typeof terrain === 'string' && !ids.includes(terrain) && !guessed)
      throw new BadInput(
        phrase('there is no terrain {terrain}. There are: {ids}', {
          terrain: quote(terrain),
          ids: ids.join(', '),
        }),
      );
  }
}

/** By the tile's index. */
function standInsOf({ tiles, terrains }: ForeignMap, meanings: readonly Meaning[]): Map<number, TerrainKind> {
  const taken = new Set(terrains.map(({ id }) => id));
  const commonest = [...tiles.keys()]
    .filter((tile) => isBlank(meanings[tile]!))
    .toSorted((a, b) => tiles[b]!.count - tiles[a]!.count)
    .slice(0, MOST_STAND_INS);
  return new Map(
    commonest.map((tile, rank) => {
      const { name } = tiles[tile]!;
      const id = taken.has(name) ? `tile ${name}` : name;
      return [tile, { id, name, colour: pastel(rank), symbol: 'none', water: false }];
    }),
  );
}

/** Hues spread by the golden ratio, so that no two early ones are alike. None is blue, which would read as water. */
function pastel(rank: number): string {
  const hue = 160 - ((60 + rank * 0.618 * 230) % 230);
  const channels = [0, 120, 240].map((offset) => {
    const wave = Math.cos(((hue - offset) * Math.PI) / 180);
    return Math.round(214 - 16 * (rank % 3) + 32 * wave).toString(16);
  });
  return `#${channels.join('')}`;
}

function isStandard(kind: TerrainKind): boolean {
  return STANDARD_TERRAINS.some(
    ({ id, name, colour, symbol, water }) =>
      id === kind.id &&
      name === kind.name &&
      colour === kind.colour &&
      symbol === kind.symbol &&
      water === kind.water,
  );
}

/** Fields that no schema foresaw go in the base. */
function planOf(home: 'base' | 'variant', foreign: ForeignMap, hexes: ForeignMap['fields']): LayerPlan {
  const belongs = ([field]: [string, FieldValue | undefined]): boolean =>
    (homeOfField(field) ?? (belongsInVariant(field) ? 'variant' : 'base')) === home;
  // Most hexes are all in one layer, and need no copy.
  const share = (item: (typeof hexes)[number]): typeof hexes => {
    const given = Object.entries(item[1]).filter(([, value]) => value !== undefined);
    const own = given.filter(belongs);
    return own.length === 0 ? [] : [own.length === given.length ? item : [item[0], Object.fromEntries(own)]];
  };
  return {
    hexes: hexes.concat(foreign.fields).flatMap(share),
    sides: foreign.sides.filter(([, feature]) => homeOfFeature(feature) === home),
  };
}
