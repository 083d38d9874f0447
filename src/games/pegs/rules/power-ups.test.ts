import { expect, test } from 'vitest';
import { block, peg } from '../../../../tests/support/peg-boards.ts';
import { boardOf, drop, faraway, first, story, until } from '../../../../tests/support/peg-levels.ts';

test('a blast lights the pegs within 120, through blocks, nearest first, and does not push the ball', () => {
  const others = [
    peg('blue', 530, 300),
    peg('orange', 410, 400),
    peg('blue', 482, 397),
    block(470, 300, 10, 80),
  ];
  const [blasted, plain] = ['green', 'blue'].map((kind) => boardOf([first(kind), ...others]));
  for (const board of [blasted, plain]) board.launch(0);
  for (const board of [blasted, plain]) until(board, ({ score }) => score > 0);
  expect([story(blasted), blasted.score]).toEqual(['lit 0, blast 0, lit 2, lit 1', 400]);
  expect(blasted.flight).toEqual(plain.flight);
});

test('green pegs lit by a blast wait their turn, with ties in level order, and power-ups alternate', () => {
  const greens = [
    peg('green', 510, 300),
    peg('green', 410, 400),
    peg('green', 410, 510),
    peg('green', 620, 300),
  ];
  const board = boardOf([first('green'), ...greens]);
  board.launch(0);
  expect(story(until(board, ({ score }) => score > 0))).toBe(
    'lit 0, blast 0, lit 1, lit 2, ghost 1, blast 2, lit 3, ghost 3',
  );
});

test('the alternation carries across shots, and starts again with each game', () => {
  const objects = [first('green'), peg('green', 410, 600), faraway('blue')];
  const board = boardOf(objects);
  const powers = [0, 0].map((aim) => {
    board.shoot(aim);
    return board.happenings[1].kind;
  });
  expect([...powers, boardOf(objects).nextPower]).toEqual(['blast', 'ghost', 'blast']);
});

test('a ghost ball comes back at the top with its x and its velocity, at no cost, and lit pegs remain', () => {
  const board = drop(boardOf([first('blue'), faraway('blue')]), {
    x: 100,
    y: 1005,
    vx: 60,
    vy: 585,
    ghost: true,
  });
  board.touch(0);
  board.tick();
  expect(board.scene()).toMatchObject({
    flight: { x: 101, y: 10, vx: 60, vy: 600, ghost: false },
    shotsLeft: 9,
    fates: '*.',
  });
});

test('a ghost ball that is not needed still advances the alternation', () => {
  const greens = [0, 1].map((row) => peg('green', 700, 150 + row * 150));
  const board = drop(boardOf(greens), { x: 100, y: 500, ghost: true });
  for (const green of [0, 1]) board.touch(green);
  expect([story(board), board.nextPower]).toEqual(['lit 0, blast 0, lit 1, ghost 1', 'blast']);
});

test('returns do not stack, but another can be earned after one', () => {
  const greens = [0, 1, 2, 3, 4, 5].map((row) => peg('green', 700, 150 + row * 150));
  const board = drop(boardOf(greens), { x: 100, y: 500 });
  for (const green of [0, 1, 2, 3]) board.touch(green);
  until(board, () => story(board).endsWith('returned'));
  expect(story(until(board.copy(), () => false)).match(/returned|fell/g)).toEqual(['returned', 'fell']);
  for (const green of [4, 5]) board.touch(green);
  expect(story(until(board, () => false)).match(/returned|fell/g)).toEqual(['returned', 'returned', 'fell']);
});
