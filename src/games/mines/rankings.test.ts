import { expect, test } from 'vitest';
import { bbbvOfCleanWin, cleanWin, move, playOf } from '../../../tests/support/mines.ts';
import { seededRandom } from '../../core/random.ts';
import { rankBy, showRank, sumOfRanks } from '../../core/rankings.ts';
import { replay } from '../../core/replay.ts';
import { compareRanks } from '../../core/result.ts';
import { game } from './game.ts';
import { rankings } from './rankings.ts';

const [time, speed, efficiency, noFlags] = rankings.all;
const win = (name, ...rest) => cleanWin(game.levels[name], seededRandom(name), ...rest);

test('3BV/s is the 3BV for each second, and efficiency counts flags and wasted clicks', () => {
  const recording = win('medium', 20_000, { flags: 3, wasted: 7 });
  const bbbv = bbbvOfCleanWin(recording);
  const { score } = replay(game, recording).outcome;
  expect(rankings.all.map((ranking) => ranking.measure(recording, score))).toEqual([
    20_000,
    bbbv / 20,
    bbbv / (bbbv + 10),
    undefined,
  ]);
  expect(showRank(efficiency, rankBy(efficiency, win('medium', 9), score))).toBe('100.0%');
  expect(speed.measure(win('medium', 0), score)).toBeUndefined();
});

test.each([
  ['beginner', 2, 4],
  ['beginner-9', 2, 4],
  ['easy', 2, 4],
  ['medium', 30, 30],
  ['hard', 100, 100],
])('on %s a time needs a 3BV of %i, and a pace %i', (name, forTime, forPace) => {
  const recording = win(name, 5000);
  const table = game.table(recording.setup);
  for (const ranking of rankings.all) {
    const least = ranking === time || ranking === noFlags ? forTime : forPace;
    expect(ranking.measure(recording, least - 1)).toBeUndefined();
    expect(ranking.measure(recording, least)).toBeGreaterThan(0);
    expect(ranking.rule(table)).toContain(`at least ${least}.`);
  }
});

test('a flag that was taken away again still keeps a win out of the table without flags', () => {
  const measures = ['open 0, open 2', 'open 0, flag 1, unmark 1, open 2'].map((moves) => {
    const play = playOf(['.*.'], { start: 'safe', first: 0 });
    move(play, moves);
    return noFlags.measure(play.recording(), play.outcome.score);
  });
  expect(measures).toEqual([0, undefined]);
  expect(noFlags.rule('8x8/10 safe flag')).toBeUndefined();
});

test('the sum is of 8×8, 16×16 and 30×16, and of 5-20-75 and 5-19-76 the first is the better', () => {
  expect(rankings.sums[0].parts).toEqual(['8x8/10 safe open', '16x16/40 safe open', '30x16/99 safe open']);
  const [first, second] = [sumOfRanks([[5], [20], [75]]), sumOfRanks([[5], [19], [76]])];
  expect([first[0], second[0], Math.sign(compareRanks(first, second))]).toEqual([100, 100, -1]);
});
