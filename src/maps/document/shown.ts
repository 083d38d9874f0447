// The players' map: what may be shown of a map. Whoever may only view one is sent this and nothing else.
// It is built up from what is in the open, and must never vary with anything else, not even in its order.
import {
  contains,
  type Hex,
  hexesBeside,
  hexesIn,
  hexKey,
  type Hexside,
  OWN_SIDES,
} from '../../kits/hex/index.ts';
import { foggedCaption } from './caption.ts';
import { BASE, type Feature, FEATURES, type Fields, HIDDEN } from './fields.ts';
import type { HexMap } from './hex-map.ts';
import type { Layer } from './layer.ts';
import type { GuideImage } from './meta.ts';
import { type MapEdit, setSide, type Write } from './patch.ts';
import type { Realm } from './realms.ts';
import { hasFlags, isFlag, isHidden, isSecret } from './secrets.ts';
import { fieldRecords, headRecords, mapOfRecords } from './standing.ts';
import type { Variant } from './variant-list.ts';

/** Maps that look the same to the players give the same records. They are the standing records of `playersMap`. */
export function shownRecords(map: HexMap): MapEdit {
  const fogged = isFogged(map);
  const body = shownOfHexes(map, fogged);
  const used = new Set<string>();
  for (const record of body) for (const use of usesOf(record)) used.add(use);
  return [...shownHead(map, fogged, used), ...body];
}

/** A map of its own, with no history. */
export function playersMap(map: HexMap): HexMap {
  return mapOfRecords(shownRecords(map), shownGuide(map, isFogged(map)) && map.guideImage);
}

/** Whether hexes are being hidden. The players can see that much. */
export function isFogged(map: HexMap): boolean {
  const [{ fog, bounds }, base] = [map.meta, map.layer(BASE)];
  return fog !== undefined || base.hexes().some((hex) => base.hex(hex)[HIDDEN] && contains(bounds, hex));
}

/** Whether the map keeps anything from the players. Theirs keeps nothing. It may read every hex. */
export function hasSecrets(map: HexMap): boolean {
  const { fog, bounds, guide, isGuideSecret } = map.meta;
  if (fog === 'all' || (guide && isGuideSecret) || map.variants.some(({ secret }) => secret)) return true;
  return [BASE, ...map.variants.map(({ id }) => id)].some((id) => {
    const layer = map.layer(id);
    const keeps = (hex: Hex): boolean =>
      layer.hex(hex)[HIDDEN] === true ||
      hasFlags(layer.hex(hex)) ||
      (fog !== undefined && isHidden(fog, map.layer(BASE).hex(hex)));
    return layer.hexes().some((hex) => keeps(hex) && contains(bounds, hex));
  });
}

export function openVariants({ variants }: HexMap): Variant[] {
  return variants.filter(({ secret }) => !secret);
}

export function isRevealed(map: HexMap, hex: Hex): boolean {
  const { bounds, fog } = map.meta;
  return contains(bounds, hex) && !isHidden(fog, map.layer(BASE).hex(hex));
}

/** What is about no one hex. `used` has the `usesOf` all that the hexes show. */
export function shownHead(map: HexMap, fogged: boolean, used: Pick<ReadonlySet<string>, 'has'>): MapEdit {
  const { layout, title, bounds, style, captions, ...meta } = map.meta;
  const [variants, { party }] = [openVariants(map), map.layer(BASE)];
  const realmsOf = (id: string): [string, Realm[]] => [
    id,
    (meta.realms.get(id) ?? []).filter(({ name }) =>
      [id, BASE].some((part) => used.has(`${part} realm ${name}`)),
    ),
  ];
  return headRecords(
    {
      layout,
      title,
      bounds,
      style,
      captions: fogged ? new Map(Array.from(captions, ([id, text]) => [id, foggedCaption(text)])) : captions,
      terrains: meta.terrains.filter(({ id }) => !fogged || used.has(`terrain ${id}`)),
      pictures: meta.pictures.filter(({ id }) => used.has(`symbol ${id}`)),
      realms: new Map(variants.map(({ id }) => realmsOf(id))),
      // An atlas would give the hidden hexes from their place on Earth.
      geography: fogged ? undefined : meta.geography,
      guide: shownGuide(map, fogged),
      isGuideSecret: false,
      fog: fogged ? 'empty' : undefined,
    },
    variants,
    party && isRevealed(map, party) ? party : undefined,
  );
}

