// Where two copies disagreed. Every copy finds the same clashes, since they follow from the history alone.
import { type Json, sameJson } from '../../core/json.ts';
import { translated, t } from '../../core/language.ts';
import { clamp } from '../../core/maths.ts';
import { type Bounds, contains, type Hex, hexKey, sizeOf } from '../../kits/hex/index.ts';
import { type Clocks, joinClocks, NO_CLOCKS, parseClocks } from '../document/clocks.ts';
import { BASE, isLayer } from '../document/fields.ts';
import type { HexMap } from '../document/hex-map.ts';
import { AUTHOR, EDGES, LONGEST_SIDE, META, setBounds, setTerrainKind, TERRAIN } from '../document/meta.ts';
import { type OwnPicture, setPicture } from '../document/own-pictures.ts';
import { hexesOfKind, removedKinds, repaintKind, standInFor } from '../document/edits/terrain.ts';
import { asJson, parseKey, type MapEdit, setField } from '../document/patch.ts';
import { placesOfSymbol, removedPictures, removeEverywhere } from '../document/edits/symbols.ts';
import type { TerrainKind } from '../document/terrain.ts';
import { VARIANTS } from '../document/variant-list.ts';
import { renameVariant, restoreVariant } from '../document/variants.ts';
import { BOUNDS, cropKey, SEEN, seenNow, SETTLED } from '../document/seen.ts';
import { forkedKeys, standingWrites, valueAt, writesSince } from '../document/writers.ts';
import { subjectOf, valueWords, variantName } from './words.ts';

/** A value, and the Yjs clients that stand behind it. */
export type Claim = { readonly value: Json; readonly clients: readonly number[] };

export type Clash = { readonly id: string; readonly shown: Claim; readonly other: Claim } & (
  | {
      /** Two values for one record. A third makes a second clash. */
      readonly kind: 'record';
      readonly part: string;
      readonly key: string;
      readonly losers: readonly string[];
    }
  /** Edits to a variant that another copy deleted. */
  | { readonly kind: 'deletion'; readonly variant: string; readonly hexes: number }
  /** Edits to hexes that another copy cropped away. `bounds` would show them. */
  | { readonly kind: 'crop'; readonly bounds: Bounds; readonly hexes: number }
  /** Hexes that are painted with a kind which has been removed. */
  | { readonly kind: 'terrain'; readonly terrain: TerrainKind; readonly hexes: number }
  /** Hexes that show a picture which has been removed. */
  | { readonly kind: 'picture'; readonly picture: OwnPicture; readonly hexes: number }
);

const EVERYWHERE: Bounds = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

/** Those about the whole map come first. It reads all of the history, so it is not for every frame. */
export function clashesOf(map: HexMap): Clash[] {
  const layers = [...map.doc.share.keys()].filter(isLayer).toSorted();
  return [
    ...layers.flatMap((layer) => deletionClash(map, layer) ?? []),
    ...[cropClash(map) ?? []].flat(),
    ...removedKinds(map).flatMap((terrain) => terrainClash(map, terrain) ?? []),
    ...removedPictures(map).flatMap((picture) => pictureClash(map, picture) ?? []),
    ...[META, VARIANTS, ...layers].flatMap((part) =>
      forkedKeys(map.doc.getMap(part))
        .filter((key) => !(part === META && key.startsWith(AUTHOR)))
        .toSorted()
        .flatMap((key) => recordClashes(map, part, key)),
    ),
  ];
}

/** Takes the clash off the list in every copy. It leaves the map as it is, but for hexes that have lost their kind or picture. */
export function keepShown(map: HexMap, clash: Clash): MapEdit {
  if (clash.kind === 'record') return clash.losers.map((key) => ({ part: SETTLED, key, value: true }));
  if (clash.kind === 'terrain') return repaintKind(map, clash.terrain);
  if (clash.kind === 'picture') return removeEverywhere(map, clash.picture.id);
  return [seenNow(map.doc, clash.kind === 'crop' ? BOUNDS : clash.variant)];
}

