import { readFileSync } from 'node:fs';
import { gzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readHeightFiles } from './read.ts';

const tiff = (name) => readFileSync(`tests/heights/${name}.tif`);
const read = (name, bytes) => readHeightFiles([{ name, bytes }]);

/** Heights a quarter of a degree apart: ten times the row, plus the column. The middle is a gap. */
const HGT = Buffer.from(
  Int16Array.from({ length: 25 }, (_, at) => (at === 12 ? -32_768 : 10 * Math.floor(at / 5) + (at % 5)))
    .buffer,
).swap16();

test.each(['lzw', 'float-tiles', 'big-zstd'])('%s.tif gives each height in its place', async (name) => {
  const heights = await read(name, tiff(name));
  for (let row = 0; row < 20; row++)
    for (let column = 0; column < 24; column++)
      expect(heights.at(5.01 + column / 20, 50.99 - row / 20)).toBe(
        row === 3 && column === 4 ? undefined : 500 + 100 * column - 7 * row,
      );
  expect([heights.at(4.99, 50.5), heights.at(5.5, 51.01)]).toEqual([undefined, undefined]);
  // A degree of latitude is 111 km.
  expect(heights.stepKm).toBeCloseTo(5.56, 1);
});

test('a file in UTM is placed, and so is one across the date line, with a scale and an offset', async () => {
  // Its west edge is zone 31's meridian, 3° east, and its north edge 5,600 km from the equator, at 50.552°.
  const utm = await read('utm', tiff('utm'));
  expect([utm.at(3.001, 50.55), utm.at(3.02, 50.54), utm.at(2.999, 50.55)]).toEqual([500, 593, undefined]);
  const { at } = await read('scaled', tiff('scaled'));
  expect([at(179.41, -16.01), at(-179.41, -16.01)]).toEqual([260, 1410]);
});

test.each([
  ['S17W180.hgt', HGT],
  ['s17w180 (1).HGT', HGT],
  ['S17W180.hgt.gz', gzipSync(HGT)],
  ['download.zip', zipSync({ 'L01/S17W180.SRTMGL1.hgt': HGT, '__MACOSX/._S17W180.hgt': Buffer.of(1) })],
])('%s lies where its name says', async (name, bytes) => {
  const { at } = await read(name, bytes);
  const places = [
    [180, -16],
    [-179.25, -16.25],
    [-179, -17],
    [-179.5, -16.5],
    [-179.5, 16.5],
  ];
  expect(places.map((place) => at(...place))).toEqual([0, 13, 44, undefined, undefined]);
});

test('the finest file comes first, and a coarser one fills its gaps', async () => {
  const files = [
    { name: 'N50E005.hgt', bytes: HGT },
    { name: 'fine.tif', bytes: tiff('lzw') },
  ];
  const { at } = await readHeightFiles(files);
  expect([at(5.01, 50.99), at(5.22, 50.82)]).toEqual([500, 11]);
});

function withWidth(width) {
  const bytes = tiff('lzw');
  // The first two fields are the width and the height.
  for (const field of [0, 1]) bytes.writeUInt16LE(width, bytes.readUInt32LE(4) + 10 + 12 * field);
  return bytes;
}

test.each([
  ['hills.hgt', HGT, /^"hills.hgt": its name must give its south-west corner/],
  ['N50E005.hgt', HGT.subarray(2), /cut off or damaged: its 48 bytes/],
  ['a.tif', tiff('float-tiles').subarray(0, -9), /TIFF file that is cut off/],
  ['a.tif', withWidth(60_000), /60000 by 60000 heights pass the limit/],
  ['a.asc', Buffer.from('ncols 24'), /neither a GeoTIFF nor an HGT/],
  ['a.zip', zipSync({ 'a.txt': HGT }), /no GeoTIFF or HGT/],
  ['a.zip', zipSync({ 'N50E005.hgt': HGT }, { level: 0 }).fill(7, 50, 54), /"N50E005.hgt" in it is damaged/],
])('%s is refused with its cause', async (name, bytes, cause) => {
  await expect(read(name, bytes)).rejects.toThrow(cause);
});

test('whichever byte of a GeoTIFF is spoilt, it is read or refused as bad input', async () => {
  for (let at = 0; at < tiff('lzw').length; at++)
    await read('a.tif', tiff('lzw').fill(255, at, at + 1)).catch(({ name }) => expect(name).toBe('BadInput'));
});
