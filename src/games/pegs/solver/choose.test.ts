import { expect, test } from 'vitest';
import { seededRandom } from '../../../core/random.ts';
import { LEVELS } from '../levels/index.ts';
import { Board } from '../rules/board.ts';
import { Field } from '../rules/field.ts';
import { choose, shotOf } from './choose.ts';
import { Trials } from './trials.ts';

const field = new Field(LEVELS['beach-balls']);

test.each([
  ['sharp', 'steady'],
  ['steady', 'gentle'],
])('a %s computer usually beats a %s one, even from the second seat', (stronger, weaker) => {
  const trials = new Trials(field).allow(Infinity);
  const wins = Array.from({ length: 16 }, (_, seed) => {
    const [board, below] = [new Board(field), seededRandom(seed)];
    while (board.status === 'aiming')
      board.shoot(shotOf(trials, board, below, [weaker, stronger][board.turn]).aim);
    return board.sides[1].score > board.sides[0].score;
  });
  expect(wins.filter(Boolean).length).toBeGreaterThan(10);
});

test('it shoots only in its own turn', () => {
  const board = new Board(field);
  const offers = () => [0, 1].map((seat) => choose(board.scene(seat), seededRandom(1)) !== undefined);
  expect(offers()).toEqual([true, false]);
  board.launch(0);
  expect(offers()).toEqual([false, false]);
});
