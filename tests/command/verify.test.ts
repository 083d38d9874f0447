import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { pastimery } from '../support/command.ts';

const folder = mkdtempSync(join(tmpdir(), 'pastimery-'));
afterAll(() => rmSync(folder, { recursive: true }));

// Three cells of 3BV, none beside an opening.
const won = {
  format: 1,
  game: 'mines',
  version: 1,
  setup: { rows: ['.*.*.'], start: 'safe', first: 0, finish: 'open' },
  log: [0, 2, 4].map((cell) => [cell * 1000, 0, { kind: 'open', cell }]),
  until: 4000,
  assisted: false,
};

function fileOf(name, content) {
  const file = join(folder, name);
  writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content, null, 2));
  return file;
}

const lost = { ...won, log: [won.log[0], [700, 0, { kind: 'open', cell: 1 }]], assisted: true };
const files = [fileOf('won.json', won), fileOf('lost.json', lost), fileOf('going.json', { ...won, log: [] })];

test('prints a line of JSON for each recording, and succeeds whatever the verdict', () => {
  const { status, stdout, stderr } = pastimery(['verify', '--json', ...files]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { file: files[0], game: 'mines', won: true, score: 3, ms: 4000, assisted: false, finished: true },
    { file: files[1], game: 'mines', won: false, score: 1, ms: 700, assisted: true, finished: true },
    { file: files[2], game: 'mines', won: false, score: 0, ms: 4000, assisted: false, finished: false },
  ]);
});

test('prints for people, and reads standard input', () => {
  expect(pastimery(['verify', '-', files[1]], readFileSync(files[0])).stdout).toBe(
    `-: mines, won in 4.000 s, score 3\n${files[1]}: mines, lost in 0.700 s, score 1, assisted\n`,
  );
});

test.each([
  [
    'illegal',
    { ...won, log: [won.log[1]] },
    'line 14: move 1: the rules do not allow it (not-the-first-cell)',
  ],
  [
    'past-the-end',
    { ...lost, log: [...lost.log, won.log[2]] },
    'move 3: the rules do not allow it (game-over)',
  ],
  [
    'malformed',
    { ...won, log: [[0, 0, { kind: 'dig', cell: 0 }]] },
    'line 18: move 1: "kind" should be open or',
  ],
  ['ragged', { ...won, setup: { ...won.setup, rows: ['..', '.'] } }, 'line 8: setup: row 1 has 1 cells'],
  ['newer-format', { format: 2 }, 'made by a newer Pastimery'],
  ['newer-rules', { ...won, version: 2 }, 'needs a newer Pastimery'],
  ['other-game', { ...won, game: 'chess\u001B[2J' }, 'no game called "chess?[2J"'],
  ['cut', JSON.stringify(won).slice(0, 90), 'line 1: it is cut off'],
  ['huge', ' '.repeat(33 * 2 ** 20), 'larger than the limit of 32 MB'],
])(
  'the %s file is bad input: one line names it and the cause, and the others are still checked',
  (name, content, cause) => {
    const { status, stdout, stderr } = pastimery(['verify', fileOf(name, content), files[0]]);
    expect(status).toBe(2);
    expect(stderr).toMatch(new RegExp(`^pastimery: .*${name}: .*\n$`));
    expect(stderr).toContain(cause);
    expect(stdout).toContain('won in 4.000 s');
  },
);

test.each([
  [['verify', join(folder, 'absent')], 'there is no such file'],
  [['verify', folder], 'it is a folder'],
  [['verify'], "missing required argument 'file'"],
  [['verify', '--fast', files[0]], "unknown option '--fast'"],
  [['verfy', files[0]], "unknown command or argument 'verfy'"],
])('bad usage exits with 2: %#', (words, cause) => {
  expect(pastimery(words)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});
