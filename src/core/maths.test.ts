import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cosine, sine } from './maths.ts';

test('right angles are exact, and never give minus zero', () => {
  const angles = [-360, -270, -180, -90, 0, 90, 180, 270, 360, 450];
  expect(angles.map(sine)).toEqual([0, 1, 0, -1, 0, 1, 0, -1, 0, 1]);
  expect(angles.map(cosine)).toEqual([1, 0, -1, 0, 1, 0, -1, 0, 1, 0]);
});

test('angles known from geometry are right to the last place or so', () => {
  expect(sine(30)).toBeCloseTo(0.5, 15);
  expect(sine(45)).toBeCloseTo(Math.SQRT1_2, 15);
  expect(cosine(30)).toBeCloseTo(Math.sqrt(3) / 2, 15);
  expect(cosine(36)).toBeCloseTo((1 + Math.sqrt(5)) / 4, 15);
});

test("any angle agrees with the engine's own functions", () => {
  fc.assert(
    fc.property(fc.integer({ min: -720_000, max: 720_000 }), (thousandths) => {
      const degrees = thousandths / 1000;
      expect(Math.abs(sine(degrees) - Math.sin((degrees * Math.PI) / 180))).toBeLessThan(4e-15);
      expect(Math.abs(cosine(degrees) - Math.cos((degrees * Math.PI) / 180))).toBeLessThan(4e-15);
    }),
    { numRuns: 5000 },
  );
});
