// A map of a real place.
import { quote } from '../../../core/bad-input.ts';
import { capitalised, trimmedName } from '../../../core/words.ts';
import { centreOf, type Hex, hexAt, type Point } from '../../../kits/hex/index.ts';
import { type Fields, FIRST_VARIANT } from '../../document/fields.ts';
import type { MapPlan } from '../../document/plan.ts';
import {
  describeLonLat,
  type Frame,
  frameOf,
  projectionOf,
  scaleErrorOf,
  scaleWarning,
  type Site,
} from '../globe.ts';
import { GroundPlan } from '../ground.ts';
import {
  GEO_LAYERS,
  type GeoFile,
  type GeoLayer,
  KIND_NAMES,
  propertyOf,
  type GeoShape,
  USABLE,
} from './geojson.ts';
import { insideOf } from './inside.ts';
import { bundledWorld, DATA_ERROR_KM } from './natural-earth.ts';
import { landNear, type Town, townsOf } from './places.ts';
import { riversOf } from './rivers.ts';
import { straitsOf } from './straits.ts';
import { tracerOf } from './trace.ts';

/** Each replaces that layer of the bundled world, and `land` replaces all of it. */
type Sources = Readonly<Partial<Record<GeoLayer, readonly GeoShape[]>>>;

export type GeographyPlan = {
  /** For `createMap`. */
  readonly plan: MapPlan;
  readonly scaleError: number;
  /** Whole sentences, to show to the maker. */
  readonly warnings: readonly string[];
};

export async function planFromGeography(
  site: Site & { readonly title?: string },
  sources: Readonly<Partial<Record<GeoLayer, GeoFile>>> = {},
): Promise<GeographyPlan> {
  const frame = frameOf(site);
  const scaleError = scaleErrorOf(frame);
  const warnings = [scaleWarning(scaleError) ?? []].flat();
  const usable: Partial<Record<GeoLayer, readonly GeoShape[]>> = {};
  for (const layer of GEO_LAYERS) {
    if (!sources[layer]) continue;
    const { shapes } = sources[layer];
    warnings.push(...sources[layer].warnings.map((warning) => `${capitalised(layer)}: ${warning}`));
    usable[layer] = shapes.filter(({ kind }) => USABLE[layer].includes(kind));
    const skipped = shapes.length - usable[layer].length;
    if (skipped > 0)
      warnings.push(
        `The ${layer} must be ${KIND_NAMES[USABLE[layer][0]!]}. Other shapes skipped: ${skipped}.`,
      );
  }
  if (!sources.land && site.km < 2 * DATA_ERROR_KM)
    warnings.push(
      `The bundled coasts and rivers are only good to about ${DATA_ERROR_KM} km, so they will look coarse.`,
    );

  const { ground, isSea } = await groundOf(frame, usable);
  raiseMountains(ground, frame, usable.mountains ?? [], warnings);
  const towns = settle(ground, frame, usable.places ?? [], isSea, warnings);
  if (!ground.terrain.some((_, index) => ground.isLand(index)))
    warnings.push(`There is no land round ${describeLonLat(site.centre)}. The longitude comes first.`);
  const plan: MapPlan = {
    title: trimmedName(site.title ?? '') || describeLonLat(site.centre),
    bounds: frame.bounds,
    layout: frame.layout,
    geography: { centre: site.centre, km: site.km },
    base: ground.plan(),
    variants: [{ name: FIRST_VARIANT, hexes: towns }],
  };
  return { plan, scaleError, warnings };
}

/** Seas, lakes, plains, straits and rivers. */
export async function groundOf(
  frame: Frame,
  sources: Sources,
): Promise<{ ground: GroundPlan; isSea: (point: Point) => boolean }> {
  const {
    land = [],
    lakes = [],
    rivers = [],
  } = sources.land ? sources : { ...(await bundledWorld()), ...sources };
  const projection = projectionOf(frame.geography);
  const [onLand, inLake] = [insideOf(land, frame), insideOf(lakes, frame)];
  const ground = new GroundPlan(frame.layout, frame.bounds);
  for (const [index, hex] of ground.hexes.entries()) {
    const place = projection.toEarth(centreOf(frame.layout, hex));
    if (place) ground.terrain[index] = inLake(place) ? 'lake' : onLand(place) ? 'plain' : 'sea';
  }
  const isSea = (point: Point): boolean => {
    const place = projection.toEarth(point);
    return place !== undefined && !onLand(place);
  };
  const trace = tracerOf(frame);
  ground.straits = straitsOf(ground, land, trace, isSea);
  // Data that is fit for small hexes is also more exact.
  const slack = Math.min(DATA_ERROR_KM / frame.geography.km, sources.rivers ? 0.5 : 4);
  const lines = rivers.flatMap(({ paths }) => paths);
  ground.rivers = riversOf(ground, lines, { trace, toPlane: projection.toPlane, isSea, slack });
  return { ground, isSea };
}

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

function raiseMountains(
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
  if (landless > 0) warnings.push(`Peaks in the water or beyond the edge of the map: ${landless}.`);
  // The parts of one feature share its properties.
  const skipped = new Set(shapes.flatMap((shape) => (reliefOf(shape) ? [] : [shape.properties]))).size;
  if (skipped > 0)
    warnings.push(`Deserts, deltas and other low ground skipped among the mountains: ${skipped}.`);
}

/** A town in the sea moves to the nearest land. One on an island far from any makes its hex land. */
function settle(
  ground: GroundPlan,
  frame: Frame,
  points: readonly GeoShape[],
  isSea: (point: Point) => boolean,
  warnings: string[],
): [Hex, Fields][] {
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
  if (beyond > 0 && settled.size + adrift.length === 0) warnings.push('None of the places is on the map.');
  else if (beyond > 0) warnings.push(`Places beyond the edge of the map: ${beyond}.`);
  if (adrift.length > 0) warnings.push(`Left out, because far out at sea: ${listed(adrift)}.`);
  if (crowded.length > 0)
    warnings.push(`In the hex of a greater place, and kept in its field "also": ${listed(crowded)}.`);
  return [...settled].map(([index, [first, ...rest]]) => {
    const also = rest.flatMap(({ name }) => name ?? []);
    const { name, settlement } = first!;
    return [ground.hexes[index]!, { settlement, name, also: also.length > 0 ? also : undefined }];
  });
}

function listed(towns: readonly Town[]): string {
  const names = towns.slice(0, 5).map(({ name }) => (name ? quote(name) : 'one with no name'));
  return names.join(', ') + (towns.length > 5 ? ` and ${towns.length - 5} more` : '');
}
