// Who pays for a match, and what becomes of it without them.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { chargeAnyway, MAX_STORED_BYTES } from '../base/storage/quota.ts';
import { remove } from '../base/storage/removals.ts';
import { openStore } from '../base/storage/store.ts';
import { noteTakedown } from '../base/storage/takedowns.ts';
import { levelId, publish } from '../library/levels.ts';
import { deleteProfile } from '../players/deletion.ts';
import { addPlayer } from '../players/players.ts';
import { addUpload, recordingId } from '../scores/recordings.ts';
import { unpack } from '../sync/incoming.ts';
import { Meter } from './meter.ts';
import { addMatch, phaseOf } from './stored/rows.ts';
import { deleteMatch } from './stored/stored-moves.ts';

const MB = 1024 * 1024;
const DEALT = { game: 'toy', version: 1, table: 'all', seats: 2, setup: `"${'é'.repeat(499)}"` };
const COST = 4096 + 1000;
let [folder, store, meter, ann, bo] = [];

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'pastimery-charges-'));
  const log = { info() {}, error: ({ err }) => expect.fail(err) };
  store = await openStore({ folder }, log);
  meter = new Meter({ store, log });
  [ann, bo] = await Promise.all(
    ['Ann', 'Bo'].map(async (name) => (await store.write((queries) => addPlayer(queries, name))).id),
  );
});
afterEach(async () => {
  await meter.close();
  await store.close();
  rmSync(folder, { recursive: true });
});

const deal = (row = {}, other = null) =>
  store.write(async (queries) => {
    const code = await addMatch(queries, DEALT, {}, ann);
    await queries
      .updateTable('matches')
      .set({ code, ...row })
      .where('code', '=', code)
      .execute();
    await queries
      .updateTable('places')
      .set({ playerId: other })
      .where((all) => all.and({ matchCode: code, place: 1 }))
      .execute();
    return code;
  });
const bytesOf = async (id) =>
  (await store.read.selectFrom('players').select('storedBytes').where('id', '=', id).executeTakeFirst())
    .storedBytes;
const move = (matchCode, place, bytes) =>
  meter.count({ moves: [{ matchCode, place, input: 'x'.repeat(bytes - 80) }], players: [ann, bo] });

test('the host pays for the deal and each player for their moves and chat, until the match is deleted', async () => {
  const code = await deal({}, bo);
  move(code, 0, 100);
  move(code, 1, 200);
  meter.count({ moves: [], players: [], chat: { added: [{ matchCode: code, playerId: bo, text: '"Hi"' }] } });
  await meter.catchUp(Date.now() + 60_000);
  expect([await bytesOf(ann), await bytesOf(bo)]).toEqual([COST + 100, 284]);
  await store.write((queries) => deleteMatch(queries, code));
  expect([await bytesOf(ann), await bytesOf(bo)]).toEqual([0, 0]);
});

test('a deleted host’s matches go too, but for those that another has played in, who then pays', async () => {
  const codes = [
    await deal({ phase: 'over' }, bo),
    await deal({ phase: 'over', startedAt: 1 }),
    await deal({ phase: 'over', startedAt: 1 }, bo),
    await deal({ phase: 'playing', startedAt: 1 }, bo),
  ];
  const phases = async (id) => {
    await deleteProfile(store, id);
    await meter.catchUp(Date.now());
    return Promise.all(codes.map((code) => phaseOf(store.read, code)));
  };
  expect([await phases(ann), await bytesOf(bo)]).toEqual([
    [undefined, undefined, 'over', 'playing'],
    2 * COST,
  ]);
  // The last is left for its referee to end.
  expect(await phases(bo)).toEqual([undefined, undefined, undefined, 'playing']);
});

