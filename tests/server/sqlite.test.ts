// What the storage code assumes of SQLite's binding.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openSqlite } from '../../src/server/base/storage/sqlite-binding.ts';
import { connectThroughFolder } from '../../src/server/base/storage/sqlite-channel.ts';
import { databaseIn, sqliteEngine } from '../../src/server/base/storage/sqlite.ts';
import {
  isOrphan,
  isOutage,
  isReadOnly,
  isRepeatedKey,
  Unavailable,
} from '../../src/server/base/storage/trouble.ts';
import { newFolder } from './clubs.ts';

async function open() {
  const folder = newFolder();
  const database = new Kysely({ dialect: sqliteEngine({ folder }, false).dialect });
  onTestFinished(() => database.destroy());
  const rowsOf = async (query) => (await query.execute(database)).rows;
  await rowsOf(
    sql`create table things (id text primary key, count integer unique, body blob, owner references things)`,
  );
  return { folder, database, rowsOf, errorOf: (query) => rowsOf(query).catch((error) => error) };
}

test('text with a NUL, large integers and bytes come back as they went in', async () => {
  const { database, rowsOf } = await open();
  const things = [
    { id: 'a', count: 2 ** 40, body: Buffer.alloc(0), owner: null },
    { id: 'a\0b ☃', count: 2 ** 60, body: Buffer.from([9, 0, 255, 9]).subarray(1, 3), owner: 'a' },
  ];
  await database.insertInto('things').values(things).execute();
  expect(await rowsOf(sql`select * from things order by id`)).toStrictEqual(things);
  expect(await rowsOf(sql`select id from things where id = ${'a\0c'}`)).toEqual([]);
});

test.each(['', 'returning id'])('errors are told apart in "insert %s"', async (ending) => {
  const { folder, rowsOf, errorOf } = await open();
  const insert = (...cells) => sql`insert into things values (${sql.join(cells)}) ${sql.raw(ending)}`;
  const kindsOf = (error) => [isRepeatedKey, isOrphan, isReadOnly, isOutage].filter((is) => is(error));
  await rowsOf(insert('a', 1, null, null));
  expect(kindsOf(await errorOf(insert('a', 2, null, null)))).toEqual([isRepeatedKey]);
  expect(kindsOf(await errorOf(insert('b', 1, null, null)))).toEqual([isRepeatedKey]);
  expect(kindsOf(await errorOf(insert('b', 2, null, 'nobody')))).toEqual([isOrphan]);

  await rowsOf(sql`pragma max_page_count = 1`);
  const full = await errorOf(insert('b', 2, Buffer.alloc(100_000), null));
  expect(new Unavailable(full).message).toContain('disk is full');

  expect(await rowsOf(sql`pragma busy_timeout`)).toEqual([{ timeout: 5000 }]);
  await rowsOf(sql`pragma busy_timeout = 0`);
  const other = openSqlite(databaseIn(folder));
  other.exec('begin immediate');
  expect(kindsOf(await errorOf(insert('b', 2, null, null)))).toEqual([isOutage]);
  other.close();

  await rowsOf(sql`pragma query_only = ON`);
  expect(kindsOf(await errorOf(insert('b', 2, null, null)))).toEqual([isReadOnly, isOutage]);
});

test('closing leaves one whole file, though statements were kept', async () => {
  const { folder, database } = await open();
  await database.destroy();
  expect(readdirSync(folder)).toEqual(['pastimery.sqlite']);
});

test('a claim holds while its process has its file locked, and no longer', async () => {
  const folder = newFolder();
  writeFileSync(join(folder, 'killed.lock'), '');
  const [first, second] = [0, 1].map(() => connectThroughFolder(folder, {}));
  onTestFinished(() => second.close());
  expect([await first.claim('a'), await second.claim('a'), await second.isAlone()]).toEqual([
    true,
    false,
    false,
  ]);
  await first.close();
  expect([await second.claim('a'), await second.isAlone()]).toEqual([true, true]);
});
