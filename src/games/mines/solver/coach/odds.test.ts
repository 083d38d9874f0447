import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { chancesByListing, lattice } from '../../../../../tests/support/mines-layouts.ts';
import { ask, move, playDealt, playDrawn, playOf } from '../../../../../tests/support/mines.ts';
import { readReferenceLines } from '../../../../../tests/support/reference.ts';
import { seededRandom } from '../../../../core/random.ts';
import { oddsOf } from './odds.ts';
import { chanceOf } from '../logic/layout-graph.ts';

const seen = (rows, mines) => ({ width: rows[0].length, height: rows.length, mines, rows });

/** The cells whose chance is off by more than 1e-9, or by anything at all where it is certain. */
function misses(chances, expected) {
  const isExact = (chance) => chance === null || chance === 0 || chance === 1;
  return expected.flatMap((chance, cell) => {
    const found = chances[cell];
    const fits = isExact(chance) || isExact(found) ? found === chance : Math.abs(found - chance) < 1e-9;
    return fits ? [] : [{ cell, chance, found }];
  });
}

test('agrees with other programs on every reference position', (context) => {
  const lines = readReferenceLines(context, 'mines/probabilities.jsonl');
  expect(lines.length).toBeGreaterThan(50);
  expect(lines.flatMap((line) => misses(oddsOf(line).chances, line.p.flat()))).toEqual([]);
});

test('agrees with a list of every layout on small boards', () => {
  const side = fc.integer({ min: 3, max: 4 });
  fc.assert(
    fc.property(
      side,
      side,
      fc.integer({ min: 1, max: 6 }),
      fc.nat(6),
      fc.nat(),
      (width, height, mines, more, seed) => {
        const play = playDealt({ width, height, mines }, seededRandom(seed), more);
        expect(misses(ask(play, 'odds').chances, chancesByListing(play.scene(0)))).toEqual([]);
      },
    ),
  );
});

test('takes no notice of flags', () => {
  expect(ask(playDrawn(['*f', 'oo', 'oo']), 'odds').chances).toEqual([0.5, 0.5, null, null, null, null]);
});

test('knows what the star promises, and after a loss gives the odds that the player faced', () => {
  const play = playOf(['..*.'], { start: 'opening', first: 0 });
  expect(ask(play, 'odds').chances).toEqual([0, 0, 0.5, 0.5]);
  move(play, 'open 0, open 2');
  expect(ask(play, 'odds').chances).toEqual([null, null, 1, 0]);
});

test('does not overflow on the largest board, with hundreds of regions tied by the mine count', () => {
  // Each pair of 1s has one mine between them, or one on each side, which is as likely as the odds elsewhere make it.
  const rows = Array.from({ length: 255 }, (_, row) =>
    row % 15 === 1 ? '?1?1???????????'.repeat(17) : '?'.repeat(255),
  );
  const { chances } = oddsOf(seen(rows, 13_000));
  expect(chances.reduce((sum, chance) => sum + chance, 0)).toBeCloseTo(13_000, 5);
  const odds = chances.at(-1) / (1 - chances.at(-1));
  expect(chances[255 + 2]).toBeCloseTo(1 / (3 + 25 * odds), 4);
});

test('rounding never makes a cell look certain', () => {
  expect(chanceOf(1, 1e-30)).toBeLessThan(1);
  expect(chanceOf(1e-290, 1)).toBeGreaterThan(0);
});

test('says when a position is too tangled', () => {
  const { rows, open } = lattice(61, seededRandom(1));
  const play = playOf(rows);
  for (const cell of open) play.send(0, { kind: 'open', cell });
  expect(ask(play, 'odds')).toEqual({ kind: 'tangled' });
});

test.each([
  [['3?', '1?'], 2, 'the 3 at column 0, row 0 touches only 2 covered cells'],
  [['??', '21'], 2, 'and the numbers near it cannot all be right'],
  [['???', '121', '???'], 1, 'the mine count is 1, but the numbers need at least 2'],
  [['??', '11'], 2, 'the mine count is 2, but there is room for at most 1'],
])('names the fault in %j with %i mines', (rows, mines, fault) => {
  expect(() => oddsOf(seen(rows, mines))).toThrow(fault);
});
