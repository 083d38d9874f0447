// Every fact here is common knowledge, and none was read from the atlas.
import { describe, expect, test } from 'vitest';
import { atlas } from '../../../../tests/drivers/atlas.ts';
import {
  canWalk,
  flowsPast,
  hexAtPlace,
  hexesWith,
  isLand,
  RIVERS,
  terrainAt,
} from '../../../../tests/support/geography.ts';
import { contains, distance, hexesBeside, hexesIn, sideKey } from '../../../kits/hex/index.ts';
import { FEATURES } from '../../document/fields.ts';
import { setBounds, setTitle } from '../../document/meta.ts';
import { setField } from '../../document/patch.ts';
import { sheetOfPlan } from '../../document/plan-sheet.ts';
import { createMap } from '../../document/plan.ts';
import { hideAllHexes, keepSecret } from '../../document/edits/secrets.ts';
import { shownRecords } from '../../document/shown.ts';
import { realmOutlines } from '../../document/realms.ts';
import { frameOf } from '../globe.ts';
import { planFromGeography } from './from-geography.ts';
import { growingMapOf } from './growing-map.ts';
import { growthOf } from './growth.ts';
import { INFERRED, PARTS } from './parts.ts';

async function build(where, km, columns, rows, { files, ...more } = {}) {
  const place = typeof where === 'string' ? (await atlas.find(where)).exact[0] : undefined;
  const order = { centre: place?.centre ?? where, km, columns, rows, place, ...more };
  const made = await planFromGeography(order, files, await atlas.extract(frameOf(order)));
  return { ...made, sheet: sheetOfPlan(made.plan) };
}
const at = (sheet, place) => sheet.hex(hexAtPlace(sheet, place));
const all = (sheet, field) => hexesWith(sheet, field).map((hex) => sheet.hex(hex)[field]);
/** The town of that name, if it is within a hex of the place. */
function townAt(sheet, name, place) {
  const hex = hexesWith(sheet, 'name').find((each) => sheet.hex(each).name === name);
  return hex && distance(sheet.layout, hex, hexAtPlace(sheet, place)) <= 1 ? sheet.hex(hex) : undefined;
}
const [SEOUL, PYONGYANG] = [
  [126.98, 37.57],
  [125.75, 39.03],
];

test('Korea has its ranges, its capitals and the border between them', async () => {
  const { sheet, plan, warnings } = await build('Korea', 20, 45, 58);
  expect([plan.title, warnings]).toEqual(['Korea', []]);
  expect(townAt(sheet, 'Seoul', SEOUL)).toMatchObject({ settlement: 'capital', realm: 'South Korea' });
  expect(townAt(sheet, 'Pyongyang', PYONGYANG)).toMatchObject({
    settlement: 'capital',
    realm: 'North Korea',
  });
  expect(townAt(sheet, 'Busan', [129.05, 35.15]).settlement).toBe('city');
  // Seoraksan, Jirisan and Myohyangsan; then the plains of Honam and Pyongyang.
  expect(
    [
      [128.45, 38.1],
      [127.7, 35.35],
      [126.33, 40.02],
      [126.85, 35.85],
      [125.5, 39.1],
    ].map((place) => terrainAt(sheet, place)),
  ).toEqual(['mountain', 'mountain', 'mountain', 'plain', 'plain']);
  expect(
    [({ border }) => !border, ({ road }) => road].map((open) => canWalk(sheet, SEOUL, PYONGYANG, open)),
  ).toEqual([false, true]);
  expect(new Set(sheet.sides('border').map(sideKey))).toEqual(new Set(realmOutlines(sheet).map(sideKey)));
  expect(new Set(sheet.realms.map(({ colour }) => colour)).size).toBe(sheet.realms.length);
  expect(all(sheet, 'label')).toEqual(expect.arrayContaining(['Yellow Sea', 'R. Yalu', 'Taebaek Mountains']));
});

