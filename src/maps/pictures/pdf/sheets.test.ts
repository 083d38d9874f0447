import { expect, test } from 'vitest';
import { boundsOfSize, hexesIn } from '../../../kits/hex/index.ts';
import { createMap } from '../../document/plan.ts';
import { oneSheetMm, planPdf, sheetCount } from './sheets.ts';

const sheetOf = (columns, rows) => createMap({ title: 'Test', bounds: boundsOfSize(columns, rows) }).sheet();

test('hexes that are fitted to one sheet are the largest that make one page, legend and all, either way up', () => {
  for (const sheet of [sheetOf(26, 18), sheetOf(9, 40), sheetOf(30, 30), sheetOf(2, 3)]) {
    for (const paper of ['a4', 'letter', 'a3']) {
      for (const legend of [true, false]) {
        const mm = oneSheetMm(sheet, { paper, legend });
        const pages = (hexMm) => {
          const plan = planPdf(sheet, { hexMm, paper, legend });
          return sheetCount(plan) + Number(plan.legend === 'front');
        };
        expect([pages(mm), pages(mm + 0.11) > 1]).toEqual([1, true]);
      }
    }
  }
  expect(oneSheetMm(sheetOf(320, 320), { paper: 'a3' })).toBeUndefined();
});

test('on small hexes no name is under six points, and what has no room is told of', () => {
  const bounds = boundsOfSize(12, 12);
  const hexes = Array.from(hexesIn(bounds), (hex) => [hex, { settlement: 'village', name: 'Donauwörth' }]);
  const sheet = createMap({ title: '', bounds, variants: [{ name: 'A', hexes }] }).sheet('variant-1');
  const { names, warnings } = planPdf(sheet, { hexMm: 5 });
  const points = names.map(({ lettering }) => (lettering.size * 5 * 72) / 25.4);
  expect(Math.min(...points)).toBeCloseTo(6);
  expect(warnings).toEqual([
    expect.stringContaining('hex numbers are left out'),
    expect.stringContaining(`no room for ${144 - names.length} names`),
  ]);
  expect(planPdf(sheet, { hexMm: 10 })).toMatchObject({
    names: { length: 144 },
    numbers: true,
    warnings: [],
  });
});
