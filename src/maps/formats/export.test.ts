import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { imported } from '../../../tests/support/foreign-maps.ts';
import { at, contentOf, ISLAND } from '../../../tests/support/maps.ts';
import { boundsOfSize, centreOf, sideOf } from '../../kits/hex/index.ts';
import { createMap } from '../document/plan.ts';
import { WRITERS } from './export.ts';

const sheetOf = (plan) => {
  const map = createMap(plan);
  return map.sheet(map.variants.at(-1).id);
};
const maybe = (values) => fc.option(values, { nil: undefined });
const text = fc.oneof(
  fc.string({ unit: 'binary', minLength: 1, maxLength: 5 }),
  fc.constantFrom(
    '<a b="&">]]>',
    ' two\nlines ',
    ' ',
    '\r\t\0',
    '007',
    'true',
    'pastimery',
    '__proto__',
    'river',
  ),
);
const scalar = fc.oneof(text, fc.boolean(), fc.integer(), fc.constantFrom(0.1, 1e21, -2.5e-7));
const own = fc.dictionary(
  text.filter((name) => !/@[012]$/.test(name)),
  fc.oneof(scalar, fc.array(scalar, { maxLength: 2 })),
  { maxKeys: 2 },
);

const plans = fc
  .record({
    left: fc.integer({ min: -3, max: 3 }),
    top: fc.integer({ min: -3, max: 3 }),
    columns: fc.integer({ min: 1, max: 4 }),
    rows: fc.integer({ min: 1, max: 4 }),
    layout: fc.record({
      orientation: fc.constantFrom('flat', 'pointy'),
      parity: fc.constantFrom('odd', 'even'),
    }),
  })
  .chain(({ left, top, columns, rows, layout }) => {
    const hex = fc.record({
      x: fc.integer({ min: left, max: left + columns - 1 }),
      y: fc.integer({ min: top, max: top + rows - 1 }),
    });
    const hexes = (fields) => fc.array(fc.tuple(hex, fc.oneof(fc.record(fields), own)));
    const side = fc.tuple(hex, fc.nat(5)).map(([from, direction]) => sideOf(layout, from, direction));
    const sides = (...features) => fc.array(fc.tuple(side, fc.constantFrom(...features)), { maxLength: 4 });
    const variant = fc.record({
      name: fc.constantFrom('1805', 'A & "B"'),
      hexes: hexes({
        cover: maybe(fc.constantFrom('forest', 'marsh')),
        settlement: maybe(fc.constantFrom('village', 'capital')),
        name: maybe(text),
        label: maybe(text),
      }),
      sides: sides('road', 'railway'),
    });
    return fc.record({
      title: text,
      layout: fc.constant({ ...layout }),
      bounds: fc.constant({ left, top, right: left + columns - 1, bottom: top + rows - 1 }),
      terrains: fc.constantFrom([], ISLAND.terrains, [{ ...ISLAND.terrains[0], id: 'sea' }]),
      base: fc.record({
        hexes: hexes({ terrain: fc.oneof(fc.constantFrom('sea', 'hills', 'ice', 'forest'), text) }),
        sides: sides('river', 'strait'),
      }),
      variants: fc.tuple(variant),
    });
  });

test.each(['tmx', 'tmj', 'json'])(
  'any sheet comes back whole from %s, unknown fields and all',
  async (format) => {
    await fc.assert(
      fc.asyncProperty(plans, async (plan) => {
        const sheet = sheetOf(plan);
        const back = await imported(Buffer.from(WRITERS[format](sheet, 'map').content));
        expect(contentOf(back.sheet)).toEqual(contentOf(sheet));
        expect(back.foreign.skipped).toEqual([]);
      }),
      { numRuns: 20 },
    );
  },
);

test.each(['tmx', 'json'])('a hex keeps its place on Earth through %s', async (format) => {
  const before = sheetOf(ISLAND);
  const { sheet } = await imported(WRITERS[format](before, 'map').content);
  const offset = ({ layout, bounds, geography }) => {
    const { x, y } = centreOf(layout, at(bounds.left + 2, bounds.top + 1));
    return [x - geography.anchor.x, y - geography.anchor.y];
  };
  expect(sheet.geography).toMatchObject(ISLAND.geography);
  expect(offset(sheet)).toEqual(offset(before).map((value) => expect.closeTo(value, 9)));
});

test('JSON lists hexes and hexsides by id', () => {
  expect(JSON.parse(WRITERS.json(sheetOf(ISLAND)).content)).toMatchObject({
    format: 1,
    columns: 6,
    rows: 5,
    parity: 'even',
    hexes: { '0202': { terrain: 'plain', goods: ['salt', 'iron'], height: 12, name: 'Corte' } },
    sides: { '0202': { river: 'NE', road: 'NE' }, '0302': { river: 'SW', road: 'SW' } },
  });
});

test('CSV has a line for each hex that holds anything, with terrain or without', () => {
  const bare = {
    title: '',
    bounds: boundsOfSize(3, 1),
    base: { sides: [[{ x: 2, y: 0, direction: 0 }, 'river']] },
    variants: [{ name: 'A', hexes: [[{ x: 0, y: 0 }, { name: 'Ulm' }]] }],
  };
  expect(WRITERS.csv(sheetOf(bare)).content.split('railway\n')[1]).toBe(
    '0000,0,0,,,,Ulm,,,,,\n0200,2,0,,,,,,N,,,\n',
  );
  expect(WRITERS.csv(sheetOf(ISLAND)).content).toBe(
    `hex,column,row,terrain,cover,settlement,name,label,river,strait,road,railway,goods,height
0000,0,0,ice,,,,,,,,,,
0101,1,1,sea,,,,,,,,,,
0202,2,2,plain,,town,Corte,,NE,,NE,,salt|iron,12
0302,3,2,hills,,,,,SW,,SW,,,
`,
  );
});

test.each([
  ['=1+1', "'=1+1"],
  [' @SUM(A1)', "' @SUM(A1)"],
  ['-Ulm', "'-Ulm"],
  ['a;=1', `"a;'=1"`],
  ['007', "'007"],
  ['1/2', "'1/2"],
  ['Ulm, "Neu"', '"Ulm, ""Neu"""'],
  ['3 Oaks', '3 Oaks'],
])('the label %s stays text in a spreadsheet', (label, cell) => {
  const sheet = sheetOf({
    title: '',
    bounds: boundsOfSize(1, 1),
    base: { hexes: [[at(0, 0), { terrain: 'sea', '=x': '+x', row: -5 }]] },
    variants: [{ name: 'A', hexes: [[at(0, 0), { label }]] }],
  });
  expect(WRITERS.csv(sheet).content.split('railway')[1]).toBe(
    `,'=x,field row\n0000,0,0,sea,,,,${cell},,,,,'+x,-5\n`,
  );
});
