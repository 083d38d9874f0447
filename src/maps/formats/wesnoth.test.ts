import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { imported } from '../../../tests/support/foreign-maps.ts';
import { at } from '../../../tests/support/maps.ts';
import { sizeOf } from '../../kits/hex/index.ts';

const row = (sheet, y, field) => [0, 1, 2].map((x) => sheet.hex(at(x, y))[field]);
const rows = ['Xv, Xv, Xv, Xv, Xv', 'Xv, 1 home Hh^Fp , Ww^Bw|, Zz, 2 Xv', 'Xv, Xv, Xv, Xv, Xv'];

test('an old header, padding and Windows line ends change nothing, and unknown codes are listed', async () => {
  const { foreign, sheet } = await imported(`border_size=1\r\nusage=map\r\n\r\n${rows.join('\r\n')}`);
  expect(sheet.hex(at(0, 0))).toEqual({
    terrain: 'hills',
    cover: 'forest',
    start: 1,
    label: 'home',
    tile: ['Hh', '^Fp'],
  });
  expect(row(sheet, 0, 'terrain')).toEqual(['hills', 'road', 'Zz']);
  expect(foreign.skipped).toEqual([
    'The terrain code "Zz" is not known',
    'Line 5: the location "2" is on the border',
  ]);
});

test('a board’s second column is a lower one, with a border or without', async () => {
  const bare = await imported('border_size=0\nusage=mask\n\nGg, Hh\nGg, Gg\n');
  expect(bare.sheet.layout).toEqual((await imported(rows.join('\n'))).sheet.layout);
});

test('a scenario gives the map in its map_data', async () => {
  const { foreign, sheet } = await imported(readFileSync('tests/reported/wesnoth-map-data-a.cfg'));
  expect([sheet.title, sizeOf(sheet.bounds)]).toEqual(['Brook', { columns: 3, rows: 2 }]);
  expect([...row(sheet, 0, 'terrain'), ...row(sheet, 1, 'terrain')].join()).toBe(
    'hills,castle,sea,plain,mountain,plain',
  );
  expect(foreign.skipped).toEqual([]);
});

test('a scenario’s labels are kept, and the rest is listed', async () => {
  const { foreign, sheet } = await imported(`[scenario]
      name= _ "title^The ""Ford""" # [label] "
      turns=20
      {DEFAULT_SCHEDULE}
      [side]\nname="Konrad [the ""Bold""]"\n[/side]
      [label]\nx,y=2,1\ntext= _ "Old bridge"\n[/label]
      [event]\n[label]\nx=3\ny=1\ntext=Later\n[/label]\n[/event]
      map_data="${rows.join('\n')}"\n[/scenario]`);
  expect([sheet.title, ...row(sheet, 0, 'label')]).toEqual(['The "Ford"', 'home', 'Old bridge', undefined]);
  expect(foreign.skipped.slice(1)).toEqual([
    'Line 20: the location "2" is on the border',
    'The scenario\'s "turns" is not imported',
    'Macros, which are not expanded: 1',
    'Tags called "side", which are not imported: 1',
    'Tags called "event", which are not imported: 1',
  ]);
});

test.each([
  ['[scenario]\nmap_file=maps/ford.map\n[/scenario]', 'line 2: the scenario keeps its map in "ford.map"'],
  ['[scenario]\nmap_data="{~add-ons/a/ford.map}"', 'keeps its map in "ford.map". Import that file'],
  [`[scenario]\nmap_data="${rows.join('\n')}`, 'line 2: it is cut off'],
  [`[scenario]\nmap_data="${rows[0]}\nXv, Gg\n${rows[2]}"`, 'line 3: it has 2 hexes'],
  [`border_size=2\n${rows.join('\n')}`, 'line 1: its border_size should be 0 or 1'],
  [rows.join('\n').slice(0, -6), 'line 3: it is cut off'],
  [rows.join('\n').slice(0, -1), 'line 3: it is cut off'],
  [[rows[0], 'Xv, Gg', rows[2]].join('\n'), 'line 2: it has 2 hexes, but the first row has 5'],
  [`${rows[0]}\n`.repeat(323), '3×321 hexes is past the limit'],
])('a bad map is refused, with the cause (%#)', async (content, cause) => {
  await expect(imported(content)).rejects.toThrow(cause);
});
