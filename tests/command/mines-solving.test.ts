import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readPositions } from '../../src/games/mines/formats/positions.ts';
import { pastimery } from '../support/command.ts';
import { readReference } from '../support/reference.ts';

const mines = (words, input) => pastimery(['mines', ...words.split(' ')], input);
const objectsIn = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('odds', () => {
  test('answers every reference position in order', (context) => {
    const text = readReference(context, 'mines/probabilities.jsonl');
    const close = (row) => row.map((chance) => (chance === null ? null : expect.closeTo(chance, 9)));
    const lines = objectsIn(text);
    const input = lines.map((line) => JSON.stringify({ ...line, p: undefined })).join('\n');
    expect(objectsIn(mines('odds - --json', input).stdout).map(({ p }) => p)).toEqual(
      lines.map(({ p }) => p.map(close)),
    );
  });

  test('prints a grid for people', () => {
    expect(mines('odds - --mines 1', '\uFEFFF #\r\n\r\n1 1\r\n? ?\r\n')).toEqual({
      status: 0,
      stdout: '  25%  25%\n    1    1\n  25%  25%\n\n',
      stderr: '',
    });
  });

  test('names a contradiction by its line, and answers the rest', () => {
    expect(mines('odds - --json', '{"mines":1,"rows":["?2"]}\n{"mines":1,"rows":["?1"]}')).toEqual({
      status: 2,
      stdout: '{"verdict":"exact","p":[[1,null]]}\n',
      stderr: 'pastimery: standard input: line 1: the 2 at column 1, row 0 touches only 1 covered cell\n',
    });
  });

  test('reads JSON that is spread over lines, or in a list', () => {
    const text = JSON.stringify(
      [
        { name: '}"', mines: 1, rows: ['?1'] },
        { mines: 0, rows: ['#'] },
      ],
      null,
      2,
    );
    expect(readPositions(text)).toMatchObject([
      { name: '}"', rows: ['?1'] },
      { mines: 0, rows: ['?'] },
    ]);
  });

  test.each([
    [' \n', 'it is empty'],
    ['?1', 'Add --mines N'],
    ['??\n\n1', 'line 3: row 1 is 1 wide, but row 0 is 2'],
    ['?9', 'line 1: "9" is not a cell'],
    ['?'.repeat(256), 'at most 255 cells a side'],
    ['\n{"mines":1,"rows":["?', 'line 2: the position that starts here is cut off'],
    ['{"mines":1,"width":3,"rows":["?1"]}', '"width" is 3, but the rows make it 2'],
    ['{"mines":-1,"rows":["?1"]}', 'line 1: "mines" should be a whole number'],
  ])('names the fault in a file: %#', (text, fault) => {
    expect(() => readPositions(text)).toThrow(fault);
  });
});

test('generate deals the same boards from one seed with any number of jobs', () => {
  const result = mines('generate 9x8/12 --no-guess --count 5 --seed a --json');
  const boards = objectsIn(result.stdout);
  expect(new Set(boards.map(({ rows }) => rows.join())).size).toBe(5);
  for (const {
    rows,
    start: [column, row],
  } of boards) {
    expect([rows[0].length, rows.length, rows.join('').split('*').length - 1]).toEqual([9, 8, 12]);
    const near = rows
      .slice(Math.max(0, row - 1), row + 2)
      .map((text) => text.slice(Math.max(0, column - 1), column + 2));
    expect(near.join('')).toMatch(/^\.+$/);
  }
  expect(mines('generate 9x8/12 --no-guess --count 5 --seed a --json --jobs 2')).toEqual(result);
});

test('the bot’s recordings verify, and are won as often as it says', () => {
  const folder = mkdtempSync(join(tmpdir(), 'pastimery-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const words = ['mines', 'bot', '9x9/20', '--games', '12', '--seed', '1', '--json', '--record', folder];
  const [{ games, won }] = objectsIn(pastimery(words).stdout);
  const files = readdirSync(folder).map((file) => join(folder, file));
  const results = objectsIn(pastimery(['verify', '--json', ...files]).stdout);
  expect([games, results.length, results.filter((result) => result.won).length]).toEqual([12, 12, won]);
  expect(won % 12).not.toBe(0);
});

test.each([
  ['bot 30x16', 'Write one as 30x16/99'],
  ['generate 5x5/99', 'a 5×5 board takes 1 to 23 mines'],
  ['generate easy --start 10,0', 'from 0,0 to 9,9'],
])('mines %s is bad input', (words, fault) => {
  expect(mines(words)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(fault) });
});
