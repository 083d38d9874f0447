// Matches on a real database, with a clock and workers that the test controls.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { game as bids } from '../../../tests/server/bids.js';
import { game as noughts } from '../../../bench/noughts.js';
import { BadInput } from '../../core/bad-input.ts';
import { loadGame as loadBuiltIn } from '../../games/index.ts';
import { applyPatch } from '../../protocol/patch.ts';
import { Refused } from '../base/refused.ts';
import { dismiss } from '../base/http/tokens.ts';
import { addPlayer } from '../players/players.ts';
import { scoreTable, tablesOf } from '../scores/tables.ts';
import { refillBests } from '../base/storage/bests.ts';
import { remove } from '../base/storage/removals.ts';
import { openStore } from '../base/storage/store.ts';
import { MatchRegistry } from './registry.ts';
import { matchJobs } from './jobs.ts';
import { matchesOf } from './list.ts';
import { addMatch } from './stored/rows.ts';

/** Two seats win together with one move by either. */
const together = {
  ...bids,
  id: 'together',
  turn: undefined,
  rules: [
    {
      ...bids.rules[0],
      outcome: (state) =>
        state.bids.some((bid) => bid !== null) ? { winners: [0, 1], score: 1 } : undefined,
    },
  ],
};
const loadGame = async (id) => ({ bids, noughts, together })[id] ?? loadBuiltIn(id);
const jobs = matchJobs(loadGame);
const BUSY = new Refused(503, 'the server is busy');
const CRASH = new Error('the worker failed');

let [folder, club, registry, ann, bo, cy] = [];
/** What the workers throw next, in place of doing a job. */
let faults;

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'pastimery-registry-'));
  const log = { info() {}, error() {} };
  const store = await openStore({ folder }, log);
  const run = (_owner, job, ...values) =>
    faults.length > 0 ? Promise.reject(faults.shift()) : jobs[job](...values);
  [club, faults] = [{ store, log, loadGame, settings: { rateLimit: 0 }, workers: { run } }, []];
  [ann, bo, cy] = await Promise.all(
    ['Ann', 'Bo', 'Cy'].map((name) => store.write((queries) => addPlayer(queries, name))),
  );
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  registry = new MatchRegistry(club);
});

afterEach(async () => {
  await registry.close();
  vi.useRealTimers();
  await club.store.close();
  rmSync(folder, { recursive: true });
});

const pass = (seconds) => vi.advanceTimersByTimeAsync(1000 * seconds);
/** The clock runs on while it waits. */
async function until(isSo) {
  while (!(await isSo())) await Promise.all([pass(0.05), new Promise(setImmediate)]);
}

async function restart(downSeconds = 0) {
  await registry.close();
  await pass(downSeconds);
  registry = new MatchRegistry(club);
}

async function attend(code, player) {
  const answers = new Map();
  const guest = {
    player,
    stays: true,
    fail() {},
    send(json) {
      const update = JSON.parse(json);
      if (update.patch) visitor.view = applyPatch(visitor.view, update.patch);
      for (const { id, refusal } of update.answers ?? []) answers.set(id, refusal);
    },
  };
  const ask = async (message) => {
    const id = crypto.randomUUID();
    host.hear(guest, { id, ...message });
    await until(() => answers.has(id));
    return answers.get(id);
  };
  const visitor = {
    act: (what, more) => ask({ type: 'act', action: { do: what, ...more } }),
    send: (input) => ask({ type: 'input', input }),
    leave: () => host.release(guest),
  };
  const host = await registry.admit(code, guest);
  await until(() => visitor.view);
  return visitor;
}

/** Returns the code, and a visitor for each player. */
async function gather(players, invitation) {
  const { dealt, terms } = await jobs.dealInvitation(
    Buffer.from(JSON.stringify({ level: 'usual', ...invitation })),
  );
  const code = await club.store.write((queries) => addMatch(queries, dealt, terms, players[0].id));
  const visitors = [];
  for (const player of players) {
    visitors.push(await attend(code, player));
    await visitors.at(-1).act('sit');
  }
  return [code, ...visitors];
}

