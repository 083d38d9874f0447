// Settlements from a maker's own places.
import { quote } from '../../../core/bad-input.ts';
import { t } from '../../../core/language.ts';
import { hexAt, type Point } from '../../../kits/hex/index.ts';
import type { Fields } from '../../document/fields.ts';
import { someOf } from '../../document/words.ts';
import { type Frame, projectionOf } from '../globe.ts';
import type { GroundPlan } from '../ground.ts';
import type { GeoShape } from './geojson.ts';
import { DATA_ERROR_KM } from './natural-earth.ts';
import { landNear, type Town, townsOf } from './places.ts';

/** A town in the sea moves to the nearest land. One on an island far from any makes its hex land. */
export function settleOwn(
  ground: GroundPlan,
  frame: Frame,
  points: readonly GeoShape[],
  isSea: (point: Point) => boolean,
  warnings: string[],
): Map<number, Fields> {
  const projection = projectionOf(frame.geography);
  const reach = Math.max(2, Math.min(8, Math.ceil((2 * DATA_ERROR_KM) / frame.geography.km)));
  const settled = new Map<number, Town[]>();
  const adrift: Town[] = [];
  let beyond = 0;
  for (const town of townsOf(points, warnings)) {
    const point = projection.toPlane(town.shape.paths[0]![0]!);
    const own = ground.indexOf(hexAt(ground.layout, point));
    if (own < 0) {
      beyond++;
      continue;
    }
    const index = ground.isLand(own) ? own : (landNear(ground, point, reach)[0] ?? (isSea(point) ? -1 : own));
    if (index < 0) adrift.push(town);
    else if (!settled.get(index)?.push(town)) settled.set(index, [town]);
  }
  for (const index of settled.keys()) if (!ground.isLand(index)) ground.terrain[index] = 'plain';

  const crowded = [...settled.values()].flatMap((towns) => towns.slice(1));
  if (beyond > 0 && settled.size + adrift.length === 0) warnings.push(t('None of the places is on the map.'));
  else if (beyond > 0) warnings.push(t('Places beyond the edge of the map: {count}.', { count: beyond }));
  if (adrift.length > 0)
    warnings.push(t('Left out, because far out at sea: {names}.', { names: listed(adrift) }));
  if (crowded.length > 0)
    warnings.push(
      t('In the hex of a greater place, and kept in its field "also": {names}.', { names: listed(crowded) }),
    );
  return new Map(
    [...settled].map(([index, [first, ...rest]]) => {
      const also = rest.flatMap(({ name }) => name ?? []);
      const { name, settlement } = first!;
      return [index, { settlement, name, also: also.length > 0 ? also : undefined }];
    }),
  );
}

function listed(towns: readonly Town[]): string {
  const names = towns.map(({ name }) => (name ? quote(name) : t('one with no name')));
  return someOf(names, 5);
}
