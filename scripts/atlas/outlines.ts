// Countries, lakes and great rivers, from Natural Earth. The countries together are the land.
import { feature } from 'topojson-client';
import type { Entry } from '../../src/maps/geography/atlas/piece.ts';
import type { GeoPath } from '../../src/maps/geography/earth/geojson.ts';
import type { LonLat } from '../../src/maps/geography/globe.ts';
import { NO_ENTRY } from './encode.ts';
import { boxRound, diagonalOf, simplified } from './shapes.ts';
import type { Sources } from './sources.ts';
import { ACCENTED, COUNTRY_NAMES, WATER_NAMES } from './tables/spellings.ts';

export function pairsIn(table: string): Map<string, string> {
  return new Map(table.split(';').map((pair) => [pair.split('=')[0]!.trim(), pair.split('=')[1]!.trim()]));
}

/** Straits that simplifying would close: the Bosporus, the Dardanelles, Messina, the Little Belt, Kerch, Kanmon, Johor. */
// prettier-ignore
const NARROWS: readonly LonLat[] = [
  [29.06, 41.12], [26.4, 40.2], [15.63, 38.23], [9.72, 55.52], [36.6, 45.35], [130.95, 33.95], [103.8, 1.45],
];
const isInNarrows = ([x, y]: LonLat): boolean =>
  NARROWS.some((narrows) => Math.abs(narrows[0] - x) < 0.3 && Math.abs(narrows[1] - y) < 0.25);

/** Each border is simplified once, so that its two countries still meet. */
export function countriesOf(sources: Sources, toleranceKm: number): Entry[] {
  const names = pairsIn(COUNTRY_NAMES);
  const { transform, ...topology } = JSON.parse(sources.read('world-atlas/countries-10m.json').toString());
  topology.arcs = topology.arcs.map((steps: GeoPath) => {
    let [x, y] = [0, 0];
    const arc = steps.map(([dx, dy]): LonLat => [
      (x += dx) * transform.scale[0] + transform.translate[0],
      (y += dy) * transform.scale[1] + transform.translate[1],
    ]);
    return simplified(arc, toleranceKm, isInNarrows);
  });
  return topology.objects.countries.geometries.map(
    (country: Parameters<typeof feature>[1] & { properties: { name: string } }) => {
      const { name } = country.properties;
      const rings = ringsOf(feature(topology, country)).map(unwrapped);
      const paths = rings.filter((ring) => new Set(ring.map(String)).size > 2);
      return { ...NO_ENTRY, name: names.get(name) ?? name.replace(/ Is\.$/, ' Islands'), paths };
    },
  );
}

function ringsOf(country: ReturnType<typeof feature>): GeoPath[] {
  const shape = 'geometry' in country ? country.geometry : undefined;
  const rings =
    shape?.type === 'Polygon'
      ? shape.coordinates
      : shape?.type === 'MultiPolygon'
        ? shape.coordinates.flat()
        : [];
  return rings.map((ring) => ring.map(([x, y]): LonLat => [x!, y!]));
}

/** The source is made for a globe, so its rings step across the date line. Antarctica's goes right round. */
function unwrapped(ring: GeoPath): GeoPath {
  let last = ring[0]![0];
  const places = ring.map(([x, y]): LonLat => [(last = x - 360 * Math.round((x - last) / 360)), y]);
  const first = places[0]!;
  return Math.abs(last - first[0]) < 180 ? places : [...places, [last, -90], [first[0], -90], first];
}

/** By Natural Earth's rank, from 0: the largest hex on which a river shows, in km. */
const RIVER_UP_TO = [2000, 2000, 600, 400, 220, 160, 110, 80, 60, 52];

export function watersOf(sources: Sources): { lakes: Entry[]; rivers: Entry[] } {
  const renamed = pairsIn(WATER_NAMES);
  const bare = (name: string): string => name.replaceAll(/[^ -~]|\?/g, '');
  const accented = new Map(ACCENTED.split(',').map((name) => [bare(name.trim()), name.trim()]));
  const mended = (raw: string): string => {
    const name = raw.replace(/\s*\(.*/, '').replaceAll(/\s+/g, ' ');
    const byWords = (): string =>
      name
        .split(' ')
        .map((word) => accented.get(bare(word)) ?? bare(word))
        .join(' ');
    return renamed.get(name) ?? accented.get(bare(name)) ?? byWords();
  };
  // The layer of oceans has the lakes too.
  const lakes = sources
    .naturalEarth('ocean')
    .filter(({ row, paths }) => row.featurecla !== 'Ocean' && paths.length > 0)
    .map(({ row, paths }) => ({
      ...NO_ENTRY,
      name: mended(row.name!),
      upTo: 1.5 * diagonalOf(boxRound(paths.flat())),
      paths,
    }));
  const rivers = sources.naturalEarth('rivers_lake_centerlines').flatMap(({ row, paths }) =>
    paths.map((path) => ({
      ...NO_ENTRY,
      name: mended(row.name!),
      upTo: RIVER_UP_TO[Math.min(Math.round(Number(row.scalerank)), RIVER_UP_TO.length - 1)]!,
      paths: [path],
    })),
  );
  return { lakes, rivers };
}
