import { execFile, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { caller } from '../drivers/club-client.ts';
import { SOLVERS } from '../drivers/solve-daily.ts';
import { NO_LOG } from '../../src/cli/server/store.ts';
import { dailyTable, dealDaily } from '../../src/core/daily.ts';
import { digest } from '../../src/core/digest.ts';
import { game as mines } from '../../src/games/mines/game.ts';
import { writeHexmap } from '../../src/maps/document/hexmap-file.ts';
import { setGuide } from '../../src/maps/document/meta.ts';
import { createMap } from '../../src/maps/document/plan.ts';
import { Refused } from '../../src/server/base/refused.ts';
import { openStore } from '../../src/server/base/storage/store.ts';
import { localInstallation } from '../../src/server/sync/local.ts';
import { Workers } from '../../src/server/base/work/workers.ts';
import { pastimery } from '../support/command.ts';
import { ISLAND } from '../support/maps.ts';
import { emptyClub, gather, minesWonAt, newFolder, newStore, pinned, serve } from './clubs.ts';

const TOKEN = 'the-other-operators-secret';
const NOTHING = { removals: 0, players: 0, recordings: 0, levels: 0, maps: 0 };
const TABLE = `scores/mines?table=${encodeURIComponent('4x3/1 safe open')}`;

const words = (other, store) => ['sync', other, ...store, '--json', '--token', TOKEN];
/** For a server in this process, which cannot answer while a command is waited for. */
const syncAside = async (other, store) =>
  JSON.parse((await promisify(execFile)(process.execPath, ['dist/cli.js', ...words(other, store)])).stdout);
function sync(other, store) {
  const result = pastimery(words(other, store));
  expect(result).toMatchObject({ status: 0 });
  return JSON.parse(result.stdout);
}
const scores = async (club) =>
  (await club.call('GET', TABLE)).body.entries.map(({ players, feat }) => `${players[0].name} ${feat.ms}`);

test('two running servers come into step, sending only what is missing, and no secret', async () => {
  const [home, away] = [await newStore('SQLite'), await newStore('PostgreSQL')];
  const [here, there] = await Promise.all([
    serve(...home),
    serve(...away, '--base-path', '/club', '--operator-token', TOKEN),
  ]);
  const [ann, bo, lurker] = [await here.signUp('Ann'), await there.signUp('Bo'), await here.signUp('Cy')];
  const hash = createHash('sha256').update('guide').digest('hex');
  const island = createMap(ISLAND);
  island.apply(setGuide({ image: hash }));
  const map = `maps/${(await ann.call('POST', 'maps', writeHexmap(island))).body.id}`;
  expect((await ann.call('PUT', `${map}/images/${hash}`, 'guide')).status).toBeLessThan(300);
  const level = (await ann.call('POST', 'levels', { recording: pinned('pegs/crab') })).body.id;
  const match = await gather([ann, lurker], { game: 'mines', level: 'easy' });
  const best = (await bo.call('POST', 'recordings', minesWonAt(1))).body.id;
  const daily = SOLVERS.mines(mines, dealDaily(mines, '2025-03-03'));
  await bo.call('POST', 'recordings?day=2025-03-03', daily);
  for (let ms = 2; ms < 302; ms += 20)
    await Promise.all(
      Array.from({ length: 20 }, (_, more) => ann.call('POST', 'recordings', minesWonAt(ms + more))),
    );

  // The first try is killed as soon as something has arrived.
  const cut = spawn(process.execPath, ['dist/cli.js', ...words(there.address, home)]);
  const ended = once(cut, 'exit');
  await expect.poll(async () => (await scores(there)).length, { timeout: 60_000, interval: 5 }).toBe(2);
  cut.kill('SIGKILL');
  await ended;
  expect(sync(there.address.slice(0, -1), home).warnings).toEqual([]);
  expect([await scores(here), await scores(there)]).toEqual(Array(2).fill(['Bo 1', 'Ann 2']));
  const dayTable = `scores/mines?table=${dailyTable('2025-03-03', digest(daily.setup))}`;
  expect((await here.call('GET', dayTable)).body.entries).toMatchObject([{ players: [{ name: 'Bo' }] }]);
  expect((await there.call('GET', `levels/${level}`)).body).toMatchObject({
    level: { name: 'Crab' },
    maker: { name: 'Ann' },
  });
  expect([
    (await caller(there.address, ann.token)('GET', 'me')).status,
    (await there.call('GET', `matches/${match}`)).status,
  ]).toEqual([401, 404]);
  const backup = join(newFolder(), 'backup');
  expect(JSON.parse(pastimery(['backup', backup, ...away, '--json']).stdout)).toMatchObject({
    players: 2,
    devices: 1,
    recordings: 302,
    maps: 1,
  });

  // The operator there lets Ann in, and she edits her map at both, takes her level back, and changes her name.
  const { recoveryCode } = JSON.parse(pastimery(['players', 'recover', ann.id, ...away, '--json']).stdout);
  const { token } = (await there.call('POST', 'devices', { code: recoveryCode })).body;
  const abroad = caller(there.address, token);
  const image = await fetch(`${there.address}api/${map}/images/${hash}`, {
    headers: { authorization: `Bearer ${token}` },
  });
  expect(await image.text()).toBe('guide');
  await ann.call('POST', `${map}/edits`, { hexes: { '0101': { note: 'at home' } } });
  expect((await abroad('POST', `${map}/edits`, { hexes: { '0101': { story: 'Abroad' } } })).body).toEqual({
    changed: 1,
  });
  await abroad('DELETE', `levels/${level}`);
  await ann.call('PATCH', 'me', { name: 'Anna' });
  pastimery(['remove', 'score', best, ...home]);

  const second = sync(there.address, home);
  expect(second).toMatchObject({
    sent: { ...NOTHING, removals: 1, players: 1, maps: 1 },
    received: { ...NOTHING, removals: 1, maps: 1 },
  });
  expect(second.bytes).toBeLessThan(12_000);
  for (const call of [ann.call, abroad]) {
    expect((await call('GET', `${map}/base`)).body.hexes['0101']).toMatchObject({
      note: 'at home',
      story: 'Abroad',
    });
    expect([await scores({ call }), (await call('GET', `levels/${level}`)).status]).toEqual([
      ['Anna 2'],
      404,
    ]);
  }

  await ann.call('DELETE', map);
  expect(sync(there.address, home)).toMatchObject({
    sent: { ...NOTHING, removals: 1 },
    received: NOTHING,
  });
  expect((await abroad('GET', map)).status).toBe(404);

  expect(pastimery(['sync', there.address, ...home, '--token', ann.token])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('token is refused'),
  });
  const forged = {
    kind: 'recordings',
    id: 'forged',
    playerId: bo.id,
    createdAt: 1,
    proof: 'refereed',
    ranked: true,
    recording: JSON.stringify(minesWonAt(0, { log: [[0, 0, { kind: 'open', cell: 11 }]] })),
  };
  expect((await caller(there.address, TOKEN)('POST', 'sync/take', { parcels: [forged] })).body).toEqual({
    taken: 0,
    warnings: [expect.stringContaining('do not allow it')],
  });
});