export function restoreOther(map: HexMap, clash: Clash): MapEdit {
  if (clash.kind === 'terrain') return setTerrainKind(clash.terrain);
  if (clash.kind === 'picture') return setPicture(clash.picture);
  if (clash.kind === 'deletion')
    return [
      ...renameVariant(clash.variant, variantName(map, clash.variant)),
      ...restoreVariant(clash.variant),
    ];
  const restored =
    clash.kind === 'crop'
      ? setBounds(clash.bounds)
      : [{ part: clash.part, key: clash.key, value: clash.other.value }];
  return [...restored, ...keepShown(map, clash)];
}

export function hexOfClash(clash: Clash): Hex | undefined {
  const place = clash.kind === 'record' && isLayer(clash.part) ? parseKey(clash.key) : undefined;
  return place && { x: place.x, y: place.y };
}

export function clashWords(map: HexMap, clash: Clash): { subject: string; shown: string; other: string } {
  if (clash.kind === 'record') {
    const { part, key } = clash;
    const [shown, other] = [clash.shown, clash.other].map(({ value }) => valueWords(map, part, key, value));
    return { subject: subjectOf(map, part, key), shown: shown!, other: other! };
  }
  if (clash.kind === 'terrain')
    return {
      subject: t('The terrain kind {name}', { name: translated(clash.terrain.name) }),
      shown: t('Removed, leaving {name}', { name: translated(standInFor(clash.terrain).name) }),
      other: t('{count, plural, one {# hex} other {# hexes}} painted with it', { count: clash.hexes }),
    };
  if (clash.kind === 'picture')
    return {
      subject: t('The picture {name}', { name: clash.picture.name }),
      shown: t('Removed'),
      other: t('Placed on {count, plural, one {# hex} other {# hexes}}', { count: clash.hexes }),
    };
  const edited = t('{count, plural, one {# hex} other {# hexes}} edited', { count: clash.hexes });
  if (clash.kind === 'deletion')
    return {
      subject: t('The variant {name}', { name: variantName(map, clash.variant) }),
      shown: t('Deleted'),
      other: edited,
    };
  const { columns, rows } = sizeOf(map.meta.bounds);
  return {
    subject: t('The map’s size'),
    shown: t('Cropped to {columns}×{rows}', { columns, rows }),
    other: t('{count, plural, one {# hex} other {# hexes}} edited beyond that', { count: clash.hexes }),
  };
}

export function authorsOf(map: HexMap, { clients }: Claim): (string | undefined)[] {
  return [...new Set(clients.map((client) => map.authorOf(client)))];
}

function recordClashes(map: HexMap, part: string, key: string): Clash[] {
  const [first, ...rest] = standingWrites(map.doc.getMap(part), key);
  const shown = { value: asJson(first!.value), clients: [first!.client] };
  const open = rest.filter(({ id }) => map.doc.getMap(SETTLED).get(id) !== true);
  return open.flatMap(({ id, value: raw }) => {
    const value = asJson(raw);
    const alike = open.filter((write) => sameJson(asJson(write.value), value));
    if (sameJson(value, shown.value) || alike[0]!.id !== id) return [];
    const other = { value, clients: alike.map(({ client }) => client) };
    return { kind: 'record', id, part, key, shown, other, losers: alike.map((write) => write.id) };
  });
}

function deletionClash(map: HexMap, variant: string): Clash | undefined {
  const seen =
    variant === BASE || map.variants.some(({ id }) => id === variant) ? undefined : seenBy(map, variant);
  if (!seen) return undefined;
  const missed = missedEdits(map, seen.clocks, (part) => part === variant);
  if (missed.hexes.length === 0) return undefined;
  return {
    kind: 'deletion',
    id: variant,
    variant,
    hexes: missed.hexes.length,
    shown: { value: false, clients: seen.clients },
    other: { value: true, clients: missed.clients },
  };
}

function terrainClash(map: HexMap, terrain: TerrainKind): Clash | undefined {
  const hexes = hexesOfKind(map, terrain.id);
  if (hexes.length === 0) return undefined;
  const painters = hexes.map((hex) => writerOf(map, BASE, setField(BASE, hex, 'terrain', null).key));
  return {
    kind: 'terrain',
    id: TERRAIN + terrain.id,
    terrain,
    hexes: hexes.length,
    shown: { value: false, clients: [writerOf(map, META, TERRAIN + terrain.id)] },
    other: { value: true, clients: [...new Set(painters)].toSorted((a, b) => a - b) },
  };
}

