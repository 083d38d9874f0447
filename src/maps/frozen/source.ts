// Finds the map that a frozen one was cut from, and its place on it.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { sameJson } from '../../core/json.ts';
import { contains, type Hex, hexesIn, layoutFromTopLeft } from '../../kits/hex/index.ts';
import type { Sheet } from '../document/sheet.ts';
import { lookupOf } from './lookup.ts';
import type { FrozenMap, MapSource } from './portable/frozen-map.ts';

/** So many hexes are compared at each place, and this share of them may have been painted over since. */
const PROBES = { count: 100, repainted: 0.1 };

/** A frozen map, and where it came from if that was noted. */
export type Excerpt = { readonly map: FrozenMap; readonly source?: MapSource | undefined };

type Original = { readonly id: string; readonly name: string };

/** A level may be published, so it names its map in a way that only a device with that map can match. */
export function markOf({ id }: Pick<Original, 'id'>): string {
  return bytesToHex(sha256(utf8ToBytes(id))).slice(0, 16);
}

/** The very map, or else one of the same name, such as a copy that has come from another device. */
export function homeOf<T extends Original>({ source, map }: Excerpt, maps: readonly T[]): T | undefined {
  const isNamesake = ({ name }: T): boolean => map.title === name || map.title.startsWith(`${name}, `);
  return maps.find((each) => markOf(each) === source?.map) ?? maps.find(isNamesake);
}

/** Where the excerpt's top left hex lies on a sheet of the map with this mark. Undefined if its ground is not there. */
export function cornerOn({ source, map }: Excerpt, sheet: Sheet, mark: string): Hex | undefined {
  const noted = source && { x: source.left, y: source.top };
  return source?.map === mark ? noted : (byTowns(map, sheet) ?? byTerrain(map, sheet, noted));
}

/** A copy that starts on an odd line has its other lines shoved, so only every second place can be its own. */
function isInStep(map: FrozenMap, { layout }: Sheet, { x, y }: Hex): boolean {
  return sameJson(layoutFromTopLeft(layout, { left: x, top: y, right: x, bottom: y }), map.layout);
}

/** The place that puts most of the towns that both have on their namesakes. */
function byTowns(map: FrozenMap, sheet: Sheet): Hex | undefined {
  const towns = new Map(map.places.flatMap(({ name, hex }) => (name ? [[name, hex] as const] : [])));
  const votes = new Map<string, number>();
  let best: { corner: Hex; count: number } | undefined;
  for (const hex of towns.size > 0 ? hexesIn(sheet.bounds) : []) {
    const id = towns.get(sheet.hex(hex).name ?? '');
    if (!id) continue;
    const own = lookupOf(map).hexOf(id);
    const corner = { x: hex.x - own.x, y: hex.y - own.y };
    const count = (votes.get(`${corner.x} ${corner.y}`) ?? 0) + 1;
    votes.set(`${corner.x} ${corner.y}`, count);
    if (count > (best?.count ?? 0) && isInStep(map, sheet, corner)) best = { corner, count };
  }
  // One name in common may be chance, as with two maps that each have a Newtown.
  return best && best.count >= Math.min(towns.size, 2) ? best.corner : undefined;
}

/** Of places that fit equally well, `likeliest` wins. */
function byTerrain(map: FrozenMap, sheet: Sheet, likeliest: Hex | undefined): Hex | undefined {
  const probes = probesOf(lookupOf(map).sheet);
  const { left, top, right, bottom } = sheet.bounds;
  const corners = { left, top, right: right - map.columns + 1, bottom: bottom - map.rows + 1 };
  let [best, allowed]: [Hex | undefined, number] = [undefined, Math.floor(PROBES.repainted * probes.length)];
  for (const corner of [
    ...(likeliest && contains(corners, likeliest) ? [likeliest] : []),
    ...hexesIn(corners),
  ]) {
    if (allowed < 0) break;
    if (!isInStep(map, sheet, corner)) continue;
    let misses = 0;
    for (const { x, y, terrain } of probes)
      if (sheet.hex({ x: corner.x + x, y: corner.y + y }).terrain !== terrain && ++misses > allowed) break;
    if (misses <= allowed) [best, allowed] = [corner, misses - 1];
  }
  return best;
}

/** As many of each terrain, spread over the copy, so that a rare one counts. */
function probesOf(copy: Sheet): (Hex & { terrain: string | undefined })[] {
  const hexes = Array.from(hexesIn(copy.bounds), (hex) => ({ ...hex, terrain: copy.hex(hex).terrain }));
  const terrains = [...new Set(hexes.map(({ terrain }) => terrain))].slice(0, PROBES.count);
  const each = Math.ceil(PROBES.count / terrains.length);
  return terrains.flatMap((terrain) => {
    const alike = hexes.filter((hex) => hex.terrain === terrain);
    return alike.filter((_, index) => index % Math.ceil(alike.length / each) === 0);
  });
}
