// That the play-tester wins them all, and that they grow harder, is tested through the command, which is faster.
import { expect, test } from 'vitest';
import { aimless, playLive, spraying } from '../../../../bench/bubbles-hands.ts';
import { pinnedOf } from '../../../../tests/support/pinned.ts';
import { seededRandom } from '../../../core/random.ts';
import { parseRecording } from '../../../core/recording.ts';
import { replay } from '../../../core/replay.ts';
import { game } from '../game.ts';
import { Board } from '../rules/board.ts';
import { parseDesign } from '../rules/design.ts';
import { marksOf } from '../solver/marks.ts';
import { playOut } from '../solver/play-out.ts';
import { CHAPTERS } from './campaign.ts';
import { LEVELS } from './index.ts';

const levels = Object.values(LEVELS);
const stages = CHAPTERS.flatMap((chapter) => chapter.stages);

test.each(stages)('$level is legal, hangs together, and has a short line and rising marks', (stage) => {
  const level = LEVELS[stage.level];
  expect(parseDesign(level)).toEqual(level);
  expect(level.name).toMatch(/^.{3,20}$/);
  expect(level.seconds % 10).toBe(0);
  expect(Board.dealt(level, 0).bursts[0].removals).toEqual([]);
  expect(stage.teaches).toMatch(/^.{20,90}$/);
  expect(stage.marks[0].score).toBeLessThan(stage.marks[1].score);
});

test('the 24 levels of the first releases keep their ids and tables, so that their stored wins earn stars', () => {
  const stored = pinnedOf('bubbles').filter(({ name }) => name.replace('.json', '') in LEVELS);
  expect(stored).toHaveLength(24);
  for (const { name, recording } of stored) {
    const level = LEVELS[name.replace('.json', '')];
    expect(game.table({ ...level, seed: 0 })).toBe(game.table(recording.setup));
    expect(replay(game, parseRecording(recording)).outcome.winners).toHaveLength(level.cannons);
  }
});

test('there are at least 60 in five chapters, with both grids for both numbers of cannons', () => {
  expect(stages.map(({ level }) => level)).toEqual(Object.keys(LEVELS));
  expect(levels.length).toBeGreaterThanOrEqual(60);
  expect(new Set(CHAPTERS.map(({ scenery }) => scenery)).size).toBe(5);
  expect(new Set(levels.map(({ grid, cannons }) => `${grid} ${cannons}`)).size).toBe(4);
});

const LESSONS = {
  rocket: ({ rockets }) => rockets !== false,
  'Two cannons': ({ cannons }) => cannons === 2,
  ...Object.fromEntries(
    Object.entries({
      bomb: 'B',
      Lightning: 'L',
      star: 'S',
      mystery: '?',
      bin: 'X',
      Indestructible: '#',
      magnet: 'm',
    }).map(([word, sign]) => [word, ({ rows }) => rows.join('').includes(sign)]),
  ),
  clock: ({ clock }) => clock !== false,
  stray: ({ clock, strays }) => clock !== false && strays !== false,
  chainsaw: ({ chainsaw }) => chainsaw !== false,
  'ends the game': ({ chainsaw }) => chainsaw === undefined,
  'keeps its colour': ({ recolour }) => !recolour,
  ceiling: ({ ceiling }) => ceiling !== undefined,
  'fires by itself': ({ hurry }) => hurry,
};

test('each new thing comes in a level of its own, whose line names it, and none in the first', () => {
  const firsts = Object.entries(LESSONS).map(([words, has]) => {
    const first = levels.findIndex(has);
    expect(stages[first].teaches).toContain(words);
    return first;
  });
  expect(Math.min(...firsts)).toBeGreaterThan(0);
  expect(new Set(firsts).size).toBe(firsts.length);
  expect(levels.find(LESSONS.chainsaw).chainsaw).toBe('blunt');
});

test('the first level is won by most who fire anywhere upwards', () => {
  const games = Array.from({ length: 40 }, (_, seed) =>
    playOut(levels[0], seed, aimless(seededRandom(seed))),
  );
  expect(games.filter(({ board }) => board.status === 'won').length).toBeGreaterThan(20);
});

test('the stored marks are the play-tester’s', () => {
  const id = 'little-flags';
  expect(stages.find(({ level }) => level === id).marks.map(({ score }) => score)).toEqual(
    marksOf(LEVELS[id]),
  );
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
