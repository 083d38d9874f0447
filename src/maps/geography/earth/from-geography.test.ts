import { describe, expect, test } from 'vitest';
import {
  canWalk,
  flowsPast,
  hexesWith,
  isLand,
  RIVERS,
  riverSystems,
  terrainAt,
} from '../../../../tests/support/geography.ts';
import { readReference } from '../../../../tests/support/reference.ts';
import { distance, hexesIn, parseHexId } from '../../../kits/hex/index.ts';
import { createMap } from '../../document/plan.ts';
import { planFromGeography } from './from-geography.ts';
import { readGeoFile } from './files/read.ts';
import { worldOutline } from './natural-earth.ts';

const EUROPE = { centre: [12, 53], km: 45, columns: 100, rows: 100 };
/** About 4° each way. */
const SMALL = { centre: [0, 0], km: 22, columns: 23, rows: 20 };

const read = (json, layer) =>
  readGeoFile(Buffer.from(typeof json === 'string' ? json : JSON.stringify(json)), layer);
async function build(site, files = {}) {
  const sources = {};
  for (const [layer, json] of Object.entries(files)) sources[layer] = await read(json, layer);
  const { plan, warnings } = await planFromGeography(site, sources);
  return { sheet: createMap(plan).sheet('variant-1'), plan, warnings };
}
const box = (west, south, east, north) => [
  [west, south],
  [east, south],
  [east, north],
  [west, north],
  [west, south],
];
const polygon = (...coordinates) => ({ type: 'Polygon', coordinates });
const islands = (...rings) => ({ type: 'MultiPolygon', coordinates: rings.map((ring) => [ring]) });
const point = (coordinates, properties) => ({
  type: 'Feature',
  properties,
  geometry: { type: 'Point', coordinates },
});
const collection = (...features) => ({ type: 'FeatureCollection', features });
const reference = (context, name) =>
  Buffer.from(readReference(context, `europe/${name}`), 'latin1').toString();
const dry = ({ strait }) => !strait;

function mismatches(sheet, expected) {
  const mask = Object.values(expected).find((value) => value.length === 100 && value[0].length === 100);
  return [...hexesIn(sheet.bounds)].filter(
    (hex) => (sheet.hex(hex).terrain !== 'sea') !== (mask[hex.y][hex.x] === '#'),
  ).length;
}

describe('the reference grid of Europe', () => {
  test('a hex is land when its centre is', async (context) => {
    const expected = JSON.parse(reference(context, 'reference-grid.json'));
    const own = await build(EUROPE, { land: reference(context, 'land.geojson') });
    expect(mismatches(own.sheet, expected)).toBeLessThanOrEqual(2);
    expect(own.sheet.sides('river')).toEqual([]);
    // The bundled coasts are rounded to about 2 km.
    expect(mismatches((await build(EUROPE)).sheet, expected)).toBeLessThanOrEqual(30);
  });

  test('every place stands in its hex, or on the nearest land if that is sea', async (context) => {
    const expected = JSON.parse(reference(context, 'reference-grid.json'));
    const files = { land: 'land', lakes: 'lakes', rivers: 'rivers', places: 'places', mountains: 'regions' };
    const { sheet } = await build(
      EUROPE,
      Object.fromEntries(
        Object.entries(files).map(([layer, name]) => [layer, reference(context, `${name}.geojson`)]),
      ),
    );
    const towns = hexesWith(sheet, 'settlement');
    expect(towns.filter((hex) => !isLand(sheet, hex))).toEqual([]);
    const astray = expected.places.filter(([name, id]) => {
      const own = parseHexId(sheet.bounds, id);
      const hex = towns.find((each) => sheet.hex(each).name === name || sheet.hex(each).also?.includes(name));
      return !hex || distance(sheet.layout, hex, own) > (isLand(sheet, own) ? 0 : 2);
    });
    expect(astray).toEqual([]);
    expect(towns.map((hex) => sheet.hex(hex))).toContainEqual(
      expect.objectContaining({ name: 'Rome', settlement: 'capital', also: ['Vatican City'] }),
    );
    expect(
      [
        [9, 46.5],
        [5, 32.8],
        [31.5, 60.9],
      ].map((place) => terrainAt(sheet, place)),
    ).toEqual(['mountain', expect.not.stringMatching('mountain'), 'lake']);
    expect(Object.keys(RIVERS).filter((name) => !flowsPast(sheet, RIVERS[name]))).toEqual([]);
  });
});

