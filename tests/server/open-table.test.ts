// What the table needs of a server. The players reach different processes, so it all goes through the relay too.
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { describe, expect, onTestFinished, test } from 'vitest';
import { NO_LOG } from '../../src/cli/server/store.ts';
import { Play } from '../../src/core/play.ts';
import { game } from '../../src/games/table/game.ts';
import { piecesOf } from '../../src/games/table/rules/scene.ts';
import { packed, unpacked } from '../../src/protocol/pictures.ts';
import { backUp, restore } from '../../src/server/base/storage/backup.ts';
import { openStore } from '../../src/server/base/storage/store.ts';
import { chatOf } from '../../src/server/matches/stored/rows.ts';
import { storedPicture } from '../../src/server/pictures/rows.ts';
import { PICTURES, picturedTable, pngOf } from '../drivers/pictured-table.ts';
import { pastimery } from '../support/command.ts';
import { DATABASES, gather, newFolder, newStore, serve, TOYS } from './clubs.ts';

const OUTPOST = { game: 'table', level: picturedTable() };
const BOARD = pngOf('#123456', 700, 700, true);
const at = (x, y) => ({ board: 'field', x, y });
const idOf = ({ sight }, kind) => piecesOf(sight.scene).find((piece) => piece.kind === kind).id;
const move = (client, kind, x) =>
  client.send({ type: 'move', pieces: [idOf(client, kind)], to: [at(x, 50)] });

/** A socket that keeps all that it is sent. */
async function attend(club, code, player) {
  const wire = [];
  const client = await club.join(code, player, (text) => wire.push(text));
  const heard = (type) => wire.map((text) => JSON.parse(text)).filter((message) => message.type === type);
  const post = (message) => client.socket.send(JSON.stringify(message));
  const chat = () =>
    heard('update').reduce(
      (lines, { chat: news }) => [...(news?.afresh ? [] : lines), ...(news?.lines ?? [])],
      [],
    );
  return Object.assign(client, { wire, heard, post, chat });
}

