import { expect, test } from 'vitest';
import { brief } from './words.ts';

test.each([
  ['easy 1 vegas', 208, '$208 in 1:30.000'],
  ['easy 1 standard', 208, '208 points in 1:30.000'],
  ['easy 1 none', 0, '1:30.000'],
])('a win in the table %s is told in its own unit', (table, score, words) => {
  expect(brief({ ms: 90_000, score, rank: null }, table)).toBe(words);
});
