// Hills and mountains from a maker's own shapes.
import { t } from '../../../core/language.ts';
import { centreOf, type Hex, hexAt } from '../../../kits/hex/index.ts';
import { type Frame, projectionOf } from '../globe.ts';
import type { GroundPlan } from '../ground.ts';
import { type GeoShape, propertyOf } from './geojson.ts';
import { insideOf } from './inside.ts';
import { tracerOf } from './trace.ts';

/** Natural Earth keeps its ranges in one file with deserts and deltas, and its peaks with depressions. */
const LOW_GROUND =
  /desert|delta|tundra|plain|basin|lowland|valley|wetland|island|continent|coast|peninsula|cape|depression|sinkhole|gorge|isthmus|lake|water|spring|beach|geoarea|dragons|pole/;

function reliefOf(shape: GeoShape): 'mountain' | 'hills' | undefined {
  const kind = propertyOf(shape, 'terrain', 'featurecla', 'natural', 'fclass')?.toLowerCase() ?? '';
  const metres = Number(propertyOf(shape, 'elevation', 'ele'));
  if (metres < 0) return undefined;
  if (/hill|plateau/.test(kind)) return 'hills';
  // It is only the highest point of some country.
  if (kind === 'spot elevation' && metres < 1000) return metres < 300 ? undefined : 'hills';
  return LOW_GROUND.test(kind) ? undefined : 'mountain';
}

export function raiseMountains(
  ground: GroundPlan,
  frame: Frame,
  shapes: readonly GeoShape[],
  warnings: string[],
): void {
  const { layout } = frame;
  const projection = projectionOf(frame.geography);
  const trace = tracerOf(frame);
  let landless = 0;
  for (const terrain of ['hills', 'mountain'] as const) {
    const raise = (hex: Hex): void => {
      if (ground.isLand(ground.indexOf(hex))) ground.terrain[ground.indexOf(hex)] = terrain;
    };
    const chosen = shapes.filter((shape) => reliefOf(shape) === terrain);
    if (chosen.length === 0) continue;
    const inside = insideOf(
      chosen.filter(({ kind }) => kind === 'area'),
      frame,
    );
    for (const hex of ground.hexes) {
      const place = projection.toEarth(centreOf(layout, hex));
      if (place && inside(place)) raise(hex);
    }
    for (const { kind, paths } of chosen) {
      if (kind === 'area') continue;
      const first = hexAt(layout, projection.toPlane(paths[0]![0]!));
      if (kind === 'point' && !ground.isLand(ground.indexOf(first))) landless++;
      raise(first);
      for (const pass of trace(paths[0]!)) if (pass) raise(hexAt(layout, pass.point));
    }
  }
  if (landless > 0)
    warnings.push(t('Peaks in the water or beyond the edge of the map: {count}.', { count: landless }));
  // The parts of one feature share its properties.
  const skipped = new Set(shapes.flatMap((shape) => (reliefOf(shape) ? [] : [shape.properties]))).size;
  if (skipped > 0)
    warnings.push(
      t('Deserts, deltas and other low ground skipped among the mountains: {count}.', { count: skipped }),
    );
}