test('a file carries both ways, signs nobody in, and is not confused with any other', async () => {
  const [first, second, folder] = [await newStore('SQLite'), await newStore('SQLite'), newFolder()];
  const clubs = await Promise.all([serve(...first), serve(...second)]);
  const players = [await clubs[0].signUp('Ann'), await clubs[1].signUp('Bo')];
  for (const [index, player] of players.entries())
    await player.call('POST', 'recordings', minesWonAt(index + 1));

  const file = join(folder, 'club.sync');
  for (const store of [first, second, first]) sync(file, store);
  expect(await Promise.all(clubs.map(scores))).toEqual(Array(2).fill(['Ann 1', 'Bo 2']));
  expect(readdirSync(folder)).toEqual(['club.sync']);
  const content = readFileSync(file, 'latin1');
  expect([
    content.includes(players[0].id),
    content.includes(createHash('sha256').update(players[0].token).digest('hex')),
  ]).toEqual([true, false]);

  for (const [text, cause] of [
    ['A shopping list', 'not a Pastimery sync file'],
    [content.slice(0, 9000), 'damaged or cut off'],
  ]) {
    writeFileSync(file, text, 'latin1');
    expect(pastimery(['sync', file, ...first])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
    expect(readFileSync(file, 'latin1')).toBe(text);
  }
});

test('an answer that never ends is refused', async () => {
  const endless = createServer((_request, response) => {
    const pour = () => response.write(Buffer.alloc(2 ** 20, '['));
    response.on('drain', pour);
    pour();
  }).listen(0, '127.0.0.1');
  await once(endless, 'listening');
  onTestFinished(() => endless.close().closeAllConnections());
  await expect(
    syncAside(`http://127.0.0.1:${endless.address().port}`, await emptyClub()),
  ).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringContaining('answer: it is larger than the limit of 96 MB'),
  });
});

