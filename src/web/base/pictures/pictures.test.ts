import { beforeEach, expect, test } from 'vitest';
import { PICTURES, picturedTable, pngOf } from '../../../../tests/drivers/pictured-table.ts';
import { fillDisk, newBrowser } from '../../../../tests/support/browser-storage.ts';
import { contentsOf } from '../../../../tests/support/exports.ts';
import { writeLevelFile } from '../../../core/files/level-file.ts';
import { Play } from '../../../core/play.ts';
import { game } from '../../../games/table/game.ts';
import { readLevels, readRecording } from '../../play/files/file-jobs.ts';
import { writeExport } from '../../settings/export-file.ts';
import { LevelStore } from '../storage/level-store.ts';
import { PlayStore } from '../storage/play-store.ts';
import { toSavedPlay } from '../storage/saved-play.ts';
import { DEFAULT_SETTINGS } from '../storage/settings-format.ts';
import { absentOf, keepPictures } from './database.ts';
import { pictureJobs } from './jobs.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const ALL = Object.values(PICTURES);
const IDS = ALL.map(({ id }) => id);
const level = picturedTable();
const play = new Play(game, { key: '0'.repeat(32), table: level });
const saved = toSavedPlay(play, { id: 'p', playedAt: 1, givenUp: false, challenge: null }, []);

beforeEach(async () => {
  newBrowser();
  await keepPictures(ALL);
});

test.for([
  ['a level’s file', writeLevelFile('table', level), (file) => readLevels(game, file), [level]],
  [
    'a recording',
    JSON.stringify(play.recording()),
    (file) => readRecording(async () => game, file),
    play.recording(),
  ],
])(
  '%s takes its pictures to another device, or says that there is no room',
  async ([, json, read, content]) => {
    const { file, lost } = await pictureJobs.attach(json);
    newBrowser();
    expect([lost, (await pictureJobs.attach(json)).lost]).toEqual([0, 4]);
    const full = fillDisk(3);
    await expect(read(file)).rejects.toThrow('pictures cannot be kept: this device’s storage is full');
    full.mockRestore();
    expect([await absentOf(IDS), await read(file), await absentOf(IDS)]).toEqual([IDS, content, []]);
  },
);

test('so does an export, in which a damaged picture is named', async () => {
  const pictures = async function* (ids) {
    yield* await pictureJobs.toEntries(ids);
  };
  const file = await writeExport({
    settings: DEFAULT_SETTINGS,
    plays: [saved],
    levels: [],
    maps: [],
    pictures,
    missing: [],
  });
  newBrowser();
  await pictureJobs.keepEntries((await contentsOf(file)).pictures);
  expect(await absentOf(IDS)).toEqual([]);
  const damaged = await contentsOf((await file.text()).replace(/(iVBOR.{60})./, '$1+'));
  expect([damaged.faults.first, damaged.pictures.length]).toEqual([
    expect.stringMatching(/picture 1: .*SHA-256/),
    3,
  ]);
});

test('a picture goes a week after the last level, play or setting that named it', async () => {
  const [stray, chosen, drafted] = ['#111111', '#222222', '#333333'].map((colour) => pngOf(colour));
  await keepPictures([stray, chosen, drafted]);
  const [levels, ids] = [new LevelStore(), [...IDS, stray.id, chosen.id, drafted.id]];
  await levels.load('table');
  await levels.put({
    id: 'a',
    game: 'table',
    draft: true,
    savedAt: 1,
    level: picturedTable('Draft', drafted),
  });
  await new PlayStore().merge([saved]);
  const goneOnDay = async (day) => (await pictureJobs.clear([chosen.id], day * DAY_MS), absentOf(ids));

  expect([await goneOnDay(0), await goneOnDay(6), await goneOnDay(8)]).toEqual([[], [], [stray.id]]);
  await levels.remove('a');
  expect([await goneOnDay(20), await goneOnDay(28)]).toEqual([[stray.id], [stray.id, drafted.id]]);
});
