import {
  chmodSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readHexmap } from '../../src/maps/document/hexmap-file.ts';
import { pastimery } from '../support/command.ts';
import { at } from '../support/maps.ts';
import { OGRE } from '../support/marked-map.ts';

const folder = mkdtempSync(join(tmpdir(), 'pastimery-map-'));
afterAll(() => rmSync(folder, { recursive: true }));

const stored = readFileSync('tests/stored/map-1.hexmap');
const set = (file, words) => pastimery(['map', 'set', file, ...words.split(' ')]);
function island() {
  const file = join(mkdtempSync(join(folder, 'map-')), 'island.hexmap');
  writeFileSync(file, stored);
  return file;
}

test('map info counts the hexes that have terrain', () => {
  expect(JSON.parse(pastimery(['map', 'info', '-', '--json'], stored).stdout)).toEqual({
    title: 'Île',
    columns: 6,
    rows: 5,
    orientation: 'flat',
    hexes: 4,
    variants: ['410', '1805'],
  });
  expect(pastimery(['map', 'info', '-'], stored.subarray(0, 99))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('standard input: it is cut off'),
  });
});

test('map set puts each field in the base or the variant, and keeps the rest of the file', () => {
  const file = island();
  const link = join(dirname(file), 'link.hexmap');
  symlinkSync(file, link);
  chmodSync(file, 0o600);
  expect(set(link, '0202 goods-=salt goods+=wine height= code=007 river=n,0203').status).toBe(0);
  const { stdout } = set(
    link,
    '0202 Terrain=Hills name= tags=a tags=b=c road-=NE railway+=SW --variant 1805',
  );
  expect(stdout).toContain('0202 terrain: hills (in the base, so in every variant)');
  const map = readHexmap(readFileSync(file));
  expect(map.layer('base').hex(at(1, 1))).toEqual({ terrain: 'hills', goods: ['iron', 'wine'], code: '007' });
  expect(map.layer('variant-2').hex(at(1, 1))).toEqual({ settlement: 'town', tags: ['a', 'b=c'] });
  expect(['river', 'road', 'railway'].map((feature) => map.sheet('variant-2').sides(feature))).toEqual([
    [
      { x: 1, y: 1, direction: 0 },
      { x: 1, y: 2, direction: 0 },
    ],
    [],
    [{ x: 0, y: 2, direction: 1 }],
  ]);
  expect([map.images.size, statSync(file).mode & 0o777, readdirSync(dirname(file)).length]).toEqual([
    1, 0o600, 2,
  ]);
});

test('map set takes realms, lines, symbols, pictures and the style, and keeps a field that has a line’s name', () => {
  const file = island();
  const picture = join(dirname(file), 'Ogre.png');
  writeFileSync(picture, Buffer.from(OGRE.png, 'base64'));
  const { status, stderr } = set(
    file,
    `0202 realm=Genoa border=N,0203 wall=stone symbol=ogre symbol=Ruin --picture ${picture} --tint Genoa=#123456 --style ink --variant 1805`,
  );
  expect([status, stderr]).toEqual([0, expect.stringContaining('"wall" is a field of your own')]);
  const sheet = readHexmap(readFileSync(file)).sheet('variant-2');
  expect(sheet).toMatchObject({
    style: 'ink',
    realms: [{ name: 'Genoa', colour: '#123456' }],
    pictures: [{ name: 'Ogre' }],
  });
  expect(sheet.hex(at(1, 1))).toMatchObject({
    realm: 'Genoa',
    wall: 'stone',
    symbol: [sheet.pictures[0].id, 'ruin'],
  });
  expect([sheet.sides('border').length, sheet.sides('wall')]).toEqual([2, []]);
});

test.each([
  ['0909 terrain=sea', 'from 0000 to 0504'],
  ['0202 a=b terrain=lava', 'there is no terrain "lava"'],
  ['0202 cover=forest', 'Choose one of "410", "1805" with --variant'],
  ['0202 cover=jungle --variant 410', 'should be forest or marsh'],
  ['0202 a=b --variant 1914', 'there is no variant "1914"'],
  ['0202 river=E', '"E" is no side of 0202'],
  ['0202 a=b --author \u200B', '--author has nothing in it that can be seen'],
  ['0202 loot=gold secret:loot=yes', '"secret:loot" would keep nothing secret'],
  ['0202 hills', 'should be FIELD=VALUE'],
])('map set %s is refused, and changes nothing', (words, cause) => {
  const file = island();
  expect(set(file, words)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(readFileSync(file)).toEqual(stored);
});

test('map merge joins copies in any order, lists their clashes, and refuses a stranger or a damaged file', () => {
  const [ann, ben, out] = [island(), island(), join(folder, 'merged.hexmap')];
  set(ann, '0202 terrain=sea owner=Genoa --author Ann');
  set(ben, '0202 terrain=lake goods=tin');
  expect(readHexmap(readFileSync(ann)).layer('variant-1').hex(at(1, 1)).cover).toBeUndefined();
  const { conflicts } = JSON.parse(pastimery(['map', 'merge', ann, ben, '-o', out, '--json']).stdout);
  expect(conflicts).toMatchObject([{ kind: 'record', hex: '0202', variant: null, field: 'terrain' }]);
  const { kept, other } = conflicts[0];
  expect(new Set([kept, other])).toEqual(
    new Set([
      { value: 'sea', authors: ['Ann'], files: [ann] },
      { value: 'lake', authors: [], files: [ben] },
    ]),
  );
  const merged = readFileSync(out);
  expect(readHexmap(merged).sheet().hex(at(1, 1))).toMatchObject({
    terrain: kept.value,
    owner: 'Genoa',
    goods: 'tin',
  });
  const { stdout } = pastimery(['map', 'merge', ben, ann, '-o', ben]);
  expect(stdout).toMatch(new RegExp(`0202: Terrain shows ${kept.value} .*, not ${other.value}`, 'i'));

  for (const [file, input, cause] of [
    ['europe', '', 'europe: it is not a copy of "Île"'],
    ['-', stored.subarray(0, 200), 'standard input: it is cut off'],
  ]) {
    const { status, stderr } = pastimery(['map', 'merge', ann, file, '-o', out], input);
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  }
  expect(readFileSync(out)).toEqual(merged);
});

test('map export leaves secrets out unless it is for the referee, and never writes over the map', () => {
  const file = island();
  expect(set(file, '0202 note=Trap secret:note=TRUE').status).toBe(0);
  const run = (name, ...flags) =>
    pastimery(['map', 'export', file, '-o', join(dirname(file), name), ...flags]);
  const read = (name) => readFileSync(join(dirname(file), name));
  expect([run('a.json').stderr, run('b.json', '--for', 'referee').stderr]).toEqual([
    expect.stringContaining('the map has secrets, which are left out'),
    '',
  ]);
  expect(['a.json', 'b.json'].map((name) => JSON.parse(read(name)).hexes['0202'].note)).toEqual([
    undefined,
    'Trap',
  ]);
  run('players.hexmap');
  expect(Object.keys(readHexmap(read('players.hexmap')).sheet().hex(at(1, 1)))).toEqual([
    'goods',
    'height',
    'terrain',
  ]);
  expect(run('island.hexmap').stderr).toContain('must not replace the map');
});
