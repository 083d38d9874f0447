import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { writeLevelFile } from '../../src/core/files/level-file.ts';
import { linesOf, pastimery } from '../support/command.ts';
import { meleeWith } from '../support/wargame.ts';

const folder = mkdtempSync(join(tmpdir(), 'pastimery-wargame-'));
afterAll(() => rmSync(folder, { recursive: true }));

const simulate = (words, input) => pastimery(['wargame', 'simulate', ...words], input);
const melee = writeLevelFile('wargame', meleeWith());

test('by default it plays a two-sided campaign, prints a line a game and records games that verify', () => {
  const result = simulate([
    '--sides',
    'random,bot',
    '--games',
    '2',
    '--seed',
    '1',
    '--json',
    '--record',
    folder,
  ]);
  expect(linesOf(result)).toMatchObject([
    { winner: 1, turns: 12 },
    { winner: 1, turns: 12 },
  ]);
  const files = readdirSync(folder).map((file) => join(folder, file));
  expect(linesOf(pastimery(['verify', '--json', ...files]))).toMatchObject(
    linesOf(result).map(({ scores }) => ({ game: 'wargame', won: true, score: scores[1] })),
  );
});

test('it reports the balance of a scenario file, and threads change nothing', () => {
  const words = ['-', '--games', '4', '--seed', 'x'];
  const { stdout } = simulate(words, melee);
  expect(stdout).toMatch(
    /^Test: 4 games.*\n {2}blue \(bot\) won \d.*\n.*red.*\n.*green.*\n {2}Drawn \d.*\nHeld at the end:\n {2}0303: /,
  );
  expect(simulate([...words, '--jobs', '2'], melee).stdout).toBe(stdout);
});

test('it plays the three strengths through battles with choices, and says how the games were decided', () => {
  const breaks = [0, 1].map((side) => ({ side, steps: 1 }));
  const level = meleeWith(
    { losses: 'owner', advance: 'choice', victory: { perStep: 1, suddenDeath: null, breaks } },
    { turns: 20 },
  );
  const { stdout } = simulate(
    ['-', '--sides', 'easy,normal,hard', '--games', '2', '--seed', 'x'],
    writeLevelFile('wargame', level),
  );
  expect(stdout).toMatch(/blue \(easy\).*red \(normal\).*green \(hard\).*\nDecided: .*by an army breaking/s);
});

test.each([
  [['waterloo'], '', /waterloo: there is no such file. The built-in scenarios are tutorial, /],
  [['--sides', 'bot,me'], '', /"me" is not a player/],
  [['-', '--sides', 'bot,rush'], melee, /has 3 sides, so name 3 players, not 2/],
  [['-'], melee.replace('"cavalry"', '"camels"'), /standard input: line 21: "units.1.kind" is "camels"/],
])('%j is bad input', (words, input, message) => {
  expect(simulate(words, input)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});
