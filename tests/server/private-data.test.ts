// What a club keeps on disk is its user's alone, and what is deleted is gone from it.
import { spawnSync } from 'node:child_process';
import { chmodSync, closeSync, openSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NO_LOG } from '../../src/cli/server/store.ts';
import { seededRandom } from '../../src/core/random.ts';
import { remove } from '../../src/server/base/storage/removals.ts';
import { openStore } from '../../src/server/base/storage/store.ts';
import { pastimery } from '../support/command.ts';
import { minesWonAt, newFolder, serve } from './clubs.ts';

const namesIn = (folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' });
const openToOthers = (folder) => namesIn(folder).filter((name) => statSync(join(folder, name)).mode & 0o077);
const holding = (folder, text) =>
  namesIn(folder).filter(
    (name) => statSync(join(folder, name)).isFile() && readFileSync(join(folder, name)).includes(text),
  );
const keep = ({ call }, key, body, after = 0) =>
  call('POST', 'me/belongings', { changes: [{ kind: 'note', key, after, body }] });

test('in a folder that others can read, they can read none of the club’s files, new or old', async () => {
  const [folder, umask] = [newFolder(), process.umask(0o022)];
  chmodSync(folder, 0o755);
  const club = await serve('--data', folder);
  await (await club.signUp('Ann')).call('POST', 'recordings', minesWonAt(1));
  const sync = () => pastimery(['sync', join(folder, 'club.sync'), '--data', folder]);
  sync();
  pastimery(['backup', join(folder, 'named.backup'), '--data', folder]);
  const piped = openSync(join(folder, 'piped.backup'), 'w');
  spawnSync(process.execPath, ['dist/cli.js', 'backup', '-', '--data', folder], { stdio: ['ignore', piped] });
  closeSync(piped);
  expect(namesIn(folder)).toEqual(
    expect.arrayContaining(['club.sync', 'named.backup', 'pastimery.sqlite-wal', 'running/notices.sqlite']),
  );
  expect(openToOthers(folder)).toEqual([]);

  await club.stop('SIGKILL');
  for (const name of namesIn(folder).filter((each) => !/backup|lock/.test(each)))
    chmodSync(join(folder, name), 0o755);
  await serve('--data', folder);
  sync();
  expect(openToOthers(folder)).toEqual([]);
  process.umask(umask);
});

test('a deleted profile’s text is in no file once the deletion is answered', async () => {
  const folder = newFolder();
  const club = await serve('--data', folder);
  const [ann, bo] = [await club.signUp('Ann Private'), await club.signUp('Bo Private')];
  for (const player of [ann, bo]) await keep(player, 'diary', `The diary of ${player.name}`);
  expect(holding(folder, 'Ann Private')).not.toEqual([]);
  await ann.call('DELETE', 'me');
  expect([holding(folder, 'Ann Private'), holding(folder, 'Bo Private').length > 0]).toEqual([[], true]);
  pastimery(['remove', 'player', bo.id, '--data', folder]);
  expect(holding(folder, 'Bo Private')).toEqual([]);
});

test('the scraps that rows leave as they move between pages go at the next lull, even after a restart', async () => {
  const [folder, below] = [newFolder(), seededRandom('rows')];
  const store = await openStore({ folder }, NO_LOG);
  const ids = Array.from({ length: 60 }, (_, number) => `player${number}`);
  await store.write(async (queries) => {
    const players = ids.map((id) => ({
      id,
      name: id,
      revision: 0,
      storedBytes: 0,
      createdAt: 0,
      namedAt: 0,
    }));
    await queries.insertInto('players').values(players).execute();
    for (let count = 0; count < 4000; count++) {
      const number = below(ids.length);
      const body = (number % 2 ? 'stays ' : 'private ').repeat(1 + below(70));
      const row = { playerId: ids[number], kind: 'note', key: `${below(20)}`, revision: 0, bytes: 0, body };
      await queries
        .insertInto('belongings')
        .values(row)
        .onConflict((conflict) => conflict.doUpdateSet({ body }))
        .execute();
    }
    for (const id of ids.filter((_, number) => number % 2 === 0)) await remove(queries, 'player', id);
  });
  await store.close();
  expect(holding(folder, 'private private')).toEqual(['pastimery.sqlite']);
  await serve('--data', folder);
  await expect.poll(() => holding(folder, 'private private'), { timeout: 60_000 }).toEqual([]);
  expect(holding(folder, 'stays stays')).not.toEqual([]);
});

test('text that was overwritten goes too, once the server is quiet', async () => {
  const folder = newFolder();
  const ann = await (await serve('--data', folder)).signUp('A first name');
  expect(holding(folder, 'A first name')).not.toEqual([]);
  await ann.call('PATCH', 'me', { name: 'Ann' });
  await expect.poll(() => holding(folder, 'A first name'), { timeout: 60_000 }).toEqual([]);
});
