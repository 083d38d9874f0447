import { spawnSync } from 'node:child_process';
import {
  chownSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmdirSync,
  rmSync,
  statfsSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { caller } from '../drivers/club-client.ts';
import { newDatabase, postgresUser, queryPostgres, startPostgres } from '../drivers/postgres.ts';
import { seededRandom } from '../../src/core/random.ts';
import { DATABASES, gather, newStore, serve, TOYS } from './clubs.ts';

const NOUGHTS = { game: 'noughts', level: 'only' };
const PATIENTLY = { timeout: 60_000 };
const health = async ({ address }) => (await fetch(`${address}healthz`)).status;
const keep = (call, key, body = key) =>
  call('POST', 'me/belongings', { changes: [{ kind: 'note', key, after: 0, body }] });

describe.each(DATABASES)('on %s', (kind) => {
  test('twenty kills under load lose no write that was acknowledged', async () => {
    const [store, below] = [await newStore(kind), seededRandom(kind)];
    let club = await serve(...store, ...TOYS);
    const players = [await club.signUp('Ann'), await club.signUp('Bo')];
    const matches = await Promise.all(
      [0, 1, 2, 3].map(async () => ({ code: await gather(players, NOUGHTS), acknowledged: 0 })),
    );
    const tokens = [];

    const play = async (match, seats) => {
      for (let move = seats[0].sight.scene.moves; ; match.acknowledged = ++move)
        expect(await seats[move % 2].send(move % 9)).toBeUndefined();
    };
    const signUp = async () => {
      for (;;) tokens.push((await club.signUp('Cy')).token);
    };
    for (let kills = 0; kills <= 20; kills++) {
      const seats = await Promise.all(
        matches.map(({ code }) => Promise.all(players.map((player) => club.join(code, player)))),
      );
      // One more may have been saved whose answer never came.
      for (const [index, { acknowledged }] of matches.entries())
        expect([0, 1]).toContain(seats[index][0].sight.scene.moves - acknowledged);
      if (kills === 20) break;

      const before = matches.map((match, index) => (match.acknowledged = seats[index][0].sight.scene.moves));
      const load = Promise.allSettled([
        ...matches.map((match, index) => play(match, seats[index])),
        signUp(),
      ]);
      await expect
        .poll(() => matches.every(({ acknowledged }, index) => acknowledged > before[index] + 2), {
          ...PATIENTLY,
          interval: 5,
        })
        .toBe(true);
      await sleep(below(30));
      await club.stop('SIGKILL');
      for (const { reason } of await load) expect(reason.name).not.toBe('AssertionError');
      club = await serve(...store, ...TOYS);
    }
    const known = await Promise.all(
      tokens.map(async (token) => (await caller(club.address, token)('GET', 'me')).status),
    );
    expect([tokens.length >= 20, new Set(known)]).toEqual([true, new Set([200])]);
  });

  test('a real-time match moves on when its process dies, and one that is stopped hands over at once', async () => {
    const store = await newStore(kind);
    const [first, second, third] = await Promise.all([serve(...store), serve(...store), serve(...store)]);
    const players = [await first.signUp('Ann'), await first.signUp('Bo')];
    const level = {
      name: 'Pair',
      grid: 'rectangular',
      cannons: 2,
      seconds: 200,
      rows: ['rb'.repeat(6), ...Array(8).fill('.'.repeat(12))],
    };
    const code = await gather(players, { game: 'bubbles', level });
    const relayed = await second.join(code, players[1]);
    await relayed.send({ aim: 900 });
    const { time } = await relayed.until((sight) => sight.time > 300);

    await first.stop('SIGKILL');
    // Its own process notices, takes the match over, and has it connect again.
    expect(await relayed.closed).toBe(4503);
    const direct = await second.join(code, players[1]);
    const later = await direct.until((sight) => sight.time > time + 300);
    expect(later.scene.cannons.map(({ fired }) => fired)).toEqual([0, 1]);

    expect(await second.stop('SIGTERM')).toBe(0);
    await direct.closed;
    expect((await third.call('GET', `matches/${code}`)).body.time).toBeGreaterThanOrEqual(direct.sight.time);
  });

  test('two processes that each take themselves for the referee never both make a move', async () => {
    const store = await newStore(kind);
    const first = await serve(...store, ...TOYS);
    const players = [await first.signUp('Ann'), await first.signUp('Bo')];
    const code = await gather(players, NOUGHTS);
    const stale = await first.join(code, players[0]);

    // The first is frozen, as by a long pause, while its lock is taken from it.
    process.kill(first.pid, 'SIGSTOP');
    const lost = stale.send(0).catch(() => 'no answer');
    if (kind === 'SQLite') renameSync(join(store[1], 'running'), join(store[1], 'lost'));
    else
      await queryPostgres(
        store[1],
        `select pg_terminate_backend(pid, 30000) from pg_locks where locktype = 'advisory' and database = (select oid from pg_database where datname = current_database())`,
      );
    const second = await serve(...store, ...TOYS);
    const current = await second.join(code, players[0]);
    expect(await current.send(8)).toBeUndefined();
    process.kill(first.pid, 'SIGCONT');

    expect(await lost).toBe('no answer');
    await Promise.all([first.stop('SIGKILL'), second.stop('SIGKILL')]);
    const { scene } = (await (await serve(...store, ...TOYS)).call('GET', `matches/${code}`)).body;
    expect(scene).toMatchObject({ moves: 1, cells: [...Array(8).fill(null), 0] });
  });

  test('a disk that is nearly full takes only moves, a full one gives errors, and all is well once there is room', async (context) => {
    const disk = mkdtempSync(join(tmpdir(), 'pastimery-disk-'));
    onTestFinished(() => {
      spawnSync('umount', ['--lazy', disk]);
      rmdirSync(disk);
    });
    const mount = ['-t', 'tmpfs', '-o', 'size=24m', 'tmpfs', disk];
    if (spawnSync('mount', mount).status !== 0) context.skip('only root can mount a small disk');

    const club = await serve(...(await storeOn(kind, join(disk, 'club'))), ...TOYS);
    const [ann, bo] = [await club.signUp('Ann'), await club.signUp('Bo')];
    const code = await gather([ann, bo], NOUGHTS);
    await keep(ann.call, 'before');
    const filler = join(disk, 'filler');
    const { bavail, bsize } = statfsSync(disk);
    writeFileSync(filler, Buffer.alloc(bavail * bsize - (4 << 20)));
    expect(await keep(ann.call, 'nearly')).toMatchObject({
      status: 507,
      body: { message: expect.stringContaining('nearly full') },
    });
    expect((await ann.call('POST', `matches/${code}/inputs`, { input: 0 })).status).toBe(200);

    expect(() => writeFileSync(filler, Buffer.alloc(24 << 20))).toThrow('ENOSPC');

    const large = Buffer.from(crypto.getRandomValues(new Uint8Array(60_000))).toString('base64');
    expect(await keep(ann.call, 'during', large)).toMatchObject({
      status: 503,
      body: { message: expect.stringContaining('disk is full') },
    });
    // Small writes fit into pages that are already there, for a while.
    let [moves, status] = [1, 200];
    for (; status === 200; moves++)
      ({ status } = await [ann, bo][moves % 2].call('POST', `matches/${code}/inputs`, { input: moves % 9 }));
    expect([status, (await ann.call('GET', 'me')).status]).toEqual([503, 200]);

    rmSync(filler);
    await expect.poll(() => health(club), PATIENTLY).toBe(200);
    expect((await keep(ann.call, 'after', large)).status).toBe(200);
    expect((await ann.call('GET', 'me/belongings')).body.belongings.map(({ key }) => key)).toEqual([
      'before',
      'after',
    ]);
    await expect
      .poll(async () => (await club.call('GET', `matches/${code}`)).body.scene?.moves, PATIENTLY)
      .toBe(moves - 1);
    await club.stop();
  });
});

/** The flags for a database whose tables are in a folder. */
async function storeOn(kind, folder) {
  if (kind === 'SQLite') return ['--data', folder];
  const [user, name] = [postgresUser(), `disk_${process.pid}`];
  mkdirSync(folder);
  if (user) chownSync(folder, user.uid, user.gid);
  await queryPostgres(inject('postgres'), `create tablespace ${name} location '${folder}'`);
  const url = await newDatabase(inject('postgres'), `tablespace ${name}`);
  onTestFinished(() =>
    queryPostgres(inject('postgres'), `drop database ${new URL(url).pathname.slice(1)} with (force)`),
  );
  return ['--database', url];
}

test('a PostgreSQL that crashes gives errors, and the same process carries on when it is back', async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.remove());
  const club = await serve('--database', postgres.url.replace('@', ':hunter2@'), ...TOYS);
  const [ann, bo] = [await club.signUp('Ann'), await club.signUp('Bo')];
  const code = await gather([ann, bo], NOUGHTS);
  const seat = await club.join(code, ann);
  await seat.send(4);

  await postgres.crash();
  expect(await seat.closed).toBe(4503);
  const move = () => bo.call('POST', `matches/${code}/inputs`, { input: 0, id: 'once' });
  expect([
    await health(club),
    (await move()).status,
    (await club.call('POST', 'players', { name: 'Cy' })).status,
  ]).toEqual([503, 503, 503]);
  expect((await fetch(`${club.address}play/mines`)).status).toBe(200);

  await postgres.start();
  await expect.poll(() => health(club), PATIENTLY).toBe(200);
  expect((await move()).body.scene.cells.slice(0, 5)).toEqual([1, null, null, null, 0]);
  expect(club.log()).toMatch(/lost touch[^]*back in touch/);
  expect(club.log()).not.toContain('hunter2');
});

test('a SQLite file that goes missing gives errors rather than taking writes that nobody could find', async () => {
  const store = await newStore('SQLite');
  const club = await serve(...store);
  const ann = await club.signUp('Ann');
  renameSync(store[1], `${store[1]}-moved`);
  expect([(await keep(ann.call, 'lost')).status, await health(club)]).toEqual([503, 503]);

  renameSync(`${store[1]}-moved`, store[1]);
  expect([await health(club), (await keep(ann.call, 'kept')).status]).toEqual([200, 200]);
});
