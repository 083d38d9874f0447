import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { imported, worldXml, wxx } from '../../../../tests/support/foreign-maps.ts';
import { at } from '../../../../tests/support/maps.ts';
import { readReference } from '../../../../tests/support/reference.ts';
import { hexesIn, hexId, sizeOf } from '../../../kits/hex/index.ts';
import { playersMap, shownRecords } from '../../document/shown.ts';
import { standingRecords } from '../../document/standing.ts';
import { writePlainJson } from '../plain-json.ts';

const real = (context, name) =>
  imported(Buffer.from(readReference(context, `more/worldographer/${name}.wxx`), 'latin1'));
const valuesOf = (sheet, field) =>
  Object.fromEntries(
    [...hexesIn(sheet.bounds)]
      .map((hex) => [hexId(sheet.bounds, hex), sheet.hex(hex)[field]])
      .filter(([, value]) => value !== undefined),
  );
const FARMS = [
  [1, 1],
  [1, 1],
  [1, 1],
];
const place = (x, y, level = 'WORLD') => `<location viewLevel="${level}" x="${x}" y="${y}"/>`;
const feature = (type, where, words = '', more = '') =>
  `<feature type="${type}" ${more}>${where}<label>${where}${words}</label></feature>`;

test.for([
  ['2017-1.77-1.0-merge-02', 'flat', 5, 3, { '0101': 'plain' }, { '0101': 'Circle' }],
  ['2017-1.77-1.0-rows-blank', 'pointy', 5, 3, {}, { '0101': 'Circle' }],
  [
    '2025-2.06-13x11-941577-layers',
    'flat',
    13,
    11,
    { '0000': 'desert', '0100': 'plain' },
    { '0000': 'Building Cathedral', '0100': 'Building Church', '0302': 'Building Cathedral' },
  ],
])(
  '%s, which Worldographer saved',
  async ([name, orientation, columns, rows, terrain, features], context) => {
    const { sheet } = await real(context, name);
    expect([sheet.layout, sizeOf(sheet.bounds)]).toEqual([
      { orientation, parity: 'odd' },
      { columns, rows },
    ]);
    expect([valuesOf(sheet, 'terrain'), valuesOf(sheet, 'feature')]).toEqual([terrain, features]);
  },
);

test('the churches of a map that Worldographer saved are symbols, and its circle is a label', async (context) => {
  const [{ sheet }, other] = [
    await real(context, '2025-2.06-13x11-941577-layers'),
    await real(context, '2017-1.77-1.0-merge-02'),
  ];
  expect([valuesOf(sheet, 'symbol'), valuesOf(sheet, 'label')]).toEqual([
    { '0000': 'church', '0100': 'church', '0302': 'church' },
    {},
  ]);
  expect([valuesOf(other.sheet, 'label'), other.foreign.skipped.join()]).toEqual([
    { '0101': 'Circle' },
    expect.stringMatching(/no symbol/),
  ]);
});

test.each([
  ['Military Castle', 'castle'],
  ['Building Watch Tower', 'tower'],
  ['Castle Ruined', 'ruin'],
  ['Classic/Resource Mines', 'mine'],
  ['Settlement Port City', undefined],
])('the feature %s is the symbol %s', async (type, symbol) => {
  const { sheet } = await imported(
    wxx(worldXml(FARMS, `<features>${feature(type, place(150, 150))}</features>`)),
  );
  expect(sheet.hex(at(0, 0)).symbol).toBe(symbol);
});

test('what is GM only is kept from the players, and what shares its hex is not', async () => {
  const here = place(150, 150);
  const inside = `<features>${feature('Tower', here, 'Old Tom')}${feature('Cave', here, 'Smugglers', 'isGMOnly="true"')}</features>
    <notes><note title="Gold">${place(150, 450)}</note></notes>`;
  const { map } = await imported(wxx(worldXml(FARMS, inside)));
  expect(JSON.stringify(standingRecords(map))).toMatch(/(?=.*Smugglers)(?=.*"cave")(?=.*Gold)/);
  expect(JSON.stringify(shownRecords(map))).toMatch(
    /^(?!.*(Smugglers|cave|Gold))(?=.*Old Tom)(?=.*"tower")/i,
  );
});

