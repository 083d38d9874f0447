import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { newBrowser } from '../../../tests/support/browser-storage.ts';
import { savedPlay } from '../../../tests/support/saved.ts';
import { addMap } from '../maps/storage/store.ts';
import { notices } from '../base/page/notify.ts';
import { LevelStore } from '../base/storage/level-store.ts';
import { PlayStore } from '../base/storage/play-store.ts';
import { downloadExport } from './export.ts';

async function exported(site) {
  const link = { click() {} };
  vi.stubGlobal('document', { createElement: () => link });
  notices.value = [];
  await downloadExport({ levels: new LevelStore(), ...site });
  const said = notices.value.map(({ text }) => text).join();
  return { name: link.download, said, ...(await (await fetch(link.href)).json()) };
}

test('a map that cannot be read costs nothing else, and the export says that it is incomplete', async () => {
  newBrowser();
  const plays = new PlayStore();
  await plays.merge([savedPlay('p', '')]);
  await addMap('isle', { card: { title: 'Isle' }, file: new Uint8Array() });
  const workers = { run: () => Promise.reject(new Error('it is empty')) };
  expect(await exported({ plays, workers })).toMatchObject({
    name: expect.stringMatching(/-incomplete\.json$/),
    said: 'The export is incomplete. It lacks the map "Isle" (it is empty).',
    plays: [{ id: 'p' }],
    missing: ['the map "Isle" (it is empty)'],
  });
});

test('an export that the browser had no room for is not saved, and says so', async () => {
  newBrowser();
  const createElement = vi.fn();
  vi.stubGlobal('document', { createElement });
  vi.spyOn(Blob.prototype, 'text').mockRejectedValueOnce(new Error('there is no room'));
  notices.value = [];
  await downloadExport({ levels: new LevelStore(), plays: new PlayStore() });
  expect(notices.value).toMatchObject([{ text: 'Your data could not be exported: there is no room.' }]);
  expect(createElement).not.toHaveBeenCalled();
});

test('games that are stored but cannot be read are not taken for none', async () => {
  newBrowser();
  (await openDB('pastimery', 99)).close();
  expect((await exported({ plays: new PlayStore() })).said).toContain('It lacks any stored games');
});
