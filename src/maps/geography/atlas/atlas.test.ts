import { readdirSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { atlas, readPieceFile } from '../../../../tests/drivers/atlas.ts';
import { hexesIn } from '../../../kits/hex/index.ts';
import { frameOf, lonLatOf } from '../globe.ts';
import { Atlas, levelFor } from './atlas.ts';
import { SIZES } from './contents.ts';
import { describePlace } from './gazetteer.ts';
import { LEVELS, nameOfPiece, pieceAt, piecesUnder } from './levels.ts';
import { scaleToShow } from './scale.ts';

const best = async (text) => (await atlas.find(text)).exact[0];

describe('names', () => {
  test.each([
    ['Bastogne', 'Bastogne', 5.72, 50],
    ['  SEOUL ', 'Seoul', 126.98, 37.57],
    ['liege', 'Liège', 5.57, 50.63],
    ['Lüttich', 'Liège', 5.57, 50.63],
    ['sao paulo', 'São Paulo', -46.63, -23.55],
    ['St. Petersburg', 'Saint Petersburg', 30.31, 59.94],
    ['Bombay', 'Mumbai', 72.88, 19.07],
    ['Roma', 'Rome', 12.5, 41.9],
    ['Tromso', 'Tromsø', 18.96, 69.65],
    ['Timbuktu', 'Timbuktu', -3.01, 16.77],
    ['paris, texas', 'Paris', -95.56, 33.66],
    ['Washington, D.C.', 'Washington', -77.04, 38.9],
    ['Perth, UK', 'Perth', -3.43, 56.4],
    ['Everest', 'Mount Everest', 86.93, 27.99],
    ['Baikal', 'Lake Baikal', 106.8, 53.6],
  ])('"%s" is %s', async (text, name, longitude, latitude) => {
    const { centre, ...place } = await best(text);
    expect(place.name).toBe(name);
    expect(Math.hypot(centre[0] - longitude, centre[1] - latitude)).toBeLessThan(place.km ? 0.5 : 0.1);
  });

  test('of namesakes the largest comes first, and each is found again by its description', async () => {
    const { exact } = await atlas.find('London');
    expect(exact.slice(0, 2).map(({ within }) => within)).toEqual([
      'England, United Kingdom',
      'Ontario, Canada',
    ]);
    const georgias = (await atlas.find('Georgia')).exact;
    expect(georgias.slice(0, 2).map(({ kind }) => kind)).toEqual(['country', 'province']);
    for (const place of [...exact, ...georgias]) expect(await best(describePlace(place))).toEqual(place);
  });

  test('a name that is begun or misspelt gives near ones, and nonsense none', async () => {
    expect((await atlas.find('Pyongy')).begun[0].name).toBe('Pyongyang');
    for (const [text, name] of [
      ['Bastonge', 'Bastogne'],
      ['Ardenes', 'Ardennes'],
      ['Filadelphia', 'Philadelphia'],
    ])
      expect((await atlas.find(text)).near.map((place) => place.name)).toContain(name);
    for (const text of [
      '',
      ', ,',
      'qqqqqzzz',
      '__proto__ constructor',
      '🏰',
      'b'.repeat(100_000),
      'ﷺ'.repeat(200),
    ])
      expect(await atlas.find(text)).toEqual({ exact: [], begun: [], near: [] });
  });

  test('a country or a river gets the scale that shows it, without lands across an ocean', async () => {
    const scale = async (name) => scaleToShow(await best(name), { columns: 50, rows: 50 });
    // Each is about so many km across.
    for (const [name, km] of [
      ['France', 1150],
      ['the Nile', 1750],
      ['Fiji', 500],
      ['USA', 5000],
      ['New Zealand', 1450],
    ]) {
      expect((await scale(name)) * 50, name).toBeGreaterThan(0.9 * km);
      expect((await scale(name)) * 50, name).toBeLessThan(1.6 * km);
    }
    expect(Math.abs((await best('Fiji')).centre[0])).toBeGreaterThan(177);
  });
});

describe('pieces', () => {
  test('the list of contents is the folder', () => {
    const sizes = readdirSync('public/atlas').map((name) => [
      name.replace('.bin', ''),
      statSync(`public/atlas/${name}`).size,
    ]);
    expect(Object.fromEntries(sizes)).toEqual(SIZES);
  });

  test('100×100 needs at most 1.5 MB anywhere and at any scale, with the finding of its name', () => {
    const names = Math.max(
      ...Object.entries(SIZES).flatMap(([name, size]) => (name.startsWith('names') ? size : [])),
    );
    // The largest hex of each level reaches the most pieces.
    for (const level of LEVELS) {
      for (let latitude = -54; latitude < 90; latitude += 18) {
        for (let longitude = -180; longitude < 180; longitude += level.width) {
          const frame = frameOf({
            centre: [longitude, latitude + 6],
            km: Math.min(level.upTo, 400),
            columns: 100,
            rows: 100,
          });
          const bytes = piecesUnder(frame, level).reduce(
            (sum, piece) => sum + (SIZES[nameOfPiece(level, piece)] ?? 0),
            0,
          );
          expect(bytes + names + SIZES['names-greatest']).toBeLessThan(1.5e6);
        }
      }
    }
  });

  test.each([
    [180, -17, 9],
    [30, 89, 10],
    [0, -90, 45],
    [12, 54, 0.1],
    [-70, 60, 50],
  ])('those under a map at %d, %d hold its every hex', (longitude, latitude, km) => {
    const frame = frameOf({ centre: [longitude, latitude], km, columns: 60, rows: 60 });
    const needed = new Set(
      [...hexesIn(frame.bounds)].map((hex) => pieceAt(levelFor(km), ...lonLatOf(frame, hex))),
    );
    expect(piecesUnder(frame, levelFor(km))).toEqual(expect.arrayContaining([...needed]));
  });

  test('each is read once, and one that failed or was damaged is asked for again', async () => {
    const faults = [
      () => Promise.reject(new Error('offline')),
      async () => Buffer.from('<html>'),
      async ({ size }) => Buffer.alloc(size),
    ];
    const read = [];
    const own = new Atlas((file) => (faults[read.push(file.name) - 1] ?? readPieceFile)(file));
    const frame = frameOf({ centre: [-18, 64], km: 1, columns: 9, rows: 9 });
    await expect(own.extract(frame)).rejects.toThrow('offline');
    for (let tries = 0; tries < 2; tries++)
      await expect(own.extract(frame)).rejects.toThrow(/fine-\d+\.bin is damaged/);
    for (let tries = 0; tries < 2; tries++)
      expect((await own.extract(frame)).list('countries', 1).map(({ name }) => name)).toContain('Iceland');
    expect(read).toHaveLength(4);
  });
});
