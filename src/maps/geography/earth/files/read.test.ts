import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { worldXml, wxx } from '../../../../../tests/support/foreign-maps.ts';
import { dbf, kml, placemark, shp, UTM_32 } from '../../../../../tests/support/geo-files.ts';
import { terrainAt } from '../../../../../tests/support/geography.ts';
import { createMap } from '../../../document/plan.ts';
import { planFromGeography } from '../from-geography.ts';
import { readGeoFile } from './read.ts';

const SITE = { centre: [7.3, 47.3], km: 20, columns: 14, rows: 5 };
const box = (west, south, east, north) => [
  [west, south],
  [west, north],
  [east, north],
  [east, south],
  [west, south],
];
const LAND = JSON.stringify({ type: 'Polygon', coordinates: [box(0, 40, 15, 55)] });

const read = (content, layer = 'places', parts = {}) =>
  readGeoFile(Buffer.from(content), layer, (ending) => parts[ending] && Buffer.from(parts[ending]));
async function build(content, layer = 'places', parts = {}) {
  const sources = { land: await read(LAND, 'land'), [layer]: await read(content, layer, parts) };
  const { plan, warnings } = await planFromGeography(SITE, sources);
  const towns = plan.variants[0].hexes.map(([, { name, settlement, also = [] }]) =>
    [name, settlement, also].flat().join(' ').trim(),
  );
  return { towns: towns.toSorted(), warnings, sheet: createMap(plan).sheet('variant-1') };
}
const reported = (name) => readFileSync(`tests/reported/geo-${name}`);
const feature = (properties, coordinates = SITE.centre) =>
  JSON.stringify({ type: 'Feature', properties, geometry: coordinates && { type: 'Point', coordinates } });
const collection = (...features) => `{"type":"FeatureCollection","features":[${features.join()}]}`;
const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])));
const pathsOf = ({ shapes }) => shapes.map(({ paths }) => paths.map((path) => path.map(([x, y]) => [x, y])));

describe('files that once went wrong', () => {
  test.each([
    ['population-a.geojson', ['Bigton city', 'Midford town', 'Smallby village']],
    ['osm-place-a.geojson', ['Hill Farm village', 'Lone Barn village']],
    ['name-key-a.geojson', ['Villeneuve town']],
    ['lines-a.geojsonl', ['Ashby town', 'Brill town']],
    ['other-format-a.kml', ['Ashby town']],
  ])('%s gives its places', async (name, towns) => {
    expect(await build(reported(name))).toMatchObject({ towns, warnings: [] });
  });

  test('a name that is not UTF-8 is refused', async () => {
    await expect(read(reported('encoding-a.geojson'))).rejects.toThrow(/^line 1: .*Save it as UTF-8/);
  });

  test('a depression is no mountain', async () => {
    const { sheet, warnings } = await build(reported('depression-a.geojson'), 'mountains');
    expect([terrainAt(sheet, SITE.centre), warnings]).toEqual([
      'plain',
      [expect.stringMatching(/low ground.*1/)],
    ]);
  });
});

