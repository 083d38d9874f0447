// The host is at one process, and the players at another. A browser's test runs a series on SQLite.
import { expect, test } from 'vitest';
import { openSocket, signUpHost } from '../drivers/club-client.ts';
import { aboutOf, bodyOf, newStore, serve, statusOf } from './clubs.ts';

const store = await newStore('PostgreSQL');
const [one, two] = await Promise.all([serve(...store), serve(...store)]);
const host = await signUpHost(two.address, two.hostKey, 'Teacher');
const [ann, bo, late] = [await one.signUp('Ann'), await one.signUp('Bo'), await one.signUp('Cy')];

test('a series goes from race to race, with one leaderboard for all who watch', async () => {
  const { code } = await bodyOf(host.call('POST', 'host/series', { name: 'Friday' }));
  expect(await statusOf(host.call('POST', 'host/series', { name: 'Another' }))).toBe(409);
  expect((await aboutOf(one)).series).toEqual({ code, name: 'Friday' });
  const add = (game, level) => statusOf(host.call('POST', `host/series/${code}/races`, { game, level }));
  const step = (action, race) => host.call('POST', `host/series/${code}/steps`, { do: action, race });
  // Its first cell wins it.
  const tiny = { width: 4, height: 3, mines: 3, start: 'opening', finish: 'open', first: 5 };
  expect([
    await add('wargame', 'tutorial'),
    await add('mines', tiny),
    await add('mines', 'easy'),
    await add('mines', 'easy'),
  ]).toEqual([422, 200, 200, 200]);
  const deep = Buffer.from(`{"game":"mines","level":${'['.repeat(20_000)}${']'.repeat(20_000)}}`);
  expect(await host.call('POST', `host/series/${code}/races`, deep)).toMatchObject({
    status: 422,
    body: { message: 'it is nested too deeply' },
  });
  for (const player of [ann, bo, bo]) await player.call('PUT', `series/${code}/me`);
  const socket = await openSocket(one.address, `series/${code}/socket`);
  let seen;
  socket.on('message', (text) => (seen = JSON.parse(text).series)).send('{"type":"hello"}');
  const board = () => seen?.standings.map(({ player, points }) => `${player.name} ${points}`);
  const poll = (read) => expect.poll(read, { timeout: 60_000 });
  await poll(board).toEqual(['Ann 0', 'Bo 0']);

  const calls = await Promise.all([step('call', 1), step('call', 1)]);
  const [first, again] = calls.map(({ body }) => body.races[0].match);
  expect([again, await statusOf(step('call', 2)), await statusOf(step('start', 1))]).toEqual([
    first,
    409,
    409,
  ]);
  const racers = [await one.join(first, ann), await one.join(first, bo)];
  for (const racer of racers) await racer.act({ do: 'sit' });
  await step('start', 1);
  const { scene, match } = await racers[1].until((sight) => sight.scene);
  expect(match.series).toBe(code);
  expect(await racers[1].send({ kind: 'open', cell: scene.first })).toBeUndefined();
  await step('end', 1);
  await poll(board).toEqual(['Bo 3', 'Ann 0']);

  await step('call', 2);
  expect(await statusOf(host.call('POST', `host/series/${code}/finish`))).toBe(409);
  expect((await bodyOf(step('end', 2))).races.map(({ phase }) => phase)).toEqual([
    'over',
    'planned',
    'planned',
  ]);
  await host.call('DELETE', `host/matches/${first}`);
  await host.call('POST', `host/series/${code}/finish`);
  await poll(() => [seen.isOver, seen.races.length, board()]).toEqual([true, 1, ['Bo 3', 'Ann 0']]);
  expect(await statusOf(late.call('PUT', `series/${code}/me`))).toBe(409);
  socket.close();
});
