import { expect, test } from 'vitest';
import { boundsOfSize } from '../../../kits/hex/index.ts';
import { createMap } from '../../document/plan.ts';
import { oneSheetMm, planPdf, sheetCount } from './sheets.ts';

const sheetOf = (columns, rows) => createMap({ title: 'Test', bounds: boundsOfSize(columns, rows) }).sheet();

test('hexes that are fitted to one sheet are the largest that do fit, either way up', () => {
  for (const sheet of [sheetOf(26, 18), sheetOf(9, 40), sheetOf(30, 30), sheetOf(2, 3)]) {
    for (const paper of ['a4', 'letter', 'a3']) {
      const mm = oneSheetMm(sheet, paper);
      const sheets = (hexMm) => sheetCount(planPdf(sheet, { hexMm, paper }));
      expect([sheets(mm), sheets(mm + 0.11) > 1]).toEqual([1, true]);
    }
  }
  expect(oneSheetMm(sheetOf(320, 320), 'a3')).toBeUndefined();
});
