import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { caller, signUp } from '../drivers/club-client.ts';
import { MatchClient } from '../drivers/match-client.ts';
import { startServer } from '../drivers/served.ts';
import { minesWonAt } from './clubs.ts';

/** All that the service worker fetches on a first visit. */
const SITE = Array.from(readFileSync('dist/site/sw.js', 'utf8').matchAll(/url:"([^"]+)"/g), ([, url]) => url);

test('with default settings, forty first visits from one address all sign in, join a race and play', async () => {
  const server = await startServer();
  const { address } = server;
  onTestFinished(() => server.stop());
  const statusOf = (path) =>
    new Promise((resolve, reject) => {
      const headers = { 'accept-encoding': 'br' };
      get(address + path, { method: 'HEAD', headers }, (answer) => resolve(answer.resume().statusCode)).on(
        'error',
        reject,
      );
    });
  const teacher = await signUp(address, 'Teacher');
  const { code } = (await teacher.call('POST', 'matches', { game: 'mines', level: 'hard' })).body;
  const host = await MatchClient.join(address, code, teacher.token);
  await host.act({ do: 'vacate', place: 0 });

  const statuses = new Set();
  const seats = await Promise.all(
    Array.from({ length: 40 }, async (_, number) => {
      // Together these are more than one address may ask of the API in a minute.
      for (const path of [...SITE.slice(number * 4, number * 4 + 80), 'healthz'])
        statuses.add(await statusOf(path));
      const { recoveryCode } = await signUp(address, `Pupil ${number}`);
      const { token } = (await caller(address)('POST', 'devices', { code: recoveryCode })).body;
      expect((await caller(address, token)('POST', 'recordings', minesWonAt(number + 1))).status).toBe(201);
      const seat = await MatchClient.join(address, code, token);
      expect(await seat.act({ do: 'sit' })).toBeUndefined();
      return seat;
    }),
  );
  expect([SITE.length > 240, ...statuses]).toEqual([true, 200]);

  await host.act({ do: 'start' });
  const refusals = await Promise.all(
    seats.map(async (seat) => {
      const { scene } = await seat.until((sight) => sight.scene !== null);
      return seat.send({ kind: 'open', cell: scene.first });
    }),
  );
  expect([refusals, new Set(seats.map(({ sight }) => sight.you)).size]).toEqual([
    Array(40).fill(undefined),
    40,
  ]);
});