test('a full quota refuses a new match, and lets those in play go on for 16 MB', async () => {
  const code = await deal();
  await store.write((queries) => chargeAnyway(queries, ann, MAX_STORED_BYTES - COST));
  await expect(deal()).rejects.toMatchObject({ statusCode: 413 });
  const refusalAfter = async (bytes) => {
    move(code, 0, bytes);
    await meter.catchUp(Date.now());
    return meter.refusal(ann)?.statusCode;
  };
  expect([await refusalAfter(16 * MB), await refusalAfter(MB), meter.refusal(bo)]).toEqual([
    undefined,
    413,
    undefined,
  ]);
});

test('a full server refuses a new match, and lets each player go on for 1 MB, until there is room', async () => {
  const code = await deal({}, bo);
  store.disk.limitBytes = 0;
  await expect(deal()).rejects.toMatchObject({ statusCode: 507 });
  move(code, 0, MB + 1);
  move(code, 1, MB);
  await meter.catchUp(Date.now());
  expect([meter.refusal(ann)?.statusCode, meter.refusal(bo)]).toEqual([507, undefined]);
  store.disk.limitBytes = undefined;
  await meter.catchUp(Date.now());
  expect(meter.refusal(ann)).toBeUndefined();
});

test('changing places costs whoever does it, and one who has no room can still give up', async () => {
  const code = await deal();
  const ask = (what) => meter.admit(code, bo, { type: 'act', id: 'a', action: { do: what } })?.statusCode;
  expect(['sit', 'vacate', 'sit'].map(ask)).toEqual([undefined, undefined, undefined]);
  await meter.catchUp(Date.now() + 60_000);
  expect([await bytesOf(ann), await bytesOf(bo)]).toEqual([COST, 3 * 80]);
  move(code, 1, MB * 17);
  await store.write((queries) => chargeAnyway(queries, bo, MAX_STORED_BYTES));
  await meter.catchUp(Date.now());
  expect(['sit', 'give-up', 'end'].map(ask)).toEqual([413, undefined, undefined]);
});

test('a level and a recording are charged by their bytes, and give back all but 400 each', async () => {
  const text = `"${'語'.repeat(333)}"`;
  const about = { game: 'toy', table: 'all' };
  await store.write(async (queries) => {
    await publish(
      queries,
      { ...about, name: 'A', level: text, solution: text },
      { playerId: ann, remixOf: null },
    );
    await addUpload(queries, ann, { ...about, feat: {}, body: text, digest: 'd' });
  });
  expect(await bytesOf(ann)).toBe(2 * 400 + 3 * 1001);
  await store.write(async (queries) => {
    await remove(queries, 'level', levelId('toy', 'all'));
    await remove(queries, 'score', recordingId(ann, 'd'));
  });
  expect(await bytesOf(ann)).toBe(2 * 400);
});

test('a play that the host has removed does not come back by a sync under another name', async () => {
  const workers = { run: async () => ({ game: 'toy', table: 'all', feat: {}, body: '{}', digest: 'd' }) };
  const take = (playerId) =>
    unpack(
      // oxlint-disable-next-line typescript/no-unsafe-class-instance-assignment -- it has all that unpacking uses.
      { store, workers },
      { kind: 'recordings', id: recordingId(playerId, 'd'), playerId, recording: '{}', proof: 'replayed' },
    );
  expect(await take(ann)).toBe(true);
  await store.write((queries) => noteTakedown(queries, 'recording', 'd'));
  expect(await take(bo)).toBe(false);
});

test('an upgrade charges what an earlier release did not', async () => {
  const file = join(folder, 'old.sqlite');
  writeFileSync(file, gunzipSync(readFileSync('tests/releases/0.2.0/club.sqlite.gz')));
  const old = await openStore({ file }, { info() {}, error() {} });
  const players = await old.read.selectFrom('players').select('storedBytes').orderBy('id').execute();
  await old.close();
  // A recording, a level and its solution each have six more bytes than characters, and the map has one link.
  expect(players).toEqual([{ storedBytes: 116_762 + 3 * 6 + 300 }, { storedBytes: 0 }]);
});
