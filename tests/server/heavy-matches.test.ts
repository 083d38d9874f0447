import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openSqlite } from '../../src/server/base/storage/sqlite-binding.ts';
import { databaseIn } from '../../src/server/base/storage/sqlite.ts';
import { gather, newFolder, serve } from './clubs.ts';

const folder = newFolder();
const club = await serve('--data', folder, '--game', './tests/server/burden.js', '--memory', '512');
const [ann, bo] = [await club.signUp('Ann'), await club.signUp('Bo')];
const PATIENT = { timeout: 60_000 };

async function open(level) {
  const code = await gather([ann, bo], { game: 'burden', level });
  return [code, await club.join(code, ann), await club.join(code, bo), await club.join(code)];
}

test('while a large match works out a move, other matches go on, and then each visitor gets their own scene', async () => {
  const [[code, ...visitors], [, light]] = [await open('large'), await open('light')];
  const gate = join(newFolder(), 'gate');
  const says = 'Ünï 😀 '.repeat(2000);
  const moved = visitors[0].send({ gate, says });
  await expect.poll(() => existsSync(`${gate}.reached`), PATIENT).toBe(true);
  expect(await light.send({})).toBeUndefined();

  writeFileSync(gate, '');
  expect(await moved).toBeUndefined();
  const views = await Promise.all(visitors.map((visitor) => visitor.until(({ scene }) => scene.count === 1)));
  expect(views.map(({ scene }) => scene)).toEqual(
    [0, 1, null].map((seat) => ({ text: says, count: 1, seat, isMainThread: false })),
  );
  expect((await bo.call('GET', `matches/${code}`)).body).toEqual(views[1]);
});

test('a match whose rounds are slow moves to another thread, and loses no guest, move or line on the way', async () => {
  const [, first, second, onlooker] = await open('light');
  expect(first.sight.scene.isMainThread).toBe(true);
  await first.send({ sleeps: 25 }, { id: 'once' });
  await first.send({ sleeps: 25 });
  let count = 2;
  for (; second.sight.scene.isMainThread; count++) expect(await second.send({})).toBeUndefined();
  await first.send({}, { id: 'once' });
  expect(await first.act({ do: 'say', text: 'Still here' })).toBeUndefined();
  await first.send({ says: 'last' });
  const { scene, match } = await onlooker.until((view) => view.scene.text === 'last');
  expect([scene.count, ...match.places.map(({ present }) => present)]).toEqual([count + 1, true, true]);
});

test('if a referee’s thread dies, its guests are told to come again, and find all that was acknowledged', async () => {
  const [code, first, second] = await open('large');
  await first.send({ says: 'kept' });
  await expect(first.send({ exits: true })).rejects.toThrow('4503');
  expect(await second.closed).toBe(4503);
  expect((await club.join(code, bo)).sight.scene).toMatchObject({ text: 'kept', count: 1 });
});

test('reads are answered while a write waits for another process to let go of SQLite', async () => {
  const [code, first] = await open('light');
  const other = openSqlite(databaseIn(folder));
  other.exec('begin immediate');
  let isMade = false;
  const moved = first.send({}).finally(() => (isMade = true));
  for (let reads = 0; reads < 3; reads++)
    expect((await club.call('GET', `matches/${code}/chat`)).status).toBe(200);
  expect(isMade).toBe(false);
  other.exec('rollback');
  other.close();
  expect(await moved).toBeUndefined();
});

test('readers of a large match wait or are told to try later, though together they ask for more than may be held', async () => {
  const code = await gather([ann, bo], { game: 'burden', level: { repeats: 7_000_000 } });
  const read = async () => {
    const response = await fetch(`${club.address}api/matches/${code}`);
    const { byteLength } = await response.arrayBuffer();
    return response.status === 503 ? read() : [response.status, byteLength > 7_000_000];
  };
  expect(await Promise.all(Array.from({ length: 20 }, read))).toEqual(
    Array.from({ length: 20 }, () => [200, true]),
  );
});
