import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { imported, tmx } from '../../../../tests/support/foreign-maps.ts';
import { at } from '../../../../tests/support/maps.ts';
import { hexesIn } from '../../../kits/hex/index.ts';

const reported = (name) => readFileSync(`tests/reported/${name}`);
const all = (sheet, field) => [...hexesIn(sheet.bounds)].map((hex) => sheet.hex(hex)[field]);
const layer = (name, cells, more = '') =>
  `<layer name="${name}" ${more}><data encoding="csv">${cells}</data></layer>`;
/** A tileset of one tile for each name, numbered from 1. */
const sheets = (...names) =>
  names.map((name, index) => `<tileset firstgid="${index + 1}" name="${name}" tilecount="1"/>`).join('');
/** Hex 0,0 has its middle at 16,14. */
const objects = (inside, more = '') => `<objectgroup name="Places" ${more}>${inside}</objectgroup>`;
const opener = (files) => (path) => files[path] && Buffer.from(files[path], 'latin1');
const HALVES = Array.from({ length: 16 }, (_, index) => (index % 4 < 2 ? 'plain' : 'mountain'));

describe('guesses', () => {
  test('come from the words in the name of a sheet, or of its picture', async () => {
    const text = reported('tiled-sheet-names-a.tmx').toString();
    for (const each of [
      text,
      text.replaceAll(/name="terrain_\w+"/g, 'name="a"'),
      text.replaceAll('tilecount="1"', 'tilecount="4"'),
    ]) {
      const terrains = all((await imported(each)).sheet, 'terrain');
      expect([terrains[0], terrains[2], terrains[12]]).toEqual(['plain', 'sea', 'mountain']);
    }
  });

  test.each(['Forest Kingdom', 'Land and water', 'grassland'])(
    'do not come from a lone sheet of many tiles called %s',
    async (name) => {
      const { foreign } = await imported(
        tmx(`<tileset firstgid="1" name="${name}" tilecount="9"/>${layer('L', '1,2,3,1,2,3')}`),
      );
      expect(foreign.tiles.map(({ guess }) => guess)).toEqual([{}, {}, {}]);
    },
  );

  test('from the name of what lies over the terrain do not replace it, or settle every hex', async () => {
    const text = reported('tiled-overlay-guess-a.tmx').toString();
    const sparse = text.replace('3,3,3,3,3,3,3,3,3,3,3,3,3,3,3,4', '0,0,0,0,0,0,0,0,0,0,0,0,0,0,3,4');
    for (const each of [text, sparse, text.replaceAll('river', 'port')]) {
      const { foreign, sheet } = await imported(each);
      expect(all(sheet, 'terrain')).toEqual(HALVES);
      expect(all(sheet, 'settlement').filter(Boolean)).toEqual([]);
      expect(foreign.skipped).toEqual([expect.stringContaining('give no guess, since the terrain is in')]);
    }
  });

  test('lay islands on a sea, however much of it they cover', async () => {
    const world = (land) =>
      tmx(sheets('water', 'grass') + layer('A', Array(12).fill(1)) + layer('B', land), { height: 4 });
    for (const islands of [2, 11]) {
      const land = Array.from({ length: 12 }, (_, index) => (index < islands ? 2 : 0));
      expect(all((await imported(world(land))).sheet, 'terrain')).toEqual(
        land.map((tile) => (tile ? 'plain' : 'sea')),
      );
    }
  });

  test('hold for a game that fills every layer, in any order and whichever are hidden', async () => {
    const names = ['t_grass', 't_water', 't_forest', 't_odd', 'side_0', 'mark_none', 'mark_city'];
    const layers = [
      ['front', '5,5,5,5,5,5'],
      ['river', '8,8,9,8,8,8'],
      ['landmark', '7,6,6,6,6,6'],
      ['map', '1,2,3,4,1,1'],
      ['port', '10,10,10,10,10,11'],
    ];
    const head = sheets(...names, 'river_0', 'river_1', 'port_0', 'port_1');
    for (let hidden = 0; hidden < 32; hidden++) {
      const written = layers.map(([name, cells], index) =>
        layer(name, cells, `visible="${1 - ((hidden >> index) & 1)}"`),
      );
      const order = [...written.slice(hidden % 5), ...written.slice(0, hidden % 5)];
      const { sheet } = await imported(tmx(head + order.join('')));
      expect(all(sheet, 'terrain')).toEqual(['plain', 'sea', 'plain', 't_odd 0', 'plain', 'plain']);
      expect(all(sheet, 'cover').map(Boolean)).toEqual([false, false, true, false, false, false]);
      expect(all(sheet, 'settlement').filter(Boolean)).toEqual(['city']);
    }
  });
});

