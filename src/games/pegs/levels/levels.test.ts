// The command's test has the play-tester win every level afresh, and checks how their difficulty rises.
import { describe, expect, test } from 'vitest';
import { aimAtRandom, countOf, orangeShare, settle } from '../../../../tests/support/peg-levels.ts';
import { pinnedOf } from '../../../../tests/support/pinned.ts';
import { Play } from '../../../core/play.ts';
import { seededRandom } from '../../../core/random.ts';
import { game } from '../game.ts';
import { parseDesign } from '../rules/setup.ts';
import { marksOf } from '../solver/marks.ts';
import { CHAPTERS } from './campaign.ts';
import { LEVELS } from './index.ts';

const levels = Object.values(LEVELS);
const stages = CHAPTERS.flatMap((chapter) => chapter.stages);
const firstWins = pinnedOf('pegs').filter(
  ({ recording, expected }) => recording.version === 1 && expected.won,
);

describe.each(Object.entries(LEVELS))('%s', (id, level) => {
  test('is legal, in round numbers, with two green pegs and 10–30% orange', () => {
    expect(parseDesign(level)).toEqual(level);
    expect(JSON.stringify(level)).not.toMatch(/\.\d{3}/);
    expect(countOf(level, 'green')).toBeGreaterThanOrEqual(2);
    expect(orangeShare(level)).toBeGreaterThanOrEqual(0.1);
    expect(orangeShare(level)).toBeLessThanOrEqual(level.scoring ? 0.3 : 0.25);
  });

  test('is listed under the score table that its plays go to', () => {
    expect(game.table(level)).toBe(game.table(parseDesign(level)));
  });

  test('traps less than one ball in a hundred', () => {
    expect(aimAtRandom(level, 100, seededRandom(id)).stuck).toBeLessThan(0.01);
  });
});

test('the first 24 levels keep the score tables of their stored wins, so old records earn stars', () => {
  expect(firstWins).toHaveLength(24);
  for (const { name, recording } of firstWins)
    expect(game.table(LEVELS[name.replace('.json', '')])).toBe(game.table(recording.setup));
});

const hinted = [...firstWins.map(({ name }) => name.replace('.json', '')), 'sunflower', 'igloo', 'alien'];

test.each(hinted)('%s is won by following the hints, whenever they are taken', (id) => {
  const below = seededRandom(id);
  const play = new Play(game, LEVELS[id]);
  while (!play.outcome) {
    const { aim, power, tick } = game.coach(play.recording(), { ask: 'hint' });
    play.advance(tick ? Math.ceil((tick * 1000) / 60) : play.time + below(6000));
    play.send(0, { aim, ...(power && { power }) });
    settle(play);
  }
  expect(play.outcome.winners).toEqual([0]);
});

test('the campaign has five chapters of a scenery each, and every level but the duels: 60 or more', () => {
  expect(stages.map(({ level }) => level)).toEqual(Object.keys(LEVELS).filter((id) => !LEVELS[id].duel));
  expect(stages.length).toBeGreaterThanOrEqual(60);
  expect(new Set(levels.map(({ name }) => name)).size).toBe(levels.length);
  expect(
    CHAPTERS.map((chapter) => [
      ...new Set([chapter.scenery, ...chapter.stages.map(({ level }) => LEVELS[level].scenery ?? 'beach')]),
    ]),
  ).toEqual([['beach'], ['forest'], ['peaks'], ['reef'], ['space']]);
});

test('a third star asks more than a second', () => {
  const isHarder = ({ marks: [second, third] }) => third.score > second.score || third.moves < second.moves;
  expect(stages.filter((stage) => !isHarder(stage))).toEqual([]);
});

test.each(['starfish', 'toadstool'])('the marks of %s are those that the play-tester sets', (id) => {
  expect(stages.find(({ level }) => level === id).marks).toEqual(marksOf(LEVELS[id]));
});

test('random aim usually wins the first', () => {
  expect(aimAtRandom(levels[0], 300, seededRandom(1)).won).toBeGreaterThan(0.5);
});

test.each(CHAPTERS[3].stages.slice(-5))('random aim wins $level less than one time in ten', ({ level }) => {
  expect(aimAtRandom(LEVELS[level], 500, seededRandom(1)).won).toBeLessThan(0.1);
});
