// The patches that the tools make. `variant` is the id of the variant that is shown.
import {
  contains,
  DIRECTIONS,
  type Hex,
  hexKey,
  neighbours,
  type Hexside,
  sideOf,
} from '../../../../kits/hex/index.ts';
import { BASE, type Cover, type Feature, FEATURES, homeOfFeature } from '../../../document/fields.ts';
import type { HexMap } from '../../../document/hex-map.ts';
import { KeyTable } from '../../../document/key-table.ts';
import { type MapEdit, setField, setSide, type Write } from '../../../document/patch.ts';
import { isFlag } from '../../../document/secrets.ts';
import type { Sheet } from '../../../document/sheet.ts';
import { terrainKind } from '../../../document/terrain.ts';
import { drown } from '../../../document/water.ts';

/** What the brush, the line and the fill put down. */
export type Paint = { readonly terrain: string } | { readonly cover: Cover };

export const ERASABLES = {
  cover: { label: 'Forest, marsh', fields: ['cover'], features: [] },
  places: { label: 'Towns, labels', fields: ['settlement', 'name', 'label'], features: [] },
  ways: { label: 'Roads, rails', fields: [], features: ['road', 'railway'] },
  rivers: { label: 'Rivers, straits', fields: [], features: ['river', 'strait'] },
  all: { label: 'Everything', fields: undefined, features: FEATURES },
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

/** The connected hexes that are like the first in terrain and, for an ink of cover, in cover too. */
export function regionOf(sheet: Sheet, start: Hex, ink: Paint): Hex[] {
  const { terrain, cover } = sheet.hex(start);
  const region = contains(sheet.bounds, start) ? [start] : [];
  const seen = new KeyTable<true>();
  seen.set(hexKey(start), true);
  for (const hex of region) {
    for (const next of neighbours(sheet.layout, hex)) {
      if (seen.get(hexKey(next)) || !contains(sheet.bounds, next)) continue;
      seen.set(hexKey(next), true);
      const fields = sheet.hex(next);
      if (fields.terrain === terrain && ('terrain' in ink || fields.cover === cover)) region.push(next);
    }
  }
  return region;
}
