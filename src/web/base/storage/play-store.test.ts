import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { savedPlay } from '../../../../tests/support/saved.ts';
import { PlayStore } from './play-store.ts';
import { keepPendingSave } from './pending-saves.ts';

await import('fake-indexeddb/auto');

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal(
    'localStorage',
    Object.create({
      getItem(key) {
        return this[key] ?? null;
      },
      setItem(key, value) {
        this[key] = value;
      },
      removeItem(key) {
        delete this[key];
      },
    }),
  );
});
afterEach(() => vi.restoreAllMocks());

/** `stamps` is the tab's line of stamps, the present one last. */
const save = (moves, stamps, more) => ({
  play: savedPlay('p', moves, more),
  stamp: stamps.at(-1),
  follows: stamps,
});
const movesOf = async (store) => Object.fromEntries((await store.list()).map(({ id, moves }) => [id, moves]));

function fillDisk(after = 0) {
  const put = Reflect.get(IDBObjectStore.prototype, 'put');
  let writes = 0;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...values) {
    if (writes++ >= after) throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, values);
  });
}

describe('two tabs on one play', () => {
  test('keep both lines of play when both move, the later as an assisted branch', async () => {
    const [one, two] = [new PlayStore(), new PlayStore()];
    await one.save(save('', ['a']));
    expect(await one.save(save('flag 1, flag 3', ['a', 'b']))).toBe('saved');
    expect(await two.save(save('open 2', ['a', 'c']))).toBe('branched');
    expect(await movesOf(one)).toEqual({ p: 3, c: 2 });
    expect((await one.get('c')).play.recording.assisted).toBe(true);
  });

  test("do not let an idle tab undo the other's moves or wind back its clock", async () => {
    const store = new PlayStore();
    await store.save(save('', ['a'], { ms: 9000 }));
    expect(await store.save(save('', ['a'], { ms: 2000 }))).toBe('outdated');
    await store.save(save('flag 1', ['a', 'b']));
    expect(await store.save(save('', ['a'], { ms: 99_000 }))).toBe('outdated');
    expect(await movesOf(store)).toEqual({ p: 2 });
  });
});

test('what a closing page left is in the store when the next one starts', async () => {
  await new PlayStore().save(save('', ['a']));
  keepPendingSave(save('flag 1', ['a', 'b']));
  localStorage.setItem('pastimery.stash.1.rubble', '{"pla');
  expect(await movesOf(new PlayStore())).toEqual({ p: 2 });
  expect(Object.keys(localStorage)).toEqual(['pastimery.stash.1.rubble']);
});

test('a full disk is reported, the play is held for export, and saving recovers when there is room', async () => {
  const store = new PlayStore();
  await store.save(save('', ['a']));
  const full = fillDisk(1);
  expect(await store.save(save('flag 1', ['a', 'b']))).toBe('unsaved');
  expect(store.trouble.value).toContain('storage is full');
  expect((await store.get('p')).play.recording.log).toHaveLength(2);
  expect(await movesOf(new PlayStore())).toEqual({ p: 1 });

  full.mockRestore();
  expect(await store.save(save('flag 1, flag 3', ['b', 'c']))).toBe('saved');
  expect(store.trouble.value).toBeUndefined();
});

test("a newer release's database is left alone, and the player is told", async () => {
  (await openDB('pastimery', 3, { upgrade: (database) => database.createObjectStore('future') })).close();
  const store = new PlayStore();
  expect(await store.save(save('', ['a']))).toBe('unsaved');
  expect(store.trouble.value).toContain('a newer Pastimery');
  expect([...(await openDB('pastimery')).objectStoreNames]).toEqual(['future']);
});

describe('an import', () => {
  test('keeps whichever copy of a play went further', async () => {
    const store = new PlayStore();
    await store.merge([savedPlay('behind', ''), savedPlay('ahead', 'flag 1')]);
    expect(
      await store.merge([savedPlay('behind', 'flag 1'), savedPlay('ahead', ''), savedPlay('new', '')]),
    ).toBe(2);
    expect(await movesOf(store)).toEqual({ behind: 2, ahead: 2, new: 1 });
  });

  test('keeps both copies of a play that went two ways, and adds nothing the second time', async () => {
    const store = new PlayStore();
    await store.merge([savedPlay('p', 'flag 1')]);
    expect(await store.merge([savedPlay('p', 'flag 3, flag 1')])).toBe(1);
    expect(await store.merge([savedPlay('p', 'flag 3, flag 1')])).toBe(0);
    expect(Object.values(await movesOf(store)).toSorted((a, b) => a - b)).toEqual([2, 3]);
  });

  test('that runs out of room adds nothing', async () => {
    const store = new PlayStore();
    fillDisk(3);
    await expect(store.merge([savedPlay('p', ''), savedPlay('q', '')])).rejects.toThrow('storage is full');
    expect(await store.list()).toEqual([]);
  });
});
