import { expect, test } from 'vitest';
import { cleanWin } from '../../../tests/support/mines.ts';
import { seededRandom } from '../../core/random.ts';
import { replay } from '../../core/replay.ts';
import { game } from '../../games/mines/game.ts';
import { toSavedPlay } from '../base/storage/saved-play.ts';
import { rankedPlays, rankingsTopped, sumsOverTime } from './ranked-plays.ts';

const rankings = await game.rankings();
const [time, , , noFlags] = rankings.all;
const { parts } = rankings.sums[0];

const saved = [
  ['hard', 90_000],
  ['beginner', 5000, { flags: 1 }],
  ['medium', 30_000],
  ['medium', 31_000],
  ['beginner', 1000, { assisted: true }],
  ['beginner', 1000, { label: { challenge: { rival: null } } }],
  ['beginner', 1000, { label: { daily: { day: '2026-01-05', dueAt: 0 } } }],
  ['hard', 80_000],
].map(([level, ms, { flags, assisted = false, label } = {}], playedAt) => {
  const recording = { ...cleanWin(game.levels[level], seededRandom(playedAt), ms, { flags }), assisted };
  const plain = { id: `play ${playedAt}`, playedAt, givenUp: false, challenge: null };
  return toSavedPlay(replay(game, recording), { ...plain, ...label }, []);
});
const read = async (ids) => ids.map((id) => saved.find(({ summary }) => summary.id === id).recording);
const summaries = saved.map(({ summary }) => summary);

test('a sum begins once each part has a best, and takes no assisted, sent or daily win', async () => {
  expect(sumsOverTime(await rankedPlays(read, summaries, parts, rankings, time), parts)).toEqual([
    { playedAt: 2, rank: [125_000, 90_000, 30_000, 5000] },
    { playedAt: 7, rank: [115_000, 80_000, 30_000, 5000] },
  ]);
  const flagless = await rankedPlays(read, summaries, parts, rankings, noFlags);
  expect([flagless.length, sumsOverTime(flagless, parts)]).toEqual([4, []]);
});

test('a win is told of each further ranking that it heads', async () => {
  const topped = async (index) =>
    (await rankingsTopped(read, summaries, summaries[index], rankings)).map(({ id }) => id);
  expect(await topped(1)).toEqual(['speed', 'efficiency']);
  expect(await topped(0)).not.toContain('no-flags');
  expect(await topped(7)).toContain('no-flags');
});
