import { deflateSync } from 'node:zlib';
import { createCanvas } from '@napi-rs/canvas';
import { geoArea, geoDistance } from 'd3-geo';
import { expect, test } from 'vitest';
import { imported } from '../../../tests/support/foreign-maps.ts';
import { at, ISLAND } from '../../../tests/support/maps.ts';
import { MARKED, markedContentOf, noisyPicture, OGRE } from '../../../tests/support/marked-map.ts';
import { hexEdits } from '../../protocol/maps.ts';
import { FEATURES } from '../document/fields.ts';
import { STYLES } from '../document/meta.ts';
import { pixelsOf } from '../document/own-pictures.ts';
import { createMap } from '../document/plan.ts';
import { readPng } from './common/read-png.ts';
import { WRITERS } from './export.ts';
import { patchOfJson } from './json-edits.ts';

const sheetOf = (plan) => createMap(plan).sheet('variant-1');
const base64 = (bytes) => Buffer.from(bytes).toString('base64');

test.each(['tmx', 'tmj', 'json', 'geojson'])(
  'realms, symbols, pictures, notes, lines and the style come back from %s',
  async (format) => {
    const sheet = sheetOf(MARKED);
    const back = await imported(Buffer.from(WRITERS[format](sheet, 'map').content));
    expect(markedContentOf(back.sheet)).toEqual(markedContentOf(sheet));
    expect(back.foreign.skipped).toEqual([]);
    expect(back.map.layer('variant-1').hex(at(3, 2))).toEqual({
      realm: 'Untinted',
      symbol: 'cave',
      'secret:symbol': true,
    });
  },
);

test('GeoJSON comes back with its members in any order, and a line must name its side', async () => {
  const { features, ...rest } = JSON.parse(WRITERS.geojson(sheetOf(MARKED)).content);
  const { sheet } = await imported(JSON.stringify({ features, ...rest }));
  expect(markedContentOf(sheet)).toEqual(markedContentOf(sheetOf(MARKED)));
  await expect(
    imported(JSON.stringify({ ...rest, features: [{ properties: { hex: '0000', line: 'wall' } }] })),
  ).rejects.toThrow('needs the property "side"');
});

test('JSON gives a realm by its name and a border as a hexside, and a plain map gains no member', () => {
  expect(JSON.parse(WRITERS.json(sheetOf(MARKED)).content)).toMatchObject({
    style: 'ink',
    hexes: { '0202': { realm: 'Genoa: the Republic', wall: 'stone' } },
    sides: { '0004': { border: 'S' } },
  });
  expect(Object.keys(JSON.parse(WRITERS.json(sheetOf(ISLAND)).content)).join(' ')).toBe(
    'format title variant geography columns rows orientation parity terrains hexes sides',
  );
});

test('CSV has a column for each line that the map has, names pictures, and says what it leaves out', () => {
  const { content, warnings } = WRITERS.csv(sheetOf(MARKED));
  expect(content).toMatch(
    /^hex,.*,railway,border,wall,cliff,trail,canal,ferry,.*,realm,.*,symbol,field wall\n/,
  );
  expect(content).toContain('ruin|Ogre,stone');
  expect(warnings).toEqual([expect.stringMatching(/tints.*pictures.*caption/)]);
});

test.each([
  [9, 42],
  [180, -17],
])(
  'GeoJSON at %d, %d has hexes of the true size, in one piece, with rings against the clock',
  (longitude, latitude) => {
    const { features } = JSON.parse(
      WRITERS.geojson(sheetOf({ ...MARKED, geography: { centre: [longitude, latitude], km: 20 } })).content,
    );
    const km = (line) =>
      6371 * geoDistance(...features.find(({ properties }) => properties.line === line).geometry.coordinates);
    expect([km('trail'), km('border')]).toEqual([
      expect.closeTo(20, 1),
      expect.closeTo(20 / Math.sqrt(3), 1),
    ]);
    for (const { geometry } of features.filter(({ properties }) => !properties.line)) {
      const [ring] = geometry.coordinates;
      // d3 takes its rings the other way round.
      expect(6371 ** 2 * geoArea({ type: 'Polygon', coordinates: [ring.toReversed()] })).toBeCloseTo(
        346.4,
        0,
      );
      expect(Math.max(...ring.map(([x]) => Math.abs(x - ring[0][0])))).toBeLessThan(1);
    }
    expect(() => WRITERS.geojson(sheetOf({ ...MARKED, geography: undefined }))).toThrow(
      'only a map of a real place',
    );
  },
);

test('a PNG that Skia wrote reads as Skia drew it', () => {
  const canvas = createCanvas(37, 23);
  const pen = canvas.getContext('2d');
  const shade = pen.createRadialGradient(9, 9, 1, 20, 9, 30);
  for (const [index, colour] of ['red', 'teal', 'gold'].entries()) shade.addColorStop(index / 2, colour);
  pen.fillStyle = shade;
  pen.fillRect(0, 0, 30, 23);
  expect([...readPng(base64(canvas.toBuffer('image/png'))).rgba]).toEqual([
    ...pen.getImageData(0, 0, 37, 23).data,
  ]);
});

