// A map of a real place.
import { t, worded } from '../../../core/language.ts';
import { capitalised, trimmedName, withCommas } from '../../../core/words.ts';
import { contains, hexAt } from '../../../kits/hex/index.ts';
import { captionOf } from '../../document/caption.ts';
import { FIRST_VARIANT } from '../../document/fields.ts';
import type { MapPlan } from '../../document/plan.ts';
import { WASTES } from '../../document/terrain.ts';
import type { Extract } from '../atlas/extract.ts';
import type { Place } from '../atlas/gazetteer.ts';
import {
  describeLonLat,
  type Frame,
  frameOf,
  projectionOf,
  scaleErrorOf,
  scaleWarning,
  type Site,
} from '../globe.ts';
import type { OwnHeights } from '../heights/read.ts';
import { Network } from '../network.ts';
import { bordersOf } from './countries.ts';
import {
  GEO_LAYERS,
  type GeoFile,
  type GeoLayer,
  type GeoShape,
  KIND_NAMES,
  LAYER_NAMES,
  USABLE,
} from './geojson.ts';
import { inferredIn } from './inferred.ts';
import { DATA_ERROR_KM } from './natural-earth.ts';
import type { Part } from './parts.ts';
import { fieldsAt, layRoads, surveyOf } from './survey.ts';

export type GeographyOrder = Site & {
  readonly title?: string | undefined;
  /** What was found by name. While it is on the map, it gives the title. */
  readonly place?: Place | undefined;
  readonly leaveOut?: readonly Part[] | undefined;
};

export type OwnFiles = Readonly<Partial<Record<GeoLayer, GeoFile>>> & {
  readonly heights?: OwnHeights | undefined;
};

export type GeographyPlan = {
  /** For `createMap`. */
  readonly plan: MapPlan;
  readonly scaleError: number;
  /** What the map has that is not surveyed. */
  readonly inferred: readonly Part[];
  /** Whole sentences, to show to the maker. */
  readonly warnings: readonly string[];
};

/** `extract` is the atlas under the map. Without it, there are only coarse coasts, lakes and rivers. */
export async function planFromGeography(
  order: GeographyOrder,
  files: OwnFiles = {},
  extract?: Extract,
): Promise<GeographyPlan> {
  const frame = frameOf(order);
  const { leaveOut = [], place } = order;
  const scaleError = scaleErrorOf(frame);
  const warnings = [scaleWarning(scaleError) ?? []].flat();
  const own = usableShapes(files, warnings);
  const survey = await surveyOf(frame, { extract, own, heights: files.heights, leaveOut, asked: place });
  const { ground, towns, covers } = survey;
  const hasAtlas = extract !== undefined && !own.land;
  if (!own.land) warnings.push(...coarseness(order, files, extract));
  warnings.push(...survey.warnings);
  if (!ground.terrain.some((_, index) => ground.isLand(index)))
    warnings.push(
      place
        ? t('There is no land round {centre}.', { centre: describeLonLat(order.centre) })
        : t('There is no land round {centre}. The longitude comes first.', {
            centre: describeLonLat(order.centre),
          }),
    );

  const network = new Network(ground, covers);
  if (hasAtlas && !leaveOut.includes('roads')) layRoads(network, [...towns.keys()], order.km);
  const roads = network.sides;
  const { borders, realms } = bordersOf(ground, survey.countries);
  const inferred = inferredIn(survey, roads.length > 0);
  const plan: MapPlan = {
    title:
      trimmedName(order.title ?? '') ||
      (place && shows(frame, place) ? place.name : describeLonLat(order.centre)),
    bounds: frame.bounds,
    layout: frame.layout,
    terrains: WASTES.filter(({ id }) => inferred.some((part) => part === id)),
    geography: { centre: order.centre, km: order.km },
    base: ground.plan(),
    variants: [
      {
        name: FIRST_VARIANT,
        realms,
        caption: hasAtlas ? captionOf(inferred) : undefined,
        hexes: ground.hexes.flatMap((hex, index) => {
          const fields = fieldsAt(survey, index);
          return fields ? [[hex, fields] as const] : [];
        }),
        sides: [
          ...roads.map((side) => [side, 'road'] as const),
          ...borders.map((side) => [side, 'border'] as const),
        ],
      },
    ],
  };
  return { plan, scaleError, inferred, warnings };
}

function shows({ layout, bounds, geography }: Frame, { centre }: Place): boolean {
  return contains(bounds, hexAt(layout, projectionOf(geography).toPlane(centre)));
}

function usableShapes(files: OwnFiles, warnings: string[]): Partial<Record<GeoLayer, readonly GeoShape[]>> {
  const usable: Partial<Record<GeoLayer, readonly GeoShape[]>> = {};
  for (const layer of GEO_LAYERS) {
    if (!files[layer]) continue;
    const { shapes } = files[layer];
    warnings.push(
      ...files[layer].warnings.map((warning) =>
        t('{where}: {what}', { where: capitalised(worded(LAYER_NAMES[layer])), what: warning }),
      ),
    );
    usable[layer] = shapes.filter(({ kind }) => USABLE[layer].includes(kind));
    const skipped = shapes.length - usable[layer].length;
    if (skipped > 0)
      warnings.push(
        t('The {layer} must be {wanted}. Other shapes skipped: {skipped}.', {
          layer: LAYER_NAMES[layer],
          wanted: KIND_NAMES[USABLE[layer][0]!],
          skipped,
        }),
      );
  }
  return usable;
}

/** Says where the hexes are finer than the data. */
function coarseness(
  { km, leaveOut = [] }: GeographyOrder,
  files: OwnFiles,
  extract: Extract | undefined,
): string[] {
  if (!extract)
    return km < 2 * DATA_ERROR_KM
      ? [t('These coasts and rivers are only good to about {km} km.', { km: DATA_ERROR_KM })]
      : [];
  const wants = (part: Part): boolean => !leaveOut.includes(part);
  const covers = (['forest', 'marsh', 'desert', 'ice'] as const).some(wants);
  const heights = files.heights?.stepKm ?? (files.mountains ? 0 : extract.stepKm('relief'));
  const steps = [
    ['coasts', extract.level.errorKm],
    ['heights', wants('relief') ? heights : 0],
    ['cover', covers ? extract.stepKm('forest') : 0],
  ] as const;
  const coarse = steps
    .filter(([, step]) => km < step)
    .map(([what, step]) =>
      t(
        '{what, select, coasts {coasts and rivers} heights {heights} other {ground cover}} to about {km, number} km',
        { what, km: Number(step.toPrecision(2)) },
      ),
    );
  return coarse.length > 0
    ? [t('The hexes are finer than the data, which gives {precisions}.', { precisions: withCommas(coarse) })]
    : [];
}
