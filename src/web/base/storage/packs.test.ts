import { openDB } from 'idb';
import { afterEach, expect, test, vi } from 'vitest';
import { fillDisk, newBrowser } from '../../../../tests/support/browser-storage.ts';
import { savedPlay } from '../../../../tests/support/saved.ts';
import { seededRandom } from '../../../core/random.ts';
import { change, deletePlay, openDatabase, STORES, writePlay } from './database.ts';
import { repack } from './packing.ts';
import { CURRENT, readList } from './packs.ts';
import { PlayStore } from './play-store.ts';

afterEach(() => vi.restoreAllMocks());

const KINDS = ['open 2, open 4', 'open 1', ''].map((moves) => savedPlay('any', moves));
const inOrder = (summaries) => summaries.toSorted((a, b) => (a.id < b.id ? -1 : 1));

function anyPlay(id, below) {
  const play = KINDS[below(KINDS.length)];
  const daily = below(3) === 0 && { daily: { day: `2026-01-0${1 + below(3)}`, dueAt: 5 } };
  const table = ['null', '1', 'easy'][below(3)];
  return {
    ...play,
    summary: { ...play.summary, id, table, game: `g${below(2)}`, playedAt: below(9), ...daily },
  };
}

test('every list holds just what was stored, whatever was written, deleted or packed in between', async () => {
  newBrowser();
  const [database, below, stored] = [await openDatabase(() => {}), seededRandom('packs'), new Map()];
  const LISTS = {
    g0: ({ game }) => game === 'g0',
    g1: ({ game }) => game === 'g1',
    [CURRENT]: ({ daily, finished }) => daily || !finished,
  };
  for (let step = 0; step < 120; step++) {
    const [id, act] = [`p${below(20)}`, below(10)];
    if (act === 0) {
      await change(database, (transaction) => deletePlay(transaction, id));
      stored.delete(id);
    } else if (act < 4) await repack(database, Object.keys(LISTS)[act - 1]);
    else {
      const play = anyPlay(id, below);
      await change(database, (transaction) => writePlay(transaction, { play, stamp: id }));
      stored.set(id, play.summary);
    }
    for (const [list, holds] of Object.entries(LISTS)) {
      const { summaries } = await readList(database.transaction(STORES), list);
      expect(inOrder(summaries)).toStrictEqual(inOrder([...stored.values()].filter(holds)));
    }
  }
});

test('storage of version 1 opens whole, with what a closing page left, and its long lists are then packed', async () => {
  const { storage } = newBrowser();
  const plays = Array.from({ length: 60 }, (_, at) => ({
    ...KINDS[0],
    summary: { ...KINDS[0].summary, id: `p${at}`, playedAt: at },
  }));
  const old = await openDB('pastimery', 1, {
    upgrade(created) {
      const summaries = created.createObjectStore('summaries', { keyPath: 'summary.id' });
      summaries.createIndex('game', 'summary.game');
      const recordings = created.createObjectStore('recordings');
      for (const { summary, ...body } of plays.slice(0, -1)) {
        void summaries.put({ summary, stamp: 's' });
        void recordings.put(body, summary.id);
      }
    },
  });
  old.close();
  storage['pastimery.stash.1.t'] = JSON.stringify({ play: plays.at(-1), stamp: 't', follows: ['t'] });

  const store = new PlayStore();
  const expected = plays.map(({ summary }) => summary).toReversed();
  expect([await store.list('mines'), (await store.get('p7')).play]).toEqual([expected, plays[7]]);
  const database = await openDatabase(() => {});
  await expect.poll(() => database.getAllKeys('packs'), { timeout: 60_000 }).toEqual(['mines']);
  const reads = [vi.spyOn(IDBIndex.prototype, 'getAll'), vi.spyOn(IDBObjectStore.prototype, 'getAll')];
  expect(await store.list('mines')).toEqual(expected);
  expect(reads.flatMap(({ mock }) => mock.calls)).toEqual([]);
});

test('packing on a full disk changes nothing, and a deleted play stays in no pack', async () => {
  newBrowser();
  const database = await openDatabase(() => {});
  const write = (id) =>
    change(database, (transaction) => writePlay(transaction, { play: savedPlay(id, ''), stamp: id }));
  await write('first');
  await repack(database, 'mines');
  await write('second');
  const full = fillDisk();
  await expect(repack(database, 'mines')).rejects.toThrow('Full');
  full.mockRestore();
  expect((await new PlayStore().list('mines')).map(({ id }) => id)).toEqual(['first', 'second']);
  await change(database, (transaction) => deletePlay(transaction, 'first'));
  expect(JSON.stringify(await database.getAll('packs'))).not.toContain('first');
});