test('shapes become lines by their tags: rivers from corner to corner, and roads from centre to centre', async () => {
  const shape = (attributes, ...points) =>
    `<shape ${attributes}>${points.map(([x, y, more = '']) => `<p x="${x}" y="${y}" ${more}/>`).join('')}</shape>`;
  // Hex 0000 is 300 wide and high, with its corners at 75,0 and 225,0 and so on round.
  const shapes = [
    shape('type="Path" tags="river"', [75, 0, 'type="m"'], [225, 0], [300, 150]),
    shape('type="Path" tags="" strokeColor="0.0,0.0,1.0,1.0"', [75, 600], [225, 600]),
    shape('type="Path" tags="Roads, old"', [150, 150], [150, 450], [600, 150, 'type="m"'], [600, 450]),
    shape(
      'type="Path" tags="trail"',
      [150, 150],
      [600, 150, 'type="c" cx1="300" cy1="350" cx2="450" cy2="350"'],
    ),
    shape('type="Polygon" tags="border"', [525, 0], [675, 0], [750, 150], [675, 300], [525, 300], [450, 150]),
    shape('type="Path" tags="shipping" isGMOnly="true"', [150, 150], [150, 450]),
    shape('type="Path" tags="coast"', [150, 150], [150, 450]),
  ];
  const { sheet, foreign } = await imported(wxx(worldXml(FARMS, `<shapes>${shapes.join('')}</shapes>`)));
  expect(JSON.parse(writePlainJson(sheet)).sides).toEqual({
    '0000': { river: 'N,NE', road: 'S', trail: 'SE' },
    '0001': { river: 'S', road: 'N' },
    '0100': { border: 'NE', trail: 'NE,NW' },
    '0200': { road: 'S', border: 'N,NE,SE,S,SW,NW', trail: 'SW' },
    '0201': { road: 'N', border: 'N' },
  });
  expect(foreign.skipped).toEqual(
    [/Blue lines/, /GM only, left out/, /not tagged/].map((words) => expect.stringMatching(words)),
  );
  const endless = shape(
    'tags="road"',
    ...Array.from({ length: 400 }, (_, step) => [(step % 2) * 300_000, 0]),
  );
  await expect(imported(wxx(worldXml(FARMS, `<shapes>${endless}</shapes>`)))).rejects.toThrow(
    'past the limit of 300000 hexes',
  );
});

test('a file that holds no map is named', async () => {
  await expect(imported(readFileSync('tests/reported/map-other-format-a.wxx'))).rejects.toThrow(
    'it is a Worldographer file that holds no map',
  );
});

test.each([
  ['Classic/Flat Desert Rocky', 'desert', undefined],
  ['Flat Snowfields', 'snow', undefined],
  ['Flat Moss', 'plain', undefined],
  ['Flat Wetlands Jungle', 'plain', 'marsh'],
  ['Hills Forest Evergreen', 'hills', 'forest'],
  ['Mountain Volcano Dormant', 'mountain', undefined],
  ['Water Shoals', 'sea', undefined],
])('%s is %s', async (name, terrain, cover) => {
  const { sheet } = await imported(wxx(worldXml([[0]], '', { terrains: [name] })));
  expect(sheet.hex(at(0, 0))).toEqual({ terrain, cover, tile: name, elevation: 100 });
});

test('a hex has the terrain of its topmost visible layer, or else of a hidden one', async () => {
  const layers = ['Secret', 'Above Terrain', 'Terrain Land', 'Below All'].map(
    (name) => `<maplayer name="${name}" isVisible="${name !== 'Secret'}"/>`,
  );
  const paint = (layer, name, ...corners) =>
    `<mapLayer name="${layer}">${corners.map((corner) => `<terrainAndLocation name="${name}" location="${corner}"/>`).join('')}</mapLayer>`;
  const extra = `${layers.join('')}<extraTerrain>${paint('Secret', 'Mountains', '0,0', '225,450')}
    ${paint('Above Terrain', 'Hills', '0,300')}${paint('Below All', 'Water Sea', '225,150')}</extraTerrain>`;
  const file = wxx(worldXml([FARMS[0], [1, 0]], extra));
  const { sheet, foreign } = await imported(file);
  expect(valuesOf(sheet, 'terrain')).toEqual({
    '0000': 'plain',
    '0001': 'hills',
    '0100': 'plain',
    '0101': 'mountain',
  });
  expect(foreign.skipped).toContain('Terrain that another layer covers: 3');

  const some = await imported(file, { isChosen: (name) => name.includes('Above') || name.includes('Below') });
  expect(valuesOf(some.sheet, 'terrain')).toEqual({ '0001': 'hills', '0100': 'sea' });
  expect(some.foreign.layers.map(({ name, count, chosen }) => [name, count, chosen])).toEqual([
    ['Below All', 1, true],
    ['Terrain Land', 3, false],
    ['Above Terrain', 1, true],
    ['Secret', 2, false],
  ]);
});

