// The operator's commands use the data that was named, and harm nothing when the wrong data is.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { queryPostgres } from '../drivers/postgres.ts';
import { linesOf, pastimery, pastimeryAlone } from '../support/command.ts';
import { emptyClub, minesWonAt, newFolder, newStore, serve } from './clubs.ts';

const namesIn = (store) =>
  linesOf(pastimery(['players', 'list', ...store, '--json'])).map(({ name }) => name);
const tablesIn = async ([, url]) =>
  (await queryPostgres(url, `select tablename from pg_tables where schemaname = 'public' order by 1`)).map(
    ({ tablename }) => tablename,
  );

const club = await newStore('SQLite');
const server = await serve(...club);
await (await server.signUp('Ann')).call('POST', 'recordings', minesWonAt(1));
await server.stop();
const good = join(newFolder(), 'good.backup');
pastimery(['backup', good, ...club]);

test('a flag wins over either variable, and each command names the data that it used', async () => {
  const [postgres, trial] = [await emptyClub('PostgreSQL'), await newStore('SQLite')];
  pastimery(['players', 'add', 'Bo', ...postgres]);
  const env = {
    ...process.env,
    PASTIMERY_DATABASE: postgres[1].replace('@', ':hunter2@'),
    PASTIMERY_DATA: club[1],
  };
  expect(pastimeryAlone(['restore', good, ...trial, '--replace'], { env })).toMatchObject({
    status: 0,
    stderr: `pastimery: used the data at ${trial[1]}\n`,
  });
  expect([namesIn(trial), namesIn(postgres)]).toEqual([['Ann'], ['Bo']]);
  expect(linesOf(pastimeryAlone(['players', 'list', '--json'], { env }))).toMatchObject([
    { name: 'Bo', data: postgres[1].replace('postgres@', '') },
  ]);
});

test('only serve and restore make a store, and not over another program’s tables', async () => {
  const [unrelated, folder, out] = [await newStore('PostgreSQL'), newFolder(), newFolder()];
  await queryPostgres(
    unrelated[1],
    `create table facts (fact text); insert into facts values ('x'); create table players (goals int)`,
  );
  for (const store of [unrelated, ['--data', folder]]) {
    for (const words of [
      ['backup', join(out, 'b')],
      ['sync', join(out, 's')],
      ['players', 'add', 'Cy'],
    ]) {
      expect(pastimery([...words, ...store])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(`no Pastimery data in "${store[1].replace('postgres@', '')}"`),
      });
    }
  }
  expect(pastimery(['restore', good, ...unrelated, '--replace']).stderr).toContain('already exists');
  expect([await tablesIn(unrelated), readdirSync(folder), readdirSync(out)]).toEqual([
    ['facts', 'players'],
    [],
    [],
  ]);

  // A restore that fails leaves nothing that passes for a club.
  expect(pastimery(['restore', '-', '--data', folder], readFileSync(good).subarray(0, -30)).status).toBe(2);
  expect(pastimery(['players', 'list', '--data', folder]).stderr).toContain('no Pastimery data');
});

test('a backup with players is replaced only by another', async () => {
  const [stray, file, before] = [await emptyClub(), join(newFolder(), 'club.sync'), readFileSync(good)];
  const refusal = { status: 2, stderr: expect.stringContaining('has none of its own') };
  expect(pastimery(['backup', good, ...stray])).toMatchObject(refusal);
  // Names that came by a sync are no club.
  for (const store of [club, stray]) pastimery(['sync', file, ...store]);
  expect([namesIn(stray), pastimery(['backup', good, ...stray])]).toMatchObject([['Ann'], refusal]);
  expect(readFileSync(good)).toEqual(before);
  expect(pastimery(['backup', good, ...club]).status).toBe(0);
});

