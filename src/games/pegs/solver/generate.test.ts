import { expect, test } from 'vitest';
import { aimAtRandom, countOf, orangeShare, wins } from '../../../../tests/support/peg-levels.ts';
import { DIFFICULTIES } from '../../../core/difficulty.ts';
import { seededRandom } from '../../../core/random.ts';
import { parseDesign } from '../rules/setup.ts';
import { generate } from './generate.ts';
import { randomPattern } from './patterns.ts';
import { playtest } from './playtest.ts';

const cases = DIFFICULTIES.flatMap((difficulty) => [1, 2].map((seed) => [difficulty, seed]));

test.each(cases)(
  'a generated %s level (seed %i) is legal, winnable and of its difficulty',
  (difficulty, seed) => {
    const level = generate(difficulty, seededRandom(`${difficulty} ${seed}`));
    expect(parseDesign(level)).toEqual(level);
    const report = playtest(level);
    expect(report).toMatchObject({ verdict: 'solved', difficulty, unreached: [] });
    expect(wins(level, report)).toBe(true);
    expect(aimAtRandom(level, 100, seededRandom(seed)).stuck).toBeLessThan(0.01);
  },
);

test('every pattern is legal, with two green pegs and 10–25% orange, and they vary', () => {
  const below = seededRandom(1);
  const patterns = Array.from({ length: 400 }, () => randomPattern(below)).filter(Boolean);
  for (const pattern of patterns) {
    parseDesign({ ...pattern, shots: 10 });
    expect(countOf(pattern, 'green')).toBe(2);
    expect(orangeShare(pattern)).toBeGreaterThanOrEqual(0.1);
    expect(orangeShare(pattern)).toBeLessThanOrEqual(0.25);
  }
  expect(new Set(patterns.map(({ objects }) => JSON.stringify(objects))).size).toBeGreaterThan(200);
});

test('the seed decides the level', () => {
  expect(generate('medium', seededRandom(7))).toEqual(generate('medium', seededRandom(7)));
  expect(generate('medium', seededRandom(8))).not.toEqual(generate('medium', seededRandom(7)));
});
