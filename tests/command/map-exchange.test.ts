import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { boundsOfSize, DIRECTIONS, hexesIn, sideOf } from '../../src/kits/hex/index.ts';
import { readHexmap, writeHexmap } from '../../src/maps/document/hexmap-file.ts';
import { createMap } from '../../src/maps/document/plan.ts';
import { WRITERS } from '../../src/maps/formats/export.ts';
import { pastimery } from '../support/command.ts';
import { imported, tmx } from '../support/foreign-maps.ts';
import { at, contentOf, ISLAND } from '../support/maps.ts';

const root = mkdtempSync(join(tmpdir(), 'pastimery-exchange-'));
afterAll(() => rmSync(root, { recursive: true }));

function scratch() {
  const folder = mkdtempSync(join(root, 'case-'));
  return (name = '') => join(folder, name);
}

/** Skips the test where Tiled is absent, except in CI, where that is a failure. */
function run(context, program, ...words) {
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', HOME: root, XDG_RUNTIME_DIR: root };
  const { error, status, stderr } = spawnSync(program, words, { env, encoding: 'utf8', timeout: 60_000 });
  if (error?.code === 'ENOENT' && !process.env.CI) context.skip(`Tiled's ${program} is not installed`);
  expect({ error, status, stderr }).toMatchObject({ error: undefined, status: 0 });
}

/** Tiled's own picture of a map, as a function from a pixel to its colour. */
function rendered(context, file) {
  run(context, 'tmxrasterizer', file, `${file}.ppm`);
  const bytes = readFileSync(`${file}.ppm`);
  const [head, width] = /^P6\s(\d+) \d+\s255\s/.exec(bytes.toString('latin1', 0, 30));
  return (x, y) => {
    const start = head.length + 3 * (Math.floor(y) * Number(width) + Math.floor(x));
    return `#${bytes.toString('hex', start, start + 3)}`;
  };
}

test('map import finds the tileset, takes --tile, and reports', () => {
  const path = scratch();
  mkdirSync(path('maps'));
  writeFileSync(path('set.tsx'), '<tileset name="set"><tile id="0" type="ocean"/></tileset>');
  writeFileSync(
    path('maps/bay.tmx'),
    tmx(
      '<tileset firstgid="1" source="../set.tsx"/><imagelayer name="Sky"/><layer><data encoding="csv">1,1,2,0,0,0</data></layer>',
    ),
  );
  const words = ['map', 'import', path('maps/bay.tmx'), '-o', path('bay.hexmap'), '--json'];
  expect(JSON.parse(pastimery([...words, '--tile', 'set 1=hills+forest']).stdout)).toEqual({
    title: 'bay',
    columns: 3,
    rows: 2,
    orientation: 'flat',
    hexes: 3,
    variants: ['Main'],
    warnings: ['The image layer "Sky" is not imported'],
    tiles: [
      { name: 'ocean', count: 2, terrain: 'sea' },
      { name: 'set 1', count: 1, terrain: 'hills', cover: 'forest' },
    ],
    layers: [{ name: 'Layer', holds: 'tiles', count: 3, hidden: false, chosen: true }],
  });
  expect(
    readHexmap(readFileSync(path('bay.hexmap')))
      .sheet()
      .hex(at(2, 0)).terrain,
  ).toBe('hills');
});

test('map import chooses layers, and finds a template', () => {
  const words = ['map', 'import', 'tests/reported/tiled-template-a.tmx', '-o', scratch()('a.hexmap')];
  const { stdout } = pastimery([...words, '--layer', 'Places']);
  expect(stdout).toMatch(/16 +Ground \(tiles, left out\)\n +1 +Places \(objects\)/);
  const map = readHexmap(readFileSync(words[4]));
  expect(map.sheet(map.variants[0].id).hex(at(2, 1))).toEqual({
    settlement: 'village',
    name: 'Ashby',
    income: 2,
  });
  const { status, stderr } = pastimery([...words, '--skip-layer', 'Roads']);
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining('no layer called "Roads". There are: "Ground", "Places"'),
  ]);
});

test('a tile object lands on the hex where Tiled draws it, for every alignment', async (context) => {
  const path = scratch();
  const alignments = 'unspecified topleft top topright left center right bottomleft bottom bottomright'.split(
    ' ',
  );
  const colours = alignments.map((_, index) => Buffer.of(index + 1, 200, 0));
  const tilesets = alignments.map((alignment, index) => {
    writeFileSync(path(`${index}.ppm`), Buffer.concat([Buffer.from('P6 1 1 255\n'), colours[index]]));
    return `<tileset firstgid="${index + 1}" name="a" tilewidth="1" tileheight="1" columns="0" objectalignment="${alignment}">
      <tileoffset x="${index % 2}" y="0"/><tile id="0"><image width="1" height="1" source="${index}.ppm"/></tile></tileset>`;
  });
  // Each is stretched over several hexes, and some are mirrored or turned.
  const objects = alignments.map(
    (alignment, index) =>
      `<object name="${alignment}" gid="${index + 1 + (index % 4 === 1 ? 2 ** 31 : 0)}" x="${304 + 480 * index}" y="210" width="96" height="112" rotation="${index % 3 === 0 ? 180 : 0}"/>`,
  );
  const text = tmx(`${tilesets.join('')}<objectgroup>${objects.join('')}</objectgroup>`, {
    width: 210,
    height: 15,
  });
  writeFileSync(path('a.tmx'), text);
  const colourAt = rendered(context, path('a.tmx'));
  const { sheet } = await imported(text);
  const shown = [...hexesIn(sheet.bounds)].flatMap((hex) => {
    const { label } = sheet.hex(hex);
    const [x, y] = [16 + 24 * hex.x, 14 + 28 * hex.y + 14 * (hex.x & 1)];
    // Only the middle of the picture has it on all sides.
    const corners = [-1, 1].flatMap((across) => [-1, 1].map((down) => [x + 44 * across, y + 52 * down]));
    return label ? [[label, [...new Set(corners.map((corner) => colourAt(...corner)))]]] : [];
  });
  expect(Object.fromEntries(shown)).toEqual(
    Object.fromEntries(alignments.map((each, index) => [each, [`#${colours[index].toString('hex')}`]])),
  );
});

