import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, inject } from 'vitest';
import { caller, signUp } from '../drivers/club-client.ts';
import { MatchClient } from '../drivers/match-client.ts';
import { newDatabase } from '../drivers/postgres.ts';
import { startServer } from '../drivers/served.ts';

export const DATABASES = ['SQLite', 'PostgreSQL'];

const running = [];
let scratch;

/** Stops the servers that a file of tests has started, and removes its folders. */
export async function closeClubs() {
  const servers = running.splice(0);
  await Promise.all(servers.map((server) => server.stop('SIGKILL')));
  if (scratch) rmSync(scratch, { recursive: true, force: true });
  scratch = undefined;
  // A request that fails by our own fault is logged, even if its test did not notice.
  expect(servers.flatMap((server) => server.log().match(/.*a request failed.*/g) ?? [])).toEqual([]);
}

export function newFolder() {
  scratch ??= mkdtempSync(join(tmpdir(), 'pastimery-club-'));
  return mkdtempSync(join(scratch, 'data-'));
}

/** The flags that name a new, empty database. */
export async function newStore(kind) {
  return kind === 'SQLite' ? ['--data', newFolder()] : ['--database', await newDatabase(inject('postgres'))];
}

/** The flags that name a database with Pastimery's tables, and no rows. */
export async function emptyClub(kind = 'SQLite') {
  const store = await newStore(kind);
  await (await serve(...store)).stop();
  return store;
}

/** Starts a server with no rate limits, unless the flags set one. It is stopped after the file's last test. */
export async function serve(...flags) {
  const server = await startServer(['--rate-limit', '0', ...flags]);
  running.push(server);
  const attend = (code, player, onMessage) =>
    MatchClient.join(server.address, code, player?.token, onMessage);
  return {
    ...server,
    join: attend,
    call: caller(server.address),
    signUp: (name) => signUp(server.address, name),
  };
}

export const TOYS = ['--game', './bench/noughts.js', '--game', './tests/server/bids.js'];

/** The first player deals it, and the others take places. Returns its code. */
export async function gather([host, ...others], invitation) {
  const { status, body } = await host.call('POST', 'matches', invitation);
  expect([status, body.message]).toEqual([201, undefined]);
  for (const player of others) await player.call('POST', `matches/${body.code}/actions`, { do: 'sit' });
  return body.code;
}

export const pinned = (name) => JSON.parse(readFileSync(`tests/recordings/${name}.json`, 'utf8'));

/** A Minesweeper board that one click wins, at a time of the test's choosing. */
export const minesWonAt = (ms, changes = {}) => ({
  format: 1,
  game: 'mines',
  version: 1,
  setup: { rows: ['....', '....', '...*'], start: 'safe', first: 0, finish: 'open' },
  log: [[ms, 0, { kind: 'open', cell: 0 }]],
  until: ms,
  assisted: false,
  ...changes,
});

export const statusOf = async (asked) => (await asked).status;
export const bodyOf = async (asked) => (await asked).body;
export const aboutOf = async ({ address }) => (await fetch(`${address}club.json`)).json();
