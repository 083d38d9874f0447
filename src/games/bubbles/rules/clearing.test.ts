import { describe, expect, test } from 'vitest';
import {
  boardWith,
  designWith,
  fire,
  land,
  launch,
  pictureOf,
  shoot,
  wait,
} from '../../../../tests/support/bubbles.ts';
import { Play } from '../../../core/play.ts';
import { game } from '../game.ts';
import { settle } from '../solver/timing.ts';

const STAGGERED = { grid: 'staggered' };
const firedBy = (board) => board.bursts.at(-1).firings.map(({ cell, power }) => `${power}${cell}`);

// Each picture is worked out from the rules, not by running them. A red shot lands where the * is.
test.each([
  ['two of a colour stay', ['rb', '*'], ['rb', 'r'], 0],
  ['three pop, the shot included', ['rrb', '*'], ['..b'], 450],
  ['a group does not join diagonally', ['rrb', '..*'], ['rrb', '..r'], 0],
  ['a group elsewhere stays', ['bbbr', '...*'], ['bbbr', '...r'], 0],
  ['bubbles with no path to the top fall', ['rr.b', '*g', '.o'], ['...b'], 950],
  [
    'bubbles still attached to the top, however far round, stay',
    ['rr.b', '*g.b', '.ggb'],
    ['...b', '.g.b', '.ggb'],
    450,
  ],
  ['a bomb removes all its neighbours', ['gbg', 'oBo', '.*'], ['g.g'], 750],
  ['lightning removes its whole row', ['gb.g', 'oL.#', '.*'], ['gb.g'], 700],
  ['a star removes every bubble of the colour that hit it', ['rbSgr', 'b.*'], ['.b.g'], 850],
  ['a landing triggers every neighbouring special', ['bgo.g', 'B*L.g', 'b'], ['.go.g'], 900],
  ['matching comes before powers', ['rrgb', 'r*B'], ['...b'], 900],
  ['a bomb triggers a star, which sets off every bomb', ['gBSg.oBo.b', '.*'], ['...g.....b'], 1050],
  [
    'lightning triggers specials in its row, and those beside it',
    ['gBo.gg', 'bL..B', '.*'],
    ['.....g'],
    7 * 150 + 250,
  ],
  ['a bin disappears with the shot, before matching', ['rrb', '.*X'], ['rrb'], 150],
  ['a chain removes a bin with no further effect', ['gBXSB', '.*'], ['...SB'], 600],
  ['indestructible bubbles never match or trigger', ['###b', '#*#'], ['###b', '#r#'], 0],
  ['a bomb removes indestructible bubbles, and they fall', ['#B#b', '#*'], ['...b'], 850],
])('%s', (_rule, before, after, points) => {
  const row = before.findIndex((cells) => cells.includes('*'));
  const board = boardWith(before.map((cells) => cells.replace('*', '.')));
  land(board, 'r', row, before[row].indexOf('*'));
  expect([pictureOf(board), board.score]).toEqual([after, points]);
});

test('on a staggered grid, groups and bombs reach six ways', () => {
  expect(pictureOf(land(boardWith(['brrb'], STAGGERED), 'r', 1, 1))).toEqual(['b..b']);
  const board = boardWith(['gbbgg', 'bBbg', 'gb'], STAGGERED);
  expect(pictureOf(settle(launch(board, 'r', 150, 200)))).toEqual(['g..gg', '...g']);
});

test('bubbles with no path to the top fall at the start, for nothing, and are never loaded', () => {
  const board = boardWith(['r', '.b', '.b']);
  expect([pictureOf(board), board.score]).toEqual([['r'], 0]);
  expect(board.cannons[0].loaded + board.cannons[0].next).toMatch(/^[r^]+$/);
});

test('indestructible bubbles are never loaded, and a rocket drops them', () => {
  const loads = Array.from(
    { length: 20 },
    (_, seed) => boardWith(['r###########'], { seed }).cannons[0].loaded,
  );
  expect(loads.join('')).toMatch(/^[r^]+$/);
  expect(pictureOf(settle(launch(boardWith(['r..#', '...#']), '^', 210, 300)))).toEqual(['r']);
});

test('a level that is overwritten with other bubbles, time or cannons leaves its record behind', () => {
  const changes = [{}, { rows: designWith(['b']).rows }, { seconds: 110 }, { cannons: 2 }];
  const tables = changes.map((change) => game.table({ ...designWith(['r']), seed: 0, ...change }));
  expect(new Set(tables).size).toBe(4);
  expect(game.table({ ...designWith(['r']), seed: 1 })).toBe(tables[0]);
});