test('a backup that is stopped leaves nothing, and what one that is killed leaves is cleared by the next', async () => {
  const [postgres, folder] = [await newStore('PostgreSQL'), newFolder()];
  pastimery(['restore', good, ...postgres]);
  // While a table is locked, no backup can finish.
  const locked = queryPostgres(postgres[1], 'begin; lock table maps; select pg_sleep(200)').catch(() => {});
  const sleepers = `from pg_stat_activity where datname = current_database() and wait_event = 'PgSleep'`;
  await expect
    .poll(() => queryPostgres(postgres[1], `select 1 ${sleepers}`), { timeout: 60_000 })
    .toHaveLength(1);
  for (const [signal, left] of [
    ['SIGINT', 0],
    ['SIGTERM', 0],
    ['SIGKILL', 1],
  ]) {
    const backup = spawn(process.execPath, ['dist/cli.js', 'backup', join(folder, signal), ...postgres]);
    await expect
      .poll(() => readdirSync(folder), { timeout: 60_000 })
      .toEqual([expect.stringMatching(/^pastimery-/)]);
    backup.kill(signal);
    expect([(await once(backup, 'exit'))[1], readdirSync(folder).length]).toEqual([signal, left]);
  }
  await queryPostgres(postgres[1], `select pg_terminate_backend(pid) ${sleepers}`);
  await locked;

  const [hidden, running] = [
    `.pastimery-${crypto.randomUUID()}`,
    `pastimery-${process.pid}-0123abcd.unfinished`,
  ];
  for (const name of [hidden, running]) writeFileSync(join(folder, name), 'part');
  utimesSync(join(folder, hidden), 1, 1);
  pastimery(['backup', join(folder, 'next'), ...postgres]);
  expect(readdirSync(folder)).toEqual(['next', running]);
});

describe('a read-only database', () => {
  test('on PostgreSQL gives 503 and says so at /healthz, can be backed up, and is used again once it is opened', async () => {
    const postgres = await newStore('PostgreSQL');
    const [url, name] = [new URL('postgres', postgres[1]).href, new URL(postgres[1]).pathname.slice(1)];
    pastimery(['restore', good, ...postgres]);
    await queryPostgres(url, `alter database ${name} set default_transaction_read_only = on`);
    const { address, call } = await serve(...postgres);
    const health = async () => (await fetch(`${address}healthz`)).status;
    expect([await health(), (await call('GET', 'levels')).status]).toEqual([503, 200]);
    expect(await call('POST', 'players', { name: 'Bo' })).toMatchObject({
      status: 503,
      body: { message: expect.stringContaining('read-only') },
    });
    expect(linesOf(pastimery(['backup', join(newFolder(), 'b'), ...postgres, '--json']))).toMatchObject([
      { players: 1 },
    ]);

    await queryPostgres(url, `alter database ${name} reset default_transaction_read_only`);
    await expect.poll(health, { timeout: 60_000 }).toBe(200);
    expect((await call('POST', 'players', { name: 'Bo' })).status).toBe(201);
  });

  test('on SQLite can be backed up, and is left as it was', (context) => {
    const [folder, isRoot] = [newFolder(), process.getuid?.() === 0];
    cpSync(join(club[1], 'pastimery.sqlite'), join(folder, 'pastimery.sqlite'));
    // Permissions do not bind root, but a read-only disk does.
    if (!isRoot) chmodSync(folder, 0o500);
    else if (spawnSync('mount', ['--bind', '-o', 'ro', folder, folder]).status !== 0)
      context.skip('no read-only disk can be mounted');
    onTestFinished(() => {
      if (isRoot) spawnSync('umount', ['--lazy', folder]);
      else chmodSync(folder, 0o700);
    });
    const backup = pastimery(['backup', join(newFolder(), 'b'), '--data', folder, '--json']);
    expect([linesOf(backup), readdirSync(folder)]).toMatchObject([
      [{ players: 1, recordings: 1 }],
      ['pastimery.sqlite'],
    ]);
  });
});
