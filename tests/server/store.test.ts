import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { migrate, MIGRATIONS } from '../../src/server/base/storage/migrations/index.ts';
import { openStore } from '../../src/server/base/storage/store.ts';
import { DATABASES, newStore } from './clubs.ts';

describe.each(DATABASES)('on %s', (kind) => {
  async function open() {
    const [flag, place] = await newStore(kind);
    const store = await openStore(flag === '--data' ? { folder: place } : { database: place }, {
      info() {},
      error() {},
    });
    onTestFinished(() => store.close());
    return store;
  }

  test('a migration takes effect whole or not at all, and a database from a later release is left alone', async () => {
    const store = await open();
    const upgrade = (...statements) =>
      store.write((queries) => migrate(queries, store.engine, [...MIGRATIONS, () => statements]));
    await expect(upgrade('create table later (a text)', 'nonsense')).rejects.toThrow('nonsense');
    await upgrade('create table later (a text)');
    await upgrade('this is never run');
    await expect(store.write((queries) => migrate(queries, store.engine))).rejects.toThrow('newer Pastimery');
  });

  test('writes that come together share one commit, and one that fails takes no other with it', async () => {
    const store = await open();
    const note = (id) =>
      store.write((queries) =>
        queries.insertInto('removals').values({ kind: 'test', id, removedAt: 0 }).execute(),
      );
    const { commits } = store.counts;
    await Promise.all(Array.from({ length: 50 }, (_, id) => note(String(id))));
    expect(store.counts.commits - commits).toBe(1);

    const settled = await Promise.allSettled([note('a'), note('0'), note('b')]);
    expect(settled.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect((await store.read.selectFrom('removals').select('id').execute()).length).toBe(52);
    // Without `fullfsync`, macOS leaves a commit in the drive's cache.
    const durability = kind === 'SQLite' ? { synchronous: 2, fullfsync: 1 } : { synchronous_commit: 'on' };
    for (const [name, value] of Object.entries(durability)) {
      const setting = sql.raw(`${kind === 'SQLite' ? 'pragma' : 'show'} ${name}`);
      expect((await setting.execute(store.read)).rows).toEqual([{ [name]: value }]);
    }
  });
});

test('on PostgreSQL, a write that loses a deadlock with another process is made again', async () => {
  const [, database] = await newStore('PostgreSQL');
  const stores = await Promise.all([0, 1].map(() => openStore({ database }, { info() {}, error() {} })));
  onTestFinished(() => Promise.all(stores.map((store) => store.close())));
  let holding = 0;
  const crossed = stores.map((store, own) =>
    store.write(async (queries) => {
      await sql`set local deadlock_timeout = 10`.execute(queries);
      await sql`select pg_advisory_xact_lock(${own})`.execute(queries);
      holding++;
      await expect.poll(() => holding, { timeout: 30_000 }).toBeGreaterThan(1);
      await sql`select pg_advisory_xact_lock(${1 - own})`.execute(queries);
    }),
  );
  await Promise.all(crossed);
  expect(holding).toBeGreaterThan(2);
});
