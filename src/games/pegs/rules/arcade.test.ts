import { describe, expect, test } from 'vitest';
import { designWith, peg, portal } from '../../../../tests/support/peg-boards.ts';
import { boardOf, drop, faraway, first, settle, story, until } from '../../../../tests/support/peg-levels.ts';
import { Play } from '../../../core/play.ts';
import { compareRanks } from '../../../core/result.ts';
import { game } from '../game.ts';
import { bucketAt } from './field.ts';

const arcade = (objects, more) => boardOf(objects, { scoring: 'arcade', goal: 'orange', ...more });
const row = (kind, count, y = 900) =>
  Array.from({ length: count }, (_, index) => peg(kind, 20 + 30 * index, y));
const all = ({ happenings }, wanted) => happenings.filter(({ kind }) => kind === wanted);
const tricks = (board) => all(board, 'trick').map(({ trick, points }) => `${trick} ${points}`);

function lighting(board, count) {
  board.launch(0);
  for (let object = 0; object < count; object++) board.touch(object);
  return board;
}

describe('arcade scoring', () => {
  test('the multiplier grows at 30, 55, 75 and 90% of the orange pegs', () => {
    const points = all(lighting(arcade(row('orange', 20)), 20), 'lit').map((lit) => lit.points / 200);
    expect(points).toEqual([1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 5, 5, 5, 10, 10]);
  });

  test('one blue peg is worth 1,000, and the bonus moves between shots', () => {
    const board = arcade([...row('blue', 9), faraway('orange')], { shots: 30 });
    const places = new Set();
    for (let shot = 0; shot < 12; shot++) {
      places.add(board.bonus);
      until(drop(board, { x: 600, y: 990 }), () => false);
    }
    expect([places.size > 4, [...places].every((place) => place < 9)]).toEqual([true, true]);
    expect(lighting(board, 9).score).toBe(8 * 100 + 1000);
  });

  test('a shot earns a free ball at 10,000, 25,000 and 50,000 points', () => {
    const objects = [
      ...row('orange', 19),
      ...row('blue', 26, 800),
      ...row('blue', 26, 700),
      faraway('orange'),
    ];
    const board = lighting(arcade(objects), 0);
    const seen = [];
    for (let object = 0; object < 71; object++) {
      board.touch(object);
      seen.push([board.shotsLeft - 9, [10_000, 25_000, 50_000].filter((mark) => board.score >= mark).length]);
    }
    expect([seen.filter(([given, due]) => given !== due), seen.at(-1)]).toEqual([[], [3, 3]]);
  });

  test.each([
    ['bank-shot 1500', [peg('orange', 80, 510)], { x: 20, y: 500, vx: -600 }],
    ['portal-shot 1500', [peg('orange', 605, 400), portal(100, 800), portal(600, 200)], { x: 100, y: 700 }],
    ['long-shot 2500', [peg('blue', 400, 200), peg('orange', 405, 600)], { x: 400, y: 230, vy: -300 }],
    [undefined, [peg('blue', 400, 200), peg('orange', 405, 500)], { x: 400, y: 230, vy: -300 }],
  ])('a trick shot is named and scored: %s', (trick, objects, ball) => {
    const board = until(drop(arcade([...objects, faraway('orange')]), ball), ({ progress }) => progress > 0);
    expect([board.progress, ...tricks(board)]).toEqual(trick ? [1, trick] : [1]);
  });

  test('five orange pegs in a shot are a trick, once, and so is lighting everything', () => {
    expect([4, 5, 7, 8].map((count) => tricks(lighting(arcade(row('orange', 8)), count)))).toEqual([
      [],
      ['orange-run 3000'],
      ['orange-run 3000'],
      ['orange-run 3000', 'clean-sweep 25000'],
    ]);
  });

  test('catching the last ball is a trick', () => {
    const caught = (shots) =>
      until(drop(arcade([first('orange')], { shots }), { x: bucketAt(1), y: 970, vy: 600 }), () => false);
    expect([1, 2].map((shots) => tricks(caught(shots)))).toEqual([['last-gasp 2500'], []]);
  });

  test.each([
    [100, 2000],
    [300, 5000],
    [400, 20_000],
  ])('in the finale a ball at %i falls into a bowl of %i, and each shot left gives 5,000', (x, points) => {
    const board = lighting(arcade([first('orange'), faraway('blue')], { shots: 3 }), 1);
    Object.assign(board.flight, { x, y: 970 });
    expect([story(until(board, () => false)), board.status, board.score]).toEqual([
      'lit 0, bowl, spare, fell',
      'won',
      200 + points + 10_000,
    ]);
  });

  test('a target score counts plain points, and wins rank by score', () => {
    const board = lighting(arcade(row('blue', 3), { goal: 'score' }), 3);
    expect(board.progress).toBe(300);
    const rank = (shots, score) =>
      game.rank({ winners: [0], score }, { log: Array.from({ length: shots }), setup: board.field.design });
    expect(compareRanks(rank(9, 900), rank(2, 500))).toBeLessThan(0);
  });
});

describe('a duel', () => {
  const duel = (objects, more) => new Play(game, designWith(objects, { duel: true, shots: 2, ...more }));
  const shoot = (play, seat, aim) => {
    expect(play.send(seat, { aim })).toBeUndefined();
    return settle(play).scene(seat);
  };

  test('goes by turns, and the higher score wins when the shots are spent', () => {
    const play = duel([first('blue'), faraway('blue')]);
    expect([play.send(1, { aim: 0 }), game.turn(play.scene(null))]).toEqual([
      'not-your-turn',
      { number: 1, awaited: [0] },
    ]);
    play.send(0, { aim: 900 });
    expect(game.turn(play.scene(null))).toEqual({ number: 1, awaited: [] });
    expect(game.turn(settle(play).scene(null))).toEqual({ number: 2, awaited: [1] });
    expect(shoot(play, 1, 0).sides).toMatchObject([
      { score: 0, shotsLeft: 1 },
      { score: 100, shotsLeft: 1 },
    ]);
    shoot(play, 0, 0);
    shoot(play, 1, 0);
    expect([play.outcome, game.rank(play.outcome, play.recording())]).toEqual([
      { winners: [1], score: 100 },
      undefined,
    ]);
  });

  test('ends early when the goal is reached, and equal scores are a draw', () => {
    const [early, drawn] = [
      duel([first('orange'), faraway('blue')], { goal: 'orange' }),
      duel([faraway('blue')], { shots: 1 }),
    ];
    shoot(early, 0, 0);
    for (const seat of [0, 1]) shoot(drawn, seat, 0);
    expect([early.outcome, drawn.outcome]).toEqual([
      { winners: [0], score: 200 },
      { winners: [], score: 0 },
    ]);
  });

  test('a caught ball is shot after the rival has run out', () => {
    const board = boardOf([first('orange')], { duel: true, goal: 'orange', shots: 1 });
    const turns = [bucketAt(1), 20, 20].map((x) => {
      const { turn } = board;
      until(drop(board, { x, y: 970, vy: 600 }), () => false);
      return turn;
    });
    expect([turns, board.status]).toEqual([[0, 1, 0], 'won']);
  });

  test('a power is kept for whoever earned it', () => {
    const play = duel([first('green'), faraway('blue')], { power: 'fire' });
    expect(shoot(play, 0, 0).sides.map(({ fire }) => fire)).toEqual([1, 0]);
  });
});