describe('layers', () => {
  test('a hidden one gives what the visible ones do not, and any can be left out', async () => {
    const file = reported('tiled-hidden-terrain-a.tmx');
    expect(all((await imported(file)).sheet, 'terrain')).toEqual(HALVES);
    const { foreign, sheet } = await imported(file, { isChosen: (name) => name === 'railway' });
    expect(new Set(all(sheet, 'terrain'))).toEqual(new Set(['marks 0']));
    expect(foreign.layers).toEqual([
      { name: 'terrain', holds: 'tiles', count: 16, hidden: true, chosen: false },
      { name: 'railway', holds: 'tiles', count: 16, hidden: false, chosen: true },
    ]);
    expect(foreign.skipped).toEqual(['The layer "terrain" is left out']);
  });

  test('leaving one out of an infinite map moves no hex', async () => {
    const chunk = (x) => `<chunk x="${x}" y="0" width="1" height="1">1</chunk>`;
    const { sheet } = await imported(
      tmx(sheets('grass') + layer('A', chunk(-1)) + layer('A', chunk(1)), { infinite: 1 }),
      { isChosen: (name) => name === 'A (2)' },
    );
    expect(all(sheet, 'terrain')).toEqual([undefined, undefined, 'plain']);
  });

  test('what is not imported is listed', async () => {
    const note = '<properties><property name="by" value="Ann"/></properties>';
    const { foreign } = await imported(
      tmx(
        `<tileset firstgid="1" name="set">${note}<tile id="0"><animation/></tile></tileset>${objects(note)}`,
        { hexsidelength: 0 },
      ),
    );
    expect(foreign.skipped).toEqual([
      'Its side length is 0, so Tiled draws the grid as diamonds. Here they are hexes',
      'The properties of the layer "Places" are not imported',
      'Tilesets whose own properties or terrain sets are not imported: 1',
      'Tilesets whose animations or collision shapes are not imported: 1',
    ]);
  });
});

