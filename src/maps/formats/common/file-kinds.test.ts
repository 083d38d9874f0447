import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { imported } from '../../../../tests/support/foreign-maps.ts';

const AZGAAR = '1.99.0|File can be loaded in azgaar.github.io/Fantasy-Map-Generator|2024-1-1|42\r\nkm|4';

test.each([
  [
    '{"width":1,"height":1,"layers":[{"label":"Base","visible":true,"tiles":[null]}],"infoLayer":[]}',
    /Hex Kit.*PNG/,
  ],
  [AZGAAR, /Azgaar.*PNG/],
  [gzipSync(AZGAAR), /Azgaar.*PNG/],
  ['{"info":{"version":"1.99","description":"Azgaar\'s Fantasy Map Generator output"}}', /Azgaar.*PNG/],
  [`SQLite format 3${'\0'.repeat(53)}GPKG`, /GeoPackage.*GeoJSON/],
  ['{"type":"FeatureCollection","features":[]}', /GeoJSON.*from-geo/],
  ['<?xml version="1.0"?><!-- <a> -->\n<kml></kml>', /KML.*from-geo/],
  ['<gpx version="1.1"/>', /GPX.*from-geo/],
  ["\0\0'\n\0\0\0\0", /shapefile.*from-geo/],
  ['PK\x03\x04', /zip file/],
])('file %# is named, with what to do instead', async (content, message) => {
  await expect(imported(content)).rejects.toThrow(message);
});