describe.concurrent.each(DATABASES)('with two processes on %s', async (kind) => {
  const store = await newStore(kind);
  const [near, far] = await Promise.all([serve(...store, ...TOYS), serve(...store, ...TOYS)]);
  const players = () => Promise.all([near.signUp('Ann'), far.signUp('Bo'), far.signUp('Cy')]);
  const act = (player, code, action) => player.call('POST', `matches/${code}/actions`, action);

  test('nothing hidden reaches another side: not in a scene, the past, the log, a signal or a picture’s id', async (context) => {
    const [ann, bo, cy] = await players();
    const code = await gather([ann], OUTPOST);
    await act(cy, code, { do: 'sit', place: 2 });
    await act(bo, code, { do: 'sit' });
    const everyone = await Promise.all([
      attend(near, code, ann),
      attend(far, code, bo),
      attend(far, code, cy),
      attend(far, code),
    ]);
    const [red, blue, referee, onlooker] = everyone;

    const seen = [everyone.map(({ sight }) => sight.scene)];
    for (const [what, x] of [
      ['spy', 77.125],
      ['scout', 40],
      ['spy', 88.125],
    ]) {
      expect(await move(red, what, x)).toBeUndefined();
      seen.push(
        await Promise.all(
          everyone.map(async (client) => (await client.until(({ moves }) => moves === seen.length)).scene),
        ),
      );
    }
    for (const [index, client] of everyone.entries())
      for (const inputs of [2, 0, 3, 1]) expect(await client.sceneAfter(inputs)).toEqual(seen[inputs][index]);
    const logs = await Promise.all(everyone.map((client) => client.lines(0, 500)));
    expect(logs.map((lines) => lines.map((line) => line.move).join())).toEqual(['0,1,2', '1', '0,1,2', '1']);

    const drags = ['spy', 'scout'].map((what) => ({
      drag: { pieces: [idOf(red, what)], to: at(what === 'spy' ? 99.125 : 9, 9) },
    }));
    const tooLong = { drag: { pieces: Array(500).fill(idOf(red, 'scout')), to: at(1, 1) } };
    onlooker.post({ type: 'signal', signal: { pointer: at(1, 1) } });
    for (const signal of [{ pointer: 'here' }, tooLong, ...drags]) red.post({ type: 'signal', signal });
    const signalsOf = (client) => client.heard('signal').map(({ signal }) => signal);
    await context.expect
      .poll(() => everyone.map(signalsOf), { timeout: 60_000 })
      .toEqual([[], [{}, drags[1]], drags, [{}, drags[1]]]);

    const secrets = new RegExp(`spy|plan|\\.125|${PICTURES.spy.id}|${PICTURES.plan.id}`);
    expect(referee.wire.join()).toContain(PICTURES.spy.id);
    expect(blue.wire.join()).toContain(PICTURES.scout.id);
    const overHttp = [await bo.call('GET', `matches/${code}`), await bo.call('GET', 'me/export')];
    expect([...blue.wire, ...onlooker.wire, JSON.stringify(overHttp)].join()).not.toMatch(secrets);
  });

  test.each([
    ['gives up', 1, { do: 'give-up' }],
    ['is removed', 0, { do: 'vacate', place: 1 }],
  ])('a side that has played holds up an ending until its player %s', async (_, by, action) => {
    const both = (await players()).slice(0, 2);
    const code = await gather(both, OUTPOST);
    const [red, blue] = await Promise.all(both.map((player) => attend(near, code, player)));
    await move(blue, 'scout', 10);
    await red.send({ type: 'end', winners: [0] });
    expect(red.sight.scene.proposal).toEqual({ winners: [0], awaited: [1] });
    await act(both[by], code, action);
    const { scene } = await red.until(({ match }) => match.phase === 'over');
    expect(scene.ending).toMatchObject({ winners: [0], reason: 'agreed' });
  });

  test('a match may begin with empty seats, which only the host opens, and each player is told what they missed', async () => {
    const [ann, bo, cy] = await players();
    const code = await gather([ann], OUTPOST);
    const red = await attend(near, code, ann);
    const vacancies = () => red.sight.match.places.map(({ vacancy }) => vacancy);
    const refusal = async (player, action) => (await act(player, code, action)).body.message;
    expect([await red.act({ do: 'start' }), await move(red, 'scout', 10)]).toEqual([undefined, undefined]);
    expect([vacancies(), red.sight.match.turn, red.sight.match.deadline]).toEqual([
      [undefined, 'open', 'closed'],
      null,
      null,
    ]);
    expect([
      await refusal(cy, { do: 'sit', place: 2 }),
      await refusal(bo, { do: 'sit' }),
      await refusal(bo, { do: 'offer', place: 2 }),
      await refusal(ann, { do: 'offer', place: 1 }),
      await refusal(ann, { do: 'offer', place: 2 }),
      await refusal(bo, { do: 'sit', place: 2 }),
      await refusal(cy, { do: 'sit', place: 2 }),
    ]).toEqual([
      'no such place is open. The host can offer one',
      undefined,
      'only the host can do that',
      'that place is taken',
      undefined,
      'you cannot change places once the match has begun',
      undefined,
    ]);

    const hasNews = async ({ call }) => (await call('GET', 'me/matches')).body.matches[0].hasNews;
    expect(await hasNews(cy)).toBeUndefined();
    await move(red, 'scout', 20);
    await move(red, 'scout', 30);
    expect([await hasNews(ann), await hasNews(cy)]).toEqual([undefined, true]);
    const referee = await attend(far, code, cy);
    expect([referee.sight.moves, referee.sight.lastHere, await hasNews(cy)]).toEqual([3, 1, undefined]);
    expect(referee.chat().map(({ name, text, after }) => [name, text, after])).toEqual([
      [bo.name, 'Joined as Blue.', 1],
      [cy.name, 'Joined as Referee.', 1],
    ]);
    await move(referee, 'scout', 40);
    expect(referee.sight.lastHere).toBeUndefined();

    // A page that is left open behind another misses moves too.
    red.post({ type: 'hidden', isHidden: true });
    await red.lines(0, 1);
    await move(referee, 'scout', 50);
    expect([(await red.until(({ moves }) => moves === 5)).lastHere, await hasNews(ann)]).toEqual([4, true]);

    await red.act({ do: 'vacate', place: 2 });
    await referee.until(({ you }) => you === null);
    expect(JSON.stringify([referee.sight, await referee.sceneAfter(1)])).not.toContain('spy');
    await ann.call('DELETE', 'me');
    expect((await referee.until(({ match }) => match.host === bo.id)).match.phase).toBe('playing');
  });

  test('any match has a chat, which tells nothing of its moves, and loses a deleted player’s lines', async (context) => {
    const [ann, bo, cy] = await players();
    const code = await gather([ann, bo], { game: 'bids', level: 'usual' });
    const [first, second, onlooker] = await Promise.all([
      attend(near, code, ann),
      attend(far, code, bo),
      attend(far, code, cy),
    ]);
    const say = (client, text) => client.act({ do: 'say', text });
    expect(await first.send(7)).toBeUndefined();
    expect([
      await say(first, ' <b>Hi</b>\0\n😀 '),
      await say(onlooker, 'Psst'),
      await say(second, '\u200B'),
      await say(second, 'x'.repeat(501)),
    ]).toEqual([
      undefined,
      'only players and the host can chat',
      'there is nothing to say',
      'a line may have 500 characters',
    ]);
    for (const text of ['Once', 'Once'])
      second.post({ type: 'act', id: 'again', action: { do: 'say', text } });
    await say(second, 'Bye');

    const stored = async () => (await far.call('GET', `matches/${code}/chat`)).body.lines;
    const lines = await stored();
    expect(lines.map(({ name, seat: place, text, after }) => [name, place, text, after])).toEqual([
      [ann.name, 0, '<b>Hi</b> 😀', 0],
      [bo.name, 1, 'Once', 0],
      [bo.name, 1, 'Bye', 0],
    ]);
    await context.expect.poll(onlooker.chat, { timeout: 60_000 }).toEqual(lines);
    expect((await ann.call('GET', 'me/export')).body.chat).toEqual([
      { match: code, at: lines[0].at, text: lines[0].text },
    ]);
    await bo.call('DELETE', 'me');
    await context.expect.poll(onlooker.chat, { timeout: 60_000 }).toEqual(lines.slice(0, 1));
    expect(await stored()).toEqual(lines.slice(0, 1));
  });

  test('pictures are judged by their content, served safely, and travel in packs', async () => {
    const [ann] = await players();
    const { scout, spy, plan } = PICTURES;
    const markup = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>');
    expect([
      await near.call('POST', 'pictures', BOARD.bytes),
      await ann.call('POST', 'pictures', markup),
      await ann.call('POST', 'pictures/packs', packed([plan.bytes, markup])),
      await ann.call('POST', 'pictures/packs', packed([plan.bytes]).subarray(0, 30)),
      await ann.call('POST', 'pictures', BOARD.bytes),
      await ann.call('POST', 'pictures', BOARD.bytes),
      await ann.call('POST', 'pictures/packs', packed([scout.bytes, spy.bytes])),
      await ann.call('POST', 'pictures/offers', { ids: [scout.id, plan.id, BOARD.id] }),
      await far.call('GET', `pictures/${plan.id}`),
    ]).toMatchObject([
      { status: 401 },
      { status: 422, body: { message: 'it is not a PNG, JPEG, GIF or WebP picture' } },
      { status: 422 },
      { status: 422, body: { message: 'the pack of pictures is cut off' } },
      { status: 201, body: { id: BOARD.id } },
      { status: 200 },
      { body: { ids: [scout.id, spy.id] } },
      { body: { ids: [plan.id] } },
      { status: 404 },
    ]);
    const served = await fetch(`${far.address}api/pictures/${BOARD.id}`);
    expect(Object.fromEntries(served.headers)).toMatchObject({
      'content-type': 'image/png',
      'x-content-type-options': 'nosniff',
      'content-security-policy': "default-src 'none'; sandbox",
    });
    expect(Buffer.from(await served.arrayBuffer()).equals(BOARD.bytes)).toBe(true);
    const body = JSON.stringify({ ids: [spy.id, plan.id, BOARD.id, scout.id, spy.id] });
    const pack = await (
      await fetch(`${far.address}api/pictures/requests`, { method: 'POST', body })
    ).arrayBuffer();
    const none = Buffer.alloc(0);
    expect(unpacked(Buffer.from(pack))).toEqual([spy.bytes, none, none, scout.bytes, none]);
  });
});