describe('properties', () => {
  test.each([
    ['1 250 000', 'city'],
    ['1\u202F250\u202F000', 'city'],
    ['1.250.000,5', 'city'],
    ["1'250'000", 'city'],
    ['12,50,000', 'city'],
    ['~600,000 (2011)', 'city'],
    ['19999.75', 'village'],
    [600.125, 'village'],
  ])('a population of %s is a %s', async (population, size) => {
    expect((await build(feature({ name: 'A', population }))).towns).toEqual([`A ${size}`]);
  });

  test('a farm yields its hex to a village, and a suburb is no city', async () => {
    const { towns } = await build(
      collection(
        feature({ name: 'Barn', place: 'farm' }),
        feature({ name: 'Sprawl', fclass: 'suburb', population: 700_000 }),
        feature({ tags: { name: 'Brill', place: 'village' } }),
      ),
    );
    expect(towns).toEqual(['Brill village Sprawl Barn']);
  });

  test('ids, styles and kinds are no names, and other words are offered', async () => {
    const plain = { '@id': 'node/1', 'marker-color': 'red', place: 'city', code: '75', nom: 'Paris' };
    expect((await build(feature(plain))).towns).toEqual(['Paris city']);
    expect(await build(feature({ ...plain, pays: 'France' }))).toMatchObject({
      towns: ['city'],
      warnings: [expect.stringContaining('"nom", "pays"')],
    });
  });

  test('whatever is left out is listed', async () => {
    const { towns, warnings } = await build(
      collection(
        feature({ name: 'Nowhere' }, null),
        feature({ name: 'France', place: 'country', population: 68e6 }),
        feature({ name: 'Quito' }, [-78, 0]),
        feature({ population: 'many' }),
      ),
    );
    expect(towns).toEqual(['town']);
    expect(warnings).toEqual(
      [/no geometry.*1/, /no name: 1/, /Countries.*1/, /"many"/, /beyond the edge.*1/].map((words) =>
        expect.stringMatching(words),
      ),
    );
  });

  test('bytes that are not UTF-8 do no harm in what is not kept', async () => {
    const file = Buffer.from(feature({ name: 'Ulm', source: 'Département' }), 'latin1');
    expect((await build(file)).towns).toEqual(['Ulm town']);
  });

  test.each([
    [{ featurecla: 'mountain', elevation: 4808 }, 'mountain'],
    [{ featurecla: 'spot elevation', elevation: 171 }, 'plain'],
    [{ natural: 'hill' }, 'hills'],
    [{ natural: 'valley' }, 'plain'],
    [{ ele: '-3' }, 'plain'],
  ])('%o among the mountains is %s', async (properties, terrain) => {
    expect(terrainAt((await build(feature(properties), 'mountains')).sheet, SITE.centre)).toBe(terrain);
  });
});

test('a sequence may have record separators, and a list needs no collection', async () => {
  const features = [feature({ name: 'A' }), feature({ name: 'B' }, [8, 47.3])];
  const sequence = features.map((each) => `\u001E${JSON.stringify(JSON.parse(each), null, 1)}\n`).join('');
  for (const file of [sequence, `[${features.join()}]`])
    expect((await build(file)).towns).toEqual(['A town', 'B town']);
});