describe('the bundled world', () => {
  test.each([
    [45, 'flat'],
    [31, 'pointy'],
  ])('rivers are unbroken chains of hexsides down to the sea, at %i km and %s', async (km, orientation) => {
    const { sheet } = await build({
      centre: [14, 50],
      km,
      columns: 90,
      rows: 60,
      layout: { orientation, parity: 'even' },
    });
    expect(Object.keys(RIVERS).filter((name) => !flowsPast(sheet, RIVERS[name]))).toEqual([]);
  });

  test.each([
    ['Gibraltar', [-5.5, 37.3], [-5.2, 34.6]],
    ['Messina', [16.3, 39.4], [14.3, 37.5]],
    ['the Bosporus', [27.3, 41.4], [30.3, 40]],
    ['the Sound', [11.8, 55.5], [13.8, 56]],
  ])('a narrow sea stays open or becomes a strait: %s', async (_name, a, b) => {
    const closed = [];
    for (const km of [24, 33, 38, 45, 52, 60]) {
      const centre = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2 + 0.2];
      const { sheet } = await build({ centre, km, columns: 17, rows: 17 });
      expect(canWalk(sheet, a, b, dry)).toBe(false);
      closed.push(canWalk(sheet, a, b, () => true));
    }
    expect(closed).toContain(true);
  });

  test('a map can lie across the date line, with no seam', async () => {
    const { sheet } = await build({ centre: [180, 66], km: 30, columns: 70, rows: 30 });
    expect(
      [
        [-176, 66.8],
        [-178, 63],
        [-162, 65.3],
      ].map((place) => terrainAt(sheet, place)),
    ).toEqual(['plain', 'sea', 'plain']);
    expect(canWalk(sheet, [175, 67.5], [-176, 66.8], dry)).toBe(true);
  });

  test('a map can lie over either pole', async () => {
    const at = (latitude) => build({ centre: [0, latitude], km: 100, columns: 61, rows: 61 });
    const [north, south] = [(await at(90)).sheet, (await at(-90)).sheet];
    expect(
      [
        [0, 90],
        [-42, 75],
        [100, 70],
      ].map((place) => terrainAt(north, place)),
    ).toEqual(['sea', 'plain', 'plain']);
    expect(
      [
        [0, -90],
        [90, -75],
        [180, -72],
      ].map((place) => terrainAt(south, place)),
    ).toEqual(['plain', 'plain', 'sea']);
    // Antarctica without its ice shelves covers about 12.3 million km², and a hex here 8,660.
    expect(
      (hexesWith(south, 'terrain').filter((hex) => isLand(south, hex)).length * 8660) / 12.3e6,
    ).toBeCloseTo(1, 1);
  });

  test('a map wider than the Earth is a disc, with a warning', async () => {
    const { sheet, warnings } = await build({ centre: [20, 0], km: 1000, columns: 50, rows: 44 });
    expect(hexesWith(sheet, 'terrain').length / ((Math.PI * 20_015 ** 2) / 866_025)).toBeCloseTo(1, 1);
    expect(warnings).toEqual([expect.stringContaining('above 15%')]);
  });

  test('the coarse outline has no edge that streaks across a flat picture', async () => {
    const rings = await worldOutline();
    const streaks = rings.flatMap((ring) =>
      ring.filter(([x, y], at) => at > 0 && y > -90 && Math.abs(x - ring[at - 1][0]) > 30),
    );
    expect(rings.length).toBeGreaterThan(100);
    expect(streaks).toEqual([]);
  });
});

