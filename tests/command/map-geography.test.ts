import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { pastimery } from '../support/command.ts';
import { dbf, shp, UTM_32 } from '../support/geo-files.ts';

const folder = mkdtempSync(join(tmpdir(), 'pastimery-geography-'));
afterAll(() => rmSync(folder, { recursive: true }));
const fromGeo = (words, name, input) =>
  pastimery(['map', 'from-geo', ...words.split(' '), '-o', join(folder, name)], input);

test('map from-geo uses the atlas, and warns of a large scale error', () => {
  const { status, stdout, stderr } = fromGeo('--center -60,-15 --km 600 --size 24x20 --json', 'south.hexmap');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    columns: 24,
    rows: 20,
    orientation: 'flat',
    hexes: 480,
    variants: ['Main'],
  });
  expect(JSON.parse(stdout).scaleError).toBeGreaterThan(0.15);
  // It would also warn if the bundled land were missing.
  expect(stderr).toMatch(/^pastimery: warning: The scale error is .* above 15%.*\n$/);
  expect(existsSync(join(folder, 'south.hexmap'))).toBe(true);
});

test('map from-geo --place takes the largest namesake, fits its scale, and leaves out what is asked', () => {
  const { stdout, stderr } = fromGeo('--place córdoba --size 12x10 --without inferred --json', 'town.hexmap');
  const made = JSON.parse(stdout);
  expect(made).toMatchObject({ title: 'Córdoba', km: 8, inferred: [] });
  expect(made.center.map(Math.round)).toEqual([-64, -31]);
  expect(stderr).toMatch(/Took Córdoba, Argentina.*"Córdoba, Andalusia, Spain"/);
});

test('map from-geo --elevation replaces the atlas’s relief', () => {
  // A ridge of 1,500 m along the middle of Flanders.
  const heights = Buffer.alloc(2 * 1201 * 1201);
  for (let row = 570; row < 630; row++)
    for (let column = 0; column < 1201; column++) heights.writeInt16BE(1500, 2 * (row * 1201 + column));
  const file = join(folder, 'N50E003.hgt');
  writeFileSync(file, heights);
  expect(fromGeo(`--center 3.5,50.5 --km 4 --size 25x9 --elevation ${file}`, 'ridge.hexmap').stderr).toMatch(
    /Your heights cover \d+ of the 225 land hexes/,
  );
  pastimery(['map', 'export', join(folder, 'ridge.hexmap'), '-o', join(folder, 'ridge.csv')]);
  expect(readFileSync(join(folder, 'ridge.csv'), 'utf8')).toMatch(
    /1200.*plain[^]*0004.*plain[^]*1204.*mountain/,
  );
});

test.each([
  ['--place Bastonge', /no place called "Bastonge"\. Did you mean: "Bastogne, /],
  ['--place Seoul --center 1,2', /cannot be used with/],
  ['--km 4', /--place or --center/],
  ['--center 1,2', /needs --km/],
  ['--place Seoul --without dragons', /some of relief/],
  ['--place Seoul --elevation -', /standard input/],
  ['--center 12 --km 45 --size 9x9', /a longitude and a latitude/],
  ['--center 12,53 --km 45 --size 400x9', /past the limit of 320×320/],
  ['--center 12,53 --km 45 --size 9x9 --land -', /standard input: line 1: it is cut off/],
])('map from-geo %s is bad input, and writes nothing', (words, message) => {
  expect(fromGeo(words, 'bad.hexmap', '{"type":')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
  expect(existsSync(join(folder, 'bad.hexmap'))).toBe(false);
});

test('map from-geo finds a shapefile’s other parts beside it', () => {
  const file = join(folder, 'towns.shp');
  writeFileSync(file, shp(1, [[570_000, 5_360_000]]));
  writeFileSync(join(folder, 'towns.DBF'), dbf([['Günzburg']]));
  writeFileSync(join(folder, 'towns.prj'), UTM_32);
  writeFileSync(join(folder, 'towns.cpg'), 'ISO-8859-1');
  const map = join(folder, 'towns.hexmap');
  const site = '--center 9.95,48.39 --km 20 --size 3x3'.split(' ');
  expect(pastimery(['map', 'from-geo', ...site, '--places', file, '-o', map])).toMatchObject({
    status: 0,
    stderr: '',
  });
  pastimery(['map', 'export', map, '-o', join(folder, 'towns.csv')]);
  expect(readFileSync(join(folder, 'towns.csv'), 'utf8')).toMatch(/0101.*Günzburg/);
});

test('europe is built in, and cannot be changed', () => {
  expect(JSON.parse(pastimery(['map', 'info', 'europe', '--json']).stdout)).toMatchObject({
    title: 'Europe',
    hexes: 10_000,
    variants: ['410', '1618', '1805', '1914'],
  });
  expect(pastimery(['map', 'set', 'europe', '0000', 'terrain=lake'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('built in'),
  });
});
