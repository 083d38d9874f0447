import { expect, test } from 'vitest';
import { block, peg } from '../../../../tests/support/peg-boards.ts';
import { boxRound, design, wins } from '../../../../tests/support/peg-levels.ts';
import { replay } from '../../../core/replay.ts';
import { game } from '../game.ts';
import { LEVELS } from '../levels/index.ts';
import { Board } from '../rules/board.ts';
import { Field } from '../rules/field.ts';
import { playtest } from './playtest.ts';

const grid = (count, columns, gap, make) =>
  Array.from({ length: count }, (_, index) =>
    make(
      60 + gap * (index % columns) + (gap / 2) * (Math.floor(index / columns) % 2),
      200 + gap * Math.floor(index / columns),
      index,
    ),
  );

/** Tries every first shot. */
function aimsThat(level, works) {
  const field = new Field(level);
  return Array.from({ length: 1801 }, (_, index) => index - 900).filter((aim) => {
    const board = new Board(field);
    board.shoot(aim);
    return works(board);
  });
}

test('a level with nothing to hit is no win', () => {
  const nothing = { verdict: 'undecided', difficulty: null, shots: [], winRate: 0, unreached: [] };
  expect(playtest(design([]))).toEqual(nothing);
  expect(playtest(design([block(400, 500, 80, 20, 30)]))).toEqual(nothing);
  expect(playtest(design([peg('blue', 400, 500)], { goal: 'orange' }))).toEqual(nothing);
});

test('one big peg is an easy win in one shot', () => {
  const level = design([peg('blue', 250, 500, 96)], { shots: 1 });
  const report = playtest(level);
  expect(report).toMatchObject({ verdict: 'solved', difficulty: 'easy', winRate: 1, unreached: [] });
  expect(wins(level, report)).toBe(true);
});

test('a peg boxed in by blocks is out of reach, and may cost the win', () => {
  const report = playtest(
    design([peg('blue', 200, 400), ...boxRound(400, 600), peg('blue', 400, 600)], { shots: 1 }),
  );
  expect(report).toMatchObject({ verdict: 'undecided', difficulty: null, shots: [], unreached: [5] });
});

test('a level can be won with a peg out of reach', () => {
  const level = design([peg('blue', 400, 600), ...boxRound(400, 600), peg('orange', 200, 400)]);
  const report = playtest(level);
  expect(report).toMatchObject({ verdict: 'solved', unreached: [0] });
  expect(wins(level, report)).toBe(true);
});

test('a blast reaches into a box', () => {
  const level = design([peg('blue', 400, 600), ...boxRound(400, 600), peg('green', 400, 500)]);
  expect(playtest(level)).toMatchObject({ verdict: 'solved', unreached: [] });
});

test('it searches on after a win, and finds a peg that one first shot in 1,801 can light', () => {
  const objects = [peg('orange', 400, 200, 96), block(400, 700, 300, 10, 3), peg('blue', 400, 800, 16)];
  const level = design(objects, { shots: 1 });
  expect(aimsThat(level, (board) => board.lit[2])).toHaveLength(1);
  expect(playtest(level)).toMatchObject({ verdict: 'solved', unreached: [] });
});

test('it finds the only aim that wins', () => {
  const objects = [peg('blue', 250, 400, 16), peg('blue', 500, 700, 16), peg('blue', 700, 900, 16)];
  const level = design(objects, { shots: 1 });
  const winning = aimsThat(level, (board) => board.status === 'won');
  expect(winning).toHaveLength(1);
  expect(playtest(level)).toMatchObject({ difficulty: 'expert', shots: [{ aim: winning[0] }] });
});

test('it times the bucket to win with more shots than the level gives', () => {
  const level = { ...LEVELS.jellyfish, shots: 1 };
  const report = playtest(level);
  expect(report.shots.length).toBeGreaterThan(1);
  expect(wins(level, report)).toBe(true);
});

test('it wins where every ball sticks', () => {
  const floor = [block(200, 600, 400, 20), block(600, 600, 400, 20)];
  const level = design([...floor, ...grid(8, 4, 150, (x, y) => peg('blue', x, y))], { shots: 3 });
  expect(wins(level, playtest(level))).toBe(true);
});

test('it wins a level of 500 pegs', () => {
  const level = design(
    grid(500, 21, 32, (x, y, index) => peg(index % 10 === 0 ? 'green' : 'orange', x, y, 16)),
    { shots: 6 },
  );
  expect(wins(level, playtest(level))).toBe(true);
});

test('fewer shots make a level harder', () => {
  const grades = [16, 10, 8, 5].map((shots) => playtest({ ...LEVELS.shark, shots }).difficulty);
  expect(grades).toEqual(['easy', 'medium', 'hard', 'expert']);
});

test('the same level gets the same report', () => {
  expect(playtest(structuredClone(LEVELS.lifebuoy))).toEqual(playtest(LEVELS.lifebuoy));
});

test('it waits for a peg to slide out of its box', () => {
  const groups = [{ motion: 'slide', period: 60, dx: 80, dy: 0 }];
  const level = design([...boxRound(400, 600), { ...peg('blue', 400, 600), group: 0 }], { groups, shots: 1 });
  const report = playtest(level);
  expect(aimsThat(level, (board) => board.status === 'won' && board.ticks < 150)).toEqual([]);
  expect([wins(level, report), report.shots[0].tick > 60]).toEqual([true, true]);
});

test('a duel is played to a result by two computers, and that game can publish it', () => {
  const recording = game.playtester.solve({ ...LEVELS.crab, duel: true, shots: 2, power: 'choice' });
  expect(recording.log.map(([, seat]) => seat)).toEqual([0, 1, 0, 1]);
  expect(replay(game, recording).outcome.winners).toHaveLength(1);
});
