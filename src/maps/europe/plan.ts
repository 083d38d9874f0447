// Europe, from the bundled world and the tables. `npm run europe` saves it, and the product only reads that file.
import { clamp } from '../../core/maths.ts';
import {
  between,
  centreOf,
  disc,
  distance as distanceInSteps,
  type Hex,
  hexAt,
  parseHexId,
  type Point,
  sideBetween,
  trueDistance,
} from '../../kits/hex/index.ts';
import type { Cover, Fields } from '../document/fields.ts';
import type { HexMap } from '../document/hex-map.ts';
import { createMap, type LayerPlan, type MapPlan } from '../document/plan.ts';
import type { GeoShape } from '../geography/earth/geojson.ts';
import { bundledWorld, DATA_ERROR_KM } from '../geography/earth/natural-earth.ts';
import { landNear } from '../geography/earth/places.ts';
import { shoresOf } from '../geography/earth/shores.ts';
import { frameOf, type LonLat, projectionOf, type Site } from '../geography/globe.ts';
import type { GroundPlan } from '../geography/ground.ts';
import { Network } from '../geography/network.ts';
import { noiseOf } from '../geography/noise.ts';
import { addRealms } from './realms.ts';
import { FORESTS, MARSHES } from './tables/cover.ts';
import { LABELS } from './tables/labels.ts';
import { ADDED_LAND, RANGES, RESERVOIRS, RIVERS } from './tables/land.ts';
import { RAILWAYS } from './tables/railways.ts';
import { datedRows, lineRows, rowsOf, YEARS } from './tables/rows.ts';
import { EASTERN_TOWNS } from './tables/towns-east.ts';
import { WESTERN_TOWNS } from './tables/towns-west.ts';

const SITE: Site = { centre: [12, 53], km: 45, columns: 100, rows: 100 };
const FRAME = frameOf(SITE);
const { toPlane } = projectionOf(FRAME.geography);

/**
 * Copies merge only if they agree on what each writer wrote. So a released edition never changes, and what is added or
 * mended later is the work of the next writer, as if somebody had edited it.
 */
export async function buildEurope(): Promise<HexMap> {
  const map = createMap(await planFirstEdition(), { builtIn: true });
  map.doc.clientID = 1;
  map.author = 'Pastimery';
  addRealms(map, FRAME);
  return map;
}

async function planFirstEdition(): Promise<MapPlan> {
  const ground = await groundOfEurope();
  const towns = placeTowns(ground);
  return {
    title: 'Europe',
    bounds: FRAME.bounds,
    layout: FRAME.layout,
    geography: { centre: SITE.centre, km: SITE.km },
    base: ground.plan(),
    variants: YEARS.map((name, year) => ({ name, ...variantOf(ground, year, towns[year]!) })),
  };
}

async function groundOfEurope(): Promise<GroundPlan> {
  const world = await bundledWorld();
  const reservoirs = lineRows(RESERVOIRS);
  const lakes = world.lakes.filter(
    ({ paths }) =>
      !reservoirs.some(({ numbers, line }) => kmFrom(line)(toPlane(paths[0]![0]!)) < numbers[0]!),
  );
  const added = lineRows(RIVERS).map(({ line }): GeoShape => ({
    kind: 'line',
    paths: [line],
    properties: new Map(),
  }));
  const { ground } = shoresOf(
    FRAME,
    { ...world, lakes, rivers: [...world.rivers, ...added] },
    DATA_ERROR_KM / SITE.km,
  );
  for (const row of rowsOf(ADDED_LAND)) {
    const [hex, ...across] = row.match(/\d{4}/g)!.map((id) => parseHexId(ground.bounds, id));
    ground.terrain[ground.indexOf(hex!)] = 'plain';
    ground.straits = [...ground.straits, ...across.map((other) => sideBetween(ground.layout, hex!, other!)!)];
  }
  for (const { numbers, line } of lineRows(RANGES)) {
    for (const index of landWithin(ground, line, numbers[1]!))
      if (ground.terrain[index] === 'plain') ground.terrain[index] = 'hills';
    for (const index of landWithin(ground, line, numbers[0]!)) ground.terrain[index] = 'mountain';
  }
  return ground;
}