test('FreeCell’s deal number is sent to nobody until the match is over', async () => {
  const [code, seat] = await gather([ann], { game: 'freecell', level: 'shuffled' });
  await seat.act('start');
  const onlooker = await attend(code);
  expect([seat, onlooker].map(({ view }) => view.scene.terms.number)).toEqual([null, null]);
  await seat.send({ kind: 'resign' });
  const { body } = await club.store.read.selectFrom('recordings').select('body').executeTakeFirst();
  expect(JSON.parse(body)).toMatchObject({
    setup: { number: seat.view.scene.terms.number },
    assisted: false,
  });
});

test('racers at Spider have one deal, and are shown only its face-up cards', async () => {
  const level = { rules: 'spider-1', source: 'shuffled' };
  const [, first, second] = await gather([ann, bo], { game: 'spider', level });
  await first.act('start');
  await until(() => second.view.scene);
  expect(second.view.scene).toEqual(first.view.scene);
  await first.send({ kind: 'draw' });
  const shown = ({ view }) => new Set(JSON.stringify(view).match(/"[A2-9TJQK]S[2-8]?"/g)).size;
  expect([first, second].map(shown)).toEqual([20, 10]);
});

test('a race under a player’s own rules is refereed, and its win stays out of the game that it is named after', async () => {
  const level = {
    format: 1,
    name: 'Golf',
    pack: { suits: ['S'], ranks: 2 },
    tableau: { kind: 'columns', columns: [1] },
    foundations: { kind: 'one-pile', first: 'AS' },
  };
  const [, seat] = await gather([ann], { game: 'patience', level });
  await seat.act('start');
  expect(await seat.send({ kind: 'draw' })).toBe('stock-empty');
  await seat.send({ kind: 'move', card: '2S', to: 'foundation' });
  expect(seat.view.match.places[0].result).toMatchObject({ won: true });
  expect(seat.view.match.table).toMatch(/^[\da-f]{12} Golf$/);
});

test('a deal that the host named sets no record, and nor does its rematch', async () => {
  const { log } = JSON.parse(
    readFileSync('tests/recordings/freecell/deal-617-with-auto-finish.json', 'utf8'),
  );
  const [, seat] = await gather([ann], { game: 'freecell', level: { number: 617 } });
  await seat.act('start');
  for (const [, , input] of log) await seat.send(input);
  expect(seat.view.match.places[0].result).toMatchObject({ won: true, feat: { rank: null } });
  expect(await tablesOf(club.store.read, 'freecell')).toEqual({ tables: [] });
  await seat.act('rematch');
  expect((await attend(seat.view.match.rematch)).view.match.chosenDeal).toBe(true);
});

test('the computer keeps its turn while workers are busy or fail, across a deadline and a restart', async () => {
  const [code, before] = await gather([ann], { game: 'bids', turnSeconds: 2 });
  faults = [BUSY, CRASH, BUSY, CRASH];
  await before.act('seat-computer', { place: 1 });
  await until(() => faults.length === 1);
  expect(before.view.scene).toEqual({ rounds: [], mine: 0, sealed: [true, false] });

  await restart(60);
  const after = await attend(code, ann);
  await until(() => after.view.scene.rounds.length > 0);
  expect([faults, after.view.scene.rounds[0]]).toEqual([[], [0, 5]]);
});

test('the computer passes if its choice is past the limit of work', async () => {
  const [, seat] = await gather([ann], { game: 'bids' });
  faults = [new BadInput('it needs too much work')];
  await seat.act('seat-computer', { place: 1 });
  await seat.send(1);
  await until(() => seat.view.scene.rounds.length > 0);
  expect(seat.view.scene.rounds).toEqual([[1, 0]]);
});

test('a rematch is dealt although workers are busy or fail at first, and the match can be opened meanwhile', async () => {
  const [code, seat] = await gather([ann, bo], { game: 'together' });
  await seat.send(1);
  faults = [BUSY, CRASH, BUSY, CRASH, BUSY];
  const asked = seat.act('rematch');
  expect((await attend(code, cy)).view.match.rematch).toBeNull();
  expect([await asked, faults, seat.view.match.rematch]).toEqual([undefined, [], expect.any(String)]);
});

test('a match that nobody has open goes on without a deleted player, or is called off if none is left', async () => {
  const [war, seat] = await gather([ann, bo], { game: 'bids' });
  const [lobby] = await gather([bo], { game: 'bids' });
  await seat.send(1);
  await restart();
  await club.store.write((queries) => remove(queries, 'player', bo.id));
  await until(async () => (await matchesOf(club.store.read, ann.id)).matches[0].yourTurn);
  expect((await matchesOf(club.store.read, ann.id)).matches).toMatchObject([{ code: war, gone: [null] }]);
  expect((await attend(lobby)).view.match).toMatchObject({ phase: 'over', startsAt: null });
});

