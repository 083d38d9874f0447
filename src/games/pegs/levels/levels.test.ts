import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { aimAtRandom, countOf, orangeShare, settle, wins } from '../../../../tests/support/peg-levels.ts';
import { Play } from '../../../core/play.ts';
import { seededRandom } from '../../../core/random.ts';
import { parseRecording } from '../../../core/recording.ts';
import { replay } from '../../../core/replay.ts';
import { game } from '../game.ts';
import { parseDesign } from '../rules/setup.ts';
import { playtest } from '../solver/playtest.ts';
import { LEVELS } from './index.ts';

const levels = Object.values(LEVELS);
const reports = new Map();
const reportOf = (level) => reports.get(level) ?? reports.set(level, playtest(level)).get(level);

describe.each(Object.entries(LEVELS))('%s', (id, level) => {
  test('is legal, in whole numbers, with both power-ups and 10–25% orange pegs', () => {
    expect(parseDesign(level)).toEqual(level);
    const numbers = level.objects.flatMap(({ kind: _kind, ...rest }) => Object.values(rest));
    expect(numbers.filter((number) => !Number.isInteger(number))).toEqual([]);
    expect(countOf(level, 'green')).toBeGreaterThanOrEqual(2);
    expect(orangeShare(level)).toBeGreaterThanOrEqual(0.1);
    expect(orangeShare(level)).toBeLessThanOrEqual(0.25);
  });

  test('has a stored winning game', () => {
    const recording = parseRecording(JSON.parse(readFileSync(`tests/recordings/pegs/${id}.json`, 'utf8')));
    expect(recording.setup).toEqual(level);
    expect(replay(game, recording).outcome.winners).toEqual([0]);
  });

  test('is won from scratch, and every peg is reached', () => {
    expect(reportOf(level)).toMatchObject({ verdict: 'solved', unreached: [] });
    expect(wins(level, reportOf(level))).toBe(true);
  });

  test('is won by following the hints, whenever they are taken', () => {
    const below = seededRandom(id);
    const play = new Play(game, level);
    while (!play.outcome) {
      const { aim } = game.coach(play.recording(), { ask: 'hint' });
      play.advance(play.time + below(6000));
      play.send(0, { aim });
      settle(play);
    }
    expect(play.outcome.winners).toEqual([0]);
  });

  test('traps less than one ball in a hundred', () => {
    expect(aimAtRandom(level, 100, seededRandom(id)).stuck).toBeLessThan(0.01);
  });
});

test('there are at least 20, with names of their own, blocks and both goals', () => {
  expect(new Set(levels.map(({ name }) => name)).size).toBe(levels.length);
  expect(levels.length).toBeGreaterThanOrEqual(20);
  expect(levels.filter((level) => countOf(level, 'block') > 0).length).toBeGreaterThan(levels.length / 2);
  expect(levels.filter(({ goal }) => goal === 'orange').length).toBeGreaterThanOrEqual(levels.length / 4);
});

test('they rise from easy to hard', () => {
  const grades = levels.map((level) => reportOf(level).difficulty);
  expect(grades.filter((grade, index) => grade !== grades[index - 1])).toEqual(['easy', 'medium', 'hard']);
  const rates = levels.map((level) => reportOf(level).winRate);
  expect(rates.filter((rate, index) => rate > rates[index - 1] + 0.02)).toEqual([]);
});

test('random aim usually wins the first', () => {
  expect(aimAtRandom(levels[0], 300, seededRandom(1)).won).toBeGreaterThan(0.5);
});

test.each(levels.slice(-5))('random aim wins $name less than one time in ten', (level) => {
  expect(aimAtRandom(level, 500, seededRandom(1)).won).toBeLessThan(0.1);
});
