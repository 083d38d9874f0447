import { expect, test } from 'vitest';
import { newBrowser } from '../../../../tests/support/browser-storage.ts';
import { at, ISLAND } from '../../../../tests/support/maps.ts';
import { updateSince } from '../../../maps/copies/updates.ts';
import { mapAt, nameVersion } from '../../../maps/copies/versions.ts';
import { writeHexmap } from '../../../maps/document/hexmap-file.ts';
import { setField } from '../../../maps/document/patch.ts';
import { createMap } from '../../../maps/document/plan.ts';
import { versionsOf } from '../../../maps/document/version-list.ts';
import { mapOf } from './edits.ts';
import { packingJobs } from './packing.ts';
import { addMap, listMaps, readMap } from './store.ts';

/** Two of these are more than a file's document may hold. */
const LONG = 17 * 2 ** 20;
const HEXES = [at(0, 0), at(1, 1)];

test('every version of an outgrown map is exported and imported, even one that fills two files', async () => {
  const map = createMap(ISLAND);
  const [file, before] = [writeHexmap(map), map.clocks];
  const notes = { Spring: ['a'.repeat(LONG), 'b'.repeat(LONG)], Summer: ['c', 'd'], Autumn: ['e', 'd'] };
  for (const [time, [name, texts]] of Object.entries(notes).entries()) {
    map.apply(HEXES.map((hex, index) => setField('base', hex, 'note', texts[index])));
    map.apply(nameVersion(map, name, time));
  }
  newBrowser();
  await addMap('isle', { file, card: {}, edits: [{ update: updateSince(map, before) }] });
  const entries = await packingJobs.pack('isle', []);

  newBrowser();
  const added = [];
  for (const entry of entries) added.push(await packingJobs.store(entry, {}));
  expect(added).toEqual([true, true, false]);
  const found = {};
  for (const { id } of await listMaps()) {
    const copy = mapOf(await readMap(id));
    for (const version of versionsOf(copy)) {
      const then = mapAt(copy, version).sheet();
      const texts = HEXES.map((hex) => then.hex(hex).note);
      found[version.name] = [copy.meta.title, then.title, ...texts.map((text) => text[0] + text.length)];
    }
  }
  expect(found).toEqual({
    Spring: ['Île (up to Spring)', 'Île', `a${LONG}`, `b${LONG}`],
    Summer: ['Île', 'Île', 'c1', 'd1'],
    Autumn: ['Île', 'Île', 'e1', 'd1'],
  });
}, 60_000);
