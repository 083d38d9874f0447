import { createCanvas, loadImage } from '@napi-rs/canvas';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import {
  added,
  basic,
  board,
  element,
  fordModule,
  grid,
  layer,
  mapWindow,
  png,
  prototype,
  savedGame,
  slot,
  stack,
  vmod,
} from '../../../../../tests/support/vassal.ts';
import { openModule } from '../../commands/import.ts';
import { placeName, pointName } from '../../rules/places.ts';
import { readModule } from './read.ts';
import { addedBy } from './traits.ts';

const lying = (table, { pieces }) =>
  pieces.map(({ kind, place, ...how }) => [
    table.kinds.find(({ id }) => id === kind).name,
    place.hand ?? placeName(table.boards, place),
    how,
  ]);

async function colourAt({ pictures }, id, x, y) {
  const image = await loadImage(pictures.find((picture) => picture.id === id).bytes);
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return [...context.getImageData(x, y, 1, 1).data];
}

describe('a whole module', async () => {
  const opened = await openModule(fordModule());
  const table = opened.level;

  test('has its sides, board, dice, chart and deck, at a scale that makes counters 15 mm', () => {
    expect(table).toMatchObject({
      name: 'Ford',
      sides: [{ name: 'Red', colour: '#b3372b' }, { name: 'Blue' }],
      referee: true,
      boards: [{ name: 'Valley', width: 150, height: 100, grid: { dx: 15, dy: 17.5 } }, { type: 'tray' }],
      dice: [{ name: 'Combat', count: 2, faces: 10 }],
      charts: [{ name: 'Terrain', picture: { width: 75, height: 50 } }],
      markers: [{ name: 'Highlight' }, { name: 'Shaken' }],
      piles: [
        { name: 'Events', type: 'deck', ordered: true, contents: [{ kind: 'piece-4' }, { kind: 'piece-3' }] },
      ],
    });
    expect(
      table.kinds.map(({ name, side, width, faces, endless }) => [name, side, width, faces.length, endless]),
    ).toEqual([
      ['1/2 Foot; Guards', 'side-1', 15, 2, undefined],
      ['Hussars', 'side-2', 15, 1, true],
      ['Rain', undefined, 45, 1, undefined],
      ['Fog', undefined, 45, 1, undefined],
    ]);
    expect(opened.pieces).toBe(5);
  });

  test('keeps its pictures, and draws backs and SVGs', async () => {
    const [foot, horse] = table.kinds;
    expect(await colourAt(opened, foot.faces[0].picture, 59, 59)).toEqual([200, 60, 40, 255]);
    expect(await colourAt(opened, foot.faces[1].picture, 59, 59)).toEqual([120, 30, 20, 255]);
    expect(await colourAt(opened, horse.faces[0].picture, 150, 280)).toEqual([0x22, 0x55, 0xaa, 255]);
    expect(await colourAt(opened, table.piles[0].back.picture, 0, 0)).toEqual([30, 70, 50, 255]);
  });

  test('has its saved set-up and its own', () => {
    expect(table.setups.map(({ name }) => name)).toEqual(['Dawn', 'Start']);
    expect(lying(table, table.setups[0])).toEqual([
      ['Hussars', 'Beside the board', {}],
      ['Hussars', '0201', { angle: 120, label: 'Lt/Col', cover: 'hidden', keeper: 'side-2' }],
      ['1/2 Foot; Guards', '0201', { face: 1, markers: ['marker-2'] }],
      ['Fog', 'side-2', {}],
    ]);
    expect(table.setups[0].piles).toEqual([{ pile: 'pile-1', contents: [{ kind: 'piece-3', count: 1 }] }]);
    // The fourth column is shoved down: 30 + 3 × 60 pixels across, and 35 + 2.5 × 70 down.
    expect(table.setups[1].pieces.map(({ place }) => [place.x, place.y])).toEqual([
      [52.5, 52.5],
      [52.5, 52.5],
    ]);
  });

  test('lists what is left out', () => {
    expect(opened.warnings).toEqual([
      expect.stringContaining('"triggers and commands"'),
      expect.stringContaining('"ford.Weather"'),
    ]);
  });
});

