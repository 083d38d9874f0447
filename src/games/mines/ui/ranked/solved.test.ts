import { expect, test } from 'vitest';
import { move, playDealt, playOf } from '../../../../../tests/support/mines.ts';
import { seededRandom } from '../../../../core/random.ts';
import { game } from '../../game.ts';
import { countBbbv } from '../../rules/bbbv.ts';
import { layMinefield } from '../../rules/minefield.ts';
import { solvedInSight } from './solved.ts';

function solvedAfter(rows, moves) {
  const play = playOf(rows);
  move(play, moves);
  return solvedInSight(play.scene(0));
}

test('the count does not tell whether a number borders an opening that is still covered', () => {
  // The third cell is a 0 on the first board, and a 1 on the second.
  expect([solvedAfter(['*....*.'], 'open 1'), solvedAfter(['*..*...'], 'open 1')]).toEqual([1, 1]);
  expect(solvedAfter(['*....*.'], 'open 1, open 4')).toBe(2);
  expect(solvedAfter(['*....*.'], 'open 1, open 4, open 2')).toBe(1);
});

test('an opening that a flag holds back is not solved', () => {
  expect(solvedAfter(['*....*.'], 'flag 4, open 2')).toBe(0);
  expect(solvedAfter(['*....*.'], 'flag 4, open 2, unmark 4, open 4')).toBe(1);
});

test('once every opening is open, it is the true 3BV solved', () => {
  const below = seededRandom('solved');
  for (let round = 0; round < 20; round++) {
    const play = playDealt(game.levels.medium, below, 30);
    const field = layMinefield(play.setup.rows);
    field.numbers.forEach((number, cell) => number === 0 && play.send(0, { kind: 'open', cell }));
    const faces = play.scene(0).rows.join('');
    expect(solvedInSight(play.scene(0))).toBe(countBbbv(field, (cell) => faces[cell] !== '#').solved);
  }
});
