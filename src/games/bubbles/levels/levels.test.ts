// That the play-tester wins them all, and that they grow harder, is tested through the command, which is faster.
import { expect, test } from 'vitest';
import { playLive, spraying } from '../../../../bench/bubbles-hands.ts';
import { pinnedOf } from '../../../../tests/support/pinned.ts';
import { seededRandom } from '../../../core/random.ts';
import { parseRecording } from '../../../core/recording.ts';
import { replay } from '../../../core/replay.ts';
import { game } from '../game.ts';
import { Board } from '../rules/board.ts';
import { parseDesign } from '../rules/design.ts';
import { LEVELS } from './index.ts';

const levels = Object.values(LEVELS);
const stored = pinnedOf('bubbles');

test.each(Object.entries(LEVELS))(
  '%s is legal, hangs together, and has a stored winning game',
  (id, level) => {
    expect(parseDesign(level)).toEqual(level);
    expect(level.name).toMatch(/^.{3,20}$/);
    expect(level.seconds % 10).toBe(0);
    expect(Board.dealt(level, 0).bursts[0].removals).toEqual([]);
    const { recording } = stored.find(({ name }) => name === `${id}.json`);
    expect(game.levelOf(recording.setup)).toEqual(level);
    expect(replay(game, parseRecording(recording)).outcome.winners).toHaveLength(level.cannons);
  },
);

test('there are at least 20, with both grids for both numbers of cannons', () => {
  expect(levels.length).toBeGreaterThanOrEqual(20);
  expect(new Set(levels.map(({ grid, cannons }) => `${grid} ${cannons}`)).size).toBe(4);
});

test('the specials come in one at a time, and not in the first level', () => {
  const firsts = Array.from('BLS?X#m', (sign) =>
    levels.findIndex(({ rows }) => rows.join('').includes(sign)),
  );
  expect(Math.min(...firsts)).toBeGreaterThan(0);
  expect(new Set(firsts).size).toBe(firsts.length);
});

// The benchmark also tries random aim that minds the chainsaw, whose games are too long for a test.
test('random aim wins each of the last five less than one time in ten', () => {
  for (const level of levels.slice(-5)) {
    const wins = Array.from({ length: 100 }, (_, seed) => {
      const below = seededRandom(seed);
      return playLive(level, seed, [spraying(below), spraying(below)]).board.status;
    }).filter((status) => status === 'won');
    expect(wins.length).toBeLessThan(10);
  }
});
