import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadGame } from '../../games/index.ts';
import { jobsFor } from '../worker/jobs.ts';
import { writeExport } from './export-file.ts';

const stored = readFileSync('tests/stored/export-1.json', 'utf8');
const recording = readFileSync('tests/recordings/mines/easy-won.json', 'utf8');
const jobs = jobsFor(loadGame);
const read = (...text) => jobs.readExport(new Blob(text));

test('a stored export of format 1 still opens whole, with its results worked out afresh', async () => {
  const { settings, plays } = await read(stored);
  expect(settings).toMatchObject({
    theme: 'dark',
    hand: 'left',
    music: false,
    options: { 'mines.questionMarks': true },
  });
  expect(plays).toMatchObject([
    { summary: { id: 'won', won: true, ms: 4200, rank: [4200], table: '5x1/2 safe open' } },
    { summary: { id: 'lost', finished: true, won: false, challenge: { rival: { ms: 900 } } } },
    { summary: { id: 'given-up', finished: false, givenUp: true } },
    { summary: { id: 'going', assisted: true, moves: 2 }, undone: [{ kind: 'open', cell: 2 }] },
  ]);
});

test('what is exported is imported the same, also after Windows has saved it', async () => {
  const data = await read(stored);
  expect(await read(...writeExport(data))).toEqual(data);
  expect(await read('\uFEFF', writeExport(data).join('').replaceAll('\n', '\r\n'))).toEqual(data);
  expect(await read(...writeExport({ ...data, plays: [] }))).toEqual({ ...data, plays: [] });
});

test.each([
  [stored.slice(0, -40), 'line 7: it is cut off'],
  ['{"name":"something else"}', 'it is not a Pastimery export'],
  [recording, 'it is one recording, not an export'],
  [stored.replace('"format":1', '"format":2'), 'this export was made by a newer Pastimery'],
  [stored.replace('"dark"', '"mauve"'), 'line 2: settings: "theme" should be system or light or dark'],
  [
    stored.replace('"cell":1}', '"cell":0}'),
    'line 5: play 2: recording: move 2: the rules do not allow it (already-open)',
  ],
  [stored.replace('"version":1', '"version":9'), 'line 4: play 1: recording: it needs a newer Pastimery'],
])('a bad export is refused with its place and cause: %#', async (text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
});

test('a play of a game that has been removed is passed over by name, and the rest are imported', async () => {
  const { plays, absent } = await read(stored.replace('"game":"mines"', '"game":"chess"'));
  expect(plays.map(({ summary }) => summary.id)).toEqual(['lost', 'given-up', 'going']);
  expect(absent).toEqual(['chess']);
});

test('an oversized file is refused without being read', async () => {
  await expect(jobs.readExport({ size: 256 * 2 ** 20 + 1 })).rejects.toThrow(
    'larger than the limit of 256 MB',
  );
  await expect(jobs.readRecording({ size: 32 * 2 ** 20 + 1 })).rejects.toThrow(
    'larger than the limit of 32 MB',
  );
});

test('an export opened as a recording is pointed to the settings', async () => {
  await expect(jobs.readRecording(new Blob([stored]))).rejects.toThrow('Import it in the settings');
});