test('a backup carries pictures and chat to the other database, and a sync those pictures that are published', async () => {
  const [home, away, carrier] = [newFolder(), newFolder(), join(newFolder(), 'club.sync')];
  const token = 'the-operators-own-secret';
  const club = await serve('--data', home, '--operator-token', token);
  const [ann, own] = [await club.signUp('Ann'), pngOf('#654321')];
  for (const { bytes } of [BOARD, own, PICTURES.scout]) await ann.call('POST', 'pictures', bytes);
  const recording = new Play(game, {
    key: '0'.repeat(32),
    table: picturedTable('Published', BOARD),
  }).recording();
  expect((await ann.call('POST', 'levels', { recording })).status).toBe(201);
  const code = await gather([ann], { game: 'table', level: picturedTable('Private', own) });
  await ann.call('POST', `matches/${code}/actions`, { do: 'say', text: 'Anyone?' });
  expect((await ann.call('GET', 'me/export')).body.pictures.map(({ id }) => id)).toEqual([
    BOARD.id,
    PICTURES.scout.id,
  ]);

  const [source, restored, synced] = [
    await openStore({ folder: home }, NO_LOG, 'read'),
    await openStore({ database: (await newStore('PostgreSQL'))[1] }, NO_LOG, 'replace'),
    await openStore({ folder: away }, NO_LOG),
  ];
  onTestFinished(() => Promise.all([source, restored, synced].map((store) => store.close())));
  const lines = [];
  await backUp(source, async (line) => void lines.push(line));
  await restore(restored, Readable.from(lines));
  expect(
    [home, away].map((data) => JSON.parse(pastimery(['sync', carrier, '--data', data, '--json']).stdout)),
  ).toMatchObject([
    { sent: { levels: 1, pictures: 2 } },
    { received: { levels: 1, pictures: 2 }, warnings: [] },
  ]);

  const held = ({ read }) =>
    Promise.all(
      [BOARD, own].map(async ({ id, bytes }) => (await storedPicture(read, id))?.bytes.equals(bytes)),
    );
  expect([await held(restored), await held(synced)]).toEqual([
    [true, true],
    [true, undefined],
  ]);
  expect(await chatOf(restored.read, code)).toMatchObject([{ playerId: ann.id, text: '"Anyone?"' }]);

  // Over the network they go in packs, whichever side runs the command.
  const other = newFolder();
  await (await openStore({ folder: other }, NO_LOG)).close();
  const third = await serve('--operator-token', token);
  const syncWith = ({ address }) =>
    JSON.parse(pastimery(['sync', address, '--data', other, '--token', token, '--json']).stdout);
  expect([syncWith(club), syncWith(third)]).toMatchObject([
    { received: { pictures: 2 }, warnings: [] },
    { sent: { pictures: 2 }, warnings: [] },
  ]);
  const fetched = await fetch(`${third.address}api/pictures/${BOARD.id}`);
  expect(Buffer.from(await fetched.arrayBuffer()).equals(BOARD.bytes)).toBe(true);
});
