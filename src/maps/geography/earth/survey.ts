// All that lies on a real place's hexes but its roads, from the atlas and the maker's own files.
import { t } from '../../../core/language.ts';
import { contains, hexAt } from '../../../kits/hex/index.ts';
import type { Cover, Fields } from '../../document/fields.ts';
import type { Extract } from '../atlas/extract.ts';
import type { Place } from '../atlas/gazetteer.ts';
import { type Frame, type LonLat, projectionOf } from '../globe.ts';
import type { GroundPlan } from '../ground.ts';
import type { OwnHeights } from '../heights/read.ts';
import type { Network } from '../network.ts';
import { coverGround } from './cover.ts';
import type { GeoLayer, GeoShape } from './geojson.ts';
import { labelsOf } from './labels.ts';
import { bundledWorld, DATA_ERROR_KM } from './natural-earth.ts';
import { raiseMountains } from './own-mountains.ts';
import { settleOwn } from './own-towns.ts';
import type { Part } from './parts.ts';
import { raiseRelief } from './relief.ts';
import { shoresOf } from './shores.ts';
import { settle } from './towns.ts';

export type Sources = {
  /** Without it, and without the maker's own land, there are only the coarse coasts, lakes and rivers that the app holds. */
  readonly extract?: Extract | undefined;
  /** Each replaces that layer of the atlas, and `land` replaces all of it. */
  readonly own?: Readonly<Partial<Record<GeoLayer, readonly GeoShape[]>>>;
  readonly heights?: OwnHeights | undefined;
  readonly leaveOut?: readonly Part[] | undefined;
  readonly asked?: Place | undefined;
};

/** Hexes go by their numbers in the ground. */
export type Survey = {
  readonly ground: GroundPlan;
  readonly covers: ReadonlyMap<number, Cover>;
  readonly towns: ReadonlyMap<number, Fields>;
  readonly countries: readonly (string | undefined)[];
  readonly labels: ReadonlyMap<number, string>;
  readonly hasStreams: boolean;
  readonly warnings: readonly string[];
};

export async function surveyOf(frame: Frame, sources: Sources): Promise<Survey> {
  const { own = {}, heights, leaveOut = [] } = sources;
  const extract = own.land ? undefined : sources.extract;
  const { km } = frame.geography;
  const wants = (part: Part): boolean => !leaveOut.includes(part);
  const { toPlane } = projectionOf(frame.geography);
  const isOnMap = (place: LonLat): boolean => contains(frame.bounds, hexAt(frame.layout, toPlane(place)));
  const warnings: string[] = [];

  const lands = extract?.list('countries', km) ?? [];
  const lakes = (!own.lakes && extract?.list('lakes', km)) || [];
  const rivers = ((!own.rivers && extract?.list('rivers', km)) || []).filter(
    ({ kind }) => kind !== 'stream' || wants('streams'),
  );
  const outlines = extract || own.land ? { land: lands, lakes, rivers } : await bundledWorld();
  // Data that is fit for small hexes is also more exact.
  const slack = Math.min((extract?.level.errorKm ?? DATA_ERROR_KM) / km, own.rivers ? 0.5 : 4);
  const shores = shoresOf(frame, { ...outlines, ...own }, slack);
  const { ground, holders } = shores;

  const relief = wants('relief') && !own.mountains ? extract : undefined;
  const covered = raiseRelief(frame, shores, relief, wants('relief') ? heights : undefined);
  const land = ground.terrain.filter((_, index) => ground.isLand(index)).length;
  if (heights && wants('relief') && covered < land) {
    warnings.push(
      covered === 0
        ? t('Your heights cover none of the map’s land.')
        : t(
            'Your heights cover {covered} of the {land} land hexes. {hasRelief, select, true {The rest have the atlas’s relief.} other {The rest are flat.}}',
            { covered, land, hasRelief: Boolean(relief) },
          ),
    );
  }
  raiseMountains(ground, frame, own.mountains ?? [], warnings);
  const covers = extract ? coverGround(frame, shores, extract, wants) : new Map<number, Cover>();

  const countries = ground.terrain.map((_, index) =>
    ground.isLand(index) ? lands[holders[index]!]?.name : undefined,
  );
  let towns = new Map<number, Fields>();
  if (wants('towns') && own.places) towns = settleOwn(ground, frame, own.places, shores.isSea, warnings);
  else if (wants('towns') && extract) towns = settle(frame, shores, extract, countries, sources.asked);
  for (const index of towns.keys()) {
    covers.delete(index);
    if (ground.terrain[index] === 'ice') ground.terrain[index] = 'plain';
  }
  return {
    ground,
    covers,
    towns,
    countries: countries.map((name) => (wants('countries') && name !== 'Antarctica' ? name : undefined)),
    labels:
      extract && wants('labels') ? labelsOf(frame, shores, extract, { lakes, rivers }, towns) : new Map(),
    hasStreams:
      ground.rivers.length > 0 &&
      rivers.some(({ kind, paths }) => kind === 'stream' && paths[0]!.some(isOnMap)),
    warnings,
  };
}

/** Joins neighbouring towns, unless a wilderness parts them. With `isNew`, only where one of the two is. */
export function layRoads(
  roads: Network,
  towns: readonly number[],
  km: number,
  isNew: (town: number) => boolean = () => true,
): void {
  // So many km of plain, or on large hexes so many steps.
  const mostCost = 10 * Math.max(500 / km, 11);
  roads.join(towns, ({ a, b, cost }) => cost < mostCost && (isNew(a) || isNew(b)));
}

/** What the variant holds in each hex that has anything. */
export function fieldsAt({ covers, towns, countries, labels }: Survey, index: number): Fields | undefined {
  const [cover, realm, label, town] = [
    covers.get(index),
    countries[index],
    labels.get(index),
    towns.get(index),
  ];
  return (cover ?? realm ?? label ?? town) === undefined ? undefined : { cover, realm, label, ...town };
}
