import { beforeEach, expect, test, vi } from 'vitest';
import { send } from './transport.ts';

/** When each request was made, in milliseconds from the first, and its body. */
let asked;

/** Answers with each `[status, headers]` in turn, and then with the last for ever. */
function post(...answers) {
  const start = Date.now();
  vi.stubGlobal('fetch', async (_, { body }) => {
    asked.push({ at: Date.now() - start, body });
    const [status, headers] = answers[asked.length - 1] ?? answers.at(-1);
    return { ok: status < 300, status, headers: new Headers(headers), json: async () => ({ message: 'no' }) };
  });
  const outcome = send({ base: '/', token: 't' }, 'POST', 'recordings', { move: 1 }).catch((fault) => fault);
  return vi.runAllTimersAsync().then(() => outcome);
}

beforeEach(() => {
  asked = [];
  vi.useFakeTimers();
});

test('a busy server is sent the same again, and no sooner than it asks', async () => {
  expect((await post([503], [429, { 'retry-after': '60' }], [201])).status).toBe(201);
  expect(asked[2].at - asked[1].at).toBeGreaterThan(60_000);
  expect(await Promise.all(asked.map(({ body }) => body.text()))).toEqual(Array(3).fill('{"move":1}'));
});

test('a server that stays busy is asked seldom, and the fault is then one that may pass', async () => {
  expect(await post([503])).toMatchObject({ status: 503, passing: true });
  expect(asked.at(-1).at).toBeGreaterThan(100_000);
  expect(asked.length).toBeLessThan(30);
});

test.each([422, 403, 500, 504])('a request answered with %i is not repeated', async (status) => {
  expect(await post([status])).toMatchObject({ status, message: 'no' });
  expect(asked).toHaveLength(1);
});

test('a token that the server does not know is put in a player’s words', async () => {
  expect((await post([401])).message).toBe('this device has been signed out. Sign in again to go on');
});