test('features, labels and notes go to the hex under them, and the rest is listed', async () => {
  const inside = `<features>${feature('Settlement Village', place(375, 300), 'Brill')}
    ${feature('Classic/Settlement City', place(375, 300), 'Besançon', 'isGMOnly="true"')}
    ${feature('Settlement Ruins', place(150, 150))}${feature('Circle', place(900, 150))}
    ${feature('Circle', place(150, 150, 'KINGDOM'))}</features>
    <labels><label>${place(590, 480)}The\nWeald</label></labels>
    <shapes><shape tags="river"><p x="1" y="1"/></shape></shapes>
    <notes><note viewLevel="WORLD" x="150" y="450" title="Cave"><notetext><![CDATA[<html><body><p>A <b>troll</b>.</p><p>Salt &amp; gold&#33;</p></body></html>]]></notetext></note>
    <note title=""><notetext>Empty</notetext>${place(600, 150)}</note></notes>`;
  const { sheet, foreign } = await imported(wxx(worldXml(FARMS, inside)));
  expect(['settlement', 'name', 'label', 'feature', 'note'].map((field) => valuesOf(sheet, field))).toEqual([
    { '0100': 'city' },
    { '0100': 'Besançon' },
    { '0100': 'Brill', '0201': 'The Weald' },
    { '0000': 'Settlement Ruins', '0100': ['Settlement Village', 'Settlement City'] },
    { '0001': 'Cave: A troll. Salt & gold!', '0200': 'Empty' },
  ]);
  expect(
    ['symbol', 'secret:settlement', 'secret:feature', 'secret:label'].map((field) => valuesOf(sheet, field)),
  ).toEqual([{ '0000': 'ruin' }, { '0100': true }, { '0100': true }, {}]);
  expect(foreign.skipped).toEqual(
    [/GM only/, /beyond the edge/, /another level/, /shapes/].map((words) => expect.stringMatching(words)),
  );
});

test.each([
  [wxx(worldXml(FARMS)).subarray(0, -20), 'cut off'],
  [wxx(worldXml(FARMS).slice(0, -9)), 'cut off'],
  [wxx(worldXml(FARMS, '', { grid: 'SQUARE' })), '"SQUARE", not hexes'],
  [wxx(worldXml([[1, 1], [1]])), 'line 9: this column has 1 hexes, but the map has 2 rows'],
  [wxx(worldXml([[1, 7]])), 'line 7: the terrain "7" is not in'],
  [wxx(worldXml([Array(321).fill(1)])), 'past the limit of 320×320'],
  [gzipSync(worldXml(FARMS, ' '.repeat(33 << 20))), 'unpacked, it is larger than the limit of 32 MB'],
  [
    Buffer.from(worldXml([[1]], `<labels><label>${place(150, 150)}Mâcon</label></labels>`), 'latin1'),
    /line 9: .*UTF-8/,
  ],
])('fault %# is named', async (bytes, message) => {
  await expect(imported(bytes)).rejects.toThrow(message);
});

test('fog, GM-only terrain and a hidden layer’s terrain are hidden from players', async () => {
  const painted = (layer, location, more = '') =>
    `<mapLayer name="${layer}"><terrainAndLocation name="Mountains" location="${location}" ${more}/></mapLayer>`;
  const xml = worldXml(
    [
      [1, 0],
      [1, 0],
      [1, 1],
    ],
    `<maplayer name="Plots" isVisible="false"/><maplayer name="Above"/><maplayer name="Terrain Land"/>
    <extraTerrain>${painted('Above', '0,0')}${painted('Plots', '225,450')}${painted('Above', '450,0', 'gmOnly="true"')}</extraTerrain>`,
  );
  // The first column's two hexes are under fog: one is painted over, and the other blank.
  const fogged = xml.replace('1\t100\t0\t0', '1\t100\t0\t1').replace('0\t100\t0\t0', '0\t100\t0\t1');
  const { map, sheet, foreign } = await imported(wxx(fogged));
  expect(Object.keys(valuesOf(sheet, 'secret:hex')).toSorted()).toEqual(['0000', '0001', '0101', '0200']);
  expect(valuesOf(playersMap(map).sheet(), 'terrain')).toEqual({ '0100': 'plain', '0201': 'plain' });
  expect(foreign.skipped).toContainEqual(expect.stringMatching(/hidden from players here too: 4$/));
});