test('the Ardennes has its hills, the Meuse and its towns, and says that the hexes are finer than the data', async () => {
  const { sheet, warnings } = await build('the Ardennes', 3, 60, 50);
  const [liege, namur, bastogne, sedan] = [
    [5.57, 50.63],
    [4.87, 50.47],
    [5.72, 50],
    [4.94, 49.7],
  ];
  for (const [name, place] of Object.entries({ Liège: liege, Namur: namur, Bastogne: bastogne }))
    expect(townAt(sheet, name, place)?.realm, name).toBe('Belgium');
  expect([terrainAt(sheet, [5.75, 50.25]), terrainAt(sheet, [5.1, 50.7])]).toEqual(['hills', 'plain']);
  expect(new Set(all(sheet, 'terrain'))).toEqual(new Set(['plain', 'hills']));
  expect(flowsPast(sheet, [sedan, namur, liege], { toTheSea: false })).toBe(true);
  expect(all(sheet, 'label')).toContain('R. Meuse');
  expect([at(sheet, sedan).realm, at(sheet, [6.1, 49.8]).realm]).toEqual(['France', 'Luxembourg']);
  expect(warnings).toEqual([expect.stringMatching(/finer than the data.*heights to about 3.7 km/)]);
});

describe.each([5, 20, 60])('on hexes of %i km', (km) => {
  test.each([
    ['Mont Blanc', [6.87, 45.83], { terrain: 'mountain' }],
    ['Berlin', [13.4, 52.52], { terrain: 'plain', name: 'Berlin', settlement: 'capital', realm: 'Germany' }],
    ['Everest', [86.93, 27.99], { terrain: 'mountain' }],
    ['the Caspian', [51, 41.5], { terrain: 'sea' }],
    ['the Sahara', [12, 18], { terrain: 'desert', realm: 'Niger' }],
    ['Lake Victoria', [33, -1.2], { terrain: 'lake' }],
    ['the Highveld, which is high but flat', [26.5, -27.8], { terrain: 'plain', realm: 'South Africa' }],
    ['Lesotho', [28.4, -29.5], { realm: 'Lesotho' }],
    [
      'the Llano Estacado, which is high but flat',
      [-102.5, 34.2],
      { terrain: expect.stringMatching(/plain|desert/) },
    ],
    ['Lake Superior', [-87.3, 47.7], { terrain: 'lake' }],
    ['Aconcagua', [-70.01, -32.65], { terrain: 'mountain' }],
    ['the Amazon', [-66, -5.5], { cover: 'forest', realm: 'Brazil' }],
    ['the Simpson Desert', [137, -25], { terrain: 'desert', realm: 'Australia' }],
    ['Greenland', [-40, 73], { terrain: 'ice' }],
    ['the South Pole', [0, -90], { terrain: 'ice' }],
    ['the North Pole', [0, 90], { terrain: 'sea' }],
    ['Chukotka, on the date line', [180, 67.5], { realm: 'Russia' }],
  ])('%s', async (_name, place, fields) => {
    expect(at((await build(place, km, 5, 5)).sheet, place)).toMatchObject(fields);
  });
});

test('Fiji lies across the date line, with no seam and nothing smeared along it', async () => {
  const { sheet } = await build('Fiji', 8, 70, 50);
  expect(townAt(sheet, 'Suva', [178.44, -18.14])).toMatchObject({ settlement: 'capital', realm: 'Fiji' });
  // Fiji has 18,300 km² of land, and a hex 55.4.
  expect((all(sheet, 'realm').length * 55.4) / 18_300).toBeCloseTo(1, 0.8);
  const taveuni = (await build([180, -16.85], 2, 25, 25)).sheet;
  expect(canWalk(taveuni, [179.95, -16.93], [-179.91, -16.78], ({ strait }) => !strait)).toBe(true);
  expect(taveuni.sides('strait')).toEqual([]);
});

test('great rivers are unbroken down to the sea, across the edges of pieces', async () => {
  const { sheet } = await build([14, 50], 40, 70, 40);
  expect(Object.keys(RIVERS).filter((name) => !flowsPast(sheet, RIVERS[name]))).toEqual([]);
  expect(
    flowsPast((await build([31.5, 27.5], 10, 40, 95)).sheet, [
      [32.9, 24.1],
      [32.64, 25.7],
      [31.23, 30.05],
    ]),
  ).toBe(true);
});