function pictureClash(map: HexMap, picture: OwnPicture): Clash | undefined {
  const places = placesOfSymbol(map, picture.id);
  if (places.length === 0) return undefined;
  const placers = places.map(({ layer, hex }) =>
    writerOf(map, layer, setField(layer, hex, 'symbol', null).key),
  );
  return {
    kind: 'picture',
    id: picture.id,
    picture,
    hexes: places.length,
    shown: { value: false, clients: [writerOf(map, META, picture.id)] },
    other: { value: true, clients: [...new Set(placers)].toSorted((a, b) => a - b) },
  };
}

function writerOf(map: HexMap, part: string, key: string): number {
  return standingWrites(map.doc.getMap(part), key, 1)[0]!.client;
}

function cropClash(map: HexMap): Clash | undefined {
  const crops = EDGES.flatMap((edge) => missedByCrop(map, edge) ?? []);
  if (crops.length === 0) return undefined;
  const now = map.meta.bounds;
  const hexes = new Map(crops.flatMap((crop) => crop.hexes).map((hex) => [hexKey(hex), hex]));
  const bounds = [...hexes.values()].reduce(grownToHold, now);
  return {
    kind: 'crop',
    id: BOUNDS,
    bounds,
    hexes: hexes.size,
    shown: { value: now, clients: [...new Set(crops.flatMap((crop) => crop.croppers))] },
    other: { value: bounds, clients: [...new Set(crops.flatMap((crop) => crop.clients))] },
  };
}

function missedByCrop(
  map: HexMap,
  edge: keyof Bounds,
): { hexes: Hex[]; clients: number[]; croppers: number[] } | undefined {
  const [crop, accepted] = [seenBy(map, cropKey(edge)), seenBy(map, BOUNDS)];
  const croppers = (crop ?? accepted)?.clients;
  if (!croppers) return undefined;
  const seen = joinClocks(crop?.clocks ?? NO_CLOCKS, accepted?.clocks ?? NO_CLOCKS);
  const within = { ...EVERYWHERE, [edge]: map.meta.bounds[edge] };
  // A variant that is copied after a crop takes the hidden hexes along, which is no edit to them.
  const layers = new Set([BASE]);
  for (const { id } of map.variants)
    if (valueAt(map.doc.getMap(VARIANTS), `${id}:listed`, seen)) layers.add(id);
  const missed = missedEdits(
    map,
    seen,
    (part) => layers.has(part),
    // A side on the edge may belong to the hex just beyond it.
    (place) => place.direction === undefined && !contains(within, place),
  );
  return missed.hexes.length > 0 ? { ...missed, croppers } : undefined;
}

function grownToHold({ left, top, right, bottom }: Bounds, { x, y }: Hex): Bounds {
  const reach = LONGEST_SIDE - 1;
  return {
    left: clamp(x, right - reach, left),
    top: clamp(y, bottom - reach, top),
    right: clamp(x, right, left + reach),
    bottom: clamp(y, bottom, top + reach),
  };
}

function seenBy(map: HexMap, hidden: string): { clocks: Clocks; clients: number[] } | undefined {
  const notes = standingWrites(map.doc.getMap(SEEN), hidden);
  const clocks = notes.flatMap(({ value }) => parseClocks(value) ?? []);
  return clocks.length > 0
    ? { clocks: joinClocks(...clocks), clients: notes.map(({ client }) => client) }
    : undefined;
}

type Place = NonNullable<ReturnType<typeof parseKey>>;

function missedEdits(
  map: HexMap,
  seen: Clocks,
  isIn: (part: string) => boolean,
  isHidden: (place: Place) => boolean = () => true,
): { hexes: Hex[]; clients: number[] } {
  const [hexes, clients] = [new Map<number, Hex>(), new Set<number>()];
  for (const { part, key, client } of writesSince(map.doc, seen)) {
    const place = isIn(part) && parseKey(key);
    if (!place || !isHidden(place)) continue;
    hexes.set(hexKey(place), place);
    clients.add(client);
  }
  return { hexes: [...hexes.values()], clients: [...clients].toSorted((a, b) => a - b) };
}
