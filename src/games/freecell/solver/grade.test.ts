import { expect, test } from 'vitest';
import { dealt } from '../../../../tests/support/freecell.ts';
import { DIFFICULTIES } from '../../../core/difficulty.ts';
import { seededRandom } from '../../../core/random.ts';
import { follow } from '../../../kits/cards/solving.ts';
import { dealGraded } from './grade.ts';
import { verdictOf } from './line.ts';
import { decide, solver } from './strategy.ts';

function dealsOf(grade, count) {
  const below = seededRandom(grade);
  return Array.from({ length: count }, () => dealGraded(grade, below));
}

test.each(DIFFICULTIES)('%s deals are winnable, varied, and the same for the same seed', (grade) => {
  const deals = dealsOf(grade, 5);
  expect(new Set(deals).size).toBe(5);
  expect(dealsOf(grade, 5)).toEqual(deals);
  for (const deal of deals) expect(follow(dealt(deal), solver.decide(dealt(deal)).moves)).toBeDefined();
});

test.each([
  ['easy', ['cell-0']],
  ['medium', ['cell-0', 'cell-1']],
])('%s deals can be won using only %j', (grade, cells) => {
  for (const deal of dealsOf(grade, 5)) {
    const { moves } = verdictOf(decide(dealt(deal).piles, cells.length));
    expect(moves.filter(({ to }) => to.startsWith('cell') && !cells.includes(to))).toEqual([]);
    expect(follow(dealt(deal), moves)).toBeDefined();
  }
});

test('an impossible deal is passed over, though it needs more than two cells', () => {
  const below = seededRandom('next');
  const draws = [11_982 - 1];
  expect(dealGraded('hard', (limit) => draws.pop() ?? below(limit))).not.toBe(11_982);
  expect(draws).toEqual([]);
});

test('the harder the grade, the longer the solutions with all four cells', () => {
  const [easy, medium, hard] = DIFFICULTIES.map((grade) =>
    dealsOf(grade, 20).reduce((sum, deal) => sum + solver.decide(dealt(deal)).moves.length, 0),
  );
  expect(easy).toBeLessThan(medium);
  expect(medium).toBeLessThan(hard);
});
