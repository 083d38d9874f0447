import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SOLVERS } from '../drivers/solve-daily.ts';
import { addDays, dailyTable, dealDaily, latestDayOnEarth } from '../../src/core/daily.ts';
import { digest } from '../../src/core/digest.ts';
import { compareRanks } from '../../src/core/result.ts';
import { loadGame } from '../../src/games/index.ts';
import { game as mines } from '../../src/games/mines/game.ts';
import { standingOf } from '../../src/server/scores/judged.ts';
import { DATABASES, minesWonAt, newStore, pinned, serve } from './clubs.ts';

test('standings sort as text just as ranks compare', () => {
  const number = fc.oneof(fc.double({ noNaN: true, noDefaultInfinity: true }), fc.constantFrom(0, -0, 1, -1));
  const rank = fc.tuple(number, number);
  fc.assert(
    fc.property(rank, rank, (a, b) => {
      const [first, second] = [standingOf(a), standingOf(b)];
      expect(Number(first > second) - Number(first < second)).toBe(Math.sign(compareRanks(a, b)));
    }),
  );
});

describe.each(DATABASES)('on %s', async (kind) => {
  const club = await serve(...(await newStore(kind)));
  const [ann, bo, cy] = [await club.signUp('Ann'), await club.signUp('Bo'), await club.signUp('Cy')];
  const upload = (player, recording) => player.call('POST', 'recordings', recording);

  test('a recording is stored once, however its file is laid out, and can be fetched by anyone', async () => {
    const recording = pinned('klondike/draw-three-won-by-hand');
    const first = await upload(ann, recording);
    const again = await upload(
      ann,
      `\uFEFF${JSON.stringify(Object.fromEntries(Object.entries(recording).toReversed()), null, 2).replaceAll('\n', '\r\n')}`,
    );
    expect([first.status, again.status, again.body]).toEqual([201, 200, first.body]);
    expect((await club.call('GET', `recordings/${first.body.id}`)).body).toEqual(recording);
    expect((await club.call('GET', 'recordings/absent')).status).toBe(404);
  });

  test.each([
    ['no token', club, minesWonAt(1), 401, 'needs a player’s token'],
    [
      'an illegal move',
      ann,
      minesWonAt(1, { log: [[0, 0, { kind: 'open', cell: 5 }]] }),
      422,
      'move 1: the rules do not allow it',
    ],
    ['an unknown game', ann, minesWonAt(1, { game: 'chess' }), 422, 'no game called "chess"'],
    ['half a file', ann, JSON.stringify(minesWonAt(1)).slice(0, 90), 422, 'cut off'],
    ['deep nesting', ann, '['.repeat(1e5) + ']'.repeat(1e5), 422, 'not a Pastimery recording'],
    ['five megabytes', ann, ' '.repeat(5e6), 413, 'limit of 4096 KB'],
  ])('an upload with %s is refused', async (_, player, recording, status, cause) => {
    expect(await upload(player, recording)).toMatchObject({
      status,
      body: { message: expect.stringContaining(cause) },
    });
  });

  test('a table has each player’s best, and leaves out assisted plays and copies', async () => {
    for (const [player, ms] of [
      [ann, 9000],
      [bo, 10_000],
      [ann, 800],
      [cy, 20_000],
      [ann, 7000],
    ])
      await upload(player, minesWonAt(ms));
    await upload(bo, minesWonAt(5, { assisted: true }));
    expect((await upload(cy, minesWonAt(800))).status).toBe(201);

    const route = `scores/mines?table=${encodeURIComponent('4x3/1 safe open')}`;
    const { body } = await cy.call('GET', `${route}&limit=2`);
    const brief = ({ place, players, feat }) =>
      `${place} ${players.map(({ name }) => name).join()} ${feat.ms}`;
    expect([body.entries.map(brief), brief(body.mine), body.players]).toEqual([
      ['1 Ann 800', '2 Bo 10000'],
      '3 Cy 20000',
      3,
    ]);
    expect((await club.call('GET', `recordings/${body.entries[0].recording}`)).body).toEqual(minesWonAt(800));
    expect((await club.call('GET', `${route}&proof=refereed`)).body.entries).toEqual([]);
    expect((await club.call('GET', 'scores/mines/tables')).body.tables).toEqual([
      { table: '4x3/1 safe open', replayed: 3, refereed: 0 },
    ]);

    const best = `recordings/${body.entries[0].recording}`;
    expect([(await bo.call('DELETE', best)).status, (await ann.call('DELETE', best)).status]).toEqual([
      404, 204,
    ]);
    expect(brief((await club.call('GET', route)).body.entries[0])).toBe('1 Ann 7000');
  });

  const named = (file, name) => ({ ...pinned(file), setup: { ...pinned(file).setup, name } });
  const publish = (player, recording, remixOf) => player.call('POST', 'levels', { recording, remixOf });
  const names = async (query) =>
    (await club.call('GET', `levels?${query}`)).body.levels.map(({ level }) => level.name);

  test('only a recording that wins a designed level publishes it', async () => {
    for (const [recording, cause] of [
      [pinned('bubbles/lost-to-the-chainsaw'), 'does not win'],
      [{ ...pinned('pegs/crab'), log: [] }, 'does not win'],
      [minesWonAt(1), 'only a level from a designer'],
      [named('pegs/crab', '\u200B'), 'a name that can be seen'],
      [
        { ...pinned('pegs/crab'), setup: { ...pinned('pegs/crab').setup, objects: [] }, log: [] },
        'does not win',
      ],
    ])
      expect(await publish(ann, recording)).toMatchObject({
        status: 422,
        body: { message: expect.stringContaining(cause) },
      });
    expect(await names('')).toEqual([]);
  });

  test('the library credits makers and remixes, counts plays, and is searched without case or accents', async () => {
    const { id } = (await publish(ann, named('pegs/crab', 'Crème Brûlée 100%'))).body;
    const { table } = (await club.call('GET', `levels/${id}`)).body;
    expect(await publish(bo, named('pegs/crab', 'Crème Brûlée 100%'))).toMatchObject({
      status: 200,
      body: { id },
    });
    const remix = (await publish(bo, named('pegs/whale', 'Whale \0 <b>'), table)).body.id;
    await publish(cy, pinned('bubbles/owl'));
    await club.call('POST', `levels/${id}/plays`);

    expect((await club.call('GET', `levels/${remix}`)).body).toMatchObject({
      maker: { name: 'Bo' },
      remixOf: { id, name: 'Crème Brûlée 100%', maker: { name: 'Ann' } },
    });
    expect((await club.call('GET', `levels/${remix}/solution`)).body.log).toEqual(pinned('pegs/whale').log);
    expect(await names('game=pegs')).toEqual(['Whale \0 <b>', 'Crème Brûlée 100%']);
    expect(await names('order=popular&limit=1')).toEqual(['Crème Brûlée 100%']);
    expect(await names('search=BRULEE+cre')).toEqual(['Crème Brûlée 100%']);
    expect([await names('search=cy'), await names('search=w%25e+x')]).toEqual([['Owl'], []]);
    expect([await names('search=brulee+ANN'), await names('search=brulee+bo')]).toEqual([
      ['Crème Brûlée 100%'],
      [],
    ]);
    expect(await names('search=e&skip=1&limit=1')).toEqual(['Crème Brûlée 100%']);

    expect([
      (await bo.call('DELETE', `levels/${id}`)).status,
      (await ann.call('DELETE', `levels/${id}`)).status,
    ]).toEqual([404, 204]);
    expect((await club.call('GET', `levels/${remix}`)).body.remixOf).toBeNull();
  });

  test('a short link leads to a page of this site, and nowhere else', async () => {
    const target = `play/mines#challenge=1.${'aB_-'.repeat(10_000)}`;
    const { code } = (await ann.call('POST', 'links', { target })).body;
    expect((await ann.call('POST', 'links', { target })).body.code).toBe(code);
    expect((await club.call('GET', `links/${code.toLowerCase()}`)).body.target).toBe(target);
    const short = await fetch(`${club.address}s/${code}`, { redirect: 'manual' });
    expect(short.headers.get('location')).toBe(`/link#code=${code}`);
    for (const bad of ['//example.invalid#a', 'javascript:alert(1)#a', '../x#a'])
      expect((await ann.call('POST', 'links', { target: bad })).status).toBe(400);
  });

  test('a day’s table takes that day’s challenge and nothing else', async () => {
    const winOn = (day) => SOLVERS.mines(mines, dealDaily(mines, day));
    const enter = (day, recording) => ann.call('POST', `recordings?day=${day}`, recording);
    const tables = async () => (await club.call('GET', 'scores/mines/tables')).body;
    const [day, future] = ['2025-03-03', addDays(latestDayOnEarth(Date.now()), 2)];
    const [win, before] = [winOn(day), await tables()];
    for (const [claimed, recording, why] of [
      ['2025-03-04', win, 'not the challenge that this server deals for 2025-03-04'],
      [day, minesWonAt(1), 'not the challenge'],
      [future, winOn(future), 'has not begun yet'],
      ['2025-02-30', win, 'is not a date'],
    ]) {
      expect(await enter(claimed, recording)).toMatchObject({
        status: 422,
        body: { message: expect.stringContaining(why) },
      });
    }

    const { id } = (await enter(day, win)).body;
    const { body } = await club.call('GET', `scores/mines?table=${dailyTable(day, digest(win.setup))}`);
    expect(body.entries).toMatchObject([{ place: 1, recording: id, players: [{ name: 'Ann' }] }]);
    expect((await club.call('GET', `recordings/${id}`)).body).toEqual(win);
    expect(await tables()).toEqual(before);
  });

  test.each(['spider', 'pyramid', 'tripeaks'])('%s has a table for each day too', async (id) => {
    const [game, day] = [await loadGame(id), '2025-03-03'];
    const win = SOLVERS[id](game, dealDaily(game, day));
    expect((await ann.call('POST', 'recordings?day=2025-03-04', win)).status).toBe(422);
    expect((await ann.call('POST', `recordings?day=${day}`, win)).status).toBe(201);
    const { body } = await club.call('GET', `scores/${id}?table=${dailyTable(day, digest(win.setup))}`);
    expect(body.entries).toMatchObject([{ place: 1, players: [{ name: 'Ann' }] }]);
  });
});
