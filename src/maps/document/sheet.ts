import {
  type Bounds,
  contains,
  type Hex,
  hexesIn,
  type Layout,
  neighbour,
  type Hexside,
} from '../../kits/hex/index.ts';
import { type Feature, type Features, type Fields, HIDDEN, homeOfFeature } from './fields.ts';
import { FEATURE_SETS, joined, type LayerIndex, NO_FIELDS } from './layer.ts';
import type { Geography, MapStyle, Meta } from './meta.ts';
import type { OwnPicture } from './own-pictures.ts';
import type { Realm } from './realms.ts';
import { type Secrecy, secrecyOf } from './secrets.ts';
import type { TerrainKind } from './terrain.ts';
import type { Variant } from './variant-list.ts';

/** The base under one variant, within the bounds: all that drawing and exports need. */
export interface Sheet {
  readonly title: string;
  /** The variant's name. Undefined for the base alone. */
  readonly variant: string | undefined;
  readonly layout: Layout;
  readonly bounds: Bounds;
  readonly terrains: readonly TerrainKind[];
  readonly geography: Geography | undefined;
  readonly style: MapStyle;
  /** The tints that the variant has given. A hex may name a realm that is not here: see `tintOf`. */
  readonly realms: readonly Realm[];
  readonly pictures: readonly OwnPicture[];
  /** What a reader should know of the variant, such as that its borders are approximate. */
  readonly caption: string | undefined;
  /** Where both layers have a field, the variant's shows. Beyond the bounds there is nothing. */
  hex(hex: Hex): Fields;
  /** A side is on the sheet if either of its hexes is. */
  side(side: Hexside): Features;
  /** Searches the whole sheet, so it is not for every frame. */
  sides(feature: Feature): Hexside[];
  /** Undefined for a hex that is all in the open. */
  secrecy?(hex: Hex): Secrecy | undefined;
}

const HIDDEN_HEX: Fields = { [HIDDEN]: true };

export function sheetOf(
  meta: Meta,
  base: LayerIndex,
  layer: LayerIndex,
  variant: Variant | undefined,
): Sheet {
  const { title, layout, bounds, terrains, geography, style, pictures, fog } = meta;
  const shows = (side: Hexside): boolean =>
    contains(bounds, side) || contains(bounds, neighbour(layout, side, side.direction));
  /** By the base's fields and then the variant's, which many hexes share. */
  const merged = new WeakMap<Fields, WeakMap<Fields, Fields>>();
  function join(under: Fields, over: Fields): Fields {
    let onThis = merged.get(under);
    if (!onThis) merged.set(under, (onThis = new WeakMap()));
    let both = onThis.get(over);
    if (!both) onThis.set(over, (both = joined(under, over)));
    return both;
  }
  function fieldsOf(hex: Hex): Fields {
    if (!contains(bounds, hex)) return NO_FIELDS;
    // Each hidden hex says so itself, so that an export is still secret when it is imported.
    const under = fog === 'all' ? join(HIDDEN_HEX, base.hex(hex)) : base.hex(hex);
    const over = layer.hex(hex);
    return over === NO_FIELDS ? under : join(under, over);
  }
  return {
    title,
    variant: variant?.name,
    layout,
    bounds,
    terrains,
    geography,
    style,
    realms: (variant && meta.realms.get(variant.id)) ?? [],
    pictures,
    caption: variant && meta.captions.get(variant.id),
    hex: fieldsOf,
    secrecy: (hex) =>
      contains(bounds, hex)
        ? secrecyOf(fog, fieldsOf(hex), base.party?.x === hex.x && base.party.y === hex.y)
        : undefined,
    side(side) {
      const bits = base.bitsOf(side) | layer.bitsOf(side);
      return FEATURE_SETS[bits > 0 && shows(side) ? bits : 0]!;
    },
    sides: (feature) => (homeOfFeature(feature) === 'base' ? base : layer).sides(feature).filter(shows),
  };
}

/** The hexes that have terrain, sea included, row by row. */
export function filledHexes(sheet: Sheet): Hex[] {
  return [...hexesIn(sheet.bounds)].filter((hex) => sheet.hex(hex).terrain !== undefined);
}
