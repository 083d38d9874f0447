import { describe, expect, test } from 'vitest';
import { caller } from '../drivers/club-client.ts';
import { replay } from '../../src/core/replay.ts';
import { loadGame } from '../../src/games/index.ts';
import { DATABASES, gather, newStore, serve, TOYS } from './clubs.ts';

const MINES = { game: 'mines', level: { width: 9, height: 9, mines: 30, start: 'safe', finish: 'open' } };

// The players reach different processes, so everything here also goes through the relay between them.
describe.concurrent.each(DATABASES)('with two processes on %s', async (kind) => {
  const store = await newStore(kind);
  const [near, far] = await Promise.all([serve(...store, ...TOYS), serve(...store, ...TOYS)]);
  const players = () => Promise.all([near.signUp('Ann'), far.signUp('Bo'), far.signUp('Cy')]);
  const recordingOf = async ({ result }) => (await near.call('GET', `recordings/${result.recording}`)).body;

  test('a race of Minesweeper sends no mine to anyone until it is over', async () => {
    const [ann, bo] = await players();
    const code = await gather([ann, bo], MINES);
    const wire = { ann: [], bo: [], spectator: [] };
    const [first, second, spectator] = await Promise.all([
      near.join(code, ann, (text) => wire.ann.push(text)),
      far.join(code.toLowerCase(), bo, (text) => wire.bo.push(text)),
      far.join(code, undefined, (text) => wire.spectator.push(text)),
    ]);
    expect([await second.act({ do: 'start' }), await first.act({ do: 'start' })]).toEqual([
      'only the host can do that',
      undefined,
    ]);
    expect([first.sight.scene, await first.send({ kind: 'open', cell: 0 })]).toEqual([null, 'not-started']);

    const star = (await second.until(({ scene }) => scene !== null)).scene.first;
    await second.send({ kind: 'open', cell: star });
    // Ann opens cell after cell until she meets a mine.
    for (const cell of [star, ...Array.from({ length: 81 }).keys()])
      if (!first.sight.match.places[0].result) await first.send({ kind: 'open', cell });
    first.socket.send(JSON.stringify({ type: 'follow', place: 1 }));
    await first.until(({ shown }) => shown === 1);
    await spectator.until(({ match }) => match.places[0].result !== null);
    const overHttp = [
      await ann.call('GET', `matches/${code}`),
      await far.call('GET', `matches/${code}`),
      await ann.call('GET', 'me/export'),
    ];

    expect([first.sight.scene, spectator.sight.scene, first.sight.match.places[0].result]).toMatchObject([
      null,
      null,
      { won: false, recording: null },
    ]);
    expect(second.sight.scene.opened).toBeGreaterThan(0);
    const sent = [...Object.values(wire).flat(), ...overHttp.map(({ body }) => JSON.stringify(body))].join(
      '\n',
    );
    // A mine is written *, or ! if it went off. A lost board also gives the numbers round them as letters.
    expect(sent).not.toMatch(/[*!]|"[#\dF]*[a-i][#\da-i]*#[#\da-i]*"/);
    expect(wire.spectator.join()).not.toContain('rows');

    await second.act({ do: 'give-up' });
    const { match, scene } = await spectator.until((sight) => sight.match.phase === 'over');
    const recording = await recordingOf(match.places[0]);
    expect(scene).toEqual(replay(await loadGame('mines'), recording).scene(null));
    expect(scene.rows.join('')).toMatch(/\*/);
  });

  test('Klondike sends no card that is face down', async () => {
    const [ann] = await players();
    const game = await loadGame('klondike');
    const code = await gather([ann], {
      game: 'klondike',
      level: { source: 'shuffled', draw: 1, scoring: 'standard' },
    });
    const wire = [];
    const [seat] = await Promise.all([
      far.join(code, ann, (text) => wire.push(text)),
      near.join(code, undefined, (text) => wire.push(text)),
    ]);
    await seat.act({ do: 'start' });
    for (let draws = 0; draws < 5; draws++) await seat.send({ kind: 'draw' });
    const sent = new Set(wire.join().match(/(?<=")[A2-9TJQK][CDHS](?=")/g));
    await seat.send({ kind: 'resign' });

    const recording = await recordingOf(seat.sight.match.places[0]);
    const faceUp = replay(game, { ...recording, log: recording.log.slice(0, 5) })
      .scene(0)
      .piles.flatMap(({ up }) => up);
    expect([faceUp.length, [...sent].toSorted()]).toEqual([7 + 5, faceUp.toSorted()]);
  });

  test('a win is timed by the server, and enters the refereed table alone', async () => {
    const [ann] = await players();
    const level = { width: 3, height: 1, mines: 1, start: 'safe', finish: 'open', first: 1 };
    let result;
    // The last cell is a guess.
    while (!result?.won) {
      const seat = await far.join(await gather([ann], { game: 'mines', level }), ann);
      await seat.act({ do: 'start' });
      await seat.send({ kind: 'open', cell: 1 });
      await new Promise((resolve) => setTimeout(resolve, 150));
      await seat.send({ kind: 'open', cell: 0 }, { at: 1 });
      ({ result } = seat.sight.match.places[0]);
    }
    expect(result.feat.ms).toBeGreaterThanOrEqual(140);
    const again = await ann.call('POST', 'recordings', await recordingOf({ result }));
    expect([again.status, again.body.id]).toEqual([200, result.recording]);
    expect((await near.call('GET', 'scores/mines/tables')).body.tables).toEqual([
      { table: '3x1/1 safe open', replayed: 0, refereed: 1 },
    ]);
  });

  test('nobody can move for another player or seat', async () => {
    const [ann, bo, cy] = await players();
    const code = await gather([ann, bo], { game: 'noughts', level: 'only' });
    const [second, stranger, anonymous] = await Promise.all([
      far.join(code, bo),
      far.join(code, cy),
      near.join(code),
    ]);
    const forged = { seat: 0, place: 0, player: ann.id };
    expect(await Promise.all([second, stranger, anonymous].map((client) => client.send(4, forged)))).toEqual([
      'not-your-turn',
      'no-seat',
      'no-seat',
    ]);
    for (const action of [
      { do: 'sit', place: 0 },
      { do: 'vacate', place: 0 },
      { do: 'give-up' },
      { do: 'end' },
    ])
      expect(await stranger.act(action)).toBe('this match has started');
    const post = async (player, input) =>
      (await player.call('POST', `matches/${code}/inputs`, { input, ...forged })).status;
    expect([
      await post(far, 4),
      await post(cy, 4),
      await post(bo, 4),
      await post(ann, 'x'),
      await post(ann, 4),
    ]).toEqual([401, 403, 409, 422, 200]);
    expect((await second.until(({ scene }) => scene.moves === 1)).scene.cells[4]).toBe(0);

    // A device that is signed out loses its socket too.
    await bo.call('DELETE', 'me/devices/this');
    await second.closed;
    await expect(far.join(code, bo)).rejects.toThrow('4401');
  });

  test('an input that is nested too deeply to pass on is refused, and harms nobody else', async () => {
    const [ann, bo] = await players();
    const code = await gather([ann, bo], { game: 'noughts', level: 'only' });
    const body = `{"input": ${'['.repeat(50_000)}${']'.repeat(50_000)}}`;
    // One of the two processes is not the referee.
    for (const { address } of [near, far])
      expect((await caller(address, ann.token)('POST', `matches/${code}/inputs`, body)).status).toBe(422);
    for (const club of [near, far]) expect((await club.call('GET', `matches/${code}`)).status).toBe(200);
  });

  test('a host who only watches can end a race and start another, and no other onlooker can', async () => {
    const [ann, bo, cy] = await players();
    const code = await gather([ann, bo], MINES);
    const act = async (player, action) => (await player.call('POST', `matches/${code}/actions`, action)).body;
    await act(ann, { do: 'vacate', place: 0 });
    await act(ann, { do: 'start' });
    expect(await act(cy, { do: 'end' })).toEqual({
      message: 'this match has started',
      phrase: { code: 'this match has started' },
    });
    expect(await act(ann, { do: 'end' })).toMatchObject({ you: null, match: { phase: 'over' } });
    expect((await act(cy, { do: 'rematch' })).message).toContain('only a player or the host');
    const { rematch } = (await act(ann, { do: 'rematch' })).match;
    expect((await bo.call('POST', `matches/${rematch}/actions`, { do: 'sit' })).body).toMatchObject({
      you: 0,
      match: { host: ann.id, places: [{ player: { id: bo.id } }] },
    });
  });

  test('a move that reaches both processes is made once', async () => {
    const [ann, bo] = await players();
    const code = await gather([ann, bo], { game: 'noughts', level: 'only' });
    const seats = await Promise.all(
      [ann, bo].map((player) => Promise.all([near.join(code, player), far.join(code, player)])),
    );
    for (let move = 0; move < 12; move++) {
      const twins = seats[move % 2];
      // Under one id both are told that it was made. As two moves, one comes too late.
      const answers = await Promise.all(
        twins.map((client, twin) =>
          client.send(move % 9, { id: move < 6 ? `m${move}` : `m${move}-${twin}` }),
        ),
      );
      expect(answers.filter(Boolean)).toEqual(move < 6 ? [] : ['not-your-turn']);
    }
    expect((await far.call('GET', `matches/${code}`)).body.scene.moves).toBe(12);
  });

  test('a game of turns is played over HTTP, lists whose turn it is, keeps its deadline, and has a rematch', async () => {
    const [ann, bo] = await players();
    const code = await gather([ann, bo], { game: 'bids', level: 'usual', turnSeconds: 3600 });
    const bid = (player, input) => player.call('POST', `matches/${code}/inputs`, { input });
    const turns = () =>
      Promise.all([ann, bo].map(async (player) => (await player.call('GET', 'me/matches')).body.matches[0]));
    await bid(ann, 7771);
    expect(await turns()).toMatchObject([
      { code, yourTurn: false, others: [bo.name] },
      { yourTurn: true, deadline: expect.any(Number) },
    ]);
    expect(JSON.stringify((await bo.call('GET', `matches/${code}`)).body.scene)).not.toContain('7771');

    const waiting = ann.call('GET', `matches/${code}?wait=turn`);
    await bid(bo, 2);
    expect((await waiting).body.scene.rounds).toEqual([[7771, 2]]);
    // The computer plays on for someone who leaves, and the result is then nobody's record.
    await bo.call('POST', `matches/${code}/actions`, { do: 'give-up' });
    for (const amount of [1, 1])
      await ann.call('GET', `matches/${code}?wait=turn`).then(() => bid(ann, amount));
    const { match, scene } = (await ann.call('GET', `matches/${code}?wait=turn`)).body;
    expect([scene.rounds, match.places[0].result]).toMatchObject([
      [
        [7771, 2],
        [1, 5],
        [1, 5],
      ],
      { won: true, feat: { rank: null } },
    ]);

    const { rematch } = (await ann.call('POST', `matches/${code}/actions`, { do: 'rematch' })).body.match;
    expect((await bo.call('POST', `matches/${rematch}/actions`, { do: 'sit' })).body).toMatchObject({
      you: 1,
      match: { phase: 'playing', turnSeconds: 3600 },
    });
  });

  test('two cannons share one real-time play, which stands still while nobody is there', async () => {
    const [ann, bo] = await players();
    const level = {
      name: 'Pair',
      grid: 'rectangular',
      cannons: 2,
      seconds: 20,
      rows: ['rb'.repeat(6), ...Array(8).fill('.'.repeat(12))],
    };
    const code = await gather([ann, bo], { game: 'bubbles', level });
    const wire = [];
    const seats = await Promise.all([near.join(code, ann), far.join(code, bo, (text) => wire.push(text))]);
    expect(seats[1].sight).toMatchObject({ counting: false, scene: { seat: 1, ticks: 0 } });
    await Promise.all(seats.map((seat) => seat.send({ aim: 900 })));
    const { scene } = await seats[1].until((sight) => sight.scene.ticks > 10);
    expect([scene.cannons.map(({ fired }) => fired), wire.join().includes('seed')]).toEqual([[1, 1], false]);

    for (const { socket } of seats) socket.close();
    const spectator = await near.join(code);
    const { time } = await spectator.until(({ counting }) => !counting);
    await new Promise((resolve) => setTimeout(resolve, 300));
    expect((await far.call('GET', `matches/${code}`)).body.time).toBe(time);
  });

  test('a rematch is offered only while it can be joined, and a removed recording not at all', async () => {
    const [ann, bo] = await players();
    const code = await gather([ann, bo], { game: 'bids', level: 'usual' });
    const [first, second] = await Promise.all([near.join(code, ann), far.join(code, bo)]);
    for (let round = 0; round < 3; round++) await Promise.all([first.send(1), second.send(2)]);
    const act = (player, action) =>
      player.call('POST', `matches/${first.sight.match.rematch}/actions`, action);

    await Promise.all([first.act({ do: 'rematch' }), second.act({ do: 'rematch' })]);
    const { rematch: calledOff } = first.sight.match;
    expect(second.sight.match.rematch).toBe(calledOff);
    await Promise.all(
      [ann, bo].map((host) => host.call('POST', `matches/${calledOff}/actions`, { do: 'end' })),
    );
    await first.until(({ match }) => match.rematch === null);

    await first.act({ do: 'rematch' });
    await act(bo, { do: 'sit' });
    const { rematch: begun } = (await first.until(({ match }) => match.rematchBegun)).match;
    await first.act({ do: 'rematch' });
    expect(new Set([calledOff, begun, first.sight.match.rematch]).size).toBe(3);

    await bo.call('DELETE', `recordings/${first.sight.match.places[1].result.recording}`);
    const { match } = await first.until((sight) => sight.match.places[1].result.recording === null);
    expect((await recordingOf(match.places[0])).game).toBe('bids');
  });

  test('a deleted player’s place is given up, and their name is gone', async () => {
    const [ann, bo] = await players();
    const seat = await near.join(await gather([ann, bo], { game: 'bids', level: 'usual' }), ann);
    await bo.call('DELETE', 'me');
    const { match } = await seat.until(({ scene }) => scene.sealed[1]);
    expect(match.places[1]).toMatchObject({ player: null, gaveUp: true });
  });
});

test.each(DATABASES)(
  'on %s a deadline passes although nobody is there, even after a restart',
  async (kind) => {
    const store = await newStore(kind);
    const before = await serve(...store, ...TOYS);
    const [ann, bo] = [await before.signUp('Ann'), await before.signUp('Bo')];
    const code = await gather([ann, bo], { game: 'bids', level: 'usual', turnSeconds: 1 });
    await before.stop('SIGKILL');

    const after = await serve(...store, ...TOYS);
    // The list is read from the database, and wakes no referee.
    await expect
      .poll(async () => (await after.call('GET', 'scores/bids/tables')).body.tables.length, {
        timeout: 60_000,
      })
      .toBe(1);
    expect((await after.call('GET', `matches/${code}`)).body.scene.rounds).toEqual([
      [0, 0],
      [0, 0],
      [0, 0],
    ]);
  },
);
