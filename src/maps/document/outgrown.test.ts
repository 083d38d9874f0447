import { expect, test } from 'vitest';
import { at, ISLAND, mapWithPast, whole } from '../../../tests/support/maps.ts';
import { authorsOf, clashesOf } from '../copies/clashes.ts';
import { mapAt, nameVersion } from '../copies/versions.ts';
import { readHexmap } from './hexmap-file.ts';
import { setBounds } from './meta.ts';
import { writeEvenIfOutgrown } from './outgrown.ts';
import { setField } from './patch.ts';
import { restoreVariant } from './variants.ts';
import { versionsOf } from './version-list.ts';

const notes = (text) => [setField('base', at(1, 1), 'notes', text)];
const HUGE = 'x'.repeat(33 * 2 ** 20);

test('a map whose edits have outgrown a file is saved as a new map, with all that the editor can bring back', () => {
  const { map, guide, old } = mapWithPast();
  expect(readHexmap(writeEvenIfOutgrown(map).files[0].bytes).meta.origin).toBe(map.meta.origin);
  for (const text of [HUGE, 'short']) map.apply(notes(text));

  const { files, outgrown } = writeEvenIfOutgrown(map);
  const copy = readHexmap(files[0].bytes);
  expect([outgrown, files.length]).toEqual([true, 1]);
  expect(copy.meta).toEqual({ ...map.meta, origin: expect.not.stringMatching(map.meta.origin) });
  expect([...copy.images.values()]).toEqual([guide, old]);
  expect(
    clashesOf(copy).map(({ shown, other }) => [shown.value, other.value, authorsOf(copy, other)]),
  ).toEqual([['won', 'SECRET, lost a clash', ['SECRET author']]]);
  const [then, asSaved] = [map, copy].map((each) => whole(mapAt(each, versionsOf(each)[0])));
  expect(asSaved).toEqual(then);
  expect(versionsOf(copy)).toMatchObject([{ name: 'SECRET version', at: 0, author: 'SECRET author' }]);
  for (const each of [map, copy])
    each.apply([...setBounds(ISLAND.bounds), ...restoreVariant(each.deletedVariants[0].id)]);
  expect(whole(copy)).toEqual(whole(map));
  expect(copy.sheet().hex(at(4, 3)).note).toBe('SECRET, cropped');
});

test('a version with one text that no file can hold is named, and is never left out in silence', () => {
  const { map } = mapWithPast();
  map.apply(notes(HUGE));
  map.apply(nameVersion(map, 'Pasted', 1));
  map.apply(notes('short'));
  expect(() => writeEvenIfOutgrown(map)).toThrow(/the version "Pasted".*limit of 32 MB/);
});
