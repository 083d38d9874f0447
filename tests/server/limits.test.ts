import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { openSocket } from '../drivers/club-client.ts';
import { gather, minesWonAt, serve, TOYS } from './clubs.ts';

const TOKEN = 'an-operators-long-secret';
const club = await serve(
  ...TOYS,
  '--rate-limit',
  '3000',
  '--origin',
  'https://games.example.org',
  '--operator-token',
  TOKEN,
);
const [ann, bo] = [await club.signUp('Ann'), await club.signUp('Bo')];
const code = await gather([ann, bo], { game: 'noughts', level: 'only' });
const socketRoute = `matches/${code}/socket`;

describe.concurrent('a server with its limits on', () => {
  test('an upload that never ends is stopped, and holds up nobody else meanwhile', async () => {
    const endless = { ...minesWonAt(0), game: 'bids', setup: { hangs: true }, log: [] };
    let isAnswered = false;
    const hanging = (await club.signUp('Cy'))
      .call('POST', 'recordings', endless)
      .finally(() => (isAnswered = true));
    await expect
      .poll(async () => /pastimery_jobs [1-9]/.test(await (await metrics(TOKEN)).text()), { timeout: 9000 })
      .toBe(true);

    expect((await bo.call('POST', 'recordings', minesWonAt(7))).status).toBe(201);
    expect(await (await club.join(code, ann)).send(0)).toBeUndefined();
    expect(isAnswered).toBe(false);
    expect(await hanging).toMatchObject({
      status: 422,
      body: { message: 'it needs more than 10 seconds of work' },
    });
  });

  test('a socket may be opened from this site, or by a program, but not from another site', async () => {
    const from = (origin) =>
      openSocket(club.address, socketRoute, { origin }).then(
        (socket) => socket.close() ?? 'open',
        ({ message }) => message.slice(-3),
      );
    const origins = [
      club.address.slice(0, -1),
      'https://games.example.org',
      'https://other.example.org',
      'http://127.0.0.1:1',
      'null',
    ];
    expect(await Promise.all(origins.map(from))).toEqual(['open', 'open', '403', '403', '403']);
  });

  const HELLO = '{"type":"hello"}';
  test.each([
    ['is not JSON', [HELLO, '{'], 4422, 'not JSON'],
    ['is of no known type', [HELLO, '{"type":"cheat"}'], 4422, '"type" is not valid'],
    ['lacks a field', [HELLO, '{"type":"input","input":1}'], 4422, '"id" is missing'],
    ['comes before the greeting', ['{"type":"follow","place":0}'], 4400, 'must come first'],
    ['has a false token', ['{"type":"hello","token":"guess"}'], 4401, 'not known'],
    ['is too large', [HELLO, ' '.repeat(600_000)], 1009, ''],
    ['is one of a flood', [HELLO, ...Array(2000).fill('{"type":"follow","place":0}')], 4429, 'too many'],
  ])('a message that %s closes its socket, with the reason', async (_, messages, status, cause) => {
    const socket = await openSocket(club.address, socketRoute);
    let heard = '';
    socket.on('message', (text) => (heard += Buffer.concat([text]).toString()));
    for (const message of messages) socket.send(message);
    expect((await once(socket, 'close'))[0]).toBe(status);
    expect(heard.replaceAll('\\', '')).toContain(cause);
  });

  test('forty right codes at once all sign in, and only wrong ones count towards the limit on guessing', async () => {
    const pupils = await Promise.all(
      Array.from({ length: 41 }, (_, number) => club.signUp(`Pupil ${number}`)),
    );
    const [spare, ...links] = await Promise.all(
      pupils.map(async ({ call }) => (await call('POST', 'me/link-code')).body.code),
    );
    const tryAll = (codes) =>
      Promise.all(codes.map(async (typed) => (await club.call('POST', 'devices', { code: typed })).status));
    expect(await tryAll([...links, ...pupils.map(({ recoveryCode }) => recoveryCode)])).toEqual(
      Array(81).fill(201),
    );

    const guesses = await tryAll(Array.from({ length: 40 }, (_, guess) => `GUESS${guess}`));
    expect(guesses.toSorted((a, b) => a - b)).toEqual([...Array(30).fill(403), ...Array(10).fill(429)]);
    // A guesser must not learn of a hit. A recovery code cannot be hit, so its owner need not wait.
    expect(await tryAll([spare, pupils[0].recoveryCode])).toEqual([429, 201]);
  });

  test.each([
    [{ game: 'chess', level: 'x' }, 'no game called "chess"'],
    [{ game: 'mines', level: 'constructor' }, 'There are: easy, medium, hard'],
    [
      { game: 'mines', level: { width: 999, height: 9, mines: 9, start: 'safe', finish: 'open' } },
      'width must be 1 to 255',
    ],
    [{ game: 'mines', level: 'easy', turnSeconds: 60 }, 'has no turns'],
  ])('the invitation %j is refused', async (invitation, cause) => {
    expect(await ann.call('POST', 'matches', invitation)).toMatchObject({
      status: 422,
      body: { message: expect.stringContaining(cause) },
    });
  });

  test('every route is described, each that takes input has a schema, and none fails on nonsense', async () => {
    const { openapi, paths } = (await club.call('GET', 'openapi.json')).body;
    expect([
      openapi,
      paths['/api/players'].post.requestBody.content['application/json'].schema.required,
    ]).toEqual(['3.1.0', ['name']]);
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, about]) => ({ path, method, ...about })),
    );
    expect(routes.filter(({ summary }) => !summary)).toEqual([]);

    const player = await club.signUp('Di');
    const tried = routes.filter(
      ({ path, method }) =>
        path.startsWith('/api/') && !['delete /api/me', 'post /api/devices'].includes(`${method} ${path}`),
    );
    for (const { path, method, security, requestBody } of tried) {
      const route = (text) => path.slice('/api/'.length).replaceAll(/\{\w+\}/g, text);
      const isGuarded = security?.every((way) => Object.keys(way).length > 0) ?? false;
      if (isGuarded)
        expect([path, (await club.call(method.toUpperCase(), route('x'))).status]).toEqual([path, 401]);
      for (const body of requestBody
        ? ['null', '[]', '{"name":{},"code":[],"changes":[7],"do":"x"}']
        : [undefined])
        for (const text of ['x', '%00', '%F0%9F%98%80']) {
          const { status } = await player.call(method.toUpperCase(), `${route(text)}?after=-1&limit=x`, body);
          expect([method, path, body, status < 500, status >= 400 || !requestBody]).toEqual([
            method,
            path,
            body,
            true,
            true,
          ]);
        }
    }
    expect(tried.length).toBeGreaterThan(25);
  });

  test('metrics need the operator’s token', async () => {
    expect([(await metrics('')).status, (await metrics(ann.token)).status]).toEqual([401, 401]);
    expect(await (await metrics(TOKEN)).text()).toMatch(
      /^pastimery_request_seconds_count\{method="POST",route="\/api\/players",status="201"\} \d/m,
    );
  });
});

function metrics(token) {
  return fetch(`${club.address}metrics`, { headers: { authorization: `Bearer ${token}` } });
}
