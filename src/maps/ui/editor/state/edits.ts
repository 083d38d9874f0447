// The patches that the tools make. `variant` is the id of the variant that is shown.
import { t } from '../../../../core/language.ts';
import {
  contains,
  DIRECTIONS,
  type Hex,
  hexKey,
  neighbour,
  type Hexside,
  sideOf,
} from '../../../../kits/hex/index.ts';
import { BASE, type Cover, type Feature, FEATURES, homeOfFeature } from '../../../document/fields.ts';
import type { HexMap } from '../../../document/hex-map.ts';
import { KeyTable } from '../../../document/key-table.ts';
import { type MapEdit, setField, setSide, type Write } from '../../../document/patch.ts';
import { isFlag } from '../../../document/secrets.ts';
import { bordersAfter, claim } from '../../../document/edits/realms.ts';
import { realmName, setRealm } from '../../../document/realms.ts';
import type { Sheet } from '../../../document/sheet.ts';
import { terrainKind } from '../../../document/terrain.ts';
import { drown } from '../../../document/edits/water.ts';

/** What the brush, the line and the fill put down. */
export type Paint = { readonly terrain: string } | { readonly cover: Cover };

export const ERASABLES = {
  cover: { label: t('Forest, marsh'), fields: ['cover'], features: [] },
  places: { label: t('Towns, labels'), fields: ['settlement', 'name', 'label'], features: [] },
  ways: { label: t('Roads, rails'), fields: [], features: ['road', 'railway', 'trail', 'canal', 'ferry'] },
  rivers: { label: t('Rivers, straits'), fields: [], features: ['river', 'strait', 'cliff'] },
  marks: { label: t('Symbols, notes'), fields: ['symbol', 'note'], features: [] },
  realms: { label: t('Realms'), fields: ['realm'], features: [] },
  borders: { label: t('Borders, walls'), fields: [], features: ['border', 'wall'] },
  all: { label: t('Everything'), fields: undefined, features: FEATURES },
} as const;
export type Erasable = keyof typeof ERASABLES;

export function isWater(sheet: Sheet, hex: Hex): boolean {
  const { terrain } = sheet.hex(hex);
  return terrain !== undefined && terrainKind(sheet.terrains, terrain).water;
}

/** Forest and marsh stop at the shore, so that a broad brush can run along it, and water drowns them. */
export function paint(map: HexMap, variant: string, hexes: readonly Hex[], ink: Paint): MapEdit {
  const sheet = map.sheet(variant);
  const onMap = hexes.filter((hex) => contains(sheet.bounds, hex));
  if ('terrain' in ink) {
    return [
      ...onMap.map((hex) => setField(BASE, hex, 'terrain', ink.terrain)),
      ...(terrainKind(sheet.terrains, ink.terrain).water ? drown(map, onMap) : []),
    ];
  }
  return onMap.filter((hex) => !isWater(sheet, hex)).map((hex) => setField(variant, hex, 'cover', ink.cover));
}

/** Other variants keep what is theirs. Flags stay, or a secret that another copy edits would return in the open. */
export function erase(map: HexMap, variant: string, hexes: readonly Hex[], what: Erasable): MapEdit {
  const sheet = map.sheet(variant);
  const { fields, features } = ERASABLES[what];
  return hexes
    .filter((hex) => contains(sheet.bounds, hex))
    .flatMap((hex) => [
      ...[BASE, variant].flatMap((layer) =>
        Object.keys(map.layer(layer).hex(hex))
          .filter((field) => !isFlag(field, map.layer(layer).hex(hex)[field]))
          .filter((field) => fields?.some((name) => name === field) ?? true)
          .map((field) => setField(layer, hex, field, null)),
      ),
      ...DIRECTIONS.flatMap((direction) => {
        const side = sideOf(sheet.layout, hex, direction);
        const present = features.filter((feature) => sheet.side(side)[feature]);
        return present.map((feature) => setFeature(variant, side, feature, false));
      }),
    ]);
}

export function setFeature(variant: string, side: Hexside, feature: Feature, present: boolean): Write {
  return setSide(homeOfFeature(feature) === 'base' ? BASE : variant, side, feature, present);
}

/** With no name, the hexes become nobody's. A realm that is new to the variant brings its tint from another. */
export function paintRealm(
  map: HexMap,
  variant: string,
  hexes: readonly Hex[],
  name: string | undefined,
  bordersFollow: boolean,
): MapEdit {
  const onMap = hexes.filter((hex) => contains(map.meta.bounds, hex));
  const listed = [variant, ...map.variants.map(({ id }) => id)]
    .flatMap((id) => map.meta.realms.get(id) ?? [])
    .find((realm) => realm.name === name);
  return [
    ...(listed && onMap.length > 0 && !map.sheet(variant).realms.includes(listed)
      ? setRealm(variant, listed)
      : []),
    ...(bordersFollow ? bordersAfter(map, variant, onMap, name) : []),
    ...claim(map, variant, onMap, name),
  ];
}

/** The connected hexes that are like the first in terrain and, for an ink of cover, in cover too. */
export function regionOf(sheet: Sheet, start: Hex, ink: Paint): Hex[] {
  const { terrain, cover } = sheet.hex(start);
  return spread(sheet, start, (next) => {
    const fields = sheet.hex(next);
    return fields.terrain === terrain && ('terrain' in ink || fields.cover === cover);
  });
}

/** The connected hexes that have the first one's owner, as far as a border or a shore. */
export function provinceOf(sheet: Sheet, start: Hex): Hex[] {
  const [owner, wet] = [realmName(sheet.hex(start)), isWater(sheet, start)];
  const isEmpty = (hex: Hex): boolean => sheet.hex(hex).terrain === undefined;
  return spread(
    sheet,
    start,
    (next, side) =>
      realmName(sheet.hex(next)) === owner &&
      isWater(sheet, next) === wet &&
      isEmpty(next) === isEmpty(start) &&
      !sheet.side(side).border,
  );
}

function spread(sheet: Sheet, start: Hex, enters: (next: Hex, side: Hexside) => boolean): Hex[] {
  const region = contains(sheet.bounds, start) ? [start] : [];
  const taken = new KeyTable<true>();
  taken.set(hexKey(start), true);
  for (const hex of region) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(sheet.layout, hex, direction);
      if (taken.get(hexKey(next)) || !contains(sheet.bounds, next)) continue;
      if (!enters(next, sideOf(sheet.layout, hex, direction))) continue;
      taken.set(hexKey(next), true);
      region.push(next);
    }
  }
  return region;
}