/** Two pixels in a row. Its checksums are not filled in. */
function tinyPng(depth, colour, row, chunks = {}, interlaced = 0) {
  const all = {
    IHDR: [0, 0, 0, 2, 0, 0, 0, 1, depth, colour, 0, 0, interlaced],
    ...chunks,
    IDAT: deflateSync(Buffer.from(row)),
  };
  const body = Object.entries(all).flatMap(([name, data]) => [
    0,
    0,
    0,
    data.length,
    ...Buffer.from(name),
    ...data,
    0,
    0,
    0,
    0,
  ]);
  return base64([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, ...body]);
}

test.each([
  [
    'a palette',
    tinyPng(2, 3, [0, 0b0100_0000], { PLTE: [1, 2, 3, 4, 5, 6], tRNS: [9] }),
    [4, 5, 6, 255, 1, 2, 3, 9],
  ],
  ['one bit of grey', tinyPng(1, 0, [0, 0b1000_0000], { tRNS: [0, 0] }), [255, 255, 255, 255, 0, 0, 0, 0]],
  [
    '16 bits of grey and alpha',
    tinyPng(16, 4, [0, 255, 255, 0, 0, 7, 7, 255, 255]),
    [255, 255, 255, 0, 7, 7, 7, 255],
  ],
  ['interlacing', tinyPng(8, 0, [0, 1, 0, 2], {}, 1), [1, 1, 1, 255, 2, 2, 2, 255]],
  ['the filter by averages', tinyPng(8, 2, [3, 10, 20, 30, 1, 1, 1]), [10, 20, 30, 255, 6, 11, 16, 255]],
])('a PNG with %s is read', (_, png, rgba) => {
  expect([...readPng(png).rgba]).toEqual(rgba);
});

test.each([
  ['<svg onload="alert(1)"/>', 'should be a PNG in base 64'],
  [base64('<svg onload="alert(1)"/>'), 'not a PNG'],
  [OGRE.png.slice(0, 80), 'cut off or damaged'],
  [tinyPng(8, 0, [5, 1, 2]), 'cut off or damaged'],
  [base64(createCanvas(513, 1).toBuffer('image/png')), '513×1 pixels'],
])('picture %# is refused in a file, with its name and the cause', async (png, cause) => {
  expect(pixelsOf({ png })).toBeUndefined();
  const file = { ...JSON.parse(WRITERS.json(sheetOf(MARKED)).content), pictures: [{ ...OGRE, png }] };
  await expect(imported(JSON.stringify(file))).rejects.toThrow(new RegExp(`the picture "Ogre": .*${cause}`));
});

test('a script sets every new thing, and names symbols as people do', () => {
  const map = createMap({ ...ISLAND, variants: [{ name: 'Only' }] });
  const edit = (edits) => map.apply(patchOfJson(map, hexEdits.parse(edits)));
  const all = {
    style: 'painted',
    caption: 'A guess',
    realms: [{ name: 'Genoa', colour: '#123456' }],
    pictures: [{ name: 'Ogre', png: OGRE.png }],
    hexes: {
      '0202': { realm: 'Genoa', symbol: ['ogre', 'Oil well', 'unheard of'], note: 'Hm', wall: 'stone' },
    },
    sides: { '0202': Object.fromEntries(FEATURES.map((line) => [line, 'N'])) },
  };
  edit(all);
  const sheet = map.sheet('variant-1');
  expect(sheet).toMatchObject({ style: 'painted', caption: 'A guess', realms: all.realms, pictures: [OGRE] });
  expect(map.layer('variant-1').hex(at(1, 1))).toEqual({
    realm: 'Genoa',
    symbol: [OGRE.id, 'oil', 'unheard of'],
  });
  expect(map.layer('base').hex(at(1, 1))).toMatchObject({ note: 'Hm', wall: 'stone' });
  expect(Object.values(sheet.side({ x: 1, y: 1, direction: 0 }))).toEqual(FEATURES.map(() => true));
  expect(edit(all)).toEqual([]);
  for (const style of STYLES) edit({ style });
  expect(() => edit({ realms: [{ name: 'Genoa', colour: 'url(x)' }] })).toThrow('needs a tint');
  for (const flag of [{ 'secret:loot': 'true' }, { 'Secret:note': true }])
    expect(() => edit({ hexes: { '0101': flag } })).toThrow('would keep nothing secret');
  const twenty = (from) => ({
    pictures: Array.from({ length: 20 }, (_, index) => ({ name: 'A', png: noisyPicture(from + index).png })),
  });
  for (const from of [100, 200, 300, 400]) edit(twenty(from));
  expect(() => edit(twenty(500))).toThrow('a map can have 100 pictures');
});
