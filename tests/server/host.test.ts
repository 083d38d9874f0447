// Each club here has two processes, and most of what is done at one is looked for at the other.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { hashOf } from '../../src/server/base/secrets.ts';
import { ENTRY_BYTES } from '../../src/server/base/storage/quota.ts';
import { caller, signUpHost } from '../drivers/club-client.ts';
import { linesOf, pastimery } from '../support/command.ts';
import {
  aboutOf,
  bodyOf,
  statusOf,
  DATABASES,
  gather,
  minesWonAt,
  newFolder,
  newStore,
  pinned,
  serve,
} from './clubs.ts';

const OPERATOR = 'the-operators-long-secret';
const TABLE = `table=${encodeURIComponent('4x3/1 safe open')}`;
const EASY = { game: 'mines', level: 'easy' };

const newKey = (store) => linesOf(pastimery(['host-link', ...store, '--json']))[0].hostLink.split('#key=')[1];

async function noticesOf(player) {
  const { notices } = await bodyOf(player.call('GET', 'me/notices'));
  await player.call('DELETE', `me/notices?upTo=${notices.at(-1)?.number ?? 0}`);
  return notices.map(({ notice }) => notice);
}

describe.each(DATABASES)('on %s', async (kind) => {
  const store = await newStore(kind);
  const flags = [...store, '--log-level', 'debug', '--operator-token', OPERATOR];
  const [one, two] = await Promise.all([serve(...flags), serve(...flags)]);
  const early = await one.signUp('Ms Smith');
  const host = await signUpHost(two.address, one.hostKey, 'Ms Smith');
  const [ann, bo] = [await one.signUp('Ann'), await one.signUp('Bo')];
  const queue = () => bodyOf(host.call('GET', 'host/queue'));
  const turn = (what, on, game) => host.call('POST', 'host/switches', { what, on, game });
  const say = (player, code, text) => player.call('POST', `matches/${code}/actions`, { do: 'say', text });

  test('a link makes one host, who has their name even if another took it first', async () => {
    for (const key of [one.hostKey, two.hostKey, '', OPERATOR])
      expect(await statusOf(ann.call('POST', 'hosts', { key }))).toBe(403);
    expect([host.name, (await aboutOf(one)).hosts]).toEqual(['Ms Smith', ['Ms Smith']]);
    expect(await noticesOf(early)).toEqual([{ kind: 'numbered', name: 'Ms Smith #2' }]);
    expect(await noticesOf(early)).toEqual([]);
    expect((await one.signUp('The Host')).name).toBe('The Host #2');
  });

  test('nobody else can reach any of the host’s routes', async () => {
    const [former, deleted] = [await one.signUp('Former'), await one.signUp('Deleted')];
    const withdrawn = newKey(store);
    for (const player of [former, deleted]) {
      const key = newKey(store);
      expect(await statusOf(player.call('POST', 'hosts', { key: withdrawn }))).toBe(403);
      const claims = await Promise.all([1, 2].map(() => statusOf(player.call('POST', 'hosts', { key }))));
      expect(claims.toSorted((a, b) => a - b)).toEqual([200, 403]);
      expect(await statusOf(player.call('GET', 'host/overview'))).toBe(200);
    }
    expect(await statusOf(host.call('DELETE', `host/players/${former.id}`))).toBe(409);
    expect(await statusOf(host.call('POST', 'host/cards', { ids: [former.id] }))).toBe(409);
    await host.call('DELETE', `host/hosts/${former.id}`);
    await deleted.call('DELETE', 'me');
    expect(await statusOf(host.call('DELETE', `host/hosts/${host.id}`))).toBe(409);

    // The server's own description lists them, so one that is added later is walked too.
    const routes = Object.entries((await bodyOf(one.call('GET', 'openapi.json'))).paths)
      .filter(([path]) => path.startsWith('/api/host/'))
      .flatMap(([path, methods]) =>
        Object.keys(methods).map((method) => [method.toUpperCase(), path.slice(5)]),
      );
    expect(routes.length).toBeGreaterThan(25);
    // Every request here comes from the server's own machine.
    const others = [
      [undefined, 401],
      [OPERATOR, 401],
      [newKey(store), 401],
      [deleted.token, 401],
      [ann.token, 403],
      [former.token, 403],
    ];
    for (const [method, path] of routes) {
      const route = path.replaceAll(/\{\w+\}/g, '0');
      const answers = await Promise.all(
        others.map(([token]) => statusOf(caller(one.address, token)(method, route))),
      );
      expect(answers, `${method} ${path}`).toEqual(others.map(([, status]) => status));
      if (path !== 'host/backup')
        expect([200, 204, 400, 404], `${method} ${path}`).toContain(await statusOf(host.call(method, route)));
    }
  });

  test('names that look alike are told apart, even if they arrive together', async () => {
    const first = await one.signUp('Referee');
    const typed = ['Referee', 'REFEREE', 'R\u0435feree', 'Ref\u200Beree', 'Referee\u3164\u3164'];
    const later = await Promise.all(typed.map((name, index) => [one, two][index % 2].signUp(name)));
    expect(later.map(({ name }) => name.split(' #')[1]).toSorted()).toEqual(['2', '3', '4', '5', '6']);
    expect(later[4].name).toMatch(/^Referee #\d$/);
    expect((await two.signUp('Referee #2')).name).toBe('Referee #2 #2');
    expect((await bodyOf(first.call('PATCH', 'me', { name: 'referee' }))).name).toBe('referee');

    const code = await gather([first, later[0]], EASY);
    await say(later[0], code, 'It is I.');
    const { match } = await bodyOf(two.call('GET', `matches/${code}`));
    expect(match.places.map(({ player }) => player.name)).toEqual(['referee', later[0].name]);
    expect((await bodyOf(two.call('GET', `matches/${code}/chat`))).lines[0].name).toBe(later[0].name);
  });

  test('the host adds a class, makes cards, renames and removes', async () => {
    await turn('signUp', false);
    expect([
      await statusOf(one.call('POST', 'players', { name: 'Cy' })),
      (await aboutOf(one)).signUp,
    ]).toEqual([403, 'closed']);
    expect(await bodyOf(host.call('POST', 'host/players', { names: ['Cy', '\u200B'] }))).toMatchObject({
      message: 'name 2: the name has nothing in it that can be seen',
    });
    const { cards } = await bodyOf(host.call('POST', 'host/players', { names: ['Cy', 'Cy', 'Rude'] }));
    await turn('signUp', true);
    expect(cards.map(({ name }) => name)).toEqual(['Cy', 'Cy #2', 'Rude']);
    const [renewed] = (await bodyOf(host.call('POST', 'host/cards', { ids: [cards[2].id] }))).cards;
    expect(await statusOf(one.call('POST', 'devices', { code: cards[2].recoveryCode }))).toBe(403);
    const { id, token } = await bodyOf(one.call('POST', 'devices', { code: renewed.recoveryCode }));
    const pupil = { call: caller(one.address, token) };

    await host.call('PATCH', `host/players/${id}`, { name: 'Di' });
    expect(await noticesOf(pupil)).toEqual([{ kind: 'renamed', name: 'Di' }]);
    expect(await statusOf(pupil.call('PATCH', 'me', { name: 'RUD\u0415' }))).toBe(403);
    const found = async (search) =>
      (await bodyOf(host.call('GET', `host/players?search=${search}`))).players.map(({ name }) => name);
    expect([await found('cY'), await found('%25%00')]).toEqual([['Cy', 'Cy #2'], []]);

    await pupil.call('POST', 'recordings', minesWonAt(77));
    await host.call('DELETE', `host/players/${id}`);
    // Their device still has the game, and would send it for their next profile.
    expect(await statusOf((await one.signUp('Di')).call('POST', 'recordings', minesWonAt(77)))).toBe(410);
    expect(await statusOf(pupil.call('GET', 'me'))).toBe(401);
    const removals = await Promise.all(
      [id, ann.id].map((each) => bodyOf(one.call('GET', `players/${each}/removal`))),
    );
    expect(removals).toEqual([{ byHost: true }, { byHost: false }]);
  });

  test('a level waits for approval, can be reported, and once removed stays out', async () => {
    const publication = { recording: pinned('pegs/crab') };
    const kept = async () => (await bodyOf(ann.call('GET', 'me'))).storedBytes;
    const before = await kept();
    await turn('approval', true);
    const sent = await ann.call('POST', 'levels', publication);
    const { id } = sent.body;
    const seenBy = (route) =>
      Promise.all([one, bo, ann, host].map((who) => statusOf(who.call('GET', route))));
    expect([sent.status, await statusOf(bo.call('POST', 'levels', publication))]).toEqual([202, 409]);
    for (const route of [`levels/${id}`, `levels/${id}/solution`])
      expect(await seenBy(route)).toEqual([404, 404, 200, 200]);
    expect((await bodyOf(one.call('GET', 'levels'))).levels).toEqual([]);

    await host.call('POST', `host/submissions/${id}`, { approve: false });
    expect([await kept(), await seenBy(`levels/${id}`)]).toEqual([before, [404, 404, 404, 404]]);
    await ann.call('POST', 'levels', publication);
    expect((await queue()).levels).toMatchObject([{ id, maker: { name: 'Ann' } }]);
    await host.call('POST', `host/submissions/${id}`, { approve: true });
    await turn('approval', false);
    expect((await bodyOf(one.call('GET', 'levels'))).levels).toMatchObject([{ id, maker: { name: 'Ann' } }]);
    expect((await bodyOf(host.call('GET', 'host/levels?search=ann'))).levels).toMatchObject([{ id }]);

    for (const who of [one, two, bo, bo])
      await who.call('POST', 'reports', { about: { kind: 'level', level: id }, reason: 'rude' });
    expect((await queue()).reports).toMatchObject([{ player: { id: ann.id }, reporters: [null, 'Bo'] }]);
    await host.call('DELETE', `host/levels/${id}`);
    expect([await queue(), await kept()]).toEqual([{ reports: [], levels: [] }, before + ENTRY_BYTES]);
    expect(await bodyOf(bo.call('POST', 'levels', publication))).toMatchObject({
      message: 'the host has removed this level',
    });
    expect(await statusOf(one.call('GET', `levels/${id}`))).toBe(410);
    expect((await noticesOf(ann)).map((notice) => notice.kind)).toEqual([
      'level-declined',
      'level-approved',
      'level-removed',
    ]);
  });

  test('reports cannot flood the queue', async () => {
    const names = Array.from({ length: 21 }, (_, index) => `Pupil ${index + 20}`);
    const { cards } = await bodyOf(host.call('POST', 'host/players', { names }));
    const report = (who, name) =>
      statusOf(who.call('POST', 'reports', { about: { kind: 'name', name }, reason: 'posing' }));
    const answers = [];
    for (const name of names) answers.push(await report(bo, name));
    expect([...answers.slice(-2), await report(ann, 'Nobody at all')]).toEqual([204, 409, 404]);

    await host.call('DELETE', `host/reports/name/${cards[0].id}`);
    await host.call('DELETE', 'host/reports');
    expect([await report(ann, names[0]), await report(ann, names[1])]).toEqual([204, 204]);
    expect((await queue()).reports.map(({ text }) => text)).toEqual([names[1]]);
    await host.call('PATCH', `host/players/${cards[1].id}`, { name: 'Eve' });
    expect((await queue()).reports).toEqual([]);
  });

  test('a removed score cannot come back under any name, and a whole table can go', async () => {
    const best = (await bodyOf(ann.call('POST', 'recordings', minesWonAt(1)))).id;
    for (const [player, ms] of [
      [ann, 2],
      [bo, 3],
      [bo, 4],
      [early, 5],
    ])
      await player.call('POST', 'recordings', minesWonAt(ms));
    const times = async () =>
      (await bodyOf(one.call('GET', `scores/mines?${TABLE}`))).entries.map(({ feat }) => feat.ms);
    await host.call('DELETE', `host/scores/${best}`);
    for (const player of [ann, bo])
      expect(await statusOf(player.call('POST', 'recordings', minesWonAt(1)))).toBe(410);
    expect([await times(), await noticesOf(ann)]).toEqual([
      [2, 3, 5],
      [{ kind: 'score-removed', game: 'mines' }],
    ]);

    await host.call('DELETE', `host/tables/mines?${TABLE}&player=${bo.id}`);
    expect([await times(), await noticesOf(bo)]).toEqual([
      [2, 5],
      [{ kind: 'score-removed', game: 'mines' }],
    ]);
    await host.call('DELETE', `host/tables/mines?${TABLE}`);
    expect([await times(), await bodyOf(host.call('GET', 'host/tables/mines'))]).toEqual([
      [],
      { tables: [] },
    ]);
  });

  test('whoever is in a match sees a message go, chat stop, and the match go', async () => {
    const code = await gather([ann, bo], EASY);
    await say(bo, code, 'Something unkind');
    await say(ann, code, 'Oh!');
    const lines = async () => (await bodyOf(one.call('GET', `matches/${code}/chat`))).lines;
    const [{ number }] = await lines();
    await ann.call('POST', 'reports', { about: { kind: 'message', match: code, number }, reason: 'rude' });
    expect((await queue()).reports).toMatchObject([{ text: 'Something unkind', player: { name: 'Bo' } }]);
    const [listed] = (await bodyOf(host.call('GET', 'host/matches?search=bo'))).matches;
    expect(listed).toMatchObject({ code, players: ['Ann', 'Bo'], hasChat: true });

    const before = await one.join(code, ann);
    await host.call('DELETE', `host/matches/${code}/chat/${number}`);
    expect(await before.closed).toBe(4503);
    const heard = [];
    const after = await one.join(code, ann, (text) => heard.push(...(JSON.parse(text).chat?.lines ?? [])));
    expect([heard.map(({ text }) => text), (await queue()).reports]).toEqual([['', 'Oh!'], []]);

    await turn('chat', false);
    expect(await after.act({ do: 'say', text: 'Hello?' })).toBe('the host has switched chat off');
    await turn('chat', true);
    await host.call('DELETE', `host/matches/${code}`);
    await after.closed;
    expect(await bodyOf(one.call('GET', `matches/${code}`))).toMatchObject({
      message: 'the host has removed this match',
    });
    expect((await noticesOf(bo)).map((notice) => notice.kind)).toEqual(['message-removed', 'match-removed']);
  });

  test('a game that is off takes no match, score or level', async () => {
    expect(await statusOf(turn('game', false, 'chess'))).toBe(422);
    for (const game of ['mines', 'pegs']) await turn('game', false, game);
    const sent = [
      ['matches', EASY],
      ['recordings', minesWonAt(9)],
      ['levels', { recording: pinned('pegs/crab') }],
    ];
    for (const [route, body] of sent)
      expect(await bodyOf(ann.call('POST', route, body))).toMatchObject({
        message: 'the host has switched this game off',
      });
    await turn('game', true, 'mines');
    expect([await statusOf(ann.call('POST', 'matches', EASY)), (await aboutOf(one)).gamesOff]).toEqual([
      201,
      ['pegs'],
    ]);
  });

  test('a downloaded backup restores the club with its settings, but no link, and no log has one', async () => {
    const key = newKey(store);
    await host.call('POST', 'host/series', { name: 'Friday' });
    const answer = await fetch(`${one.address}api/host/backup`, {
      headers: { authorization: `Bearer ${host.token}` },
    });
    const bytes = Buffer.from(await answer.arrayBuffer());
    const written = gunzipSync(bytes).toString() + one.log() + two.log();
    for (const secret of [key, hashOf(key), one.hostKey, two.hostKey, host.token])
      expect(written).not.toContain(secret);
    expect((await bodyOf(host.call('GET', 'host/disk'))).databaseBytes).toBeGreaterThan(bytes.length);

    expect(written).toContain('"name":"game pegs"');
    // Other tests restore into PostgreSQL.
    if (kind !== 'SQLite') return;
    await Promise.all([one.stop(), two.stop()]);
    const file = join(newFolder(), 'club.backup');
    writeFileSync(file, bytes);
    expect(pastimery(['restore', file, ...store, '--replace']).status).toBe(0);
    const restored = await serve(...store, '--sign-up', 'closed');
    const asHost = caller(restored.address, host.token);
    expect(restored.hostKey).toBeUndefined();
    expect(await statusOf(restored.call('POST', 'hosts', { key, name: 'Late' }))).toBe(403);
    expect((await bodyOf(asHost('GET', 'host/overview'))).switches).toMatchObject({
      gamesOff: ['pegs'],
      signUp: 'closed',
    });
    expect(await statusOf(asHost('POST', 'host/switches', { what: 'signUp', on: true }))).toBe(409);
    expect((await bodyOf(asHost('GET', 'series'))).series).toMatchObject([{ name: 'Friday' }]);
  });
});
