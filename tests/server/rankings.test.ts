import { Readable } from 'node:stream';
import { afterAll, describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { replay } from '../../src/core/replay.ts';
import { game } from '../../src/games/mines/game.ts';
import { backUp, restore } from '../../src/server/base/storage/backup.ts';
import { migrate, MIGRATIONS } from '../../src/server/base/storage/migrations/index.ts';
import { openStore } from '../../src/server/base/storage/store.ts';
import { judge, standingOf } from '../../src/server/scores/judged.ts';
import { recordingId } from '../../src/server/scores/recordings.ts';
import { bbbvOfCleanWin, cleanWin } from '../support/mines.ts';
import { DATABASES, newStore, serve } from './clubs.ts';

const MEDIUM = '16x16/40 safe open';
const SUM = 'sum safe open';

/** All of one level are on one board, so the quicker has the higher 3BV/s unless `deal` differs. */
const win = (level, ms, { deal = level, ...how } = {}) =>
  cleanWin(game.levels[level], seededRandom(deal), ms, how);

/** A database as it was before there were rankings, with Old's wins in it. */
async function earlierStore([flag, place]) {
  const where = flag === '--data' ? { folder: place } : { database: place };
  const store = await openStore(where, { info() {}, error() {} }, 'replace');
  await store.write(async (queries) => {
    await migrate(queries, store.engine, MIGRATIONS.slice(0, 3));
    const old = { id: 'old', name: 'Old', revision: 0, storedBytes: 0, createdAt: 0, namedAt: 0 };
    await queries.insertInto('players').values(old).execute();
    for (const [recording, proof] of [
      [win('beginner', 5000), 'replayed'],
      [win('medium', 19_000), 'replayed'],
      [win('hard', 76_000), 'replayed'],
      [win('medium', 40_000), 'refereed'],
    ]) {
      const { table, feat, body, digest } = judge(replay(game, recording));
      const row = {
        id: recordingId('old', digest),
        playerId: 'old',
        game: 'mines',
        proof,
        digest,
        body,
        createdAt: 1,
      };
      const texts = {
        tableName: JSON.stringify(table),
        feat: JSON.stringify(feat),
        standing: standingOf(feat.rank),
      };
      await queries
        .insertInto('recordings')
        .values({ ...row, ...texts })
        .execute();
    }
  });
  return store;
}

describe.each(DATABASES)('on %s', async (kind) => {
  const flags = await newStore(kind);
  const store = await earlierStore(flags);
  const club = await serve(...flags);
  afterAll(() => store.close());
  const [ann, bo] = [await club.signUp('Ann'), await club.signUp('Bo')];
  const upload = async (player, recording) => (await player.call('POST', 'recordings', recording)).body.id;
  const ask = (query, player = club) => player.call('GET', `scores/mines?${new URLSearchParams(query)}`);
  const table = async (query) =>
    (await ask(query)).body.entries.map(({ players, feat }) => `${players[0].name} ${feat.ms}`);

  test('wins stored by an earlier release enter each ranking, beside new ones and without assisted ones', async () => {
    const bbbv = bbbvOfCleanWin(win('medium', 1));
    const speeds = await Promise.all([1, 2, 3].map(() => ask({ table: MEDIUM, by: 'speed' })));
    for (const { body } of speeds) expect(body.entries[0].feat.rank).toEqual([-bbbv / 19, 19_000]);

    await upload(ann, win('medium', 20_000, { flags: 2 }));
    await upload(ann, win('medium', 30_000, { wasted: 1 }));
    await upload(bo, win('medium', 10_000, { flags: 40 }));
    await upload(bo, { ...win('medium', 1000), assisted: true });
    expect(await table({ table: MEDIUM, by: 'speed' })).toEqual(['Bo 10000', 'Old 19000', 'Ann 20000']);
    expect(await table({ table: MEDIUM, by: 'efficiency' })).toEqual(['Old 19000', 'Ann 30000', 'Bo 10000']);
    expect(await table({ table: MEDIUM, by: 'no-flags' })).toEqual(['Old 19000', 'Ann 30000']);
    expect(await table({ table: MEDIUM, by: 'no-flags', proof: 'refereed' })).toEqual(['Old 40000']);
  });

  test('a sum needs all three levels, takes no board of one click, and follows a removal', async () => {
    const freak = {
      ...win('beginner', 1),
      setup: {
        rows: ['********', '**......', ...Array(6).fill('........')],
        start: 'safe',
        first: 63,
        finish: 'open',
      },
      log: [[1, 0, { kind: 'open', cell: 63 }]],
    };
    await upload(ann, freak);
    const best = await upload(ann, win('hard', 75_000));
    await upload(ann, win('hard', 90_000));
    expect(await table({ table: '8x8/10 safe open' })).toEqual(['Ann 1', 'Old 5000']);
    expect(await table({ table: SUM })).toEqual(['Old 100000']);

    await upload(ann, win('beginner', 5000, { wasted: 1 }));
    expect(await table({ table: SUM })).toEqual(['Ann 100000', 'Old 100000']);
    expect(await table({ table: SUM, by: 'no-flags' })).toEqual(['Old 100000', 'Ann 110000']);
    expect((await ask({ table: SUM, by: 'no-flags', limit: 1 }, ann)).body).toMatchObject({
      players: 2,
      entries: [{ place: 1 }],
      mine: { place: 2, recording: best, parts: [5000, 30_000, 75_000].map((ms) => ({ feat: { ms } })) },
    });
    await ann.call('DELETE', `recordings/${best}`);
    expect(await table({ table: SUM })).toEqual(['Old 100000', 'Ann 115000']);
  });

  test('the rankings and sums are listed, and an unknown ranking is refused', async () => {
    const { rankings, sums } = (await club.call('GET', 'scores/mines/tables')).body;
    expect([rankings, sums[0].table]).toEqual([['time', 'speed', 'efficiency', 'no-flags'], SUM]);
    expect(await ask({ table: MEDIUM, by: 'luck' })).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining('There are: time, speed') },
    });
    expect((await club.call('GET', 'scores/pegs?table=a&by=speed')).status).toBe(400);
  });

  test('ranks of an earlier version are worked out afresh, and so are those that a restore wipes', async () => {
    const asked = { table: MEDIUM, by: 'speed' };
    const before = await table(asked);
    await store.write(async (queries) => {
      await queries.updateTable('wins').set({ rankedIn: 0 }).execute();
      await queries.updateTable('ranks').set({ version: 0, standing: null }).execute();
      await queries
        .updateTable('bests')
        .set({ version: 0, standing: '' })
        .where('ranking', '!=', '')
        .execute();
    });
    expect(await table(asked)).toEqual(before);

    const lines = [];
    await backUp(store, async (line) => void lines.push(line));
    await restore(store, Readable.from(lines));
    expect(await store.read.selectFrom('ranks').selectAll().execute()).toEqual([]);
    expect(await table(asked)).toEqual(before);
  });
});
