// A hex's field `realm` names its country or owner. Each variant gives its realms their tints.
import { BadInput, quote } from '../../core/bad-input.ts';
import { hashWords } from '../../core/digest.ts';
import { phrase } from '../../core/language.ts';
import {
  type Bounds,
  type Hex,
  type Hexside,
  hexesIn,
  type Layout,
  neighbour,
  OWN_SIDES,
} from '../../kits/hex/index.ts';
import type { Fields } from './fields.ts';
import type { MapEdit } from './patch.ts';
import type { TerrainKind } from './terrain.ts';

export type Realm = {
  readonly name: string;
  /** `#rrggbb` */
  readonly colour: string;
};

/** What is needed here of a sheet, whose own type is made from these. */
type Sheet = {
  readonly layout: Layout;
  readonly bounds: Bounds;
  readonly terrains: readonly TerrainKind[];
  readonly realms: readonly Realm[];
  hex(hex: Hex): Fields;
};

/** Begins the key of a tint, which goes on with the variant's id, a colon and the realm's name. */
const REALM = 'realm:';

/** Far enough apart to be told from each other when laid thinly over the terrain. */
// prettier-ignore
export const TINTS = [
  '#d1495b', '#3d7dca', '#e9b024', '#4c9f50', '#8e5bb5', '#e8782f',
  '#22a5a0', '#d867b0', '#8a6a3b', '#9bb82e', '#4a4fa8', '#75808a',
] as const;

const COLOUR = /^#[\da-f]{6}$/i;

/** Anything but text is a field of the maker's own that happens to have the name. */
export function realmName({ realm }: Fields): string | undefined {
  return typeof realm === 'string' && realm !== '' ? realm : undefined;
}

/** A realm that was never given a tint has one from its name. */
export function tintOf(realms: readonly Realm[], name: string): string {
  return realms.find((realm) => realm.name === name)?.colour ?? TINTS[hashWords(name)[0] % TINTS.length]!;
}

/** Those that hold a hex, by name. It searches the whole sheet. */
export function realmsOn(sheet: Sheet): Realm[] {
  const names = new Set<string>();
  for (const hex of hexesIn(sheet.bounds)) {
    const name = realmName(sheet.hex(hex));
    if (name !== undefined) names.add(name);
  }
  const tints = new Map(sheet.realms.map(({ name, colour }) => [name, colour]));
  return [...names].toSorted().map((name) => ({ name, colour: tints.get(name) ?? tintOf([], name) }));
}

/** Whether a realm's outline runs between two hexes. With `wilds`, land that is nobody's counts as a realm. */
export function parting({ terrains }: Sheet, wilds: boolean): (a: Fields, b: Fields) => boolean {
  const water = new Set(terrains.filter((kind) => kind.water).map(({ id }) => id));
  const counts = (fields: Fields): boolean =>
    realmName(fields) !== undefined || (wilds && fields.terrain !== undefined && !water.has(fields.terrain));
  return (a, b) => realmName(a) !== realmName(b) && counts(a) && counts(b);
}

/** The hexsides where two realms meet. With `wilds`, also where a realm meets land that is nobody's. */
export function realmOutlines(sheet: Sheet, { wilds = false } = {}): Hexside[] {
  const parts = parting(sheet, wilds);
  const sides: Hexside[] = [];
  for (const hex of hexesIn(sheet.bounds)) {
    const here = sheet.hex(hex);
    for (const direction of OWN_SIDES)
      if (parts(here, sheet.hex(neighbour(sheet.layout, hex, direction))))
        sides.push({ x: hex.x, y: hex.y, direction });
  }
  return sides;
}

/** By variant, and then by name. */
export function readRealms(records: ReadonlyMap<string, unknown>): Map<string, Realm[]> {
  const realms = new Map<string, Realm[]>();
  for (const key of [...records.keys()].filter((each) => each.startsWith(REALM)).toSorted()) {
    const [place, colour] = [parseRealmKey(key), records.get(key)];
    if (!place || typeof colour !== 'string' || !COLOUR.test(colour)) continue;
    if (!realms.has(place.variant)) realms.set(place.variant, []);
    realms.get(place.variant)!.push({ name: place.name, colour });
  }
  return realms;
}

export function parseRealmKey(key: string): { variant: string; name: string } | undefined {
  const [, variant, name] = /^realm:(variant-\w+):(.+)$/s.exec(key) ?? [];
  return variant && name ? { variant, name } : undefined;
}

export function setRealm(variant: string, { name, colour }: Realm): MapEdit {
  if (name === '') throw new BadInput(phrase('a realm needs a name'));
  if (!COLOUR.test(colour))
    throw new BadInput(phrase('the realm {name} needs a tint such as #a0b0c0', { name: quote(name) }));
  return [{ part: 'meta', key: `${REALM}${variant}:${name}`, value: colour }];
}

/** Its hexes are still its own. */
export function clearTint(variant: string, name: string): MapEdit {
  return [{ part: 'meta', key: `${REALM}${variant}:${name}`, value: null }];
}
