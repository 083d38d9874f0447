import { expect, test } from 'vitest';
import { block, designWith, peg } from '../../../../../tests/support/peg-boards.ts';
import { Board } from '../../rules/board.ts';
import { Field } from '../../rules/field.ts';
import { aimAt } from './controls/pointer.ts';
import { ballsBetween, climaxOf, guidePath } from './foresight.ts';

const field = new Field(designWith([peg('orange', 410, 300), peg('blue', 780, 980)]));

test.each([
  [400, 900, 0],
  [500, 140, 450],
  [300, 140, -450],
  [401, 613, 1],
  [410, 0, 900],
  [390, 0, -900],
])('the cannon points straight at %i, %i, and a point above it gives the nearer limit', (x, y, aim) => {
  expect(aimAt({ x, y })).toBe(aim);
});

test('the aim guide is the path that the ball then takes, and slow motion knows the winning tick', () => {
  const board = new Board(field);
  const {
    points,
    bounces: [bounce],
  } = guidePath(field, board.scene(), 0);
  board.launch(0);
  const climax = climaxOf(field, board.scene());
  for (const [tick, point] of points.entries()) {
    expect(board.flight).toMatchObject(point);
    expect(board.score).toBe(tick < bounce ? 0 : 200);
    board.tick();
  }
  expect(climax).toEqual({ x: 410, y: 300, tick: bounce });
});

test('between ticks the ball moves without a jump, and touches the peg that it bounces off', () => {
  const board = new Board(field);
  board.launch(0);
  let nearest = Infinity;
  while (board.score === 0) {
    const [between] = ballsBetween(field, board.scene());
    for (let share = 0; share <= 1; share += 0.01)
      nearest = Math.min(nearest, Math.hypot(between(share).x - 410, between(share).y - 300));
    board.tick();
    expect(Math.hypot(between(1).x - board.flight.x, between(1).y - board.flight.y)).toBeLessThan(1e-6);
  }
  expect(nearest).toBeCloseTo(22, 0);
});

test('where pegs move, the guide is the path of a ball that is launched at that tick', () => {
  const groups = [{ motion: 'slide', dx: 200, dy: 0, period: 4 }];
  const moving = new Field(designWith([{ ...peg('orange', 400, 300, 60), group: 0 }], { groups }));
  const hitsAfter = (wait) => {
    const board = new Board(moving);
    for (let tick = 0; tick < wait; tick++) board.tick();
    const { points, bounces } = guidePath(moving, board.scene(), 0);
    board.launch(0);
    for (const point of points) {
      expect(board.flight).toMatchObject(point);
      board.tick();
    }
    return bounces.length > 0;
  };
  // The ball takes some 17 ticks to get there, and the peg is back in the middle at tick 120.
  expect([40, 103].map(hitsAfter)).toEqual([false, true]);
});

test('long sight shows four bounces, where the guide otherwise shows one', () => {
  const floor = new Field(
    designWith([block(400, 200, 400, 20), peg('orange', 780, 980)], { power: 'guide' }),
  );
  const scene = new Board(floor).scene();
  const sighted = { ...scene, sides: [{ ...scene.sides[0], guide: 1 }] };
  expect([scene, sighted].map((each) => guidePath(floor, each, 0).bounces.length)).toEqual([1, 4]);
});