test('only its home can delete a profile', async () => {
  const [home, away, folder] = [await newStore('SQLite'), await newStore('PostgreSQL'), newFolder()];
  const [here, there] = await Promise.all([serve(...home), serve(...away, '--operator-token', TOKEN)]);
  const players = [];
  for (const [index, name] of ['Ann', 'Bo', 'Cy', 'Di'].entries()) {
    players.push(await here.signUp(name));
    await players[index].call('POST', 'recordings', minesWonAt(index + 1));
  }
  const [ann, bo, cy, di] = players;
  await ann.call('POST', 'maps', writeHexmap(createMap(ISLAND)));
  const file = join(folder, 'club.sync');
  sync(file, home);
  sync(file, away);

  // Ann is removed there, and Bo is let in and leaves. Cy leaves at home. An earlier release removed Di's name.
  pastimery(['remove', 'player', ann.id, ...away]);
  const { recoveryCode } = JSON.parse(pastimery(['players', 'recover', bo.id, ...away, '--json']).stdout);
  const { token } = (await there.call('POST', 'devices', { code: recoveryCode })).body;
  expect((await caller(there.address, token)('DELETE', 'me')).status).toBe(204);
  await cy.call('DELETE', 'me');
  const removal = { kind: 'removals', of: 'player', id: di.id, removedAt: Date.now() };
  await caller(there.address, TOKEN)('POST', 'sync/take', { parcels: [removal] });

  expect(sync(there.address, home)).toMatchObject({
    sent: { ...NOTHING, removals: 1 },
    received: NOTHING,
    warnings: [],
  });
  expect([await scores(here), await scores(there)]).toEqual([['Ann 1', 'Bo 2', 'Di 4'], []]);
  expect(sync(file, away)).toMatchObject({
    sent: { ...NOTHING, removals: 2 },
    received: NOTHING,
    warnings: [],
  });

  const backup = join(folder, 'backup');
  pastimery(['backup', backup, ...home]);
  const restored = await newStore('SQLite');
  pastimery(['restore', backup, ...restored]);
  for (const other of [file, there.address]) sync(other, restored);
  const call = caller((await serve(...restored)).address, ann.token);
  expect([await scores({ call }), (await call('GET', 'maps')).body]).toMatchObject([
    ['Ann 1', 'Bo 2', 'Di 4'],
    { maps: { length: 1 } },
  ]);
});

test('a busy server is asked again, and nothing is left out', async () => {
  const home = await newStore('SQLite');
  const [here, there] = await Promise.all([serve(...home), serve('--operator-token', TOKEN)]);
  await (await here.signUp('Ann')).call('POST', 'recordings', minesWonAt(1));
  const refusals = { 'sync/digests': [429], 'sync/take': [503, 504] };
  const relay = async (request, response) => {
    const route = request.url.slice('/api/'.length);
    const body = Buffer.concat(await request.toArray());
    const refusal = refusals[route]?.shift();
    const answer = refusal
      ? { status: refusal, body: {} }
      : await caller(there.address, TOKEN)(request.method, route, body.length > 0 ? body : undefined);
    response.writeHead(answer.status).end(JSON.stringify(answer.body));
  };
  const proxy = createServer((request, response) => void relay(request, response)).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  expect((await syncAside(`http://127.0.0.1:${proxy.address().port}`, home)).warnings).toEqual([]);
  expect([await scores(there), Object.values(refusals).flat()]).toEqual([['Ann 1'], []]);
});

test('a recording that the workers are too busy for is not left out: the whole step fails, to be taken again', async () => {
  const store = await openStore({ folder: newFolder() }, NO_LOG);
  onTestFinished(() => store.close());
  const workers = new Workers();
  vi.spyOn(workers, 'run').mockRejectedValue(new Refused(429, 'too much'));
  const parcel = { kind: 'recordings', id: 'x', playerId: 'y', recording: JSON.stringify(minesWonAt(1)) };
  await expect(localInstallation({ store, workers, log: NO_LOG }).take([parcel])).rejects.toThrow('too much');
});
