import { afterEach, beforeEach, expect, test } from 'vitest';
import { fillDisk, newBrowser } from '../../../tests/support/browser-storage.ts';
import { level } from '../../../tests/support/devices.ts';
import { designWith, peg } from '../../../tests/support/peg-boards.ts';
import { game } from '../../games/pegs/game.ts';
import { designOf, draftOf } from '../../games/pegs/ui/designer/draft/draft.ts';
import { problems } from '../../games/pegs/ui/designer/findings.ts';
import { deleteLevel, latestOf, listLevels } from '../play/levels/listing.ts';
import { LevelStore } from '../base/storage/level-store.ts';
import { changeSettings, settings } from '../base/storage/settings.ts';
import { EditedLevel } from './edited-level.ts';

const designer = {
  blanks: [{ level: designWith([], { name: 'Untitled' }) }],
  open: draftOf,
  build: designOf,
  problems,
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
  const edited = new EditedLevel(game, { nameOf: ({ name }) => name }, designer, store);
  edited.resume(draftId);
  edited.level.subscribe(() => edited.autosave());
  const listed = () =>
    listLevels(game, store)
      .filter(({ kind }) => kind !== 'built-in')
      .map(({ kind, level: { name, objects } }) => `${kind} ${name} ${objects.length}`)
      .toSorted();
  const add = (key) => edited.history.commit({ [key]: peg('blue', 100 + key * 30, 980) });
  return { edited, store, listed, add, name: (name) => edited.history.commit({ name }, 'name') };
}

