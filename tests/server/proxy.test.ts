import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { freePort } from '../drivers/postgres.ts';
import { gather, newFolder, newStore, serve } from './clubs.ts';

const NGINX = '/usr/sbin/nginx';

test('the manual’s nginx serves two processes over HTTPS, under a sub-path', async (context) => {
  if (!existsSync(NGINX) && !process.env.CI) context.skip('nginx is not installed');
  const [store, folder, port] = [await newStore('PostgreSQL'), newFolder(), await freePort()];
  const flags = [...store, '--base-path', '/club', '--trust-proxy', 'loopback', '--rate-limit', '100'];
  const clubs = await Promise.all([serve(...flags), serve(...flags)]);

  const subject = ['-subj', '/CN=test', '-addext', 'subjectAltName=IP:127.0.0.1'];
  const key = [
    '-newkey',
    'ec',
    '-pkeyopt',
    'ec_paramgen_curve:prime256v1',
    '-nodes',
    '-keyout',
    'privkey.pem',
  ];
  execFileSync('openssl', ['req', '-x509', ...key, ...subject, '-out', 'fullchain.pem'], {
    cwd: folder,
    stdio: 'pipe',
  });
  const site = /```nginx\n([^]*?)```/
    .exec(readFileSync('docs/hosting.md', 'utf8'))[1]
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/letsencrypt/live/games.example.org', folder)
    .replaceAll(/127\.0\.0\.1:727([45])\b/g, (_, digit) => new URL(clubs[digit - 4].address).host);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${folder};`,
  );
  const main = `daemon off; master_process off; pid ${folder}/pid; events {}`;
  writeFileSync(join(folder, 'conf'), `${main} http { access_log off; ${scratch.join(' ')} ${site} }`);
  const nginx = spawn(NGINX, ['-e', 'stderr', '-c', join(folder, 'conf')], { stdio: 'inherit' });
  onTestFinished(() => void nginx.kill());

  const [origin, ca] = [`https://127.0.0.1:${port}`, readFileSync(join(folder, 'fullchain.pem'))];
  const fetched = async (path, options) =>
    (await once(get(origin + path, { ca, ...options }), 'response'))[0].resume();
  await expect.poll(async () => (await fetched('/club/healthz')).statusCode, { timeout: 30_000 }).toBe(200);
  expect((await fetched('/club/m/abc-def')).headers.location).toBe('/club/online#match=ABCDEF');
  // The proxy is on this machine, but its visitors are not.
  expect([
    (await fetched('/club/metrics')).statusCode,
    (await fetch(`${clubs[0].address}metrics`)).status,
  ]).toEqual([401, 200]);
  // Another visitor has a limit of its own, whoever it claims to be.
  const other = await fetched('/club/api/levels', {
    localAddress: '127.0.0.2',
    headers: { 'x-forwarded-for': '127.0.0.1' },
  });
  expect(other.headers['x-ratelimit-remaining']).toBe('99');

  const code = await gather([await clubs[0].signUp('Ann')], { game: 'mines', level: 'easy' });
  // They take turns, so one of these two is relayed.
  for (const _ of clubs) {
    const socket = new WebSocket(`wss://127.0.0.1:${port}/club/api/matches/${code}/socket`, { ca, origin });
    await once(socket, 'open');
    socket.send('{"type":"hello"}');
    expect(JSON.parse((await once(socket, 'message'))[0]).patch[0].match.places).toMatchObject([
      { player: { name: 'Ann' } },
    ]);
    socket.close();
  }
});