/** A guide is a picture of the hidden hexes too. */
export function shownGuide({ meta }: HexMap, fogged: boolean): GuideImage | undefined {
  return fogged || meta.isGuideSecret ? undefined : meta.guide;
}

const NONE: readonly string[] = [];

/** Names the terrain kind, the realm or the pictures that a hex's record needs. */
export function usesOf({ part, key, value }: Write): readonly string[] {
  const field = key.slice(key.indexOf(':') + 1);
  if (field === 'terrain' && typeof value === 'string') return [`terrain ${value}`];
  if (field === 'realm' && typeof value === 'string') return [`${part} realm ${value}`];
  return field === 'symbol'
    ? [value].flat().flatMap((id) => (typeof id === 'string' ? `symbol ${id}` : []))
    : NONE;
}

/** The fields of some hexes, or of all, and the lines on the sides that they own. */
export function shownOfHexes(map: HexMap, fogged: boolean, only?: readonly Hex[]): MapEdit {
  const { layout, bounds } = map.meta;
  const base = map.layer(BASE);
  const variants = openVariants(map).map(({ id }) => [id, map.layer(id)] as const);
  const isOpen = (hex: Hex): boolean => isRevealed(map, hex);
  const records: Write[] = [];

  function addLines(id: string, layer: Layer): void {
    for (const feature of FEATURES) {
      // From a hex one can see what runs along its sides, and the ways that lead out of it.
      for (const side of only ? sidesOwned(layer, feature, only) : layer.sides(feature))
        if (hexesBeside(layout, side).some(isOpen)) records.push(setSide(id, side, feature, true));
    }
  }

  // A variant may flag a field that shows through it from the base.
  const flagging = new Map<number, Fields[]>();
  for (const [, layer] of variants) {
    for (const hex of only ?? layer.hexes())
      if (hasFlags(layer.hex(hex)))
        flagging.set(hexKey(hex), [...(flagging.get(hexKey(hex)) ?? []), layer.hex(hex)]);
  }

  for (const hex of only ?? (fogged ? hexesIn(bounds) : base.hexes())) {
    if (!isOpen(hex)) continue;
    const [fields, above = []] = [base.hex(hex), flagging.get(hexKey(hex))];
    const open = openFields(
      fields,
      (field) =>
        isSecret(fields, field) || above.some((over) => isSecret(over, field) && !Object.hasOwn(over, field)),
    );
    // It would otherwise read as unexplored.
    const told = fogged && !fields.terrain ? { ...open, [HIDDEN]: false } : open;
    for (const record of fieldRecords(BASE, hex, told)) records.push(record);
  }
  addLines(BASE, base);

  for (const [id, layer] of variants) {
    for (const hex of only ?? layer.hexes()) {
      if (!isOpen(hex)) continue;
      const [fields, under] = [layer.hex(hex), base.hex(hex)];
      const open = openFields(fields, (field) => isSecret(fields, field) || isSecret(under, field));
      for (const record of fieldRecords(id, hex, open)) records.push(record);
    }
    addLines(id, layer);
  }
  return records;
}

/** A flag is a secret too: it says that there is something to find. */
function openFields(fields: Fields, isKept: (field: string) => boolean): Fields {
  const isOpen = (field: string): boolean => !isFlag(field, fields[field]) && !isKept(field);
  if (Object.keys(fields).every(isOpen)) return fields;
  return Object.fromEntries(Object.entries(fields).filter(([field]) => isOpen(field)));
}

function sidesOwned(layer: Layer, feature: Feature, hexes: readonly Hex[]): Hexside[] {
  return hexes.flatMap(({ x, y }) =>
    OWN_SIDES.map((direction) => ({ x, y, direction })).filter((side) => layer.side(side)[feature]),
  );
}
