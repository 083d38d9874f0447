// A new map as plain data, for importers and generators.
import { uuidv4 } from 'lib0/random';
import { digest } from '../../core/digest.ts';
import {
  type Bounds,
  boxOf,
  DEFAULT_LAYOUT,
  type Hex,
  type Layout,
  type Hexside,
} from '../../kits/hex/index.ts';
import { BASE, type Feature, type Fields, FIRST_VARIANT } from './fields.ts';
import { HexMap } from './hex-map.ts';
import {
  type Geography,
  type MapStyle,
  META,
  setBounds,
  setCaption,
  setGeography,
  setStyle,
  setTerrainKind,
  setTitle,
} from './meta.ts';
import { type OwnPicture, setPicture } from './own-pictures.ts';
import { setField, setSide, slicesOf, type Write } from './patch.ts';
import { type Realm, setRealm } from './realms.ts';
import type { TerrainKind } from './terrain.ts';
import { listVariant } from './variants.ts';

/** What a transaction keeps about its writes dies young in slices of this many, and is then cheap to collect. */
const SLICE = 1000;

/** A hex may come more than once: its fields add up, and the later value of a field wins. */
export type LayerPlan = {
  readonly hexes?: readonly (readonly [Hex, Fields])[];
  readonly sides?: readonly (readonly [Hexside, Feature])[];
};

type VariantPlan = LayerPlan & {
  readonly name: string;
  readonly realms?: readonly Realm[] | undefined;
  readonly caption?: string | undefined;
};

export type MapPlan = {
  readonly title: string;
  readonly bounds: Bounds;
  /** By default, flat tops with odd columns lower. */
  readonly layout?: Layout;
  /** Beyond the standard ones. */
  readonly terrains?: readonly TerrainKind[];
  /** The centre lies in the middle of `boxOf(layout, bounds)`. */
  readonly geography?: Omit<Geography, 'anchor'>;
  readonly style?: MapStyle | undefined;
  readonly pictures?: readonly OwnPicture[] | undefined;
  readonly base?: LayerPlan;
  /** With none, the map gets an empty one, so that there is somewhere to put a town. */
  readonly variants?: readonly VariantPlan[];
};

/**
 * Each call makes a map of a new origin. A `builtIn` map is the exception: wherever the same plan is built,
 * the results are copies of one map, and merge.
 */
export function createMap(plan: MapPlan, { builtIn = false } = {}): HexMap {
  return builtIn ? mapOfPatch([...writesOf(plan)], true) : mapOfPatch(writesOf(plan), false);
}

/** If it is `repeatable`, the same patch always makes a copy of the same map. */
export function mapOfPatch(
  patch: Iterable<Write>,
  repeatable: boolean,
  origin = repeatable ? digest(patch) : uuidv4().replaceAll('-', ''),
): HexMap {
  const map = new HexMap();
  const client = map.doc.clientID;
  // Copies must agree on who made these writes. Yjs needs that to mean the same writes, as the origin ensures.
  if (repeatable) map.doc.clientID = 0;
  map.apply([{ part: META, key: 'origin', value: origin }]);
  for (const slice of slicesOf(patch, SLICE)) map.apply(slice);
  map.doc.clientID = client;
  return map;
}

function* writesOf(plan: MapPlan): Generator<Write> {
  const {
    title,
    bounds,
    layout = DEFAULT_LAYOUT,
    terrains = [],
    geography,
    style,
    pictures = [],
    base = {},
  } = plan;
  const variants: readonly VariantPlan[] = plan.variants?.length ? plan.variants : [{ name: FIRST_VARIANT }];
  const { x, y, width, height } = boxOf(layout, bounds);
  yield* [
    { part: META, key: 'layout', value: layout },
    ...setTitle(title),
    ...setBounds(bounds),
    ...terrains.flatMap(setTerrainKind),
    ...(geography ? setGeography({ ...geography, anchor: { x: x + width / 2, y: y + height / 2 } }) : []),
    ...(style ? setStyle(style) : []),
    ...pictures.flatMap(setPicture),
  ];
  yield* fill(BASE, base);
  for (const [index, variant] of variants.entries()) {
    const id = `variant-${index + 1}`;
    yield* listVariant(id, variant.name, index + 1);
    for (const realm of variant.realms ?? []) yield* setRealm(id, realm);
    if (variant.caption) yield* setCaption(id, variant.caption);
    yield* fill(id, variant);
  }
}

function* fill(layer: string, { hexes = [], sides = [] }: LayerPlan): Generator<Write> {
  for (const [side, feature] of sides) yield setSide(layer, side, feature, true);
  for (const [hex, fields] of hexes)
    for (const [field, value] of Object.entries(fields))
      if (value !== undefined) yield setField(layer, hex, field, value);
}
