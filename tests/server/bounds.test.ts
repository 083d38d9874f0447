// What keeps an open server's memory and disk in bounds. The floods themselves are benchmarks.
import { expect, test } from 'vitest';
import { hollowPng, stalled, upload } from '../drivers/bad-clients.ts';
import { gather, serve, TOYS } from './clubs.ts';

const MB = 1024 * 1024;
const club = await serve(...TOYS, '--rate-limit', '3000', '--memory', '512', '--storage', '30');
const [ann, bo] = [await club.signUp('Ann'), await club.signUp('Bo')];
const code = await gather([ann, bo], { game: 'noughts', level: 'only' });
const PATIENTLY = { timeout: 60_000 };
const inFlight = async () =>
  Number(/^pastimery_bytes_in_flight (\d+)/m.exec(await (await fetch(`${club.address}metrics`)).text())[1]);
const keep = (key, after, body) =>
  ann.call('POST', 'me/belongings', { changes: [{ kind: 'note', key, after, body }] });

test('a sender who stalls holds up no move, and gives way to an upload that waits', async () => {
  const slow = stalled(club.address, 'POST /api/maps', {
    authorization: `Bearer ${bo.token}`,
    'content-length': 60 * MB,
  });
  await expect.poll(inFlight, PATIENTLY).toBe(60 * MB);
  expect((await ann.call('POST', `matches/${code}/inputs`, { input: 0 })).status).toBe(200);
  const closed = new Promise((resolve) => slow.resume().once('close', resolve));
  expect(await upload(club.address, ann.token, ['POST', 'pictures'], hollowPng(20 * MB))).toEqual({
    status: 201,
  });
  await closed;
  await expect.poll(inFlight, PATIENTLY).toBe(0);
});

test('a picture comes back whole, and one who does not read it holds only a piece', async () => {
  const picture = hollowPng(20 * MB);
  const { id } = (await ann.call('POST', 'pictures', picture)).body;
  const fetched = await (await fetch(`${club.address}api/pictures/${id}`)).arrayBuffer();
  expect(picture.equals(new Uint8Array(fetched))).toBe(true);
  const deaf = stalled(club.address, `GET /api/pictures/${id}`);
  await expect.poll(inFlight, PATIENTLY).toBe(MB);
  deaf.destroy();
  await expect.poll(inFlight, PATIENTLY).toBe(0);
});

test('a body that comes in chunks is read, up to its route’s limit', async () => {
  const send = async (name) => {
    const body = ReadableStream.from(['{"name":', `"${name}"`, '}'].map((part) => Buffer.from(part)));
    const headers = { authorization: `Bearer ${bo.token}` };
    return (await fetch(`${club.address}api/me`, { method: 'PATCH', headers, body, duplex: 'half' })).status;
  };
  expect([await send('Bob'), await send('x'.repeat(MB))]).toEqual([200, 413]);
});

test('a server that is full says so, and still takes moves and deletions', async () => {
  const large = 'x'.repeat(3.5 * MB);
  const [[revision]] = [(await keep('a', 0, large)).body.revisions, await keep('b', 0, large)];
  expect(await keep('c', 0, large)).toMatchObject({
    status: 507,
    body: { message: expect.stringContaining('may hold 30 MB') },
  });
  const before = (await bo.call('GET', `matches/${code}`)).body.scene.moves;
  expect((await [ann, bo][before % 2].call('POST', `matches/${code}/inputs`, { input: 4 })).status).toBe(200);
  expect((await keep('a', revision, null)).status).toBe(200);
  await expect
    .poll(async () => (await keep('c', 0, large)).status, { ...PATIENTLY, interval: 500 })
    .toBe(200);
});

test('one address makes 120 profiles a day, and a refused name does not count', async () => {
  const signUp = async (name) => (await club.call('POST', 'players', { name })).status;
  expect(await signUp('')).toBe(422);
  const statuses = await Promise.all(Array.from({ length: 120 }, (_, number) => signUp(`Pupil ${number}`)));
  expect(statuses.toSorted((a, b) => a - b)).toEqual([...Array(118).fill(201), 403, 403]);
});