test('a draft is saved with every edit, and looking at the designer leaves none', async () => {
  const { listed, add } = await tab();
  expect(listed()).toEqual([]);
  add(0);
  expect([listed(), (await tab()).edited.level.value.objects]).toEqual([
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
  const { edited, store, listed, add } = await tab();
  add(0);
  edited.load(builtIn);
  edited.load(designer.blanks[0].level);
  expect([listed(), store.list('pegs').length]).toEqual([['draft Untitled 1'], 1]);
});

test('a reset leaves the board behind as a draft, and deleting a level takes its copy out of the designer', async () => {
  const { edited, store, listed, add, name } = await tab();
  add(0);
  edited.reset();
  expect(listed()).toEqual(['draft Untitled 1']);
  name('Bay');
  await edited.save();
  const saved = listLevels(game, store).find(({ kind }) => kind === 'own');
  await deleteLevel(game, store, saved);
  edited.forget(saved.level);
  expect([listed(), edited.level.value]).toEqual([['draft Untitled 1'], designer.blanks[0].level]);
});

test('the letters of a name undo together', async () => {
  const { edited, add, name } = await tab();
  add(0);
  for (const typed of ['B', 'Ba', 'Bay']) name(typed);
  edited.history.undo();
  expect(edited.level.value).toMatchObject({ name: 'Untitled', objects: [{ x: 100 }] });
});

test('names are trimmed and 1 to 40 characters long, and replacing a level of the player’s is asked about', async () => {
  const { edited, listed, add, name } = await tab();
  const refused = [' ', '\u200B', 'x'.repeat(41), ' Bay '].map((typed) => {
    name(typed);
    return !edited.isName(edited.typedName.value);
  });
  expect([refused, edited.wouldReplace]).toEqual([[true, true, true, false], false]);
  await edited.save();
  add(0);
  expect(edited.wouldReplace).toBe(true);
  await edited.save();
  expect(listed()).toEqual(['own Bay 1']);
});

test('an empty level can be tried out but not kept, and a blank name is shared as Untitled', async () => {
  const { edited, add, name } = await tab();
  expect([edited.obstacleTo('start'), edited.obstacleTo('keep')]).toEqual([
    undefined,
    expect.stringContaining('no pegs'),
  ]);
  add(0);
  name('\u200B');
  expect([edited.obstacleTo('keep'), edited.level.value.name]).toEqual([undefined, 'Untitled']);
});

test('a saved level leaves no draft, and a reload returns to it', async () => {
  const { edited, store, add, name } = await tab();
  add(0);
  name('Bay');
  await edited.save();
  const again = await tab(edited.keptAs.value);
  expect([await store.heads(), again.edited.level.value]).toMatchObject([
    [{ draft: false }],
    edited.level.value,
  ]);
  again.add(1);
  expect(again.listed()).toEqual(['draft Bay 2', 'own Bay 1']);
});

test('a level that is replaced or deleted is no longer dealt, and does not return as a draft', async () => {
  const bay = (pegs) => game.parseLevel({ ...level('', pegs).level, name: 'Bay' });
  const stored = { game: 'pegs', savedAt: 1, level: bay(1) };
  // Release 0.1.0 left a draft beside each saved level.
  await new LevelStore().merge([
    { ...stored, id: 'own', draft: false },
    { ...stored, id: 'copy', draft: true },
  ]);
  changeSettings({ levels: { pegs: bay(1) } });
  const { edited, store, listed } = await tab('own');
  const dealt = (...levels) => Promise.all(levels.map((one) => latestOf(game, store, one)));
  edited.history.commit({ 1: bay(2).objects[1] });
  await edited.save();
  expect([listed(), settings.value.levels.pegs]).toEqual([['own Bay 2'], bay(2)]);
  expect(await dealt(bay(1), bay(2), bay(3))).toEqual([bay(2), bay(2), bay(3)]);

  await deleteLevel(game, store, listLevels(game, store).at(-1));
  expect([listed(), settings.value.levels.pegs]).toEqual([[], builtIn]);
  await store.forgetFormerId(bay(1));
  expect(await dealt(bay(1), bay(2))).toEqual([bay(1), builtIn]);
  changeSettings({ levels: {} });
});

test('saving an edited built-in level under its own name makes a new entry', async () => {
  const { edited, store, listed } = await tab();
  edited.load(builtIn);
  edited.history.commit({ 0: null });
  expect(edited.wouldReplace).toBe(false);
  await edited.save();
  expect(listed()).toEqual([`own ${builtIn.name} ${builtIn.objects.length - 1}`]);
  expect(listLevels(game, store)[0].level).toEqual(builtIn);
});

test('with storage full, levels are held in memory and the player is warned', async () => {
  const { edited, store, listed, name } = await tab();
  const full = fillDisk();
  name('Bay');
  expect([await edited.save(), listed(), store.trouble.value]).toEqual([
    false,
    ['own Bay 0'],
    expect.stringContaining('not being saved'),
  ]);
  full.mockRestore();
});

test('an import overwrites no level, and adds nothing the second time', async () => {
  const { edited, store, listed, add, name } = await tab();
  name('Bay');
  await edited.save();
  const exported = store.list('pegs').filter(({ draft }) => !draft);
  add(0);
  await edited.save();
  expect([(await store.merge(exported)).length, (await store.merge(exported)).length, listed()]).toEqual([
    1,
    0,
    ['own Bay 0', 'own Bay 1'],
  ]);
});

test('a remix keeps its credit through edits, a reload and saving, but an emptied board does not', async () => {
  const copy = designWith([peg('blue', 100, 980)]);
  await new LevelStore().put({
    id: 'copy',
    game: 'pegs',
    draft: true,
    savedAt: 1,
    level: copy,
    remixOf: 'abc Original',
  });
  (await tab('copy')).add(1);
  const { edited, store } = await tab('copy');
  await edited.save();
  expect(store.list('pegs').map(({ remixOf }) => remixOf)).toEqual(['abc Original']);
  const credit = () => store.get(edited.keptAs.value).remixOf;
  edited.reset();
  expect(credit()).toBeUndefined();
  edited.history.undo();
  expect(credit()).toBe('abc Original');
  edited.load(builtIn);
  expect(credit()).toBeUndefined();
});
