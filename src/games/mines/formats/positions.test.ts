import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { chancesIn } from '../solver/coach/odds.ts';
import { readPositions } from './positions.ts';

const reported = (name) => readFileSync(`tests/reported/${name}`, 'utf8');
const rowsOf = (text) => readPositions(text, 1)[0].rows;

test.each([
  ['mines-jsm-position-a.mine', undefined],
  ['mines-odds-dot-a.txt', 2],
])('%s has a certain mine beside its middle 1', (name, mines) => {
  const [position] = readPositions(reported(name), mines);
  expect(position).toMatchObject({ rows: ['001??', '001??', '001??'], mines: 2 });
  expect(chancesIn(position)[1 * 5 + 3]).toBe(1);
});

test.each([
  ['..1?', '001?'],
  ['…1#', '0001?'],
  ['· 1 H', '01?'],
  ['.1F', '?1?'],
  ['// why?\n.1.', '?1?'],
  ['{"rows": [".1?"]}', '?1?'],
])('a dot is an open blank only in a typed grid with another sign for covered cells: %j', (text, row) => {
  expect(rowsOf(text)).toEqual([row]);
});

test('comments are passed over, and rows that start with # are not', () => {
  expect(rowsOf('# From a friend\n#FF\n// stuck here\n#H1')).toEqual(['???', '??1']);
});

test('the mines that are asked for override those of a stated size', () => {
  expect(readPositions('2x1x0\n1H', 1)).toMatchObject([{ mines: 1, lines: [2] }]);
});

test.each([
  ['3x2x1\n01H', 'line 1: the size is 3×2, but the rows make it 3×1'],
  ['2x3x1\n01H\n01H', 'line 1: the size is 2×3, but the rows make it 3×2'],
  ['3x2x1', 'line 1: the position has no cells'],
  ['?,1,\n,1,?', 'line 2: a gap is not a cell'],
])('%j is not solved as a board of another shape', (text, fault) => {
  expect(() => readPositions(text, 1)).toThrow(fault);
});
