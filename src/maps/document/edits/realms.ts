// Edits to a variant's realms, and the borders that follow from them.
import {
  DIRECTIONS,
  type Hex,
  hexesIn,
  hexKey,
  neighbour,
  sideKey,
  sideOf,
} from '../../../kits/hex/index.ts';
import { BASE, type Fields } from '../fields.ts';
import type { HexMap } from '../hex-map.ts';
import { type MapEdit, setField, setSide, type Write } from '../patch.ts';
import {
  clearTint,
  parting,
  type Realm,
  realmName,
  realmOutlines,
  realmsOn,
  setRealm,
  tintOf,
  TINTS,
} from '../realms.ts';
import type { Sheet } from '../sheet.ts';

/** Those that have a tint or a hex, in the order of the alphabet. */
export function allRealms(sheet: Sheet): Realm[] {
  const byName = new Map([...sheet.realms, ...realmsOn(sheet)].map((realm) => [realm.name, realm]));
  return [...byName.values()].toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
}

/** The one that it has in another variant, or else the least used. */
export function freshTint(map: HexMap, variant: string, name: string): string {
  const elsewhere = map.variants
    .flatMap(({ id }) => map.sheet(id).realms)
    .find((realm) => realm.name === name);
  const realms = allRealms(map.sheet(variant));
  const uses = (tint: string): number => realms.filter(({ colour }) => colour === tint).length;
  return elsewhere?.colour ?? TINTS.toSorted((a, b) => uses(a) - uses(b))[0]!;
}

export function hexesOfRealm(sheet: Sheet, name: string): Hex[] {
  return [...hexesIn(sheet.bounds)].filter((hex) => realmName(sheet.hex(hex)) === name);
}

/** With no name, the hexes become nobody's. */
export function claim(
  map: HexMap,
  variant: string,
  hexes: readonly Hex[],
  name: string | undefined,
): MapEdit {
  const base = map.layer(BASE);
  return hexes.flatMap((hex) => [
    setField(variant, hex, 'realm', name ?? null),
    ...(name === undefined && realmName(base.hex(hex)) ? [setField(BASE, hex, 'realm', null)] : []),
  ]);
}

/** Moves the borders as `claim` will move the realms' outlines. One that was drawn inside a realm stays. */
export function bordersAfter(
  map: HexMap,
  variant: string,
  hexes: readonly Hex[],
  name: string | undefined,
): MapEdit {
  const sheet = map.sheet(variant);
  const parts = parting(sheet, true);
  const changing = hexes.filter((hex) => realmName(sheet.hex(hex)) !== name);
  const keys = new Set(changing.map(hexKey));
  const after = (hex: Hex): Fields =>
    keys.has(hexKey(hex)) ? { terrain: sheet.hex(hex).terrain, realm: name } : sheet.hex(hex);
  const writes = new Map<number, Write>();
  for (const hex of changing) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(sheet.layout, hex, direction);
      const will = parts(after(hex), after(next));
      if (!will && !parts(sheet.hex(hex), sheet.hex(next))) continue;
      const side = sideOf(sheet.layout, hex, direction);
      writes.set(sideKey(side), setSide(variant, side, 'border', will));
    }
  }
  return [...writes.values()];
}

/** The borders that the realms' outlines lack. */
export function missingBorders(map: HexMap, variant: string): MapEdit {
  const sheet = map.sheet(variant);
  return realmOutlines(sheet, { wilds: true })
    .filter((side) => !sheet.side(side).border)
    .map((side) => setSide(variant, side, 'border', true));
}

/** In this variant alone. If another realm has the name, it takes the hexes, and the border between them goes. */
export function renameRealm(map: HexMap, variant: string, from: string, to: string): MapEdit {
  if (from === to) return [];
  const sheet = map.sheet(variant);
  const hexes = hexesOfRealm(sheet, from);
  const joins = allRealms(sheet).some(({ name }) => name === to);
  return [
    ...clearTint(variant, from),
    ...(joins
      ? bordersAfter(map, variant, hexes, to).filter(({ value }) => value === null)
      : setRealm(variant, { name: to, colour: tintOf(sheet.realms, from) })),
    ...claim(map, variant, hexes, to),
  ];
}

/** Its neighbours keep their borders. */
export function removeRealm(map: HexMap, variant: string, name: string): MapEdit {
  const hexes = hexesOfRealm(map.sheet(variant), name);
  return [
    ...clearTint(variant, name),
    ...bordersAfter(map, variant, hexes, undefined).filter(({ value }) => value === null),
    ...claim(map, variant, hexes, undefined),
  ];
}