describe('KML and GPX', () => {
  test('a polygon keeps its hole, and pictures and links are no land', async () => {
    const ring = (side, ...edges) =>
      `<${side}BoundaryIs><LinearRing><coordinates>${box(...edges)
        .map((place) => place.join(', '))
        .join('\n')}</coordinates></LinearRing></${side}BoundaryIs>`;
    const file =
      kml(`<Folder><Placemark><Polygon>${ring('outer', 6.5, 46, 8, 48)}${ring('inner', 7, 47, 7.6, 47.6)}
      </Polygon></Placemark></Folder><Placemark><address>Ulm</address></Placemark><NetworkLink/>
      <GroundOverlay><LatLonBox><north>50</north><south>40</south><east>9</east><west>5</west></LatLonBox></GroundOverlay>`);
    const { sheet, warnings } = await build(file, 'land');
    expect([6.2, 6.8, 7.3].map((east) => terrainAt(sheet, [east, 47.3]))).toEqual(['sea', 'plain', 'sea']);
    expect(warnings).toEqual(
      [/Pictures/, /Links/, /Placemarks/].map((words) => expect.stringMatching(words)),
    );
  });

  test('a KMZ, prefixed names, a declared encoding and extended data are read', async () => {
    const file = kml(placemark('Mâcon', 'Point', '7.3,47.3,0')).replace(
      '</name>',
      '$&<ExtendedData><Data name="population"><value>900</value></Data></ExtendedData>',
    );
    for (const content of [
      zip({ 'files/icon.png': 'x', 'doc.kml': file }),
      file.replaceAll(/<\/?(?=\w)/g, '$&kml:').replace('xmlns', 'xmlns:kml'),
      Buffer.from(file.replace('?>', ' encoding="ISO-8859-1"?>'), 'latin1'),
    ])
      expect((await build(content)).towns).toEqual(['Mâcon village']);
  });

  test('a long track from a watch is read whole', async () => {
    const point =
      '<trkpt lat="47" lon="7"><ele>4</ele><time/><extensions><x:a><x:hr>9</x:hr></x:a></extensions></trkpt>';
    const { shapes } = await read(`<gpx><trk><trkseg>${point.repeat(40_000)}</trkseg></trk></gpx>`, 'rivers');
    expect(shapes.map(({ paths }) => paths[0].length)).toEqual([40_000]);
  });

  test('tracks, typed fields, CDATA and a bare ampersand are read, and a line of one position is listed', async () => {
    const { shapes, warnings } = await read(
      kml(`<Schema><SimpleField name="pop" type="double"/></Schema>${placemark('A & B &amp; C', 'Point', '1,2')}
      <Placemark><name><![CDATA[D & <E>]]></name><description>&lt;b>Old&lt;/b>\v</description>
      <ExtendedData><SchemaData><SimpleData name="pop">600.125</SimpleData></SchemaData></ExtendedData><MultiGeometry>
      <gx:Track><when/><gx:coord>3 4 0</gx:coord><gx:coord/><gx:coord>5 6 0</gx:coord></gx:Track>
      <LineString><coordinates>7,8</coordinates></LineString></MultiGeometry></Placemark>`),
      'mountains',
    );
    expect(JSON.stringify(pathsOf({ shapes }))).toBe('[[[[1,2]]],[[[3,4],[5,6]]]]');
    expect(shapes.map(({ properties }) => Object.fromEntries(properties))).toEqual([
      { name: 'A & B & C' },
      { name: 'D & <E>', pop: 600.125 },
    ]);
    expect(warnings).toEqual([expect.stringMatching(/too few positions.*1/)]);
  });

  test('waypoints are places, and each stretch of a track or route is a line', async () => {
    const points = (tag, ...places) => places.map(([x, y]) => `<${tag} lat="${y}" lon="${x}"/>`).join('');
    const file = `<gpx version="1.1"><wpt lat="47.3" lon="7.3"><name>Ashby</name></wpt>
      <trk><trkseg>${points('trkpt', [1, 2], [3, 4])}</trkseg></trk><rte>${points('rtept', [5, 6], [7, 8])}</rte><rte/></gpx>`;
    const gpx = await read(file, 'rivers');
    expect(JSON.stringify(pathsOf(gpx))).toBe('[[[[1,2],[3,4]]],[[[5,6],[7,8]]],[[[7.3,47.3]]]]');
    expect(gpx.warnings).toEqual([expect.stringMatching(/under two points.*1/)]);
    expect((await build(file)).towns).toEqual(['Ashby town']);
  });
});

const ONE_POINT = shp(1, [SITE.centre]);

