import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { newDatabase, queryPostgres } from '../drivers/postgres.ts';
import { Peers } from '../../src/server/base/storage/peers.ts';
import { connectThroughPostgres } from '../../src/server/base/storage/postgres-channel.ts';
import { connectThroughFolder } from '../../src/server/base/storage/sqlite-channel.ts';
import { newFolder } from './clubs.ts';

test('a failed try at reaching the other SQLite processes leaves no file behind', () => {
  const folder = newFolder();
  mkdirSync(join(folder, 'notices.sqlite'));
  expect(() => connectThroughFolder(folder, {})).toThrow('unable to open');
  expect(readdirSync(folder)).toEqual(['notices.sqlite']);
});

test('a PostgreSQL lock that was taken by a claim which failed is let go', async () => {
  const connectionString = await newDatabase(inject('postgres'));
  // It stands for a query that times out, and is carried out all the same.
  await queryPostgres(
    connectionString,
    `create function public.pg_try_advisory_lock(key bigint) returns boolean language plpgsql as
      $$ begin perform pg_catalog.pg_try_advisory_lock(key); raise 'too late'; end $$`,
  );
  const [unlucky, other] = await Promise.all(
    ['public,pg_catalog', 'public'].map(async (path) => {
      const config = { connectionString, options: `-c search_path=${path}` };
      const peers = new Peers(
        { connect: (listener) => connectThroughPostgres(config, listener) },
        { info() {}, error() {} },
      );
      onTestFinished(() => peers.close());
      await peers.connect();
      return peers;
    }),
  );
  await expect(unlucky.claim('a match')).rejects.toThrow('too late');
  await expect.poll(() => other.claim('a match'), { timeout: 20_000 }).toBe(true);
});
