import { readFileSync } from 'node:fs';
import { deflateSync, gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { imported, tmx } from '../../../tests/support/foreign-maps.ts';
import { at } from '../../../tests/support/maps.ts';
import { BadInput } from '../../core/bad-input.ts';
import { cornerKey, endsOf, sizeOf } from '../../kits/hex/index.ts';
import { filledHexes } from '../document/sheet.ts';
import { guessFrom } from './common/guess.ts';
import { LARGEST_IMPORT } from './import.ts';

const TILES = `<tileset firstgid="1" name="set"><tile id="0" type="DeepWater"/><tile id="1" class="grass"/>
<tile id="2"><image source="art/pine_trees_02.png"/></tile></tileset>`;
const layer = (cells, more = '') => `<layer name="L" ${more}><data encoding="csv">${cells}</data></layer>`;
const packed = (compression, bytes) =>
  tmx(
    `<layer name="L"><data encoding="base64" compression="${compression}">${Buffer.from(bytes).toString('base64')}</data></layer>`,
  );
const reported = (name) => readFileSync(`tests/reported/${name}`, 'utf8');
const row = (sheet, y, field) => [0, 1, 2].map((x) => sheet.hex(at(x, y))[field]);
/** A Zstandard frame that asks for a window of 1 GB, with blocks that each repeat the byte 1. */
const zstd = (...lengths) => [
  ...Buffer.from('28b52ffd00a0', 'hex'),
  ...lengths.flatMap((length, index) => {
    const header = (length << 3) | 2 | Number(index === lengths.length - 1);
    return [header & 255, (header >> 8) & 255, header >> 16, 1];
  }),
];

describe('the table from tiles to terrain', () => {
  const map = tmx(TILES + layer('1,1,2,4,0,0') + layer('0,2,3,3,3,0') + layer('2,0,0,0,0,1', 'visible="0"'));

  test('the top tile wins, a hidden one only fills a gap, and an unknown one keeps its shape', async () => {
    const { foreign, sheet } = await imported(map);
    expect(foreign.tiles).toEqual([
      { name: 'DeepWater', count: 3, guess: { terrain: 'sea' } },
      { name: 'grass', count: 3, guess: { terrain: 'plain' } },
      { name: 'set 3', count: 1, guess: {} },
      { name: 'pine_trees_02', count: 3, guess: { cover: 'forest' } },
    ]);
    expect([...row(sheet, 0, 'terrain'), ...row(sheet, 1, 'terrain')]).toEqual([
      'sea',
      'plain',
      'plain',
      'set 3',
      'plain',
      'sea',
    ]);
    expect(row(sheet, 1, 'cover')).toEqual(['forest', 'forest', undefined]);
    expect(sheet.terrains.slice(5).map(({ id }) => id)).toEqual(['set 3']);
    expect(foreign.skipped).toEqual(['The hidden layer "L (3)" gives what the visible ones do not']);
  });

  test('the user’s table replaces the guesses, and is checked', async () => {
    const table = new Map([
      ['set 3', { terrain: 'desert', settlement: 'city' }],
      ['DeepWater', { terrain: null }],
    ]);
    const { sheet } = await imported(map, { table });
    expect(sheet.hex(at(0, 1))).toMatchObject({ terrain: 'desert', settlement: 'city', cover: 'forest' });
    expect(row(sheet, 0, 'terrain')).toEqual([undefined, 'plain', 'plain']);
    expect(sheet.terrains.slice(5).map(({ id }) => id)).toEqual(['desert']);
    await expect(imported(map, { table: new Map([['gras', {}]]) })).rejects.toThrow('no tile called "gras"');
    await expect(imported(map, { table: new Map([['grass', { terrain: 'hils' }]]) })).rejects.toThrow(
      'no terrain "hils"',
    );
  });

  test('guesses go by whole words', () => {
    expect(
      ['grassyHills', 'hex_forest-mountains2', 'Swamps', 'season', 'fountain', 'street'].map(guessFrom),
    ).toEqual([
      { terrain: 'hills' },
      { terrain: 'mountain', cover: 'forest' },
      { cover: 'marsh' },
      {},
      {},
      {},
    ]);
  });
});

describe('Tiled', () => {
  test('an object goes to the hex under its middle, through its groups’ offsets, and adds no terrain', async () => {
    // Hex 1,0 has its middle at 40,28, and hex 2,1 at 64,42.
    const { foreign, sheet } = await imported(
      tmx(`<group offsetx="30"><objectgroup offsety="20">
        <object name="Ulm" type="Town" x="0" y="0" width="20" height="16">
          <properties><property name="people" type="int" value="9"/><property name="terrain" value="sea"/></properties>
        </object>
        <object gid="1" name="&lt;b&gt;" x="18" y="36" width="32" height="28"/><object name="Far" x="900" y="0"/>
      </objectgroup></group>`),
    );
    expect(sheet.hex(at(1, 0))).toEqual({
      settlement: 'town',
      name: 'Ulm',
      people: 9,
      'object terrain': 'sea',
    });
    expect(sheet.hex(at(2, 1))).toEqual({ label: '<b>' });
    expect(foreign.skipped).toEqual(['Objects outside the map: 1']);
  });

  test('a Zstandard frame that asks for a huge window still unpacks', async () => {
    expect(filledHexes((await imported(packed('zstd', zstd(20, 4)))).sheet)).toHaveLength(6);
  });

  const chunk = (x) => `<chunk x="${x}" y="0" width="1" height="1">1</chunk>`;
  const blank = deflateSync(Buffer.alloc(320 * 320 * 4)).toString('base64');
  test.each([
    ['a square grid', tmx('', { orientation: 'orthogonal' }), 'line 2: it has a square grid'],
    ['a diamond grid', '{\n"orientation": "staggered"}', 'line 2: it has a square grid, seen as diamonds'],
    [
      'a size past the limit',
      tmx('<not even parsed', { width: 321 }),
      '321×2 hexes is past the limit of 320×320',
    ],
    [
      'tiles too far apart',
      tmx(layer(chunk(-9) + chunk(1e6)), { infinite: 1 }),
      '1000010×1 hexes is past the limit',
    ],
    ['an endless blank', tmx(layer(''), { infinite: 1 }), 'infinite map with no tiles'],
    [
      'too few cells',
      tmx(`\n${layer('1,2')}`),
      'line 4: the layer "L": it is cut off after 2 of its 6 cells',
    ],
    ['too many cells', tmx(layer('1,1,1,1,1,1,1')), 'more than its 6 cells'],
    ['a cell that is no number', tmx(layer('1,1,,1,1,1')), '"" is not a tile number'],
    ['zlib that unpacks to more', packed('zlib', deflateSync(Buffer.alloc(1e7))), 'exactly 6 cells'],
    [
      'gzip that is cut off',
      packed('gzip', gzipSync(Buffer.alloc(24, 'abcdefg')).subarray(0, 15)),
      'exactly 6 cells',
    ],
    ['Zstandard that unpacks to more', packed('zstd', zstd(100_000, 100_000)), 'exactly 6 cells'],
    ['an unknown compression', packed('lzma', [1]), 'the compression "lzma" is not known'],
    [
      'too many layers',
      tmx(`<layer><data encoding="base64" compression="zlib">${blank}</data></layer>`.repeat(41), {
        width: 320,
        height: 320,
      }),
      'past the limit of 4096000 cells',
    ],
    ['deep groups', tmx('<group>'.repeat(20_000) + '</group>'.repeat(20_000)), 'nested'],
    [
      'an entity of its own',
      `<!DOCTYPE map [<!ENTITY e "text">]><map a="&e;"></map>`,
      "entity isn't defined",
    ],
    ['JSON after a comment', '// Mine\n{"orientation": "hexagonal"}', 'other text before its JSON'],
    ['a template', '<template><object/></template>', 'it is a Tiled template, not a map'],
    ['too many empty layers', tmx('<objectgroup/>'.repeat(1001)), 'past the limit of 1000 layers'],
    ['a tileset', '<tileset name="t"/>', 'it is a Tiled tileset, not a map'],
    ['a file past the limit', new Uint8Array(LARGEST_IMPORT + 1), 'larger than the limit of 32 MB'],
  ])('%s is refused, with the cause', async (_what, content, cause) => {
    await expect(imported(content)).rejects.toThrow(cause);
  });
});

describe('Text Mapper', () => {
  test('markup and includes are listed by line, and never opened or kept', async () => {
    const opened = [];
    const { foreign, sheet } = await imported(
      '<circle r="1"/>\n0000 town “Ulm” 20 "on the river" rotate(30) pop="9"\ninclude lib.txt\n# note\nwhat\n',
      { openFile: (path) => void opened.push(path) },
    );
    expect(sheet.hex(at(0, 0))).toEqual({
      terrain: 'plain',
      settlement: 'town',
      name: 'Ulm',
      label: 'on the river',
      pop: '9',
      tile: 'town',
    });
    expect(foreign.skipped).toEqual([
      'Line 1: SVG and styles are not imported',
      'Line 3: the include "lib.txt" is not read',
      'Line 5: "what" is not understood',
    ]);
    expect(opened).toEqual([]);
  });

  test('negative and dotted places, levels and Traveller’s worlds are read', async () => {
    const negative = await imported('-01-02 hill\n0100 mountain white\n-01-02-01-02 railway');
    expect(negative.sheet.hex(at(2, 2)).terrain).toBe('mountain');
    expect(negative.sheet.sides('railway')).toHaveLength(2);
    expect(
      (await imported('100.100 hill\n102.100 hill\n100.100-102.100 road')).sheet.sides('road'),
    ).toHaveLength(2);
    const levels = await imported('0101 sea\n0102 sea\n010101 cave');
    expect(sizeOf(levels.sheet.bounds)).toEqual({ columns: 1, rows: 4 });
    expect(levels.sheet.hex(at(0, 3)).terrain).toBe('cave');
    expect((await imported('New Hope   0101  A788899-C  Ri')).sheet.hex(at(0, 0))).toMatchObject({
      label: 'New Hope',
      uwp: 'A788899-C',
    });
  });

  test('a cliff marks an edge, and a cave is in its mountain', async () => {
    const { foreign, sheet } = await imported(`${reported('textmapper-cliff-a.txt')}\n0301 mountain cave`);
    expect(row(sheet, 0, 'terrain')).toEqual(['hills', 'hills', 'mountain']);
    expect(row(sheet, 0, 'cover')).toEqual(['forest', 'forest', undefined]);
    expect(foreign.skipped.at(-1)).toContain('Hexes with cliffs');
  });

  test('options swap the parity and turn the hexes, wherever they stand', async () => {
    const layoutOf = async (text) => (await imported(text)).sheet.layout;
    const swapped = reported('textmapper-option-a.txt');
    expect(await layoutOf(swapped)).toEqual({ orientation: 'flat', parity: 'even' });
    expect(await layoutOf(`${swapped}\noption horizontal`)).toEqual({
      orientation: 'pointy',
      parity: 'even',
    });
    // Odd rows are drawn half a hex to the left, so row 02 is the one to the right.
    const note = '```text-mapper\noption horizontal\noption global\n0201 sea\n0202 sea\n020101 cave\n```\n';
    const { foreign, sheet } = await imported(note);
    expect(sheet.layout).toEqual({ orientation: 'pointy', parity: 'odd' });
    expect(sheet.hex(at(0, 4)).terrain).toBe('cave');
    expect(foreign.skipped[0]).toBe('Line 3: the option "global" is not imported');
  });

  test('a river becomes one unbroken chain of hexsides', async () => {
    const { sheet } = await imported('0101 sea\n0909 sea\n0202-0705-0708 river');
    const ends = sheet.sides('river').flatMap((side) => endsOf(sheet.layout, side).map(cornerKey));
    expect(sheet.sides('river').length).toBeGreaterThan(10);
    expect(new Set(ends).size).toBe(sheet.sides('river').length + 1);
    expect(ends.filter((end) => ends.indexOf(end) === ends.lastIndexOf(end))).toHaveLength(2);
  });

  test('letters that are not UTF-8 are refused in a label, and do no harm in a comment', async () => {
    await expect(imported(Buffer.from('# Jörg\n0000 town "Köln"', 'latin1'))).rejects.toThrow(
      'line 2: it has letters that are not in UTF-8',
    );
    const { sheet } = await imported(Buffer.from('# Jörg\n0000 town "Ulm"', 'latin1'));
    expect(sheet.hex(at(0, 0)).name).toBe('Ulm');
  });

  test.each([
    ['0101 sea\n0102 forest "Old W', 'line 2: it is cut off'],
    ['0101 sea\n01', 'line 2: it is cut off'],
    ['0101 empty\ninclude gridmapper.txt', 'square grid'],
    ['option map-type dungeon\n0101 empty', 'line 1: its map type is "dungeon"'],
    ['```text-mapper\n0101 sea\n```\n```text-mapper\n0101 hill\n```', 'line 4: a second map begins'],
    ['01.01 sea\n999.01 sea', 'line 2: its hex takes the map past the limit'],
    ['200.01 sea\n01.01 sea\n400.01 sea', '400×1 hexes is past the limit'],
    ['Dear Sir,\nhello', 'no hexes were found'],
  ])('a bad map is refused, with the cause (%#)', async (content, cause) => {
    await expect(imported(content)).rejects.toThrow(cause);
  });
});

test('our JSON lists the members that it does not know', async () => {
  const { foreign } = await imported(
    '{"format":1,"terrains":[],"columns":1,"rows":1,"orientation":"flat","parity":"odd","hexes":{},"side":{}}',
  );
  expect(foreign.skipped).toEqual(['The member "side" is not imported']);
});

test('a damaged file gives a map or a clear error, never a crash', async () => {
  const files = [
    tmx(
      `${TILES}${layer('1,1,2,4,0,0')}<objectgroup><object name="a" x="9" y="9"><polygon points="0,0 1,1"/></object></objectgroup>`,
    ),
    packed('zstd', zstd(20, 4)),
    'Xv, Xv, Xv\nXv, 1 Hh^Fp, Xv\nXv, Xv, Xv\n',
    '0101 town "Ulm" a="b"\n0303 sea\n0101-0303 river "R"\n01.01-03.03 road\n',
    '{"format":1,"terrains":[],"columns":2,"rows":2,"orientation":"flat","parity":"odd","hexes":{"0101":{"cover":"marsh"}},"sides":{"0000":{"road":"S"}}}',
  ];
  const damage = fc.tuple(
    fc.nat(),
    fc.nat(3),
    fc.constantFrom('', '-', '9', '"', ',', '\n', '.', 'e9', '<', 'x'),
  );
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...files), damage, async (file, [where, length, text]) => {
      const start = where % file.length;
      const error = await imported(file.slice(0, start) + text + file.slice(start + length)).then(
        () => new BadInput('none'),
        (thrown) => thrown,
      );
      expect(error).toBeInstanceOf(BadInput);
    }),
    { numRuns: 600 },
  );
});