test.each([
  ['Gibraltar', [-5.5, 37.3], [-5.2, 34.6]],
  ['Messina', [16.3, 39.4], [14.3, 37.5]],
  ['the Bosporus', [27.3, 41.4], [30.3, 40]],
  ['the Sound', [11.8, 55.5], [13.8, 56]],
  ['Dover', [0.3, 51.1], [2.6, 50.3]],
])('no land bridges a narrow sea: %s', async (_name, a, b) => {
  for (const km of [9, 24, 38, 52, 70]) {
    const size = km < 10 ? 41 : km < 50 ? 17 : 13;
    const { sheet } = await build([(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], km, size, size, {
      leaveOut: INFERRED,
    });
    expect(
      canWalk(sheet, a, b, ({ strait }) => !strait),
      `${km} km`,
    ).toBe(false);
  }
});

test('towns thin out with the scale, but the one that was asked for stays', async () => {
  const names = async (where, km) => all((await build(where, km, 15, 15)).sheet, 'name');
  expect(await names([5.72, 50], 40)).toEqual(expect.arrayContaining(['Paris', 'Brussels']));
  expect(await names([5.72, 50], 40)).not.toContain('Bastogne');
  expect(await names('Bastogne', 40)).toContain('Bastogne');
  expect((await names('Bastogne', 3)).filter((name) => name === 'Bastogne')).toHaveLength(1);
  // Malta is smaller than the hex, and its capital must not move to Sicily.
  expect(townAt((await build([14, 37], 45, 9, 9)).sheet, 'Valletta', [14.51, 35.9]).realm).toBe('Malta');
});

test('what is inferred is named in the caption, and every part can be left out', async () => {
  const florida = await build([-81, 26.5], 15, 20, 24);
  expect(at(florida.sheet, [-80.8, 25.7]).cover).toBe('marsh');
  expect(florida.sheet.caption).toMatch(/^Inferred, not surveyed: roads.*marsh\. .*GeoNames/);
  const surveyed = await build('Korea', 20, 30, 30, { leaveOut: INFERRED });
  expect([surveyed.inferred, surveyed.sheet.sides('road'), all(surveyed.sheet, 'cover')]).toEqual([
    [],
    [],
    [],
  ]);
  expect(surveyed.sheet.caption).not.toContain('Inferred');
  const bare = await build('Korea', 20, 30, 30, { leaveOut: PARTS });
  expect(bare.plan.variants[0]).toMatchObject({ hexes: [], sides: [] });
  expect(new Set(all(bare.sheet, 'terrain'))).toEqual(new Set(['sea', 'lake', 'plain']));
});

test('a maker’s own heights replace the atlas’s where they reach, and a high plain is no range', async () => {
  const heights = { stepKm: 0.1, at: (longitude) => (longitude < 8 ? 2000 : undefined) };
  const { sheet, warnings } = await build([8, 46.5], 4, 21, 9, { files: { heights } });
  expect([terrainAt(sheet, [7.7, 46.5]), terrainAt(sheet, [8.1, 46.55])]).toEqual(['plain', 'mountain']);
  expect(warnings).toContainEqual(expect.stringMatching(/cover \d+ of the \d+ land hexes/));
});

test('the preview’s sheet is that of the map', async () => {
  const { sheet, plan } = await build('Seoul', 20, 14, 14);
  const made = createMap(plan).sheet('variant-1');
  const contents = (each) => [
    each.realms,
    [...hexesIn(each.bounds)].map((hex) => each.hex(hex)),
    FEATURES.map((feature) => new Map(each.sides(feature).map((side) => [sideKey(side), each.side(side)]))),
  ];
  expect(contents(sheet)).toEqual(contents(made));
});

describe('growing', () => {
  async function grow(map, bounds, withTowns = true) {
    const growing = growingMapOf(map, bounds, 'variant-1', withTowns);
    map.apply([...setBounds(bounds), ...(await growthOf(growing, await atlas.extract(growing.frame)))]);
    return map.sheet('variant-1');
  }
  const NORTHWARDS = { left: -8, top: -14, right: 17, bottom: 11 };
  const southKorea = async (more) => createMap((await build([127.3, 36.8], 20, 12, 12, more)).plan);

  test('fills the new hexes, joins them to the old, and changes none of those', async () => {
    const map = await southKorea();
    map.apply([setField('base', { x: 5, y: 0 }, 'terrain', 'lake')]);
    const old = map.meta.bounds;
    const before = [...hexesIn(old)].map((hex) => map.sheet('variant-1').hex(hex));
    const sheet = await grow(map, NORTHWARDS);
    expect([...hexesIn(old)].map((hex) => sheet.hex(hex))).toEqual(before);
    expect(hexesWith(sheet, 'terrain')).toHaveLength(26 * 26);
    expect(townAt(sheet, 'Pyongyang', PYONGYANG)).toMatchObject({ realm: 'North Korea' });
    expect(terrainAt(sheet, [128.45, 38.1])).toBe('mountain');
    expect(
      [({ border }) => !border, ({ road }) => road].map((open) => canWalk(sheet, SEOUL, PYONGYANG, open)),
    ).toEqual([false, true]);
    expect(
      sheet
        .sides('road')
        .filter((side) =>
          hexesBeside(sheet.layout, side).some((hex) => !contains(old, hex) && !isLand(sheet, hex)),
        ),
    ).toEqual([]);
    expect(new Set(all(sheet, 'name')).size).toBe(all(sheet, 'name').length);
    expect(sheet.caption.match(/Inferred|GeoNames/g)).toHaveLength(2);
  });

  test('leaves out what the map was made without, and today’s towns if it is asked to', async () => {
    const plain = await grow(await southKorea({ leaveOut: ['forest', 'countries', 'roads'] }), NORTHWARDS);
    expect([all(plain, 'cover').includes('forest'), all(plain, 'realm'), plain.sides('road')]).toEqual([
      false,
      [],
      [],
    ]);
    expect(all(plain, 'name')).toContain('Pyongyang');
    expect(all(await grow(await southKorea(), NORTHWARDS, false), 'name')).not.toContain('Pyongyang');
  });

  test('lays no road to a secret settlement', async () => {
    const [plain, withLair] = [await southKorea(), await southKorea()];
    const sheet = plain.sheet('variant-1');
    const edge = [...hexesIn(sheet.bounds)].filter((hex) => hex.y === 0 && isLand(sheet, hex));
    for (const hex of edge.filter((each) => !sheet.hex(each).settlement))
      withLair.apply([
        ...keepSecret(withLair, 'variant-1', hex, 'settlement', true),
        setField('variant-1', hex, 'settlement', 'city'),
      ]);
    for (const map of [plain, withLair]) await grow(map, NORTHWARDS);
    expect(shownRecords(withLair)).toEqual(shownRecords(plain));
  });

  test('tells the players nothing of where a hidden map lies, or of what it gains', async () => {
    const seen = [];
    for (const map of [await southKorea(), createMap((await build([31, 27], 20, 12, 12)).plan)]) {
      map.apply([...setTitle('Somewhere'), ...hideAllHexes(map, true)]);
      await grow(map, NORTHWARDS);
      seen.push(shownRecords(map));
    }
    expect(seen[0]).toEqual(seen[1]);
    expect(JSON.stringify(seen[0])).toMatch(/may be inferred\. .*GeoNames/);
  });

  test('brings back what was cropped as it was', async () => {
    const map = await southKorea();
    const { bounds } = map.meta;
    map.apply([setField('base', { x: 11, y: 5 }, 'terrain', 'lake'), ...setBounds({ ...bounds, right: 8 })]);
    expect((await grow(map, { ...bounds, right: 13 })).hex({ x: 11, y: 5 }).terrain).toBe('lake');
  });
});
