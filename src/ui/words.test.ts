import { expect, test } from 'vitest';
import { clockTime, exactTime, typedNumber } from './words.ts';

test('a clock never shows a second that has not passed', () => {
  expect([0, 999, 59_999, 60_000, 3_723_000].map(clockTime)).toEqual([
    '0:00',
    '0:00',
    '0:59',
    '1:00',
    '1:02:03',
  ]);
});

test('a result shows its milliseconds', () => {
  expect([7, 7042, 94_500].map(exactTime)).toEqual(['0.007 s', '7.042 s', '1:34.500']);
});

test('a number is read however it is grouped, and a fraction is no number', () => {
  expect(
    [' 617 ', '# 617', '６１７', '٦١٧', '11,982', '11\u00a0982', "8'589'934'591"].map(typedNumber),
  ).toEqual([617, 617, 617, 617, 11_982, 11_982, 8_589_934_591]);
  expect(['', '1.5', '-3', '1e3', '12,34'].map(typedNumber)).toEqual(Array(5).fill(undefined));
});