describe('an object', () => {
  test.each(['tiled-object-alignment-a.tmx', 'tiled-object-inherits-a.tmx'])(
    'that shows a tile is the town Ashby on 0202 in %s',
    async (file) => {
      expect((await imported(reported(file))).sheet.hex(at(2, 2))).toMatchObject({
        settlement: 'town',
        name: 'Ashby',
      });
    },
  );

  test('has what its template has, and a missing template is named', async () => {
    const file = reported('tiled-template-a.tmx');
    expect((await imported(file, { openFile: reported })).sheet.hex(at(2, 1))).toMatchObject({
      settlement: 'village',
      name: 'Ashby',
      income: 2,
    });
    const { foreign } = await imported(file);
    expect(foreign.missingFiles).toEqual(['tiled-template-a.tx']);
    expect(foreign.skipped).toEqual([expect.stringContaining('the template "tiled-template-a.tx"')]);
  });

  test('puts its own properties before its template’s, and those before its tile’s', async () => {
    const values = (...names) =>
      `<properties>${names.map((pair) => `<property name="${pair[0]}" value="${pair[1]}"/>`).join('')}</properties>`;
    const template = {
      type: 'template',
      tileset: { firstgid: 7, source: 'pieces.tsx' },
      object: { gid: 7, width: 32, height: 28, properties: { a: 'T', b: 'T' } },
    };
    const openFile = opener({
      'kit/fort.tj': JSON.stringify(template),
      'kit/pieces.tsx': `<tileset objectalignment="topleft"><tile id="0" class="mine">${values('aS', 'bS', 'cS')}</tile></tileset>`,
    });
    const map = tmx(objects(`<object template="kit/fort.tj" x="0" y="0">${values('aO')}</object>`));
    expect((await imported(map, { openFile })).sheet.hex(at(0, 0))).toEqual({
      class: 'mine',
      a: 'O',
      b: 'T',
      c: 'S',
    });
  });

  test('is left out if it is hidden, and only fills gaps if its layer is', async () => {
    const { foreign, sheet } = await imported(
      tmx(
        objects('<object name="Old" x="16" y="14"/><object name="Wood" x="40" y="28"/>', 'visible="0"') +
          objects('<object name="New" x="16" y="14"/><object name="Trap" visible="0" x="64" y="14"/>'),
      ),
    );
    expect(all(sheet, 'label').slice(0, 3)).toEqual(['New', 'Wood', undefined]);
    expect(foreign.skipped).toContain('The hidden object "Trap" is left out');
  });

  test('keeps lists and the members of classes, from XML and from JSON', async () => {
    const xml = tmx(
      objects(`<object x="16" y="14"><properties>
        <property name="goods" type="list"><item value="salt"/><item type="int" value="3"/></property>
        <property name="guard" type="class"><properties><property name="men" type="int" value="40"/></properties></property>
        <property name="grid" type="list"><item type="list"><item value="a"/></item></property>
      </properties></object>`),
    );
    const item = (type, value) => ({ type, value });
    const properties = [
      { name: 'goods', ...item('list', [item('string', 'salt'), item('int', 3)]) },
      { name: 'guard', ...item('class', { men: 40 }) },
      { name: 'grid', ...item('list', [item('list', [item('string', 'a')])]) },
    ];
    const json = JSON.stringify({
      orientation: 'hexagonal',
      width: 1,
      height: 1,
      tilewidth: 32,
      tileheight: 28,
      hexsidelength: 16,
      layers: [{ type: 'objectgroup', objects: [{ x: 16, y: 14, properties }] }],
    });
    for (const text of [xml, json]) {
      const { foreign, sheet } = await imported(text);
      expect(sheet.hex(at(0, 0))).toEqual({ goods: ['salt', 3], 'guard.men': 40 });
      expect(foreign.skipped).toEqual([expect.stringContaining('property "grid" is left out')]);
    }
  });

  test('takes what it can from a template that is nested absurdly', async () => {
    const deep = '['.repeat(50_000) + ']'.repeat(50_000);
    const openFile = opener({ 'a.tj': `{"object":{"name":"Ulm","properties":{"a":${deep}}}}` });
    const { sheet } = await imported(tmx(objects('<object template="a.tj" x="16" y="14"/>')), { openFile });
    expect(sheet.hex(at(0, 0))).toEqual({ label: 'Ulm' });
  });

  test('cannot multiply a template past the limit', async () => {
    const openFile = opener({ 'a.tx': `<template><object name="${'a'.repeat(1e5)}"/></template>` });
    await expect(
      imported(tmx(objects('<object template="a.tx"/>'.repeat(400))), { openFile }),
    ).rejects.toThrow('past the limit of 32000000 characters');
  });
});

test('letters that are not UTF-8 refuse a map only if it keeps them, and their file is named', async () => {
  const openFile = opener({
    'a.tsx': '<tileset name="a">\n<tile id="0" type="sea"/>\n<tile id="1" type="forêt"/></tileset>',
  });
  const map = (cells, more = '') =>
    Buffer.from(tmx(`<tileset firstgid="1" source="a.tsx"/>${layer('Île', cells)}${more}`), 'latin1');
  expect((await imported(map('1,1,1,1,1,1'), { openFile })).sheet.hex(at(0, 0)).terrain).toBe('sea');
  await expect(imported(map('1,1,1,1,1,2'), { openFile })).rejects.toThrow(
    'a.tsx: line 3: it has letters that are not in UTF-8',
  );
  await expect(
    imported(map('1,1,1,1,1,1', objects('\n<object name="Köln" x="9" y="9"/>')), { openFile }),
  ).rejects.toThrow(/^line 4: it has letters that are not in UTF-8/);
});
