import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  canWalk,
  flowsPast,
  hexAtPlace,
  hexesWith,
  isLand,
  RIVERS,
  terrainAt,
  walk,
} from '../../../tests/support/geography.ts';
import { readReference } from '../../../tests/support/reference.ts';
import { distance, hexesBeside, hexKey, parseHexId, sizeOf } from '../../kits/hex/index.ts';
import { readHexmap, writeHexmap } from '../document/hexmap-file.ts';
import { kmBetween } from '../geography/globe.ts';
import { EUROPE_FACTS, EUROPE_URL } from './file.ts';
import { buildEurope } from './plan.ts';

const file = readFileSync(new URL(EUROPE_URL));
const map = readHexmap(file);
const base = map.sheet();
const years = Object.fromEntries(map.variants.map(({ id, name }) => [name, map.sheet(id)]));
const find = (sheet, name) => hexesWith(sheet, 'name').find((hex) => sheet.hex(hex).name === name);

test('the file is just what the tables build (or else run `npm run europe`)', async () => {
  expect(file.equals(writeHexmap(await buildEurope()))).toBe(true);
});

test('a list says of it what the file holds', () => {
  expect(EUROPE_FACTS).toEqual({
    title: map.meta.title,
    ...sizeOf(map.meta.bounds),
    variants: map.variants.length,
  });
});

test('it has the straits, ranges and rivers of Europe', () => {
  expect(Object.keys(years)).toEqual(['410', '1618', '1805', '1914']);
  const paris = [2.35, 48.86];
  // Fez, Enna, Ankara, Zealand and Funen.
  for (const across of [
    [-5, 34],
    [14.3, 37.6],
    [32.9, 39.9],
    [11.8, 55.5],
    [10.3, 55.3],
  ])
    expect([({ strait }) => !strait, () => true].map((open) => canWalk(base, paris, across, open))).toEqual([
      false,
      true,
    ]);
  expect(canWalk(base, paris, [-1, 52], () => true)).toBe(false);
  // Mont Blanc, Aneto, Gerlach, Galdhøpiggen, Gran Sasso, Musala and Ben Nevis.
  for (const peak of [
    [6.86, 45.83],
    [0.66, 42.63],
    [20.13, 49.16],
    [8.31, 61.64],
    [13.57, 42.47],
    [23.59, 42.18],
    [-5, 56.8],
  ])
    expect(terrainAt(base, peak)).toBe('mountain');
  expect(Object.keys(RIVERS).filter((name) => !flowsPast(base, RIVERS[name]))).toEqual([]);
});

test.each(Object.keys(years))('%s has its towns on land, and roads that join all on the mainland', (year) => {
  const sheet = years[year];
  const towns = hexesWith(sheet, 'settlement');
  const ways = [...sheet.sides('road'), ...sheet.sides('railway')].flatMap((side) =>
    hexesBeside(sheet.layout, side),
  );
  expect(new Set(towns.map((hex) => sheet.hex(hex).name)).size).toBeGreaterThanOrEqual(120);
  expect([...towns, ...ways, ...hexesWith(sheet, 'cover')].filter((hex) => !isLand(sheet, hex))).toEqual([]);
  expect(new Set(hexesWith(sheet, 'cover').map((hex) => sheet.hex(hex).cover)).size).toBe(2);
  expect(sheet.sides('railway').length > 0).toBe(year === '1914');

  const rome = find(sheet, year === '410' ? 'Roma' : 'Rome');
  const [mainland, byRoad] = [() => true, ({ road }) => road].map((open) => walk(sheet, rome, open));
  expect(towns.filter((hex) => mainland.has(hexKey(hex)) && !byRoad.has(hexKey(hex)))).toEqual([]);
});

test('towns come, go and change their names, and forests shrink', () => {
  const through = (hex) => Object.values(years).map((sheet) => sheet.hex(hex).name);
  expect(through(find(years[1914], 'Kristiania'))).toEqual([undefined, 'Oslo', 'Christiania', 'Kristiania']);
  expect(through(find(years[1914], 'St Petersburg')).slice(0, 2)).toEqual([undefined, undefined]);
  expect(through(find(years[1914], 'London'))[0]).toBe('Londinium');
  const cover = Object.values(years).map((sheet) => hexesWith(sheet, 'cover').length);
  expect(cover).toEqual(cover.toSorted((a, b) => b - a));
});

test('in 1914 a train runs from Lisbon to Constantinople, and Paris is 2,490 km from Moscow', () => {
  const sheet = years[1914];
  const byRail = walk(sheet, find(sheet, 'Lisbon'), ({ railway }) => railway);
  expect(['Constantinople', 'Moscow', 'London'].map((name) => byRail.has(hexKey(find(sheet, name))))).toEqual(
    [true, true, false],
  );
  expect(Math.abs(kmBetween(sheet, find(sheet, 'Paris'), find(sheet, 'Moscow')) - 2490)).toBeLessThan(45);
});

test('no town is on an island that it does not belong to', () => {
  const sheet = years[1805];
  const ashore = walk(sheet, hexAtPlace(sheet, [2.35, 48.86]), ({ strait }) => !strait);
  const cutOff = [
    'Constantinople',
    'Gibraltar',
    'Zara',
    'Stralsund',
    'Åbo',
    'Malmö',
    'Reggio',
    'Patras',
    'Copenhagen',
    'Messina',
  ];
  expect(cutOff.filter((name) => !ashore.has(hexKey(find(sheet, name))))).toEqual(['Copenhagen', 'Messina']);
});

test('the towns of 1914 are within a hex of where Natural Earth has them', (context) => {
  const text = Buffer.from(readReference(context, 'europe/reference-grid.json'), 'latin1').toString();
  const sheet = years[1914];
  const towns = new Map(hexesWith(sheet, 'name').map((hex) => [sheet.hex(hex).name, hex]));
  towns.set('Brest', towns.get('Brest-Litovsk'));
  const shared = JSON.parse(text).places.filter(([name]) => towns.has(name));
  expect(shared.length).toBeGreaterThan(70);
  expect(
    shared.filter(([name, id]) => distance(sheet.layout, towns.get(name), parseHexId(sheet.bounds, id)) > 1),
  ).toEqual([]);
});