// Worked by hand from VASSAL's numbering, on a board of 600 by 400 pixels.
const HEXES = { dx: 60, dy: 70, x0: 30, y0: 35 };
test.each([
  ['Hex', HEXES, {}, [90, 70], '0202'],
  ['Hex', HEXES, { stagger: false, hOff: 0, vOff: 10, sep: '.', first: 'V' }, [90, 140], '11.01'],
  ['Hex', { ...HEXES, x0: 90, y0: 105 }, { hOff: 5, vOff: 5 }, [30, 70], '0405'],
  ['Hex', HEXES, { hType: 'A', hOff: 25, vLeading: 0 }, [150, 35], 'BB1'],
  ['Hex', HEXES, { hDescend: true, vDescend: true }, [90, 140], '0906'],
  ['Hex', { ...HEXES, sideways: true }, { hType: 'A', hOff: 0, stagger: false }, [210, 90], 'B03'],
  ['Hex', { ...HEXES, sideways: true }, { hDescend: true }, [210, 90], '0207'],
  [
    'Hex',
    { ...HEXES, sideways: true },
    { vDescend: true, locationFormat: '$row$-$column$' },
    [210, 90],
    '04-07',
  ],
  [
    'Square',
    { dx: 50, dy: 40, x0: 25, y0: 20 },
    { hType: 'A', hOff: 0, vDescend: true, vLeading: 0 },
    [125, 60],
    'C10',
  ],
])('%s grid %o numbered %o calls %o %s', (shape, lattice, numbering, [x, y], name) => {
  const { table } = readModule(
    vmod([mapWindow({}, [board({ width: 600, height: 400 }, grid(shape, lattice, numbering))])]),
  );
  expect(pointName(table.boards[0], { x: x / 4, y: y / 4 })).toBe(name);
});

test('zones and named points name their places, and boards may lie side by side and upside down', async () => {
  const zone = (attributes, ...parts) =>
    element('module.map.boardPicker.board.mapgrid.Zone', attributes, ...parts);
  const town = element('module.map.boardPicker.board.Region', { name: 'Metz', originx: 300, originy: 100 });
  const zones = element(
    'module.map.boardPicker.board.ZonedGrid',
    {},
    grid('Hex', HEXES, {}),
    zone({ name: 'Reserve', path: '0,0;100,0;100,100;0,100' }),
    zone(
      { name: 'East', path: '200,0;400,0;400,200;200,200' },
      element('module.map.boardPicker.board.RegionGrid', {}, town),
    ),
  );
  const boards = ['A', 'B'].map((name) => board({ name, width: 600, height: 400 }, zones));
  const at = (x, y) => added([basic('', 'Unit', `Map0;${x};${y}`)], x);
  const { level: table } = await openModule(
    vmod(
      [
        mapWindow(
          {},
          boards,
          stack({ owningBoard: 'B', useGridLocation: true, location: 'Metz' }, slot(basic('', 'Unit'))),
        ),
        element('module.PredefinedSetup', { name: 'Both', file: 'a.vsav' }),
      ],
      {
        'a.vsav': savedGame(at(50, 50), at(900, 300), at(1150, 350), 'Map0BoardPicker\tA\t0\t0\tB/rev\t1\t0'),
      },
      'buildFile',
    ),
  );
  expect(table.setups.map((setup) => [setup.name, ...lying(table, setup).map(([, place]) => place)])).toEqual(
    [
      ['Both', 'Reserve', 'Metz on B', 'Reserve on B'],
      ['B', 'Metz on B'],
    ],
  );
});

test('a chain of traits is read as it was written, whatever its fields hold', () => {
  const inner = added([['mark;a/b'], basic('x.png', 'Inner')]);
  const traits = [
    ['label;a\tb', 'c\t'],
    ...Array.from({ length: 40 }, (_, at) => [`mark;${at}`, '']),
    [`placemark;${inner}`, 'x/y'],
    basic('a.png', 'A'),
  ];
  expect(addedBy(added(traits)).traits.map(({ name, type, state }) => [`${name};${type}`, state])).toEqual(
    traits,
  );
});

