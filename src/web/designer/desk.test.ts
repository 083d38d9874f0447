import { afterEach, beforeEach, expect, test } from 'vitest';
import { fillDisk, newBrowser } from '../../../tests/support/browser-storage.ts';
import { designWith, peg } from '../../../tests/support/peg-boards.ts';
import { game } from '../../games/pegs/game.ts';
import { designOf, draftOf } from '../../games/pegs/ui/designer/draft.ts';
import { deleteLevel, listLevels } from '../levels/listing.ts';
import { LevelStore } from '../storage/level-store.ts';
import { Desk } from './desk.ts';

const designer = {
  blanks: [{ level: designWith([], { name: 'Untitled' }) }],
  open: draftOf,
  build: designOf,
  reset: () => ({ 0: null }),
};
const stores = [];
const [builtIn] = Object.values(game.levels);

beforeEach(() => void newBrowser());
afterEach(() => Promise.all(stores.splice(0).map((store) => store.flush())));

async function tab(draftId) {
  await Promise.all(stores.map((other) => other.flush()));
  const store = new LevelStore();
  stores.push(store);
  await store.load('pegs');
  const desk = new Desk(game, { nameOf: ({ name }) => name }, designer, store);
  desk.resume(draftId);
  desk.level.subscribe(() => desk.autosave());
  const listed = () =>
    listLevels(game, store)
      .filter(({ kind }) => kind !== 'built-in')
      .map(({ kind, level }) => `${kind} ${level.name} ${level.objects.length}`)
      .toSorted();
  const add = (key) => desk.history.commit({ [key]: peg('blue', 100 + key * 30, 980) });
  return { desk, store, listed, add, name: (name) => desk.history.commit({ name }, 'name') };
}

test('a draft is saved with every edit, and looking at the designer leaves none', async () => {
  const { listed, add } = await tab();
  expect(listed()).toEqual([]);
  add(0);
  expect([listed(), (await tab()).desk.level.value.objects]).toEqual([
    ['draft Untitled 1'],
    [peg('blue', 100, 980)],
  ]);
});

test('two tabs that edit one draft each keep their own', async () => {
  const one = await tab();
  one.add(0);
  const other = await tab();
  other.add(1);
  await expect.poll(one.listed).toEqual(['draft Untitled 2']);
  one.add(1);
  one.add(2);
  other.name('Other');
  await Promise.all([one.store.flush(), other.store.flush()]);
  await expect.poll(one.listed).toEqual(['draft Other 2', 'draft Untitled 3']);
});

test('loading keeps unsaved work as a draft, and drops a mere copy', async () => {
  const { desk, store, listed, add } = await tab();
  add(0);
  desk.load(builtIn);
  desk.load(designer.blanks[0].level);
  expect([listed(), store.list('pegs').length]).toEqual([['draft Untitled 1'], 1]);
});

test('a reset leaves the board behind as a draft, and deleting a level takes its copy off the desk', async () => {
  const { desk, store, listed, add, name } = await tab();
  add(0);
  desk.reset();
  expect(listed()).toEqual(['draft Untitled 1']);
  name('Bay');
  await desk.save();
  const saved = listLevels(game, store).find(({ kind }) => kind === 'own');
  deleteLevel(game, store, saved);
  desk.forget(saved.level);
  expect([listed(), desk.level.value]).toEqual([['draft Untitled 1'], designer.blanks[0].level]);
});

test('the letters of a name undo together', async () => {
  const { desk, add, name } = await tab();
  add(0);
  for (const typed of ['B', 'Ba', 'Bay']) name(typed);
  desk.history.undo();
  expect(desk.level.value).toMatchObject({ name: 'Untitled', objects: [{ x: 100 }] });
});

test('names are trimmed and 1 to 40 characters long, and replacing a level of the player’s is asked about', async () => {
  const { desk, listed, add, name } = await tab();
  const refused = [' ', 'x'.repeat(41), ' Bay '].map((typed) => {
    name(typed);
    return !desk.isName(desk.typedName.value);
  });
  expect([refused, desk.wouldReplace]).toEqual([[true, true, false], false]);
  await desk.save();
  add(0);
  expect(desk.wouldReplace).toBe(true);
  await desk.save();
  expect(listed()).toEqual(['own Bay 1']);
});

test('saving an edited built-in level under its own name makes a new entry', async () => {
  const { desk, store, listed } = await tab();
  desk.load(builtIn);
  desk.history.commit({ 0: null });
  expect(desk.wouldReplace).toBe(false);
  await desk.save();
  expect(listed()).toEqual([`own ${builtIn.name} ${builtIn.objects.length - 1}`]);
  expect(listLevels(game, store)[0].level).toEqual(builtIn);
});

test('with storage full, levels are held in memory and the player is warned', async () => {
  const { desk, store, listed, name } = await tab();
  const full = fillDisk();
  name('Bay');
  expect([await desk.save(), listed(), store.trouble.value]).toEqual([
    false,
    ['own Bay 0'],
    expect.stringContaining('not being saved'),
  ]);
  full.mockRestore();
});

test('an import overwrites no level, and adds nothing the second time', async () => {
  const { desk, store, listed, add, name } = await tab();
  name('Bay');
  await desk.save();
  const exported = store.list('pegs').filter(({ draft }) => !draft);
  add(0);
  await desk.save();
  expect([(await store.merge(exported)).length, (await store.merge(exported)).length, listed()]).toEqual([
    1,
    0,
    ['own Bay 0', 'own Bay 1'],
  ]);
});

test('a remix keeps its credit through edits, a reload and saving, but an emptied board does not', async () => {
  const level = designWith([peg('blue', 100, 980)]);
  await new LevelStore().put({
    id: 'copy',
    game: 'pegs',
    draft: true,
    savedAt: 1,
    level,
    remixOf: 'abc Original',
  });
  (await tab('copy')).add(1);
  const { desk, store } = await tab('copy');
  await desk.save();
  expect(store.list('pegs').map(({ remixOf }) => remixOf)).toEqual(['abc Original', 'abc Original']);
  const credit = () => store.get(desk.draftId.value).remixOf;
  desk.reset();
  expect(credit()).toBeUndefined();
  desk.history.undo();
  expect(credit()).toBe('abc Original');
  desk.load(builtIn);
  expect(credit()).toBeUndefined();
});
