// Copy and paste. A clip is plain data, so it can go from one map to another.
import {
  centreOf,
  contains,
  type Direction,
  DIRECTIONS,
  type Hex,
  hexAt,
  type Layout,
  sideOf,
  translate,
} from '../../../../kits/hex/index.ts';
import { BASE, type Feature, FEATURES, type Fields, HIDDEN } from '../../../document/fields.ts';
import type { HexMap } from '../../../document/hex-map.ts';
import { symbolsIn } from '../../../document/marks.ts';
import { setTerrainKind } from '../../../document/meta.ts';
import { addPictures, type OwnPicture } from '../../../document/own-pictures.ts';
import { lastOfEach, type MapEdit, setField } from '../../../document/patch.ts';
import { type Realm, realmName, setRealm } from '../../../document/realms.ts';
import { isRevealed } from '../../../document/shown.ts';
import { terrainKind, type TerrainKind } from '../../../document/terrain.ts';
import { drown } from '../../../document/edits/water.ts';
import { erase, setFeature } from './edits.ts';

type Piece = {
  readonly hex: Hex;
  readonly base: Fields;
  readonly variant: Fields;
  readonly sides: readonly (readonly [Direction, Feature])[];
};

export type Clip = {
  readonly layout: Layout;
  /** The hex that goes under the pointer. */
  readonly handle: Hex;
  readonly pieces: readonly Piece[];
  readonly terrains: readonly TerrainKind[];
  readonly realms: readonly Realm[];
  readonly pictures: readonly OwnPicture[];
};

/** There must be at least one hex. */
export function copy(map: HexMap, variant: string, hexes: readonly Hex[]): Clip {
  const sheet = map.sheet(variant);
  const { layout } = sheet;
  const mean = (axis: 'x' | 'y'): number =>
    hexes.reduce((sum, hex) => sum + centreOf(layout, hex)[axis], 0) / hexes.length;
  const pieces = hexes.map((hex) => ({
    hex,
    // A hidden hex is pasted hidden, and a revealed one reveals nothing.
    base: withHidden(map.layer(BASE).hex(hex), !isRevealed(map, hex)),
    variant: map.layer(variant).hex(hex),
    sides: DIRECTIONS.flatMap((direction) => {
      const present = sheet.side(sideOf(layout, hex, direction));
      return FEATURES.filter((feature) => present[feature]).map((feature) => [direction, feature] as const);
    }),
  }));
  const used = new Set(pieces.map(({ base }) => base.terrain));
  const terrains = sheet.terrains.filter(({ id }) => used.has(id));
  const owners = new Set(hexes.map((hex) => realmName(sheet.hex(hex))));
  const symbols = new Set(pieces.flatMap(({ base, variant: own }) => symbolsIn(base).concat(symbolsIn(own))));
  const realms = sheet.realms.filter(({ name }) => owners.has(name));
  const pictures = sheet.pictures.filter(({ id }) => symbols.has(id));
  return {
    layout,
    handle: hexAt(layout, { x: mean('x'), y: mean('y') }),
    pieces,
    terrains,
    realms,
    pictures,
  };
}

function withHidden({ [HIDDEN]: _flag, ...fields }: Fields, hidden: boolean): Fields {
  return hidden ? { ...fields, [HIDDEN]: true } : fields;
}

/** Where each piece lands. The map must have the clip's orientation, and may have the other parity. */
export function placesOf({ layout: from, handle, pieces }: Clip, layout: Layout, at: Hex): Hex[] {
  if (from.parity === layout.parity) return pieces.map(({ hex }) => translate(layout, hex, handle, at));
  // One line over, the other parity's grid is this one's.
  const over = ({ x, y }: Hex): Hex => (layout.orientation === 'flat' ? { x: x + 1, y } : { x, y: y + 1 });
  return pieces.map(({ hex }) => translate(layout, over(hex), over(handle), at));
}

/**
 * It replaces all that the hexes held. What would fall off the map is left out. Throws `BadInput` if the map has no room
 * for the clip's pictures.
 */
export function paste(map: HexMap, variant: string, clip: Clip, at: Hex): MapEdit {
  const { layout, bounds, terrains } = map.meta;
  const places = placesOf(clip, layout, at);
  const fill = (layer: string, hex: Hex, fields: Fields): MapEdit =>
    Object.entries(fields).map(([field, value]) => setField(layer, hex, field, value ?? null));
  const kinds = [...terrains, ...clip.terrains];
  const flooded = places.filter((hex, index) => {
    const { terrain } = clip.pieces[index]!.base;
    return contains(bounds, hex) && terrain !== undefined && terrainKind(kinds, terrain).water;
  });
  const tinted = new Set(map.sheet(variant).realms.map(({ name }) => name));
  const writes = [
    ...clip.terrains.filter((kind) => !terrains.some(({ id }) => id === kind.id)).flatMap(setTerrainKind),
    ...clip.realms.filter(({ name }) => !tinted.has(name)).flatMap((realm) => setRealm(variant, realm)),
    ...addPictures(map.meta.pictures, clip.pictures),
    ...erase(map, variant, places, 'all'),
    ...drown(map, flooded),
    ...clip.pieces.flatMap((piece, index) => {
      const hex = places[index]!;
      if (!contains(bounds, hex)) return [];
      return [
        ...fill(BASE, hex, piece.base),
        ...fill(variant, hex, piece.variant),
        ...piece.sides.map(([direction, feature]) =>
          setFeature(variant, sideOf(layout, hex, direction), feature, true),
        ),
      ];
    }),
  ];
  // The map keeps every write for good, so a record is written once, and not at all if it stays the same.
  return lastOfEach(writes);
}
