import { expect, test } from 'vitest';
import { Play } from '../../../core/play.ts';
import { game } from '../game.ts';
import { designWith, block, peg } from '../../../../tests/support/peg-boards.ts';
import { settle, boardOf, drop, faraway, first, story, until } from '../../../../tests/support/peg-levels.ts';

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

test('a level that names a power gives it every time', () => {
  const board = boardOf([faraway('green'), peg('green', 100, 900)], { power: 'ghost' });
  board.launch(0);
  board.touch(0);
  board.touch(1);
  expect(story(board)).toBe('lit 0, ghost 0, lit 1, ghost 1');
});

test('a twin goes the other way, and the shot lasts until both balls are gone', () => {
  const board = boardOf([first('green'), faraway('blue')], { power: 'twin' });
  board.launch(0);
  const { flight, twins } = until(board, ({ score }) => score > 0).scene();
  expect([twins.length, twins[0].vx, twins[0].vy]).toEqual([1, -flight.vx, flight.vy]);
  expect([story(until(board, () => false)), board.shotsLeft]).toEqual(['lit 0, twin 0, fell, fell', 9]);
});

test('fire makes the next ball burn straight through pegs, but not through blocks', () => {
  const column = [500, 600, 700].map((y) => peg('blue', 405, y));
  const board = boardOf([first('green'), ...column, block(400, 900, 80, 20, 30), faraway('blue')], {
    power: 'fire',
  });
  board.shoot(0);
  board.launch(0);
  expect(until(board, ({ flight }) => flight.y > 800).scene()).toMatchObject({
    fates: '    ..',
    flight: { x: 400 },
  });
  expect(until(board, () => false).knocks).toBeGreaterThan(0);
  board.launch(0);
  expect(board.flight.fire).toBeUndefined();
});

test('lightning lights the three nearest orange pegs, however far they are', () => {
  const oranges = [900, 600, 800, 700].map((y) => peg('orange', 700, y));
  const board = boardOf([first('green'), ...oranges, peg('blue', 450, 300)], { power: 'lightning' });
  board.launch(0);
  board.touch(0);
  expect(story(board)).toBe('lit 0, lightning 0, lit 2, lit 4, lit 3');
});

test('the long guide lasts for two shots', () => {
  const board = boardOf([first('green'), faraway('blue')], { power: 'guide' });
  expect([0, 0, 0, 0].map((aim) => (board.shoot(aim), board.scene().sides[0].guide))).toEqual([2, 1, 0, 0]);
});

test('a player picks a power only where the level leaves the choice, and it stays picked', () => {
  const [free, fixed] = ['choice', 'twin'].map(
    (power) => new Play(game, designWith([first('green'), faraway('blue')], { power })),
  );
  expect([free, fixed].map((play) => play.send(0, { aim: 900, power: 'fire' }))).toEqual([
    undefined,
    'no-choice',
  ]);
  settle(free).send(0, { aim: 0 });
  expect(settle(free).scene(0).happenings).toContainEqual({ kind: 'fire', object: 0 });
});
