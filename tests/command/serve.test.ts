import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { startServer } from '../drivers/served.ts';
import { pastimeryAlone } from '../support/command.ts';

const server = await startServer();
afterAll(() => server.stop());

const get = (path, headers = {}) => fetch(new URL(path, server.address), { headers });
const script = /data-script="(.*?)"/.exec(readFileSync('dist/site/index.html', 'utf8'))[1];

async function serving(...flags) {
  const started = await startServer(flags);
  onTestFinished(() => started.stop());
  return started;
}

test('with no command it takes settings from the environment, serves on loopback, prints its address, and stops cleanly', async () => {
  const home = mkdtempSync(join(tmpdir(), 'pastimery-'));
  const env = { ...process.env, XDG_DATA_HOME: home, PASTIMERY_PORT: '0' };
  const started = spawn(process.execPath, ['dist/cli.js'], { env });
  onTestFinished(() => {
    started.kill();
    rmSync(home, { recursive: true });
  });
  const [line] = await once(started.stdout, 'data');
  const [, address] = /^Pastimery is ready at (http:\/\/127\.0\.0\.1:\d+\/)\n/.exec(line);
  expect((await fetch(`${address}healthz`)).status).toBe(200);
  started.kill('SIGINT');
  expect(await once(started, 'exit')).toEqual([0, null]);
  expect(address).not.toContain(':7274');
  // With no log left beside it, the one file is the whole database.
  expect(readdirSync(join(home, 'pastimery'))).toEqual(['pastimery.sqlite', 'running']);
});

test.each(['', 'play/mines', 'play/mines/', 'settings?from=mail'])(
  'the page "%s" is served, to be checked on each use',
  async (path) => {
    const { status, headers } = await get(path);
    expect([status, headers.get('content-type'), headers.get('cache-control')]).toEqual([
      200,
      'text/html; charset=utf-8',
      'no-cache',
    ]);
    // Unless told otherwise, fetch adds `no-cache` to a conditional request.
    const again = await get(path, { 'if-none-match': headers.get('etag'), 'cache-control': 'max-age=0' });
    expect(again.status).toBe(304);
  },
);

test.each([
  ['br, gzip', 'br'],
  ['gzip', 'gzip'],
  ['identity', null],
])('a script is cached for good, and sent to a browser that accepts %s as %s', async (accepted, encoding) => {
  const answer = await get(script, { 'accept-encoding': accepted });
  expect(answer.headers.get('content-encoding')).toBe(encoding);
  expect(answer.headers.get('content-type')).toContain('javascript');
  expect(answer.headers.get('cache-control')).toBe('public, max-age=31536000, immutable');
  expect(answer.headers.get('vary')).toMatch(/accept-encoding/i);
  expect(await answer.text()).toBe(readFileSync(`dist/site/${script}`, 'utf8'));
});

test('the content policy is strict, and asks nothing that plain HTTP cannot give', async () => {
  const { headers } = await get('');
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'self'; script-src 'self' 'sha256-/);
  expect(headers.get('content-security-policy')).not.toMatch(/unsafe|upgrade-insecure/);
  expect(headers.has('strict-transport-security')).toBe(false);
  expect(headers.get('x-content-type-options')).toBe('nosniff');
});

test.each(['assets/absent.js', 'assets', 'cli.js', '..%2Fcli.js', 'index.html.gz'])(
  '"%s" is not found, and that is not cached',
  async (path) => {
    const { status, headers } = await get(path);
    expect([status, headers.get('cache-control')]).toEqual([404, 'no-store']);
  },
);

test('--base-path moves the site, and leads there from the root', async () => {
  const { address } = await serving('--base-path', 'club/games/');
  expect(new URL(address).pathname).toBe('/club/games/');
  const statuses = ['play/mines', 'healthz', '/healthz', '/play/mines'].map(
    async (path) => (await fetch(new URL(path, address))).status,
  );
  expect(await Promise.all(statuses)).toEqual([200, 200, 200, 404]);
  for (const path of ['/', '/club/games']) expect((await fetch(new URL(path, address))).url).toBe(address);
});

describe('--rate-limit', () => {
  test('counts requests, then answers 429 and says when to come back, but serves the site and its health', async () => {
    const { address } = await serving('--rate-limit', '0x3');
    const free = ['', 'play/mines', script, 'club.json', 'healthz', 'metrics'];
    const answers = [];
    for (const path of [...free, 'api/levels', 'absent', 'm/ABCDEF', 'api/levels', ...free])
      answers.push(await fetch(address + path));
    const served = free.map(() => 200);
    expect(answers.map(({ status }) => status)).toEqual([...served, 200, 404, 200, 429, ...served]);
    const refusal = answers.find(({ status }) => status === 429);
    expect(Number(refusal.headers.get('retry-after'))).toBeGreaterThan(0);
    expect(refusal.headers.get('cache-control') ?? '').not.toContain('max-age');
  });

  test('is on unless it is 0', async () => {
    expect((await get('api/levels')).headers.get('x-ratelimit-limit')).toBe('3000');
    const answer = await fetch(`${(await serving('--rate-limit', '0')).address}api/levels`);
    expect([answer.status, answer.headers.has('x-ratelimit-limit')]).toEqual([200, false]);
  });
});

test('--data creates its folder', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'pastimery-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await serving('--data', join(folder, 'club/data'));
  expect(existsSync(join(folder, 'club/data'))).toBe(true);
});

test('a busy port gets a plain message', () => {
  const { port } = new URL(server.address);
  expect(pastimeryAlone(['serve', '--port', port])).toEqual({
    status: 1,
    stdout: '',
    stderr: `pastimery: port ${port} is already in use. Pick another with --port, or use --port 0 for any free one\n`,
  });
});

test.each([
  [['--port', '65536'], 'from 0 to 65535'],
  [['--rate-limit', 'lots'], 'must be a whole number'],
  [['--base-path', '/a b'], 'a path such as /games'],
  [['--host', ''], '--host is empty'],
  [['--data', 'package.json'], 'it is a file, not a folder'],
])('%j is bad usage', (flags, cause) => {
  expect(pastimeryAlone(['serve', ...flags])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
