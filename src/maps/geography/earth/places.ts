// Towns on hexes.
import { centreOf, disc, hexAt, type Point, trueDistance } from '../../../kits/hex/index.ts';
import { type Settlement, SETTLEMENTS } from '../../document/fields.ts';
import type { GroundPlan } from '../ground.ts';
import { propertyOf, type GeoShape } from './geojson.ts';

export type Town = { readonly name: string | undefined; readonly settlement: Settlement };

/** The land hexes within `reach` steps of a point, the nearest first. */
export function landNear(ground: GroundPlan, point: Point, reach: number): number[] {
  return disc(ground.layout, hexAt(ground.layout, point), reach)
    .map((hex) => ({ index: ground.indexOf(hex), gap: trueDistance(point, centreOf(ground.layout, hex)) }))
    .filter(({ index }) => ground.isLand(index))
    .toSorted((a, b) => a.gap - b.gap)
    .map(({ index }) => index);
}

/** The greatest first. Natural Earth's and OpenStreetMap's properties are understood. */
export function townsOf(points: readonly GeoShape[]): (Town & { readonly shape: GeoShape })[] {
  const rank = ({ settlement }: Town): number => SETTLEMENTS.indexOf(settlement);
  return points
    .map((shape) => {
      const people = Number(propertyOf(shape, 'population', 'pop_max', 'pop'));
      const name = propertyOf(shape, 'name', 'title', 'label');
      return { shape, name, people: people || 0, settlement: settlementOf(shape, people) };
    })
    .toSorted((a, b) => rank(b) - rank(a) || b.people - a.people);
}

function settlementOf(shape: GeoShape, people: number): Settlement {
  const stated = propertyOf(shape, 'settlement', 'place')?.toLowerCase();
  const known = SETTLEMENTS.find((size) => size === stated);
  if (known) return known;
  if (propertyOf(shape, 'featurecla') === 'Admin-0 capital') return 'capital';
  if (people >= 500_000) return 'city';
  return people < 20_000 || stated === 'hamlet' ? 'village' : 'town';
}