describe('the maker’s own GeoJSON', () => {
  test('rings may come in either winding, and need not be closed', async () => {
    const rings = [box(-1.5, -1.5, 1.5, 1.5), box(-0.5, -0.5, 0.5, 0.5)];
    const { sheet, plan } = await build(SMALL, { land: polygon(...rings) });
    expect(
      [
        [0, 0],
        [1, 1],
        [1.8, 0],
      ].map((place) => terrainAt(sheet, place)),
    ).toEqual(['sea', 'plain', 'sea']);
    expect(
      (await build(SMALL, { land: polygon(...rings.map((ring) => ring.slice(1).toReversed())) })).plan,
    ).toEqual(plan);
  });

  test('land at the date line may be cut there, step across it or run on past it', async () => {
    const site = { ...SMALL, centre: [180, 0.03] };
    const ring = [
      [179, -1],
      [181, -1.0001],
      [181, 1],
      [179, 1.0001],
    ];
    const { plan, sheet } = await build(site, { land: polygon(ring) });
    expect(terrainAt(sheet, [-179.5, 0])).toBe('plain');
    const stepping = polygon(ring.map(([x, y]) => [x > 180 ? x - 360 : x, y]));
    for (const land of [stepping, islands(box(179, -1, 180, 1), box(-180, -1, -179, 1))])
      expect((await build(site, { land })).plan).toEqual(plan);
  });

  test('a channel is a strait, but a fjord or a shared border is not', async () => {
    const west = box(-1.5, -1, 0.05, 1);
    const channel = (await build(SMALL, { land: islands(west, box(0.06, -1, 1.5, 1)) })).sheet;
    expect([dry, () => true].map((open) => canWalk(channel, [-1, 0], [1, 0], open))).toEqual([false, true]);
    const fjord = [
      ...box(-1.5, -1, 1.5, 1).slice(0, 3),
      [0.06, 1],
      [0.06, -0.7],
      [0.05, -0.7],
      [0.05, 1],
      [-1.5, 1],
    ];
    for (const land of [polygon(fjord), islands(west, box(0.05, -1, 1.5, 1))])
      expect((await build(SMALL, { land })).sheet.sides('strait')).toEqual([]);
  });

  test('a river in pieces that nearly meet is one chain', async () => {
    const coordinates = [
      [
        [-1.2, 1.2],
        [0, 0.3],
      ],
      [
        [1.49, -0.4],
        [0.01, 0.29],
      ],
      [
        [-1, -1],
        [0.6, 0],
      ],
    ];
    const { sheet } = await build(SMALL, {
      land: polygon(box(-1.5, -1.5, 1.5, 1.5)),
      rivers: { type: 'MultiLineString', coordinates },
    });
    expect(riverSystems(sheet)).toHaveLength(1);
    expect(
      flowsPast(sheet, [
        [-1.2, 1.2],
        [-1, -1],
      ]),
    ).toBe(true);
  });

  test('a town on a far islet gets a hex of land, and one in the open sea is reported', async () => {
    const { sheet, warnings } = await build(SMALL, {
      land: islands(box(-2, -2, -1, 2), box(1.04, 1.04, 1.05, 1.05)),
      places: collection(
        point([1.045, 1.045], { NAME: 'Rock', Population: '900' }),
        point([1, -1], { name: 'Atlantis' }),
      ),
    });
    expect(hexesWith(sheet, 'name').map((hex) => sheet.hex(hex))).toEqual([
      { terrain: 'plain', name: 'Rock', settlement: 'village' },
    ]);
    expect(warnings).toEqual([expect.stringContaining('"Atlantis"')]);
  });

  test('mountains may be ridge lines, and hills are marked by a property', async () => {
    const ridge = {
      type: 'LineString',
      coordinates: [
        [0, -1],
        [0, 1],
      ],
    };
    const { sheet } = await build(SMALL, {
      land: polygon(box(-2, -2, 2, 2)),
      mountains: collection({ type: 'Feature', geometry: ridge }, point([1, 1], { terrain: 'hills' })),
    });
    expect(
      [
        [0, 0.5],
        [1, 1],
        [-1, 0],
      ].map((place) => terrainAt(sheet, place)),
    ).toEqual(['mountain', 'hills', 'plain']);
  });

  test.each([
    [
      '{"type":"Polygon",\n"coordinates":[[[0,0],[1,1],\n[500000,4000000]]]}',
      /line 3: 500000, 4000000 is not a longitude.*WGS 84/,
    ],
    ['{"type":"Polygon","coordinates":[[[0,0],[1,"1"],[1,0]]]}', /two numbers/],
    ['{"type":"Polygon","coordinates":[[[0,0],[1,1]]]}', /at least three/],
    ['{"type":"Polygon","coordinates":[[[0,0],[1,', /cut off/],
    ['{"type":"Point","coordinates":[0,0]}', /land must be polygons, and it has only points/],
    ['{"type":"Topology"}', /TopoJSON/],
    ['[1]', /not GeoJSON/],
    ['{"type":"GeometryCollection","geometries":['.repeat(20) + ']}'.repeat(20), /nested too deeply/],
  ])('fault %# is named', async (text, message) => {
    await expect(read(text, 'land')).rejects.toThrow(message);
  });

  test('a file past the limit, or a line of absurd length, is refused', async () => {
    await expect(readGeoFile(new Uint8Array(33 << 20), 'land')).rejects.toThrow(/limit of 32 MB/);
    const coordinates = Array.from({ length: 5000 }, (_, at) => [at % 2 === 0 ? -170 : 170, 0]);
    await expect(
      build(SMALL, { land: collection(), rivers: { type: 'LineString', coordinates } }),
    ).rejects.toThrow(/too long to trace/);
  });
});