test('a deleted racer leaves the lobby, and a deleted host hands it on', async () => {
  const [, , , seat] = await gather([ann, bo, cy], { game: 'mines', level: 'easy' });
  for (const [{ id }, left] of [
    [bo, ['Ann', 'Cy']],
    [ann, ['Cy']],
  ]) {
    await club.store.write((queries) => remove(queries, 'player', id));
    dismiss(club.store, id);
    await pass(1);
    expect(seat.view.match.places.map(({ player }) => player?.name)).toEqual(left);
  }
  expect(await seat.act('start')).toBeUndefined();
});

test('a racer is away only after longer than a reload or a restart takes, and then one who has finished may end the race', async () => {
  const level = { width: 9, height: 9, mines: 40, start: 'safe', finish: 'open', first: 0 };
  const [code, host, finisher, quitter] = await gather([ann, bo, cy], { game: 'mines', level });
  await host.act('start');
  await until(() => finisher.view.scene);
  for (let cell = 0; !finisher.view.match.places[1].result; cell++)
    await finisher.send({ kind: 'open', cell });
  await quitter.act('give-up');
  await pass(40);

  host.leave();
  await pass(25);
  expect(finisher.view.match.places[0]).toMatchObject({ present: false, away: false });
  expect(await finisher.act('end')).toBe('only the host can do that');
  await pass(10);
  expect(finisher.view.match.places[0].away).toBe(true);
  expect(await quitter.act('end')).toBe('only the host can do that');

  await restart();
  const again = await attend(code, bo);
  expect(await again.act('end')).toBe('only the host can do that');
  await pass(31);
  expect(await again.act('end')).toBeUndefined();
});

test('programs that reply at once get each confirmation with the reply, and one that waits for it is not held twice', async () => {
  const [code] = await gather([ann, bo], { game: 'noughts', level: 'only' });
  const got = [[], []];
  const guests = [ann, bo].map((player, seat) => ({
    player,
    stays: true,
    fail() {},
    send: (json) => got[seat].push(JSON.parse(json)),
  }));
  const [host] = await Promise.all(guests.map((guest) => registry.admit(code, guest)));
  const untilSent = async (seat) => {
    for (const { length } = got[seat]; got[seat].length === length;) await new Promise(setImmediate);
  };
  const confirmed = (seat) => got[seat].flatMap(({ answers = [] }) => answers.map(({ id }) => Number(id)));
  const play = async (from, to) => {
    for (let nth = from; nth < to; nth++) {
      host.hear(guests[nth % 2], { type: 'input', id: String(nth), input: nth % 9 });
      await untilSent(1 - (nth % 2));
    }
  };
  await until(() => got[1].length > 0);
  await play(0, 10);
  const before = got.flat().length;
  await play(10, 20);
  expect([got.flat().length - before, confirmed(0).at(-1), confirmed(1).at(-1)]).toEqual([10, 18, 17]);
  await until(() => confirmed(1).length === 10);
  await play(20, 40);
  expect([confirmed(0).length, confirmed(1).length]).toEqual([20, 20]);
});

const placings = async () =>
  (
    await scoreTable(club.store.read, { game: 'together', table: 'all', proof: 'refereed', limit: 9 })
  ).entries.map(({ place, players }) => [place, ...players.map(({ name }) => name).toSorted()]);

test('partners share one place in the table, even if their recordings were stored a moment apart', async () => {
  const [, seat] = await gather([ann, bo], { game: 'together' });
  await seat.send(1);
  await club.store.write((queries) =>
    queries
      .updateTable('recordings')
      .set({ createdAt: Date.now() + 1 })
      .where('playerId', '=', bo.id)
      .execute(),
  );
  await club.store.write(refillBests);
  expect(await placings()).toEqual([[1, 'Ann', 'Bo']]);
});

test('a partner who gave up has no share in the win', async () => {
  const [, stayer, quitter] = await gather([ann, bo], { game: 'together' });
  await quitter.act('give-up');
  await stayer.send(1);
  expect(quitter.view.match.places.map(({ result }) => result.won)).toEqual([true, false]);
  expect(await placings()).toEqual([[1, 'Ann']]);
});