test('a layer that is always on is part of the face, and one that waits on an expression is not', async () => {
  const badge = [
    layer('Badge', ['badge.png'], { always: true, x: 20 }),
    layer('Out', ['veil.png'], { always: true, only: 'IsOut' }),
  ];
  const opened = await openModule(
    vmod([prototype('Unit', ...badge), slot(['prototype;Unit'], basic('a', 'Old'))], {
      'images/a.gif': png(60, 60),
      'images/badge.png': png(10, 10, [0, 0, 255, 255]),
      'images/veil.png': png(60, 60, [0, 0, 0, 255]),
    }),
  );
  const [{ picture }, ...others] = opened.level.kinds[0].faces;
  expect([await colourAt(opened, picture, 50, 30), await colourAt(opened, picture, 30, 30), others]).toEqual([
    [0, 0, 255, 255],
    [200, 60, 40, 255],
    [],
  ]);
});

test('what is missing or unreadable is named, and the rest opens', async () => {
  const { level: table, warnings } = await openModule(
    vmod(
      [
        slot(['prototype;Gone'], basic('gone.png', 'A')),
        slot(basic('bad.png', 'B')),
        slot(basic('cut.svg', 'C')),
        element('widget.PieceSlot', { entryName: 'D' }, 'rubbish'),
        ...['lost', 'new'].map((name) => element('module.PredefinedSetup', { name, file: `${name}.vsav` })),
      ],
      {
        'images/bad.png': Buffer.from('text'),
        'images/cut.svg': Buffer.from('<svg width="9" height="9"><g'),
        'new.vsav': zipSync({ savedGame: Buffer.from('!VOXZ') }),
      },
    ),
  );
  expect(table.kinds.map(({ faces }) => faces)).toEqual(['A', 'B', 'C'].map((name) => [{ name }]));
  expect(warnings).toEqual(
    [
      /prototypes.*"Gone"/,
      /not in the module: "gone.png"/,
      /not a PNG.*"bad.png"/,
      /damaged.*"D"/,
      /not in the module: "lost"/,
      /newer.*"new"/,
      /could not be drawn.*"cut.svg"/,
    ].map((words) => expect.stringMatching(words)),
  );
});

/** The list at a zip's end says that its first file has this size. */
function claiming(size, zip) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(size, bytes.indexOf('PK\u0001\u0002') + 24);
  return bytes;
}
const doubling = Array.from({ length: 40 }, (_, at) =>
  prototype(`p${at}`, ['mark;a'], [`prototype;p${at + 1}`], [`prototype;p${at + 1}`]),
);

test.each([
  ['text', Buffer.from('hello'), /not a VASSAL module/],
  ['cut off', fordModule().subarray(0, 3000), /cut off or damaged/],
  ['a saved game', savedGame(), /saved game or a log/],
  ['a download', zipSync({ 'game/ford.vmod': fordModule() }), /inside it, as "game\/ford.vmod"/],
  [
    'broken XML',
    zipSync({ buildFile: Buffer.from('<VASSAL.build.GameModule>\n<a></b>') }),
    /^buildFile: line 2: it is damaged/,
  ],
  ['an extension', zipSync({ buildFile: Buffer.from(element('module.ModuleExtension')) }), /extension/],
  ['too large', claiming(2 ** 31, vmod([])), /unpacked, it is larger than the limit of 64 MB/],
  ['larger than it says', claiming(100, vmod([' '.repeat(5e6)])), /"buildFile.xml" in it is damaged/],
  [
    'circular',
    vmod([prototype('a', ['prototype;a']), slot(['prototype;a'], basic('', 'A'))]),
    /"a" is made of itself/,
  ],
  ['doubling', vmod([...doubling, slot(['prototype;p0'], basic('', 'A'))]), /more than 500/],
])('a module that is %s is refused with its fault', (_, bytes, fault) => {
  expect(() => readModule(bytes)).toThrow(fault);
});