/** By year. A place has the same hex in every year: the nearest on land that no earlier row needs at the same time. */
function placeTowns(ground: GroundPlan): Map<number, Fields>[] {
  const towns = YEARS.map(() => new Map<number, Fields>());
  for (const { place, years } of [WESTERN_TOWNS, EASTERN_TOWNS].flatMap(datedRows)) {
    const index = landNear(ground, toPlane(place), 1).find((each) =>
      years.every((town, year) => !town || !towns[year]!.has(each)),
    );
    if (index === undefined) throw new Error(`There is no free land at ${place.join(' ')}`);
    for (const [year, town] of years.entries()) if (town) towns[year]!.set(index, town);
  }
  return towns;
}

function variantOf(ground: GroundPlan, year: number, towns: ReadonlyMap<number, Fields>): LayerPlan {
  const covers = coversOf(ground, year);
  for (const index of towns.keys()) covers.delete(index);
  const roads = new Network(ground, covers);
  roads.join([...towns.keys()]);

  const railways = new Network(ground, covers);
  const named = new Map([...towns].map(([index, { name }]) => [name, index]));
  for (const row of YEARS[year] === '1914' ? rowsOf(RAILWAYS) : []) {
    const stops = row.split(', ').map((name) => named.get(name) ?? -1);
    if (stops.includes(-1) || !stops.slice(1).every((stop, at) => railways.lay(stops[at]!, stop)))
      throw new Error(`This railway cannot be laid: ${row}`);
  }

  const labels = datedRows(LABELS).map(({ place, years }): [Hex, Fields] => {
    const own = ground.indexOf(hexOf(place));
    const clear = [own, ...ground.around(own)].find((index) => !towns.has(index)) ?? own;
    return [ground.hexes[clear]!, { label: years[year]?.name }];
  });
  return {
    hexes: [
      ...[...covers].map(([index, cover]): [Hex, Fields] => [ground.hexes[index]!, { cover }]),
      ...[...towns].map(([index, town]): [Hex, Fields] => [ground.hexes[index]!, town]),
      ...labels,
    ],
    sides: [
      ...roads.sides.map((side) => [side, 'road'] as const),
      ...railways.sides.map((side) => [side, 'railway'] as const),
    ],
  };
}

/** A region's hexes are cleared in one order throughout, so a forest shrinks over the years instead of moving. */
function coversOf(ground: GroundPlan, year: number): Map<number, Cover> {
  const noise = noiseOf('Europe', 2, 0.7);
  const covers = new Map<number, Cover>();
  for (const [cover, table, terrains] of [
    ['forest', FORESTS, ['plain', 'hills']],
    ['marsh', MARSHES, ['plain']],
  ] as const) {
    for (const { numbers, line } of lineRows(table)) {
      const [reach, ...percentages] = numbers;
      const distance = kmFrom(line);
      const hexes = landWithin(ground, line, reach!)
        .filter((index) => terrains.some((terrain) => terrain === ground.terrain[index]))
        .map((index) => {
          const point = centreOf(ground.layout, ground.hexes[index]!);
          // Hills and the heart of a region are cleared last.
          const shelter = (ground.terrain[index] === 'hills' ? 0.25 : 0) - (0.35 * distance(point)) / reach!;
          return { index, wildness: noise(point.x / 3.1, point.y / 3.1) + shelter };
        })
        .toSorted((a, b) => b.wildness - a.wildness);
      const covered = Math.round((hexes.length * percentages[year]!) / 100);
      for (const { index } of hexes.slice(0, covered)) covers.set(index, cover);
    }
  }
  return covers;
}

function hexOf(place: LonLat): Hex {
  return hexAt(FRAME.layout, toPlane(place));
}

function landWithin(ground: GroundPlan, line: readonly LonLat[], km: number): number[] {
  const distance = kmFrom(line);
  const [start, ...rest] = line.map(hexOf);
  const length = Math.max(0, ...rest.map((hex) => distanceInSteps(ground.layout, start!, hex)));
  return disc(ground.layout, start!, length + 2 + Math.ceil((1.2 * km) / SITE.km))
    .map((hex) => ground.indexOf(hex))
    .filter((index) => ground.isLand(index) && distance(centreOf(ground.layout, ground.hexes[index]!)) < km)
    .toSorted((a, b) => a - b);
}

function kmFrom(line: readonly LonLat[]): (point: Point) => number {
  const points = line.map(toPlane);
  return (point) =>
    points.reduce((least, a, at) => {
      const b = points[at + 1] ?? a;
      const along = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
      const length = trueDistance(a, b) || 1;
      const nearest = between(a, b, clamp(along / length / length, 0, 1));
      return Math.min(least, trueDistance(point, nearest) * SITE.km);
    }, Infinity);
}
