import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { fillDisk, fillLocalStorage, newBrowser } from '../../../../tests/support/browser-storage.ts';
import { level } from '../../../../tests/support/devices.ts';
import { RELEASES } from '../../../../tests/support/releases.ts';
import { LevelStore } from './level-store.ts';

beforeEach(() => void newBrowser());
afterEach(() => vi.restoreAllMocks());

async function tab() {
  const store = new LevelStore();
  await store.load('pegs');
  return store;
}

/** Each version of a level is known by its number of pegs. */
const sizes = (store) => store.list('pegs').map((stored) => stored.level.objects.length);
const byId = (levels) => levels.toSorted((a, b) => (a.id < b.id ? -1 : 1));
const oldTabSaves = (stored) =>
  localStorage.setItem(`pastimery.level.1.${stored.id}`, JSON.stringify(stored));
const keys = () => Object.keys(localStorage);

/** The page's next write to the database never begins, as when the page closes. */
const closeAtOnce = (store) => vi.spyOn(store, 'flush').mockResolvedValue(false);

test('with localStorage full, levels are saved all the same', async () => {
  fillLocalStorage();
  const store = await tab();
  expect([await store.put(level('a', 1)), store.trouble.value]).toEqual([true, undefined]);
  expect(sizes(await tab())).toEqual([1]);
});

test('edits made as the page closes are there for the next one, and leave nothing behind', async () => {
  const store = await tab();
  await Promise.all([store.put(level('edited', 1)), store.put(level('deleted', 2))]);
  closeAtOnce(store);
  for (const pegs of [3, 4]) await store.put(level('edited', pegs));
  await store.remove('deleted');
  expect([sizes(await tab()), keys()]).toEqual([[4], []]);
});

test('a full disk is reported, the level is held for export, and it is saved when there is room', async () => {
  const store = await tab();
  await store.put(level('spare', 1));
  fillLocalStorage();
  const full = fillDisk();
  expect([await store.put(level('a', 2)), store.trouble.value]).toEqual([
    false,
    expect.stringContaining('storage is full'),
  ]);
  await store.remove('spare');
  expect([await store.all(), sizes(await tab())]).toEqual([[level('a', 2)], []]);
  full.mockRestore();
  expect([await store.flush(), store.trouble.value, sizes(await tab())]).toEqual([true, undefined, [2]]);
});

test('an import that runs out of room adds nothing', async () => {
  const store = await tab();
  fillDisk(3);
  await expect(store.merge([level('a', 1), level('b', 2)])).rejects.toThrow('storage is full');
  expect(await store.all()).toEqual([]);
});

describe('two tabs', () => {
  test('see each other’s edits', async () => {
    const [one, two] = [await tab(), await tab()];
    await one.put(level('a', 1));
    await expect.poll(() => sizes(two)).toEqual([1]);
    await two.remove('a');
    await expect.poll(() => sizes(one)).toEqual([]);
  });

  test('that change a level in the same instant lose no edit', async () => {
    await (await tab()).merge([level('a', 1), level('b', 2)]);
    const [one, two] = [await tab(), await tab()];
    await Promise.all([
      one.put(level('a', 4)),
      one.put(level('b', 5)),
      two.put(level('a', 3)),
      two.remove('b'),
    ]);
    const next = await tab();
    expect([sizes(next), next.get('a')]).toEqual([[5, 4, 3], level('a', 4)]);
  });
});

describe('the levels that release 0.1.0 left in localStorage', () => {
  const { json } = RELEASES.find(({ version }) => version === '0.1.0');
  const exported = byId(json('export.json').levels);
  const restore = () => {
    for (const { name, value } of json('browser.json').localStorage) localStorage.setItem(name, value);
  };

  test('move into the database whole, and free their room', async () => {
    restore();
    expect(byId(await new LevelStore().all())).toEqual(exported);
    await expect.poll(keys).toEqual(['pastimery.settings']);
    expect([exported.length, byId(await new LevelStore().all())]).toEqual([6, exported]);
  });

  test.each([
    ['full', () => fillDisk(7)],
    ['blocked', () => vi.spyOn(indexedDB, 'open').mockImplementation(() => JSON.parse('no'))],
  ])('stay there, and can be used, while the database is %s', async (_, spoil) => {
    restore();
    const spoilt = spoil();
    const store = await tab();
    expect([byId(await store.all()), sizes(store).length, keys().length]).toEqual([exported, 2, 7]);
    await store.put(level('pegs', 1));
    await store.remove('pegs-draft');
    spoilt.mockRestore();
    expect(sizes(await tab())).toEqual([1]);
  });

  test('do not come back over later changes if the move was cut short', async () => {
    for (const id of ['edited', 'deleted']) oldTabSaves(level(id, 1));
    const cutShort = vi.spyOn(Object.getPrototypeOf(localStorage), 'removeItem');
    cutShort.mockImplementation((key) => key.includes('level-edit') && delete localStorage[key]);
    const store = await tab();
    await Promise.all([store.put(level('edited', 2)), store.remove('deleted')]);
    expect(keys()).toHaveLength(2);
    cutShort.mockRestore();
    expect(sizes(await tab())).toEqual([2]);
  });

  test('follow a tab of that release that is still editing, and keep both if this one edits too', async () => {
    oldTabSaves(level('a', 1));
    const store = await tab();
    oldTabSaves(level('a', 2));
    await store.load('pegs');
    expect(sizes(store)).toEqual([2]);
    await store.put(level('a', 3));
    oldTabSaves(level('a', 4));
    expect(sizes(await tab())).toEqual([4, 3]);
  });

  test('stay in sight of such a tab until it can no longer sync, and its round holds nothing up', async () => {
    oldTabSaves(level('a', 1));
    const round = await openDB('pastimery.club', 1);
    expect([sizes(await tab()), keys()]).toEqual([[1], ['pastimery.level.1.a']]);
    round.close();
    await expect.poll(keys).toEqual([]);
    await expect(openDB('pastimery.club', 1)).rejects.toMatchObject({ name: 'VersionError' });
  });
});
