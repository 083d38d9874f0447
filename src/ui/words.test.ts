import { expect, test } from 'vitest';
import { clockTime, exactTime } from './words.ts';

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
