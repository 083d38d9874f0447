import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { openSqlite } from '../../src/server/base/storage/sqlite-binding.ts';
import { signUpHost } from '../drivers/club-client.ts';
import { linesOf, pastimery } from '../support/command.ts';
import { bodyOf, newFolder, serve, statusOf } from './clubs.ts';

test('an upgraded club prints a link, tells its old names apart, and keeps out what a sync brings back', async () => {
  const [folder, carried] = [newFolder(), join(newFolder(), 'club.sync')];
  const store = ['--data', folder];
  const unpack = (name, to) => writeFileSync(to, gunzipSync(readFileSync(`tests/releases/0.2.0/${name}.gz`)));
  unpack('club.sqlite', join(folder, 'pastimery.sqlite'));
  const old = openSqlite(join(folder, 'pastimery.sqlite'));
  old.exec(`insert into players (id, name, revision, "storedBytes", "createdAt", "namedAt")
    values ('first', 'M\u0430ker', 0, 0, 1, 1), ('last', 'maker', 0, 0, 1, 9000000000000)`);
  old.close();
  const club = await serve(...store, '--sign-up', 'closed');
  const host = await signUpHost(club.address, club.hostKey, 'Teacher');
  const { players } = await bodyOf(host.call('GET', 'host/players?search=maker'));
  expect(players.map(({ name }) => name).toSorted()).toEqual(['Maker #2', 'M\u0430ker', 'maker #3']);

  const mines = `scores/mines?table=${encodeURIComponent('10x10/10 safe open')}`;
  const [entry] = (await bodyOf(club.call('GET', mines))).entries;
  const [level] = (await bodyOf(club.call('GET', 'levels'))).levels;
  expect([entry.players[0].name, level.maker.name]).toEqual(['Maker #2', 'Maker #2']);
  await host.call('DELETE', `host/scores/${entry.recording}`);
  await host.call('DELETE', `host/levels/${level.id}`);
  unpack('club.sync', carried);
  expect(linesOf(pastimery(['sync', carried, ...store, '--json']))).toMatchObject([
    { sent: { removals: 2 }, warnings: [] },
  ]);
  expect([
    (await bodyOf(club.call('GET', mines))).entries,
    await statusOf(club.call('GET', `levels/${level.id}`)),
  ]).toEqual([[], 410]);
});
