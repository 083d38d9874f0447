import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { writeLevelFile } from '../../src/core/files/level-file.ts';
import { CHAPTERS } from '../../src/games/pegs/levels/campaign.ts';
import { LEVELS } from '../../src/games/pegs/levels/index.ts';
import { linesOf, pastimery } from '../support/command.ts';
import { peg } from '../support/peg-boards.ts';
import { boxRound } from '../support/peg-levels.ts';

const folder = mkdtempSync(join(tmpdir(), 'pastimery-pegs-'));
afterAll(() => rmSync(folder, { recursive: true }));

const playtest = (words, input) => pastimery(['pegs', 'playtest', ...words], input);
const textOf = (more) =>
  writeLevelFile('pegs', {
    name: 'One',
    shots: 3,
    goal: 'score',
    objects: [peg('blue', 400, 500, 96)],
    ...more,
  });

let filesMade = 0;
function fileOf(text) {
  const file = join(folder, `level-${++filesMade}.json`);
  writeFileSync(file, text);
  return file;
}

function winsIn(place) {
  const files = readdirSync(place).map((file) => join(place, file));
  return linesOf(pastimery(['verify', '--json', ...files])).filter(({ won, assisted }) => won && !assisted);
}

test('with no file it wins every level of the campaign, reaches every peg, and records games that verify', () => {
  const place = join(folder, 'new', 'wins');
  const ids = CHAPTERS.flatMap(({ stages }) => stages.map(({ level }) => level));
  const result = playtest(['--json', '--record', place]);
  expect(result).toMatchObject({ status: 0, stderr: '' });
  expect(linesOf(result)).toMatchObject(
    ids.map((id) => ({
      level: LEVELS[id].name,
      verdict: 'solved',
      difficulty: expect.stringMatching(/^(easy|medium|hard)$/),
      unreached: [],
    })),
  );
  expect(new Set(readdirSync(place))).toEqual(new Set(ids.map((id) => `${id}.json`)));
  expect(winsIn(place)).toHaveLength(ids.length);

  // Each chapter starts easy, and gets harder by small steps.
  const rates = new Map(linesOf(result).map(({ id, winRate }) => [id, winRate]));
  const slopes = CHAPTERS.map(({ stages }) => stages.map(({ level }) => rates.get(level)));
  for (const slope of slopes) {
    expect(slope[0]).toBeGreaterThanOrEqual(0.7);
    expect(slope.at(-1)).toBeLessThan(slope[0] - 0.1);
    expect(slope.filter((rate, index) => Math.abs(rate - slope[index - 1]) > 0.2)).toEqual([]);
  }
  // The first three teach, and the last two are each much harder than any of those.
  const means = slopes.map((slope) => slope.reduce((sum, rate) => sum + rate) / slope.length);
  expect(Math.max(...means.slice(3))).toBeLessThan(Math.min(...means.slice(0, 3)) - 0.1);
});

test('it reads standard input, and prints for people', () => {
  expect(playtest(['-'], textOf())).toEqual({
    status: 0,
    stdout: 'standard input: One: solved in 1 shot, easy (a modest player wins 100%)\n',
    stderr: '',
  });
});

test('a level that it cannot win is no failure, and leaves no recording', () => {
  const place = join(folder, 'none');
  const boxed = fileOf(textOf({ objects: [...boxRound(400, 600), peg('blue', 400, 600)] }));
  const result = playtest([boxed, fileOf(textOf({ objects: [] })), '--record', place]);
  expect(result.status).toBe(0);
  expect(result.stdout).toMatch(/no win\. Out of reach: object 5 at \(400, 600\)\n.*it has no pegs/);
  expect(readdirSync(place)).toEqual([]);
});

test('recordings get safe names of their own, whatever the levels are called', () => {
  const place = join(folder, 'names');
  const names = ['../Up', 'up', 'UP 2', '🐟', 'Café', 'NUL'];
  expect(playtest([...names.map((name) => fileOf(textOf({ name }))), '--record', place]).status).toBe(0);
  expect(new Set(readdirSync(place))).toEqual(
    new Set(['up', 'up-2', 'up-2-2', 'level', 'cafe', 'nul-level'].map((stem) => `${stem}.json`)),
  );
  expect(winsIn(place)).toHaveLength(names.length);
});

test('a name cannot steer the terminal', () => {
  const name = 'a\u001B[2J\n\u009Bb';
  expect(playtest(['-'], textOf({ name })).stdout).toContain('a?[2J??b: solved');
  const result = playtest(['-', '--json'], textOf({ name }));
  expect(result.stdout.trimEnd()).not.toMatch(/\p{Cc}/u);
  expect(linesOf(result)[0].level).toBe(name);
});

test('each bad file is named with its line, object and cause, and the rest still run', () => {
  const faults = [
    [
      textOf({ objects: [peg('blue', 400, 500), peg('green', 410, 500)] }),
      /line 11: the green peg at 410, 500 overlaps the blue peg at 400, 500/,
    ],
    [
      textOf({ objects: [peg('blue', 795, 500)] }),
      /line 10: the blue peg at 795, 500 is not inside the field/,
    ],
    [textOf().replace('400', '1e999'), /line 10: object 1: its place across should be a number/],
    [
      textOf({ objects: Array.from({ length: 501 }, () => peg('blue', 400, 500)) }),
      /line 9: .*more than 500/,
    ],
    [textOf().slice(0, -20), /line 10: it is cut off/],
    [writeLevelFile('mines', {}), /line 4: it is a level of "mines"/],
    [writeLevelFile('pegs', { generate: 'easy' }), /line 6: it asks for a generated level/],
  ];
  const files = [...faults.map(([text]) => fileOf(text)), join(folder, 'missing.json')];
  const result = playtest([...files, fileOf(textOf()), '--json']);
  expect(result.status).toBe(2);
  expect(linesOf(result)).toMatchObject([{ level: 'One', verdict: 'solved' }]);
  const errors = result.stderr.trimEnd().split('\n');
  expect(errors).toEqual(
    [...faults.map(([, cause]) => cause), /no such file/].map((cause) => expect.stringMatching(cause)),
  );
  expect(errors).toEqual(files.map((file) => expect.stringContaining(`pastimery: ${file}: `)));
});

test('--record must name a folder', () => {
  const file = fileOf(textOf());
  expect(playtest([file, '--record', file])).toEqual({
    status: 2,
    stdout: '',
    stderr: `pastimery: --record ${file}: it is a file, not a folder\n`,
  });
});
