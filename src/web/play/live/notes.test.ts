// Who plays which side, and unsent orders, through everything that carries a saved play.
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { Play } from '../../../core/play.ts';
import { loadGame } from '../../../games/index.ts';
import { game } from '../../../games/wargame/game.ts';
import { DraftOrders } from '../../../games/wargame/ui/play/turn/draft-orders.ts';
import { computerSeats } from '../../../games/wargame/ui/play/turn/notes.ts';
import { LocalSeats } from '../../../games/wargame/ui/play/turn/local-seats.ts';
import { LocalPlay } from './local-play.ts';
import { replay } from '../../../core/replay.ts';
import { branchOff, entryOf, toSavedPlay } from '../../base/storage/saved-play.ts';
import { readEntry } from '../../base/storage/entries.ts';
import { leadsTo } from '../../base/storage/merge.ts';
import { playPhase, scenarioWith } from '../../../../tests/support/wargame.ts';

const MARCH = { unit: 201, path: ['0506'] };
const LABEL = { id: 'war', playedAt: 1, givenUp: false, challenge: null };
const settled = () => new Promise((done) => setTimeout(done));

let storage;
let games = 0;
beforeEach(() => {
  storage = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => storage.get(key) ?? null,
    setItem: (key, value) => storage.set(key, value),
    removeItem: (key) => storage.delete(key),
  });
});

const newWar = () =>
  new Play(game, {
    key: String(++games).padStart(32, '0'),
    scenario: scenarioWith(['0101 infantry', '0505 infantry']),
  });
const keyOf = (play) => `pastimery.wargame.1.${play.scene(null).game}`;

function sitAt(port) {
  let first;
  port.watch(null, (scene) => (first = scene))();
  const seating = new LocalSeats(port, first, new AbortController().signal);
  const dispatches = new DraftOrders(seating);
  seating.scene.subscribe((scene) => dispatches.follow(scene));
  return { seating, dispatches };
}

function open(play, notes) {
  const changed = vi.fn();
  const choose = () => Promise.resolve(undefined);
  const local = new LocalPlay({ play, notes }, { now: () => 0, choose, changed });
  return { local, changed, ...sitAt(local.port) };
}

/** As an export or a profile carries it, to a device that has never seen it. */
async function carried({ local }) {
  const text = JSON.stringify(entryOf(toSavedPlay(local.play, LABEL, [], local.notes)));
  const { recording, notes } = await readEntry(JSON.parse(text), loadGame);
  storage.clear();
  return open(replay(game, recording), notes);
}

test('a game of two people is still theirs on another device, with its unsent orders behind the curtain', async () => {
  const here = open(newWar());
  await here.seating.setComputer([]);
  here.seating.openCurtain();
  await here.dispatches.send();
  here.seating.passTo(1);
  here.seating.openCurtain();
  here.dispatches.replace([MARCH]);

  const there = await carried(here);
  await settled();
  expect([there.local.play.moves, there.seating.curtain.value]).toEqual([1, 1]);
  expect(there.dispatches.orders.value).toEqual([]);
  there.seating.openCurtain();
  expect(there.dispatches.orders.value).toEqual([MARCH]);
  expect(there.changed).not.toHaveBeenCalled();
  // Replays, links and score claims are made from the recording.
  expect(JSON.stringify(here.local.play.recording())).not.toMatch(/0506|computer/);
});

test('a game that was only looked at is not saved, and one against the computer goes on elsewhere unasked', async () => {
  const here = open(newWar());
  await settled();
  expect(here.changed).not.toHaveBeenCalled();
  await here.dispatches.send();
  const there = await carried(here);
  await settled();
  expect([there.seating.undecided.value, there.local.play.scene(0).turn]).toEqual([false, 2]);
});

test('a restart offers the same sides, and none of the old orders', async () => {
  const first = open(newWar());
  await first.seating.setComputer([0]);
  first.dispatches.replace([MARCH]);
  const again = open(new Play(game, first.local.play.setup));
  expect([again.seating.computer.value, again.dispatches.orders.value]).toEqual([[0], []]);
});

describe('a save from version 0.1.0', () => {
  test.each([undefined, 'rubble', { computer: [0, 1], drafts: {} }])(
    'with notes of %j moves nothing and shows no side until it is told who plays',
    async (notes) => {
      const { local, seating, changed } = open(playPhase(newWar()), notes);
      await settled();
      expect([seating.undecided.value, seating.scene.value.units]).toEqual([true, []]);
      expect(changed).not.toHaveBeenCalled();
      await seating.setComputer([1]);
      await settled();
      expect(local.play.scene(1).standings[1].ready).toBe(true);
    },
  );

  test('takes its sides and orders out of localStorage', async () => {
    const play = playPhase(newWar());
    const drafts = { 1: { phase: 2, revision: 0, orders: [MARCH] } };
    storage.set(keyOf(play), JSON.stringify({ drafts, computer: [], savedAt: 5 }));
    const { local } = open(play);
    await settled();
    expect([local.notes, play.moves, storage.size]).toEqual([{ computer: [], drafts }, 2, 0]);
  });

  test.each([
    [2, false],
    [1, true],
  ])('with no sides in localStorage, last shown here in phase %i of 2, asks: %s', (phase, asks) => {
    const play = playPhase(newWar());
    storage.set(
      keyOf(play),
      JSON.stringify({ drafts: { 0: { phase, revision: 0, orders: [] } }, savedAt: 5 }),
    );
    expect(open(play).seating.undecided.value).toBe(asks);
  });

  test('that is finished does not guess that the computer won', () => {
    expect(computerSeats(newWar().scene(0), undefined)).toBeUndefined();
  });
});

test('of two copies with the same moves, the newer notes win over time spent looking; a branch keeps its own', () => {
  const copy = (playedAt, until, notes) => {
    const play = new Play(game, setup);
    play.advance(until);
    return toSavedPlay(play, { ...LABEL, playedAt }, [], notes);
  };
  const { setup } = newWar();
  const [drafted, looked, bare] = [copy(9, 100, 'new'), copy(5, 900, 'old'), copy(20, 999)];
  expect([leadsTo(looked, drafted), leadsTo(drafted, looked)]).toEqual([true, false]);
  expect([leadsTo(bare, drafted), leadsTo(drafted, bare)]).toEqual([true, false]);
  expect(branchOff(drafted, 'other').notes).toBe('new');
});

test('notes too deep to store are refused by name', async () => {
  const notes = JSON.parse('['.repeat(99) + ']'.repeat(99));
  await expect(readEntry(entryOf(toSavedPlay(newWar(), LABEL, [], notes)), loadGame)).rejects.toThrow(
    '"notes" should be at most 32 levels deep',
  );
});

describe('in a match', () => {
  const offline = (play, seats) => ({
    seats,
    watch: (_, listener) => (listener(play.scene(1)), () => {}),
    send: () => Promise.resolve('offline'),
  });

  test('no number of other matches pushes a draft out', () => {
    vi.useFakeTimers();
    const plays = Array.from({ length: 102 }, newWar);
    for (const play of plays) sitAt(offline(play, [1])).dispatches.replace([MARCH]);
    expect(sitAt(offline(plays[0], [1])).dispatches.orders.value).toEqual([MARCH]);
    vi.useRealTimers();
  });

  test('whoever gives up can give no more orders, and their draft is forgotten', async () => {
    const play = newWar();
    sitAt(offline(play, [1])).dispatches.replace([MARCH]);
    await settled();
    const { dispatches } = sitAt(offline(play, []));
    expect([dispatches.open.value, dispatches.orders.value, storage.size]).toEqual([false, [], 0]);
  });
});
