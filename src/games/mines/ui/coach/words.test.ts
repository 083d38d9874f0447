import { expect, test } from 'vitest';
import { chanceNote, placesOf, reasonFor, summaryOf } from './words.ts';

const guess = (verdict, risk, leastRisk) => ({ verdict, risk, leastRisk });

test.each([
  [
    guess('forced', 0.5, 0.5),
    { fatal: true },
    'The chance of a mine here was 50%. No cell was safer. Bad luck!',
  ],
  [guess('forced', 0.5, 0.125), { fatal: true }, 'here was 50%. At the diamond the chance was 13%.'],
  [guess('needless', 0.001, 0), {}, 'here was under 1%. A tick marks what was certain to be safe.'],
  [
    guess('needless', 1, 0),
    { chord: true, onlyFlags: true },
    'certain to hit a mine. A crossed-out flag marks',
  ],
])('the review explains %j', (click, circumstances, words) => {
  expect(reasonFor(click, circumstances)).toContain(words);
});

test('the review praises no game that it could not judge in full', () => {
  const summary = (...verdicts) => summaryOf({ clicks: verdicts.map((verdict) => ({ verdict })) }, true);
  expect(summary('first', 'certain')).toBe('Not one guess. Flawless!');
  expect(summary('first', 'tangled')).toMatch(/^1 click could not be judged/);
  expect(summary('needless', 'forced', 'needless')).toMatch(/^Two guesses were needless/);
  expect(summary('first', 'forced')).toBe('Every guess was forced.');
});

test('only what is certain is spoken as safe or as a mine', () => {
  expect([0, 1e-9, 1 - 1e-9, 1].map(chanceNote)).toEqual([
    'safe',
    'under 1% chance of a mine',
    'over 99% chance of a mine',
    'must be a mine',
  ]);
});

test('a long list of cells is cut short for a screen reader', () => {
  const safe = Array.from({ length: 500 }, (_, cell) => cell);
  expect(placesOf({ width: 30, height: 20 }, { clues: [], mines: [], safe })).toMatch(
    /^Safe: row 1, column 1; .* column 8; and 492 more\.$/,
  );
});
