// Who pays for a picture, and when it goes.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { PICTURES } from '../../../tests/drivers/pictured-table.ts';
import { clearPictures } from '../base/storage/picture-uses.ts';
import { charge, MAX_STORED_BYTES } from '../base/storage/quota.ts';
import { remove } from '../base/storage/removals.ts';
import { openStore } from '../base/storage/store.ts';
import { changeBelongings } from '../players/belongings.ts';
import { addPlayer } from '../players/players.ts';
import { addPicture, lackingOf } from './rows.ts';

const { scout, spy } = PICTURES;
const COST = scout.bytes.length + 300;
let [folder, store, ann, bo] = [];

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'pastimery-pictures-'));
  store = await openStore({ folder }, { info() {}, error() {} });
  [ann, bo] = await Promise.all(
    ['Ann', 'Bo'].map((name) => store.write((queries) => addPlayer(queries, name))),
  );
});
afterEach(async () => {
  await store.close();
  rmSync(folder, { recursive: true });
});

const send = ({ id }, picture) => store.write((queries) => addPicture(queries, id, picture));
const keep = ({ id }, after, body) =>
  store.write((queries) => changeBelongings(queries, id, [{ kind: 'level', key: 'a', after, body }]));
const clearIn = (hours) => store.write((queries) => clearPictures(queries, Date.now() + hours * 3_600_000));
const lacking = () => lackingOf(store.read, [scout.id, spy.id]);
const bytesOf = async ({ id }) =>
  (await store.read.selectFrom('players').select('storedBytes').where('id', '=', id).executeTakeFirst())
    .storedBytes;

test('a picture is paid for once, within the quota, and one that nothing names goes after a day', async () => {
  expect([await send(ann, scout), await send(bo, scout), await bytesOf(ann), await bytesOf(bo)]).toEqual([
    true,
    false,
    COST,
    0,
  ]);
  await store.write((queries) => charge(queries, bo.id, MAX_STORED_BYTES - 100));
  await expect(send(bo, spy)).rejects.toThrow('a player may keep 256 MB');
  await clearIn(23);
  expect(await lacking()).toEqual([spy.id]);
  await clearIn(25);
  expect([await lacking(), await bytesOf(ann)]).toEqual([[scout.id, spy.id], 0]);
});

test('one that only another player still uses becomes theirs, and goes when they let it go', async () => {
  await send(ann, scout);
  await keep(bo, 0, JSON.stringify({ face: scout.id }));
  const before = await bytesOf(bo);
  await clearIn(25);
  await clearIn(50);
  expect([await lacking(), await bytesOf(ann), (await bytesOf(bo)) - before]).toEqual([[spy.id], 0, COST]);
  await keep(bo, 1, null);
  await clearIn(75);
  expect([await lacking(), await bytesOf(bo)]).toEqual([[scout.id, spy.id], 200]);
});

test('a deleted player’s pictures go at once, but for those that others use', async () => {
  await Promise.all([send(ann, scout), send(ann, spy)]);
  await keep(ann, 0, JSON.stringify([scout.id, spy.id]));
  await keep(bo, 0, JSON.stringify([scout.id]));
  await store.write((queries) => remove(queries, 'player', ann.id));
  expect(await lacking()).toEqual([spy.id]);
  expect(await store.read.selectFrom('pictures').select('playerId').execute()).toEqual([{ playerId: bo.id }]);
});
