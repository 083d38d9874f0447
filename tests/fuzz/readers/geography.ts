// A maker's own shapes and heights, for maps of real places.
import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { createMap } from '../../../src/maps/document/plan.ts';
import { readGeoFile } from '../../../src/maps/geography/earth/files/read.ts';
import { planFromGeography } from '../../../src/maps/geography/earth/from-geography.ts';
import { readHeightFiles } from '../../../src/maps/geography/heights/read.ts';
import { dbf, kml, placemark, shp, UTM_32 } from '../../support/geo-files.ts';
import { useMap } from './maps.ts';

const SITE = { centre: [10, 50], km: 40, columns: 8, rows: 8 };
const RING = '[[9,49],[11,49],[11,51],[9,51],[9,49]]';
const featureOf = (type, coordinates) =>
  `{"type":"Feature","properties":{"name":"Ulm","population":9},"geometry":{"type":"${type}","coordinates":${coordinates}}}`;
const land = await readGeoFile(Buffer.from(featureOf('Polygon', `[${RING}]`)), 'land');

function geography(layer, ...features) {
  return {
    name: `GeoJSON ${layer}`,
    slowness: 5,
    samples: [`{"type":"FeatureCollection","features":[${features.join()}]}`],
    read: async (bytes) => planFromGeography(SITE, { land, [layer]: await readGeoFile(bytes, layer) }),
    use: ({ plan }, bytes) => useMap(createMap(plan), bytes),
  };
}

/** `filesOf` says which file the bytes are: by default the main one, with none beside it. */
function geoFile(name, layer, samples, filesOf = (main) => ({ main })) {
  return {
    ...geography(layer),
    name,
    samples,
    async read(bytes) {
      const files = filesOf(bytes);
      const file = await readGeoFile(files.main, layer, (ending) => files[ending]);
      return planFromGeography(SITE, { land, [layer]: file });
    },
  };
}

const KML =
  kml(`<Folder>${placemark('Ulm', 'Point', '10,50,0')}${placemark('Way', 'LineString', '9,49 10,50')}
<Placemark><MultiGeometry><Polygon><outerBoundaryIs><LinearRing><coordinates>9,49 11,49 11,51 9,49</coordinates></LinearRing>
</outerBoundaryIs></Polygon><gx:Track><gx:coord>9 50 0</gx:coord><gx:coord>10 50 0</gx:coord></gx:Track></MultiGeometry>
<ExtendedData><Data name="terrain"><value>hills</value></Data></ExtendedData></Placemark></Folder>`);
const GPX = `<gpx><wpt lat="50" lon="10"><name>Ulm</name></wpt>
<trk><trkseg><trkpt lat="49" lon="9"><ele>3</ele></trkpt><trkpt lat="50" lon="10"/></trkseg></trk></gpx>`;
const TOWNS = { main: shp(1, [[570_000, 5_540_000]]), dbf: dbf([['Ulm', '9']]), prj: Buffer.from(UTM_32) };

export const GEOGRAPHY = [
  geoFile(
    'GeoJSON sequence',
    'places',
    ['', '\u001E'].map((mark) => `${mark}${featureOf('Point', '[10,50]')}\n`.repeat(2)),
  ),
  geoFile('KML', 'mountains', [KML]),
  geoFile('GPX', 'rivers', [GPX]),
  geoFile('zipped geography', 'places', [
    zipSync({ 'doc.kml': Buffer.from(KML) }),
    zipSync({ 'a.shp': TOWNS.main, 'a.dbf': TOWNS.dbf, 'a.prj': TOWNS.prj }, { level: 0 }),
  ]),
  geoFile('shapefile', 'mountains', [
    shp(5, [[JSON.parse(RING)], null]),
    shp(3, [[JSON.parse(RING)]]),
    shp(1, [[10, 50]]),
  ]),
  geoFile('shapefile table', 'places', [TOWNS.dbf], (bytes) => ({ ...TOWNS, dbf: bytes })),
  geoFile('shapefile projection', 'places', [UTM_32], (bytes) => ({ ...TOWNS, prj: bytes })),
  geography('land', featureOf('MultiPolygon', `[[${RING},[[9.5,49.5],[10,49.5],[10,50]]]]`)),
  geography('lakes', featureOf('Polygon', '[[[9.5,49.5],[10.5,49.5],[10,50.5]]]')),
  geography('rivers', featureOf('MultiLineString', '[[[10,50],[10.5,50.2],[11.2,50]],[[9.5,49.5],[10,50]]]')),
  geography('mountains', featureOf('Polygon', `[${RING}]`), featureOf('LineString', '[[9,49],[10,50]]')),
  geography('places', featureOf('Point', '[10,50]'), featureOf('MultiPoint', '[[10,50],[11.2,50]]')),
  {
    name: 'GeoTIFF',
    samples: ['lzw', 'float-tiles', 'big-zstd', 'utm'].map((name) =>
      readFileSync(`tests/heights/${name}.tif`),
    ),
    read: (bytes) => readHeightFiles([{ name: 'a.tif', bytes }]),
    use: ({ at: heightAt }) => heightAt(5.01, 50.99),
  },
  {
    name: 'HGT',
    samples: [Buffer.alloc(18, 1), zipSync({ 'N50E005.hgt': Buffer.alloc(50, 2) })],
    read: (bytes) => readHeightFiles([{ name: 'N50E005.hgt', bytes }]),
  },
];
