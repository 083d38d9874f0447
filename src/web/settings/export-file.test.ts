import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { contentsOf as read } from '../../../tests/support/exports.ts';
import { loadGame } from '../../games/index.ts';
import { jobsFor } from '../app/jobs.ts';
import { writeExport } from './export-file.ts';
import { entryOf } from '../base/storage/saved-play.ts';
import { checkExport } from './read-export.ts';

const stored = readFileSync('tests/stored/export-1.json', 'utf8');
const recording = readFileSync('tests/recordings/mines/easy-won.json', 'utf8');
const jobs = jobsFor(loadGame, loadGame);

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
  const file = await writeExport(data);
  const windows = `\uFEFF${(await file.text()).replaceAll('\n', '\r\n')}`;
  const indented = JSON.stringify(JSON.parse(stored), null, 2);
  for (const variant of [file, windows, Buffer.from(windows, 'utf16le'), indented])
    expect(await read(variant)).toEqual(data);
  const lacking = { ...data, plays: [], missing: ['the map "Isle"'] };
  expect(await read(await writeExport(lacking))).toEqual(lacking);
});

test.each([
  [stored.slice(0, -40), 'line 7: it is cut off'],
  [stored.slice(0, -3), 'line 8: it is cut off'],
  ['{"name":"something else"}', 'it is not a Pastimery export'],
  [Buffer.from(stored, 'utf16le'), 'it is UTF-16 with no byte-order mark'],
  [recording, 'it is one recording, not an export'],
  [stored.replace('"format":1', '"format":2'), 'this export was made by a newer Pastimery'],
])('what is no whole export is refused with its place and cause: %#', async (text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
});

test.each([
  [stored.replace('"dark"', '"mauve"'), 4, 'line 2: settings: "theme" should be system or light or dark'],
  [
    stored.replace('"cell":1}', '"cell":0}'),
    3,
    'line 5: play 2: recording: move 2: the rules do not allow it (already-open)',
  ],
  [stored.replace('"version":1', '"version":9'), 3, 'line 4: play 1: recording: it needs a newer Pastimery'],
  [stored.replace('"id":"lost",', '"id":"lost"'), 3, 'line 5: it is damaged at column 13'],
  [stored.replace('"plays"', '"levels":7,"plays"'), 4, 'line 3: "levels" should be a list'],
])(
  'a bad entry is named with its place and cause, and the rest can still be had: %#',
  async (text, sound, cause) => {
    const { faults, plays } = await read(text);
    expect([faults, plays.length]).toEqual([{ count: 1, first: expect.stringContaining(cause) }, sound]);
  },
);

test('a play of a game that has been removed is passed over by name, and the rest are imported', async () => {
  const { plays, absent } = await read(stored.replace('"game":"mines"', '"game":"chess"'));
  expect(plays.map(({ summary }) => summary.id)).toEqual(['lost', 'given-up', 'going']);
  expect(absent).toEqual(['chess']);
});

test('an oversized recording is refused without being read', async () => {
  const start = new Blob([recording.slice(0, 200)]);
  await expect(jobs.readRecording({ size: 32 * 2 ** 20 + 1, slice: () => start })).rejects.toThrow(
    'larger than the limit of 32 MB',
  );
});

test('an export opened as a recording is pointed to the settings', async () => {
  await expect(jobs.readRecording(new Blob([stored]))).rejects.toThrow('Import it in the settings');
});

test('an export has no limit of its own, and is read a few megabytes at a time', async () => {
  const data = await read(stored);
  const map = new Blob([JSON.stringify({ id: 'isle', file: 'A'.repeat(2 ** 14) })]);
  const file = await writeExport({ ...data, maps: Array(1100).fill(map) });
  let [largest, opened] = [0, 0];
  const arrayBuffer = Reflect.get(Blob.prototype, 'arrayBuffer');
  // Not a spy, which would keep every result.
  Blob.prototype.arrayBuffer = function () {
    largest = Math.max(largest, this.size);
    return arrayBuffer.call(this);
  };
  onTestFinished(() => void (Blob.prototype.arrayBuffer = arrayBuffer));
  const { maps, faults } = await checkExport(file, { loadGame, checkMap: async () => opened++ });
  expect([file.size > 16 * 2 ** 20, maps.length, opened, faults]).toEqual([true, 1100, 1100, undefined]);
  expect(largest).toBe(4 * 2 ** 20);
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
    maps: profile.maps,
    absent: [],
    missing: [],
  });
  profile.belongings[1].body.format = 2;
  expect((await read(JSON.stringify(profile))).faults.first).toMatch(/belonging 2: .*newer Pastimery/);
});
