import { expect, test } from 'vitest';
import { at, ISLAND } from '../../../tests/support/maps.ts';
import { MARKED, noisyPicture, OGRE } from '../../../tests/support/marked-map.ts';
import { MAX_LEVEL_BYTES } from '../../core/files/level-file.ts';
import { worded } from '../../core/language.ts';
import { boundsOfSize, hexesIn } from '../../kits/hex/index.ts';
import { pixelsOf } from '../document/own-pictures.ts';
import { createMap } from '../document/plan.ts';
import { freezeMap, sheetOfFrozen } from './freeze.ts';
import { lookupOf } from './lookup.ts';
import { MapGeometry } from './portable/geometry.ts';
import { mapProblems } from './portable/problems.ts';
import { frozenMapSchema } from './portable/schema.ts';

const frozenOf = (plan) =>
  frozenMapSchema.parse(JSON.parse(JSON.stringify(freezeMap(createMap(plan).sheet('variant-1')))));
const problemsOf = (map) =>
  Array.from(
    mapProblems(new MapGeometry(map)),
    ({ path, message }) => `${path.join('.')} ${worded(message)}`,
  );

test('a game’s copy draws realms, symbols, notes and lines, and its rules see none of them', () => {
  const frozen = frozenOf(MARKED);
  const sheet = sheetOfFrozen(frozen);
  expect(problemsOf(frozen)).toEqual([]);
  expect(sheet).toMatchObject({ style: 'ink', caption: 'Borders are approximate', pictures: [OGRE] });
  expect(sheet.realms).toEqual([
    { name: 'Genoa: the Republic', colour: '#123456' },
    { name: 'Untinted', colour: expect.any(String) },
  ]);
  expect(lookupOf(frozen).remarks('0202')).toBe('Genoa: the Republic · Ruin, Ogre · “A troll lives <here>”');
  expect(['cliff', 'wall', 'ferry'].map((line) => sheet.sides(line))).toEqual([
    [{ x: 2, y: 2, direction: 2 }],
    [{ x: 1, y: 4, direction: 0 }],
    [{ x: 4, y: 1, direction: 0 }],
  ]);
  expect([frozen.places, new MapGeometry(frozen).features.some(Boolean)]).toEqual([[], false]);
});

test('a map that has none of them is frozen as it always was', () => {
  expect(Object.keys(frozenOf(ISLAND)).join(' ')).toBe(
    'title layout columns rows terrains terrain cover rivers straits roads railways places',
  );
});

test('parts that do not fit together are named', () => {
  expect(
    problemsOf({ ...frozenOf(MARKED), realm: ['z'], marks: [{ hex: '0909' }], lines: { wall: ['1111111'] } }),
  ).toEqual([
    "map.lines.wall.0 has more than the map's 6 columns",
    'map.realm.0 has "z", which is no realm\'s letter',
    'map.marks.0.hex is off the map, which runs from 0000 to 0504',
  ]);
});

test('long notes are cut and large pictures made smaller, so that the copy fits a level file', () => {
  const pictures = [1, 2, 3, 4, 5, 6].map((seed) => noisyPicture(seed, 128));
  const bounds = boundsOfSize(20, 20);
  const hexes = Array.from(hexesIn(bounds), (hex) => [
    hex,
    { terrain: 'plain', note: hex.y ? 'x'.repeat(5000) : 'Short', symbol: pictures[hex.x % 5].id },
  ]);
  const frozen = frozenOf({ title: '', bounds, pictures, base: { hexes } });
  expect(JSON.stringify(frozen).length).toBeLessThan(MAX_LEVEL_BYTES / 2);
  expect(frozen.pictures.map((picture) => pixelsOf(picture).width)).toEqual([96, 96, 96, 96, 96]);
  expect([at(0, 0), at(0, 1)].map((hex) => sheetOfFrozen(frozen).hex(hex).note)).toEqual([
    'Short',
    expect.stringMatching(/^x{200,}…$/),
  ]);
});
