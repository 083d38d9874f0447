import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { caller } from '../drivers/club-client.ts';
import { linesOf, pastimery } from '../support/command.ts';
import { gather, minesWonAt, newFolder, newStore, pinned, serve, TOYS } from './clubs.ts';

const rowsOf = (file) => gunzipSync(readFileSync(file)).toString().split('\n').toSorted();

test('a backup made while serving moves everything to PostgreSQL, and back again', async () => {
  const [sqlite, postgres, folder] = [await newStore('SQLite'), await newStore('PostgreSQL'), newFolder()];
  const club = await serve(...sqlite, ...TOYS);
  const [ann, bo] = [await club.signUp('Ann'), await club.signUp('Bø 😀')];
  const score = (await ann.call('POST', 'recordings', minesWonAt(7))).body.id;
  const level = (await bo.call('POST', 'levels', { recording: pinned('pegs/crab') })).body.id;
  const { epoch } = (await ann.call('GET', 'me/belongings')).body;
  const code = await gather([ann, bo], { game: 'noughts', level: 'only' });
  const seats = [await club.join(code, ann), await club.join(code, bo)];

  let moves = 0;
  for (; moves < 120; moves++) await seats[moves % 2].send(moves % 9);
  const first = join(folder, 'first');
  const backup = spawn(process.execPath, ['dist/cli.js', 'backup', first, ...sqlite]);
  const ended = once(backup, 'exit');
  for (; backup.exitCode === null; moves++) await seats[moves % 2].send(moves % 9);
  expect(await ended).toEqual([0, null]);
  expect(pastimery(['restore', first, ...sqlite, '--replace'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Stop it first'),
  });
  await club.stop();

  expect(linesOf(pastimery(['restore', first, ...postgres, '--json']))).toMatchObject([
    { players: 2, recordings: 1, levels: 1, matches: 1 },
  ]);
  const second = join(folder, 'second');
  pastimery(['backup', second, ...postgres]);
  expect(rowsOf(second)).toEqual(rowsOf(first));
  expect(pastimery(['restore', second, ...sqlite])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--replace'),
  });
  expect(pastimery(['restore', '-', ...sqlite, '--replace'], gunzipSync(readFileSync(second))).status).toBe(
    0,
  );

  for (const store of [postgres, sqlite]) {
    const call = caller((await serve(...store, ...TOYS)).address, ann.token);
    expect((await call('GET', `recordings/${score}`)).body).toEqual(minesWonAt(7));
    expect((await call('GET', `levels/${level}`)).body.maker.name).toBe('Bø 😀');
    expect((await call('GET', `matches/${code}`)).body).toMatchObject({
      you: 0,
      scene: { moves: expect.toSatisfy((count) => count >= 120 && count <= moves) },
    });
    expect((await call('GET', 'me/belongings')).body.epoch).not.toBe(epoch);
  }
  expect(pastimery(['restore', first, ...postgres, '--replace']).stderr).toContain('Stop it first');
});

test('a damaged backup is refused, and the database stays as it was', async () => {
  const [store, folder] = [await newStore('SQLite'), newFolder()];
  const club = await serve(...store);
  await club.signUp('Ann');
  await club.stop();
  const [good, bad] = [join(folder, 'good'), join(folder, 'bad')];
  pastimery(['backup', good, ...store]);
  const [bytes, text] = [readFileSync(good), gunzipSync(readFileSync(good)).toString()];

  for (const [content, cause] of [
    [bytes.subarray(0, -30), 'cut off'],
    [gzipSync(text.replace(/.*"Ann".*\n/, '')), /FOREIGN KEY/],
    [
      text.replace(/"migrations":\d+/, '"migrations":999'),
      'line 1: this backup was made by a newer Pastimery',
    ],
    [JSON.stringify(minesWonAt(1)), 'not a Pastimery backup'],
  ]) {
    writeFileSync(bad, content);
    expect(pastimery(['restore', bad, ...store, '--replace'])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(cause),
    });
  }
  expect(linesOf(pastimery(['players', 'list', ...store, '--json']))).toMatchObject([{ name: 'Ann' }]);
  expect(pastimery(['backup', join(folder, 'other'), '--data', join(folder, 'typo')]).status).toBe(2);
  expect(readdirSync(folder)).toEqual(['bad', 'good']);
});
