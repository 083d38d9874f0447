import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { pastimery } from '../support/command.ts';

const folder = mkdtempSync(join(tmpdir(), 'pastimery-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** The names say nothing of the formats. */
function fileOf(name, content) {
  const file = join(folder, name);
  writeFileSync(file, Buffer.from(content));
  return file;
}

// One opening, and the cell under the mine.
const board = { width: 3, height: 2, mines: 1, bbbv: 2, openings: 1 };
const begun =
  'Width: 3\nHeight: 2\nMines: 1\nStatus: won\nBoard:\n00*\n000\n0.000 lc (8 8)\n0.000 lr (8 8)\n';

test('says what it leaves out of a board’s file', () => {
  const { stdout } = pastimery(['mines', 'stats', '--json', fileOf('link', '?b=32&m=40&c=AQ')]);
  expect(JSON.parse(stdout)).toMatchObject({
    ...board,
    format: 'pttacg',
    warnings: [expect.stringContaining('without the clicks')],
  });
});

test('prints a line of JSON for each file, whatever its format', () => {
  const contents = [
    '..*\n...\n',
    [3, 2, 0, 1, 2, 0],
    '3x2:0,0,u20',
    `${begun}0.450 lc (40 24)\n0.520 lr (40 24)`,
    `${begun}0.450 lc (40 8)\n0.610 lr (40 8)`,
    `${begun}0.450 lc (40 24)`,
  ];
  const files = contents.map((content, index) => fileOf(String(index), content));
  const { status, stdout, stderr } = pastimery(['mines', 'stats', '--json', ...files]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(JSON.parse(`[${stdout.trim().replaceAll('\n', ',')}]`)).toMatchObject([
    { ...board, format: 'grid', file: files[0] },
    { ...board, format: 'mbf' },
    { ...board, format: 'tatham' },
    { ...board, result: 'won', time: 0.52, solvedBbbv: 2, clicks: 2, warnings: [] },
    { ...board, result: 'lost', time: 0.61, solvedBbbv: 1 },
    { ...board, result: 'unfinished', time: 0.45, solvedBbbv: 1 },
  ]);
});

test('names a bad file and its line, and still describes the rest', () => {
  const bad = fileOf('bad', '..*\n..\n');
  expect(pastimery(['mines', 'stats', bad, '-'], begun)).toEqual({
    status: 2,
    stderr: `pastimery: ${bad}: line 2: this row has 2 cells, but the first has 3\n`,
    stdout:
      'standard input: 3x2/1, 3BV 2, openings 1; unfinished after 0.000 s, 3BV solved 1, clicks 1\n' +
      '  warning: line 4: Status is "won", but the events stop before the end: it may be cut off\n',
  });
});
