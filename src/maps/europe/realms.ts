// Europe's realms and borders, which came after its first release.
import { disc, type Hex, hexesBeside, hexesIn, hexKey, type Hexside } from '../../kits/hex/index.ts';
import { MODEL_WRITTEN } from '../document/caption.ts';
import type { HexMap } from '../document/hex-map.ts';
import { setCaption } from '../document/meta.ts';
import { type MapEdit, setField, setSide } from '../document/patch.ts';
import { realmName, realmOutlines, setRealm, TINTS } from '../document/realms.ts';
import type { Sheet } from '../document/sheet.ts';
import { terrainKind } from '../document/terrain.ts';
import { type Inside, insideOf } from '../geography/earth/inside.ts';
import { type Frame, lonLatOf } from '../geography/globe.ts';
import { OUTLINES } from './tables/outlines.ts';
import { REALMS, USUAL_TINTS } from './tables/realms.ts';
import { datedRows, lineRows, rowsOf } from './tables/rows.ts';
import { EASTERN_TOWNS } from './tables/towns-east.ts';
import { WESTERN_TOWNS } from './tables/towns-west.ts';

/** In 410, only these had a frontier. The other realms are the lands of peoples. */
const EMPIRES = new Set(['Western Empire', 'Eastern Empire']);

/** Two towns of one name are at least so many degrees of longitude apart. */
const NAMESAKES = 5;

export function addRealms(map: HexMap, frame: Frame): void {
  const names = rowsOf(OUTLINES).map((row) => row.split(': ')[0]!);
  const outlines = new Map(
    lineRows(OUTLINES).map(({ line }, row) => [
      names[row]!,
      insideOf([{ paths: [[...line, line[0]!]] }], frame),
    ]),
  );
  const towns = [WESTERN_TOWNS, EASTERN_TOWNS].flatMap(datedRows);
  for (const [year, { id }] of map.variants.entries()) {
    const sheet = map.sheet(id);
    const claims = claimsOf(REALMS[year]!, outlines);
    const owned = [...hexesIn(sheet.bounds)].flatMap((hex) => {
      const { terrain = 'sea', name } = sheet.hex(hex);
      if (terrainKind(sheet.terrains, terrain).water) return [];
      // A town on a border goes by its own place, which its hex's centre may be on the wrong side of.
      const centre = lonLatOf(sheet, hex)!;
      const town =
        name &&
        towns.find(
          ({ years, place }) => years[year]?.name === name && Math.abs(place[0] - centre[0]) < NAMESAKES,
        );
      const place = town ? town.place : centre;
      const realm = claims.findLast(({ inside }) => inside(place))?.realm ?? '-';
      return realm === '-' ? [] : [{ hex, realm }];
    });
    map.apply([
      ...tints(id, sheet, owned),
      ...setCaption(id, MODEL_WRITTEN),
      ...owned.map(({ hex, realm }) => setField(id, hex, 'realm', realm)),
    ]);
    map.apply(bordersOf(map.sheet(id), year).map((side) => setSide(id, side, 'border', true)));
  }
}

function claimsOf(table: string, outlines: ReadonlyMap<string, Inside>): { realm: string; inside: Inside }[] {
  return rowsOf(table).flatMap((row) => {
    const [realm = '', regions = ''] = row.split(': ');
    return regions.split(', ').map((region) => {
      const inside = outlines.get(region);
      if (!inside) throw new Error(`There is no outline of ${region}`);
      return { realm, inside };
    });
  });
}

function bordersOf(sheet: Sheet, year: number): Hexside[] {
  const sides = realmOutlines(sheet, { wilds: true });
  if (year > 0) return sides;
  return sides.filter((side) =>
    hexesBeside(sheet.layout, side).some((hex) => EMPIRES.has(realmName(sheet.hex(hex)) ?? '')),
  );
}

/** Each realm without a usual tint takes the least used of those that are not near it. */
function tints(variant: string, { layout }: Sheet, owned: readonly { hex: Hex; realm: string }[]): MapEdit {
  const owners = new Map(owned.map(({ hex, realm }) => [hexKey(hex), realm]));
  const near = new Map(owned.map(({ realm }) => [realm, new Set<string | undefined>()]));
  for (const { hex, realm } of owned)
    for (const other of disc(layout, hex, 2)) near.get(realm)!.add(owners.get(hexKey(other)));
  const usual = USUAL_TINTS.flatMap(([tint, ...realms]) => realms.map((realm) => [realm, tint] as const));
  const given = new Map<string | undefined, string>(usual.filter(([realm]) => near.has(realm)));
  for (const [realm, others] of near) {
    if (given.has(realm)) continue;
    const taken = new Set(Array.from(others, (other) => given.get(other)));
    const cost = (tint: string): number =>
      (taken.has(tint) ? near.size : 0) + [...given.values()].filter((each) => each === tint).length;
    given.set(realm, TINTS.toSorted((a, b) => cost(a) - cost(b))[0]!);
  }
  return [...near.keys()].flatMap((name) => setRealm(variant, { name, colour: given.get(name)! }));
}