test('a chain goes breadth first, once each, with ties going up and then left', () => {
  expect(firedBy(land(boardWith(['BBBBB.g', '.BBB']), 'r', 2, 2))).toEqual(
    [14, 2, 13, 15, 1, 3, 0, 4].map((cell) => `B${cell}`),
  );
});

test('a mystery acts at once as a bomb, lightning or a star, equally often', () => {
  const counts = {};
  for (let seed = 0; seed < 600; seed++) {
    const picture = pictureOf(land(boardWith(['g?b.r', '#'], { seed }), 'r', 1, 1)).join(' ');
    counts[picture] = (counts[picture] ?? 0) + 1 / 600;
  }
  const third = expect.closeTo(1 / 3, 1);
  expect(counts).toEqual({ '....r': third, '': third, 'g.b #': third });
});

describe('a rocket', () => {
  test('drops every bubble in its path, triggers nothing, and ends at the ceiling', () => {
    const board = shoot(boardWith(['....gBSg', '.....#L', '.....ro', '....bb']), '^', 900);
    expect([pictureOf(board), board.score, board.shots]).toEqual([['....g..g'], 8 * 250 - 300, []]);
  });

  test('reflects off walls, and ignores other shots', () => {
    const board = boardWith(['r'], { cannons: 2 });
    wait(fire(fire(board, '^', 0, 0), 'b', 1800, 1), 30);
    expect(board.shots.map(({ x }) => Math.round(x))).toEqual([600, 120]);
  });
});

describe('the ending', () => {
  test('each shot costs 300, so a one-shot triple nets 150, and a miss goes negative', () => {
    expect(shoot(boardWith(['b....rr']), 'r', 900).score).toBe(150);
    expect(shoot(boardWith(['b....rr']), 'g', 900).score).toBe(-300);
  });

  test('it is won when only indestructible bubbles remain, with 50 for each whole second left', () => {
    expect(shoot(boardWith(['#....rr']), 'r', 900)).toMatchObject({ status: 'won', score: 150 + 119 * 50 });
  });

  test('a board emptied by a drop is won', () => {
    expect(land(boardWith(['rr', '.b', '.g']), 'r', 1, 0).status).toBe('won');
    expect(shoot(boardWith(['.....r', '.....b', '...ggb']), '^', 900).status).toBe('won');
  });

  test('it is lost when time runs out', () => {
    const board = wait(boardWith(['r'], { seconds: 20 }), 1199);
    expect([board.status, wait(board, 1).status]).toEqual(['playing', 'out-of-time']);
  });

  function hanging(rows) {
    const board = boardWith(['b']);
    for (let row = 0; row < rows; row++) board.contents[12 * row + 6] = 'r';
    return board;
  }

  test('it is lost when a bubble stays under the twelfth row after its landing', () => {
    expect(land(hanging(11), 'g', 11, 6).status).toBe('playing');
    expect(land(hanging(12), 'g', 12, 6).status).toBe('over-the-line');
    expect(land(hanging(12), 'r', 12, 6).status).toBe('playing');
  });

  test('a win prevails over the clock or the chainsaw in the same tick', () => {
    expect(land(wait(boardWith(['rr'], { seconds: 20 }), 1199), 'r', 1, 0)).toMatchObject({
      status: 'won',
      ticks: 1200,
    });
    expect(land(launch(boardWith(['rr']), 'b', 32, 905), 'r', 1, 0).status).toBe('won');
    expect(land(launch(boardWith(['rrb']), 'b', 32, 905), 'r', 1, 0).status).toBe('sawn');
  });

  test('firing stops and the board freezes, and only a win sets a record', () => {
    const play = new Play(game, { ...designWith(['r'], { seconds: 20, cannons: 2 }), seed: 0 });
    play.advance(19_900);
    play.send(0, { aim: 0 });
    play.advance(20_000);
    const last = play.scene(0);
    play.advance(30_000);
    expect([play.send(1, { aim: 900 }), play.scene(0)]).toEqual(['game-over', last]);
    expect(game.rank(play.outcome, play.recording())).toBeUndefined();
    expect(game.rank({ winners: [0, 1], score: 900 }, play.recording())).toEqual([-900]);
  });

  test('a level with nothing to clear never starts, so it cannot give a free record', () => {
    const play = new Play(game, { ...designWith(['#', '.r']), seed: 0 });
    play.advance(500_000);
    expect([play.send(0, { aim: 900 }), play.outcome]).toEqual(['nothing-to-clear', undefined]);
  });
});
