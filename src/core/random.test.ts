import { expect, test } from 'vitest';
import { belowFrom, sample, seededRandom, xoshiro128 } from './random.ts';

test('the generator gives the published xoshiro128** sequence for the state 1, 2, 3, 4', () => {
  const next = xoshiro128([1, 2, 3, 4]);
  expect(Array.from({ length: 8 }, next)).toEqual([
    11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034, 3734860849,
  ]);
});

test('a seed always gives the same draws, and neighbouring seeds give unrelated ones', () => {
  const draws = (seed) => {
    const below = seededRandom(seed);
    return Array.from({ length: 4 }, () => below(1_000_000));
  };
  expect(draws(7)).toEqual(draws('7'));
  expect(new Set(Array.from({ length: 2000 }, (_, seed) => String(draws(seed)))).size).toBe(2000);
});

test('a word that would favour low results is drawn again', () => {
  // 2^32 leaves 1 when divided by 3, so only the very last word is unfair.
  const words = [0xffff_ffff, 0xffff_fffe];
  expect(belowFrom(() => words.shift())(3)).toBe(2);
  expect(words).toEqual([]);
});

test.each([0, -1, 1.5, Number.NaN, 2 ** 32 + 1])('a draw below %s throws rather than hangs', (limit) => {
  expect(() => seededRandom(1)(limit)).toThrow(RangeError);
});

test('a shuffle gives each order equally often', () => {
  const below = seededRandom('shuffle');
  const counts = new Map();
  for (let round = 0; round < 24_000; round++) {
    const order = sample(['a', 'b', 'c', 'd'], 4, below).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(24);
  // Chi-squared with 23 degrees of freedom passes 49.7 once in a thousand times.
  expect([...counts.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(49.7);
});
