import { expect, test } from 'vitest';
import { replay } from '../../../core/replay.ts';
import { BUILT_IN } from '../../../kits/cards/built-in/index.ts';
import { game } from '../game.ts';
import { dealsIn, winnableShare } from './playtest.ts';

const { playtester } = game;

/** One column of an ace, a 2 and a 3, which go home only from one of their six orders. */
const ONE_IN_SIX = game.parseLevel({
  format: 1,
  name: 'One in six',
  pack: { suits: ['S'], ranks: 3 },
  tableau: { kind: 'columns', columns: [3] },
  foundations: { kind: 'suits' },
});

test('the report grows in steps to its limit, and closes in on a share that is known', () => {
  const reports = [];
  for (let next = playtester.report(ONE_IN_SIX); next; next = playtester.refine(ONE_IN_SIX, next))
    reports.push(next);
  const [low, high] = winnableShare(reports.at(-1));
  expect(reports.length).toBeGreaterThan(3);
  expect([dealsIn(reports.at(-1)), reports.at(-1).undecided]).toEqual([2000, 0]);
  expect([low < 1 / 6, high > 1 / 6, high - low < 0.04]).toEqual([true, true, true]);
});

test('it stops at its limit of work, however few deals that came to', () => {
  expect(
    playtester.refine(game.levels['spider-4'], { solved: 1, impossible: 0, undecided: 99, work: 2e7 }),
  ).toBeUndefined();
});

test.each(['shuffled', 'hard'])('the win to publish is of the very level, with its %s deals', (source) => {
  const level = game.parseLevel({ rules: { ...BUILT_IN.get('pyramid'), name: 'Mine' }, source });
  const play = replay(game, playtester.solve(level));
  expect([play.outcome.winners, game.levelOf(play.setup)]).toEqual([[0], level]);
});