describe('shapefiles', () => {
  test('a zip’s projection and code page are followed, and deleted rows are left out', async () => {
    // The meridian from the equator to 45° north is 4,984,944.378 m long, and the zone's scale on it is 0.9996.
    const file = await read(
      zip({
        '__MACOSX/a/._towns.shp': 'x',
        'a/towns.shp': shp(1, [[500_000, 4_984_944.378 * 0.9996], [0, 0], null]),
        'a/towns.DBF': dbf([['\x8Aibenik', '600.000'], ['Gone', '', '*'], ['Nowhere']]),
        'a/towns.prj': UTM_32,
        'a/towns.cpg': '1252\r\n',
      }),
    );
    expect(pathsOf(file)).toEqual([[[[expect.closeTo(9, 6), expect.closeTo(45, 6)]]]]);
    expect(Object.fromEntries(file.shapes[0].properties)).toEqual({ name: 'Šibenik', pop_max: 600 });
    expect(file.warnings).toEqual([
      expect.stringMatching(/no shape.*1/),
      expect.stringMatching(/Deleted.*1/),
    ]);
  });

  test('a hole stays in its own ring, though it lies in the box of another', async () => {
    const corner = [
      [6, 46],
      [6, 49],
      [8, 49],
      [8, 48.5],
      [6.3, 48.5],
      [6.3, 46],
      [6, 46],
    ];
    const rings = [corner, box(6.6, 46, 9, 48), box(7, 47, 7.6, 47.6).toReversed()];
    const { sheet, warnings } = await build(shp(5, [rings]), 'land');
    expect([6.15, 6.8, 7.3, 8].map((east) => terrainAt(sheet, [east, 47.3]))).toEqual([
      'plain',
      'plain',
      'sea',
      'plain',
    ]);
    expect(warnings).toEqual([expect.stringMatching(/no \.prj/), expect.stringMatching(/no \.dbf/)]);
  });

  test.each([
    [shp(1, [[500_000, 5_000_000]]), {}, /not degrees.*no \.prj/],
    [
      ONE_POINT,
      { prj: UTM_32.replace('Transverse_Mercator', 'Unheard_Of') },
      /projection "WGS_1984_UTM.*cannot be read/,
    ],
    [ONE_POINT, { prj: 'LOCAL_CS["Site grid",UNIT["Meter",1.0]]' }, /"Site grid".*cannot be read/],
    [ONE_POINT, { prj: UTM_32.replace('Mercator', 'Mercator_South_Orientated') }, /cannot be read/],
    [ONE_POINT, { dbf: dbf([['Mâcon']]) }, /not in UTF-8.*\.cpg/],
    [ONE_POINT, { dbf: dbf([['A'], ['B']]) }, /1 shapes, but its \.dbf file has 2 rows/],
    [ONE_POINT, { dbf: dbf([['A']]).subarray(0, -5) }, /\.dbf file is cut off/],
    [ONE_POINT.subarray(0, -5), {}, /cut off/],
  ])('fault %# is named', async (content, parts, message) => {
    await expect(read(content, 'places', parts)).rejects.toThrow(message);
  });
});

test.each([
  [`${feature({})}\n${feature({}).slice(0, -9)}`, /^line 2: it is cut off/],
  [`${feature({})}\n\n${feature({}, [1, 99])}`, /^line 3: 1, 99 is not a longitude/],
  ['{"type":"Point","coordinates":[3,4],"crs":{"properties":{"name":"EPSG:3857"}}}', /"EPSG:3857".*WGS 84/],
  ['{"geometryType":"esriGeometryPoint","features":[]}', /Esri’s JSON/],
  ['name,lat,lon', /not GeoJSON, KML, GPX/],
  [kml(placemark('A', 'Point', '7,3,47,3')), /^line 3: "7,3,47,3" is not a longitude/],
  [kml(placemark('A', 'LineString', '1,2 500000,4 5,6')), /^line 3: 500000, 4 is not a longitude/],
  [kml('<Placemark></Folder>'), /^line 3: it is damaged/],
  [kml('').slice(0, -3), /cut off/],
  [kml('<Folder>'.repeat(70) + '</Folder>'.repeat(70)), /nested too deeply/],
  [
    kml(`<Placemark>${'<Point><coordinates>1,2</coordinates></Point>'.repeat(200_001)}</Placemark>`),
    /limit of 200,000 points/,
  ],
  [Buffer.from(kml(placemark('Mâcon', 'Point', '1,2')), 'latin1'), /^line 3: .*UTF-8/],
  ['<gpx>\n<wpt lat="47,3" lon="7"/></gpx>', /^line 2: "7,47,3" is not a longitude/],
  [zip({ 'a.shp': ONE_POINT, 'b.shp': ONE_POINT }), /2 files of shapes, such as "a.shp", "b.shp"/],
  [zip({ 'a.txt': 'x' }), /no shapefile/],
  [zip({ 'a.shp': ONE_POINT }).subarray(0, -30), /zip file that is cut off/],
  [`SQLite format 3${'\0'.repeat(53)}GPKG`, /GeoPackage/],
  [wxx(worldXml([[1]])), /Worldographer.*Import it/],
])('fault %# is named', async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});
