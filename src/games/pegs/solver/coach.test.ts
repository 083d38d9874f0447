import { expect, test } from 'vitest';
import { peg } from '../../../../tests/support/peg-boards.ts';
import { boxRound, design, settle } from '../../../../tests/support/peg-levels.ts';
import { BadInput } from '../../../core/bad-input.ts';
import { Play } from '../../../core/play.ts';
import { game } from '../game.ts';
import { LEVELS } from '../levels/index.ts';

const hintFor = (play) => game.coach(play.recording(), { ask: 'hint' });

function shoot(play, aim) {
  expect(play.send(0, { aim })).toBeUndefined();
  return settle(play).scene(0);
}

test('a hint lights as many pegs as it says', () => {
  const play = new Play(game, LEVELS.crab);
  shoot(play, 123);
  const { aim, pegs } = hintFor(play);
  expect(pegs).toBeGreaterThan(10);
  expect(shoot(play, aim).happenings.filter(({ kind }) => kind === 'lit')).toHaveLength(pegs);
});

test('with a ball in flight, the hint is for where that shot will end', () => {
  const play = new Play(game, LEVELS.starfish);
  const first = hintFor(play);
  play.send(0, { aim: first.aim });
  play.advance(200);
  expect(hintFor(play)).not.toEqual(first);
  expect(hintFor(play)).toEqual(hintFor(settle(play)));
});

test('it knows when the bucket gave the last shot back', () => {
  const level = design([peg('orange', 150, 400)], { goal: 'orange', shots: 1 });
  const results = Array.from({ length: 60 }, (_, tenths) => {
    const play = new Play(game, level);
    play.advance(tenths * 100);
    return `${shoot(play, 0).status} ${hintFor(play).pegs}`;
  });
  expect(new Set(results)).toEqual(new Set(['aiming 1', 'lost 0']));
});

test('it goes for the peg that wins, not for the most pegs', () => {
  const crowd = [500, 550, 600, 650, 700].flatMap((x) => [peg('blue', x, 500), peg('blue', x + 25, 550)]);
  const play = new Play(game, design([peg('orange', 100, 300, 16), ...crowd], { goal: 'orange', shots: 1 }));
  expect(shoot(play, hintFor(play).aim).status).toBe('won');
});

test('it still lights what it can when there is no win', () => {
  const play = new Play(game, design([peg('blue', 200, 400), ...boxRound(400, 600), peg('blue', 400, 600)]));
  expect(shoot(play, hintFor(play).aim).score).toBe(100);
  expect(hintFor(play).pegs).toBe(0);
});

test('a level with no pegs has no shot to offer', () => {
  expect(hintFor(new Play(game, design([])))).toEqual({ aim: 0, pegs: 0 });
});

test.each([[null], ['hint'], [{}], [{ ask: 'review' }]])('%j is not a question', (question) => {
  expect(() => game.coach(new Play(game, LEVELS.crab).recording(), question)).toThrow(BadInput);
});

test('where groups move, a hint says when to launch, and is right about that moment', () => {
  const groups = [{ motion: 'orbit', period: 6, x: 400, y: 550, clockwise: true }];
  const pegs = [100, 200, 700].map((x) => ({ ...peg('orange', x, 550), group: 0 }));
  const play = new Play(game, design(pegs, { groups, goal: 'orange', power: 'choice' }));
  play.advance(1000);
  const { aim, power, tick, pegs: lit } = hintFor(play);
  expect([tick >= 60 + 180, lit >= 2]).toEqual([true, true]);
  play.advance(Math.ceil((tick * 1000) / 60));
  play.send(0, { aim, power });
  expect(settle(play).scene(0).progress).toBe(lit);
});