test('bad input is one line, status 2, and no file', () => {
  const path = scratch();
  const island = writeHexmap(createMap(ISLAND));
  for (const [words, input, cause] of [
    [['import', '-', '-o', path('a.hexmap')], tmx('').slice(0, -5), 'standard input: line 4: it is cut off'],
    [['import', '-', '-o', path('a.tmx')], '0101 sea', 'should end in .hexmap'],
    [['export', '-', '-o', path('a.doc')], island, 'should end in one of'],
    [['export', '-', '-o', path('a.tmj'), '--variant', '1066'], island, 'there is no variant "1066"'],
  ]) {
    const { status, stderr } = pastimery(['map'].concat(words), input);
    expect([status, stderr.trimEnd().split('\n')]).toEqual([2, [expect.stringContaining(cause)]]);
  }
  expect(readdirSync(path())).toEqual([]);
});

test.for([
  ['flat', 'tmx'],
  ['pointy', 'tmj'],
])(
  'Tiled shows a %s map exported as %s in its colours, and what it saves comes back whole',
  async ([orientation, format], context) => {
    const path = scratch();
    const awkward = { label: ' <two>\n& "lines" ', name: 'Bell\u0007', note: 'a\nb', share: 0.1, port: true };
    const variants = [
      ISLAND.variants[0],
      { ...ISLAND.variants[1], hexes: [...ISLAND.variants[1].hexes, [at(4, 3), awkward]] },
    ];
    const map = createMap({ ...ISLAND, layout: { orientation, parity: 'odd' }, variants });
    const file = path(`an île.${format}`);
    expect(pastimery(['map', 'export', '-', '--variant', '1805', '-o', file], writeHexmap(map)).status).toBe(
      0,
    );
    // The sea is in column 1 and row 1, which are not shifted once the map counts from its top left.
    const sea = orientation === 'flat' ? [48 + 32, 56 + 28] : [56 + 28, 48 + 32];
    expect(rendered(context, file)(...sea)).toBe('#a9cbdd');
    for (const [kind, saved] of [
      ['tmx', path('saved.tmx')],
      ['json', path('saved.tmj')],
    ]) {
      run(context, 'tiled', '--export-map', kind, file, saved);
      expect(contentOf((await imported(readFileSync(saved))).sheet)).toEqual(
        contentOf(map.sheet(map.variants[1].id)),
      );
    }
    expect(rendered(context, path('saved.tmx'))(...sea)).toBe('#a9cbdd');
  },
);

test.for(['flat', 'pointy'])(
  'a road tile turned or mirrored in a %s map comes back as Tiled shows it',
  async (orientation, context) => {
    const layout = { orientation, parity: 'odd' };
    const flat = orientation === 'flat';
    // Every fourth hex of one line, so that no two share a side, with each of the 16 sets of flags.
    const hexes = Array.from({ length: 16 }, (_, index) => (flat ? at(4 * index, 0) : at(0, 4 * index)));
    const map = createMap({
      title: '',
      layout,
      bounds: flat ? boundsOfSize(61, 1) : boundsOfSize(1, 61),
      variants: [{ name: 'A', sides: hexes.map((hex) => [sideOf(layout, hex, flat ? 1 : 0), 'road']) }],
    });
    const text = WRITERS.tmx(map.sheet(map.variants[0].id)).content.replace(
      /(?<=name="Roads".*\n)[^<]+/,
      (cells) => {
        const numbers = cells.split(',').map(Number);
        return numbers.map((_, cell) => (cell % 4 === 0 ? numbers[0] + (cell / 4) * 2 ** 28 : 0)).join(',');
      },
    );
    const file = scratch()('turned.tmx');
    writeFileSync(file, text);
    const colourAt = rendered(context, file);
    const { sheet } = await imported(text);
    const shown = hexes.map(({ x, y }) =>
      DIRECTIONS.filter((direction) => {
        const angle = ((direction * 60 + (flat ? 0 : 30)) * Math.PI) / 180;
        return (
          colourAt(
            48 * x + (flat ? 32 : 28) + 18 * Math.sin(angle),
            48 * y + (flat ? 28 : 32) - 18 * Math.cos(angle),
          ) === '#b0683a'
        );
      }),
    );
    expect(shown.flat()).toHaveLength(16);
    expect(
      hexes.map((hex) => DIRECTIONS.filter((direction) => sheet.side(sideOf(layout, hex, direction)).road)),
    ).toEqual(shown);
  },
);
