import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { writeLevelFile } from '../../src/core/files/level-file.ts';
import { CHAPTERS } from '../../src/games/bubbles/levels/campaign.ts';
import { LEVELS } from '../../src/games/bubbles/levels/index.ts';
import { designWith } from '../support/bubbles.ts';
import { linesOf, pastimery } from '../support/command.ts';
import { readFrozenBubbleLevels, readReference } from '../support/reference.ts';

const folder = mkdtempSync(join(tmpdir(), 'pastimery-bubbles-'));
afterAll(() => rmSync(folder, { recursive: true }));

const bubbles = (words, input) => pastimery(['bubbles', ...words], input);
/** A Frozen Bubble level with only a top row. */
const frozen = (top) =>
  [top, ...Array.from({ length: 9 }, (_, row) => '- '.repeat(7 + (row % 2))), '\n'].join('\n');

test('with no file it wins every built-in level, from easy to hard, and records games that verify', () => {
  const place = join(folder, 'wins');
  const result = bubbles(['playtest', '--json', '--record', place]);
  expect(result).toMatchObject({ status: 0, stderr: '' });
  const lines = linesOf(result);
  expect(lines).toMatchObject(Object.values(LEVELS).map(({ name }) => ({ level: name, verdict: 'solved' })));

  const rates = CHAPTERS.map(({ stages }) =>
    stages.map(({ level }) => lines.find(({ id }) => id === level).winRate),
  );
  const means = rates.map((chapter) => chapter.reduce((sum, rate) => sum + rate) / chapter.length);
  expect(Math.min(...rates[0])).toBe(1);
  expect(means).toEqual(means.toSorted((a, b) => b - a));
  expect(new Set(lines.map(({ difficulty }) => difficulty))).toEqual(new Set(['easy', 'medium', 'hard']));
  // No level is a wall: none is much harder than the hardest before it.
  const drops = rates.flat().map((rate, index, all) => Math.min(1, ...all.slice(0, index)) - rate);
  expect(Math.max(...drops)).toBeLessThan(0.15);

  const files = readdirSync(place).map((file) => join(place, file));
  expect(linesOf(pastimery(['verify', '--json', ...files]))).toMatchObject(
    lines.map(() => ({ game: 'bubbles', won: true, assisted: false })),
  );
});

test('a bad level is named with its line and cell, one that cannot be played is undecided, and both go on', () => {
  const file = join(folder, 'bad.json');
  writeFileSync(file, writeLevelFile('bubbles', designWith(['r', 'rz'])));
  const result = bubbles(['playtest', file, '-'], writeLevelFile('bubbles', designWith(['#'])));
  expect(result).toEqual({
    status: 2,
    stdout: expect.stringMatching(/^standard input: Test: undecided: .*cannot be played\n$/),
    stderr: `pastimery: ${file}: line 12: row 2, cell 2: "z" is no kind of bubble\n`,
  });
});

test('it imports all of Debian’s levels, as files that the play-tester reads', (context) => {
  const { levels } = JSON.parse(readReference(context, 'bubbles/frozen-bubble-expected.json'));
  const place = join(folder, 'new', 'debian');
  const lines = linesOf(bubbles(['import', '-', '-o', place, '--json'], readFrozenBubbleLevels(context)));
  expect(lines).toMatchObject(levels.map(({ level, bubbles: count }) => ({ level, bubbles: count })));
  expect(readdirSync(place).map((file) => join(place, file))).toEqual(lines.map(({ file }) => file));
  expect(bubbles(['playtest', lines[0].file]).stdout).toMatch(/Imported 1: solved in \d+ shots/);
});

test('a failed import writes nothing', () => {
  const place = join(folder, 'never');
  expect(
    bubbles(['import', '-', '-o', place], frozen('0 0 - - - - - -') + frozen('0 x - - - - - -')),
  ).toEqual({
    status: 2,
    stdout: '',
    stderr: 'pastimery: standard input: line 12, cell 2: "x" is neither "-" nor a colour from 0 to 7\n',
  });
  expect(existsSync(place)).toBe(false);
});

test('an import overwrites nothing, and a repeated one adds nothing', () => {
  const place = join(folder, 'used');
  mkdirSync(place);
  writeFileSync(join(place, 'imported-001.json'), 'mine');
  const run = () => bubbles(['import', '-', '-o', place], frozen('0 0 - - - - - -')).stdout;
  const line = `Level 1, 2 bubbles: ${join(place, 'imported-001-2.json')}\n`;
  expect([run(), run()]).toEqual([line, line]);
  expect(readFileSync(join(place, 'imported-001.json'), 'utf8')).toBe('mine');
});
