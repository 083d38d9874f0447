import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadGame } from '../../games/index.ts';
import { jobsFor } from '../worker/jobs.ts';
import { entryOf, excessOf, writeExport } from './export-file.ts';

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

test('an export that is too large to import again knows which limit it is over', async () => {
  const data = await read(stored);
  expect([
    excessOf(data, 256 * 2 ** 20),
    excessOf(data, 256 * 2 ** 20 + 1),
    excessOf({ ...data, maps: Array(1001) }, 0),
  ]).toEqual([undefined, '256 MB', '1000 maps']);
});

test('a server’s export of a profile gives its plays, its maps, and each of its levels once', async () => {
  const { plays } = await read(stored);
  const game = await loadGame('pegs');
  const [both, onlyPublished] = Object.values(game.levels).map(game.parseLevel);
  const level = { id: 'own', game: 'pegs', draft: false, savedAt: 5, level: both };
  const belonging = (kind, body) => ({ kind, key: body.id, body: { format: 1, ...body } });
  const profile = {
    kind: 'pastimery-profile',
    format: 1,
    belongings: [...plays.map((play) => belonging('play', entryOf(play))), belonging('level', level)],
    levels: [both, onlyPublished].map((one, at) => ({
      id: `L${at}`,
      game: 'pegs',
      createdAt: 7,
      level: one,
    })),
    maps: [{ id: 'isle', links: [], file: 'AA==' }],
  };
  expect(await read(JSON.stringify(profile))).toEqual({
    plays,
    levels: [level, { ...level, id: 'L1', savedAt: 7, level: onlyPublished }],
    maps: [{ id: 'isle', file: 'AA==' }],
  });
  profile.belongings[1].body.format = 2;
  await expect(read(JSON.stringify(profile))).rejects.toThrow(/belonging 2: .*newer Pastimery/);
});
