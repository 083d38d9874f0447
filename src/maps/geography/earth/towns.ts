// The atlas's towns on hexes.
import { between, centreOf, hexAt, type Point, sideBetween, trueDistance } from '../../../kits/hex/index.ts';
import type { Fields, Settlement } from '../../document/fields.ts';
import type { Extract } from '../atlas/extract.ts';
import type { Place } from '../atlas/gazetteer.ts';
import type { Entry } from '../atlas/piece.ts';
import { type Frame, projectionOf } from '../globe.ts';
import { landNear } from './places.ts';
import { isAway, regionOf } from './region.ts';
import type { Shores } from './shores.ts';

type Town = Pick<Entry, 'name' | 'kind' | 'within' | 'people' | 'paths'>;

/**
 * The town that was `asked` for is there at any scale. A town's hex goes to its country in `countries`, which has one
 * for each hex.
 */
export function settle(
  frame: Frame,
  shores: Shores,
  extract: Extract,
  countries: (string | undefined)[],
  asked: Place | undefined,
): Map<number, Fields> {
  const { ground } = shores;
  const { km } = frame.geography;
  const { toPlane } = projectionOf(frame.geography);
  const region = regionOf(frame, 0);
  const rank = ({ kind, people }: Town): number => people + (kind === 'capital' ? 1e9 : 0);
  const towns: Town[] = extract
    .list('towns', km)
    .filter(({ paths }) => !isAway(region, paths[0]!))
    .toSorted((a, b) => rank(b) - rank(a));
  if (asked?.kind === 'town' || asked?.kind === 'capital') {
    const isAsked = ({ name, paths }: Town): boolean =>
      name === asked.name && km * trueDistance(toPlane(paths[0]![0]!), toPlane(asked.centre)) < 3;
    const at = towns.findIndex(isAsked);
    const within = asked.within.split(', ').at(-1)!;
    towns.unshift(at < 0 ? { ...asked, within, paths: [[asked.centre]] } : towns.splice(at, 1)[0]!);
  }

  const settled = new Map<number, Fields>();
  const reach = 1.05 + Math.min(6, extract.level.errorKm / km);
  for (const town of towns) {
    const point = toPlane(town.paths[0]![0]!);
    const own = ground.indexOf(hexAt(ground.layout, point));
    if (own < 0 || ground.terrain[own] === undefined) continue;
    const isAshore = (index: number): boolean =>
      countries[index] === town.within &&
      trueDistance(point, centreOf(ground.layout, ground.hexes[index]!)) < reach;
    const index = ground.isLand(own)
      ? own
      : (landNear(ground, point, Math.ceil(reach)).find(isAshore) ?? own);
    if (settled.has(index)) continue;
    if (!ground.isLand(index)) raiseIsland(shores, index, point);
    settled.set(index, { settlement: settlementOf(town, km), name: town.name });
    countries[index] = town.within || countries[index];
  }
  return settled;
}

/** A market town is a great place on a map of its own district. */
function settlementOf({ kind, people }: Town, km: number): Settlement {
  if (kind === 'capital') return 'capital';
  if (people >= Math.min(500_000, Math.max(50_000, 28_000 * km))) return 'city';
  return people >= Math.min(20_000, Math.max(5000, 2500 * km)) ? 'town' : 'village';
}

/** The new land must make no bridge. */
function raiseIsland({ ground, isSea }: Shores, index: number, town: Point): void {
  const { layout, hexes } = ground;
  const isParted = (next: number): boolean =>
    Array.from({ length: 12 }, (_, step) =>
      between(town, centreOf(layout, hexes[next]!), (step + 1) / 12),
    ).some(isSea);
  const parted = ground.around(index).filter((next) => ground.isLand(next) && isParted(next));
  ground.terrain[index] = 'plain';
  ground.straits = [
    ...ground.straits,
    ...parted.map((next) => sideBetween(layout, hexes[index]!, hexes[next]!)!),
  ];
}
