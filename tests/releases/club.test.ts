import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { caller } from '../drivers/club-client.ts';
import { queryPostgres } from '../drivers/postgres.ts';
import { startServer } from '../drivers/served.ts';
import { KEYS } from '../../src/server/base/storage/schema.ts';
import { newFolder, newStore } from '../server/clubs.ts';
import { linesOf, pastimery } from '../support/command.ts';
import { RELEASES } from '../support/releases.ts';

/** By today's clock, the stored match would long since have been ended and cleared away. */
async function serveAt(moment, store) {
  const clock = `const now = Date.now; Date.now = () => now() - ${Date.now() - moment};`;
  const server = await startServer(store, [
    process.execPath,
    `--import=data:text/javascript,${encodeURIComponent(clock)}`,
    'dist/cli.js',
  ]);
  onTestFinished(() => server.stop('SIGKILL'));
  return server.address;
}

async function expectAnswers(address, answers) {
  for (const { route, token, body } of answers) {
    // Old matches are charged soon after an upgrade, so this may rise at any moment. charges.test.ts has the exact sums.
    const charged = body.storedBytes && {
      storedBytes: expect.toSatisfy((bytes) => bytes >= body.storedBytes),
    };
    expect((await caller(address, token)('GET', route)).body, route).toMatchObject(
      charged ? { ...body, ...charged } : body,
    );
  }
}

describe.each(RELEASES)('from release $version', ({ version, path, bytes, json }) => {
  const { at, maker, synced, kept, guide, nextMove, removed } = json('club.expected.json');
  const unpacked = (name) => gunzipSync(bytes(`${name}.gz`));

  async function expectWhole(store) {
    const address = await serveAt(at, store);
    await expectAnswers(address, [...synced, ...kept]);
    const post = (route, body, token) => caller(address, token)('POST', route, body);
    expect((await post('devices', { code: maker.recoveryCode })).body.id).toBe(maker.id);
    expect((await post('recordings', removed.recording, removed.token)).status).toBe(410);
    expect((await post(nextMove.route, { input: nextMove.input }, nextMove.token)).body.match.turn).toBe(3);
    const headers = { authorization: `Bearer ${maker.token}` };
    const image = await (await fetch(`${address}api/${guide.route}`, { headers })).arrayBuffer();
    expect(createHash('sha256').update(Buffer.from(image)).digest('hex')).toBe(guide.sha256);
  }

  test('the SQLite database opens whole', async () => {
    const folder = newFolder();
    writeFileSync(join(folder, 'pastimery.sqlite'), unpacked('club.sqlite'));
    await expectWhole(['--data', folder]);
  });

  test('the PostgreSQL database opens whole', async () => {
    const store = await newStore('PostgreSQL');
    await queryPostgres(store[1], unpacked('club.postgres.sql').toString());
    await expectWhole(store);
  });

  test('the backup is restored whole', async () => {
    const store = await newStore('SQLite');
    const [counts] = linesOf(pastimery(['restore', path('club.backup'), ...store, '--json']));
    await expectWhole(store);
    if (version !== RELEASES.at(-1).version) return;
    const unsampled = Object.keys(KEYS).filter((table) => table !== 'facts' && !counts[table]);
    expect(unsampled, 'The newest release needs a sample row in each table').toEqual([]);
  });

  test('the sync file brings its scores, levels and map to a new installation', async () => {
    const [store, file] = [await newStore('SQLite'), join(newFolder(), 'club.sync')];
    writeFileSync(file, unpacked('club.sync'));
    const address = await serveAt(at, store);
    expect(linesOf(pastimery(['sync', file, ...store, '--json']))).toMatchObject([
      { received: { maps: 1, removals: 1 }, warnings: [] },
    ]);
    await expectAnswers(address, synced);
  });
});
