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
  expect(readHexmap(writeEvenIfOutgrown(map).file).meta.origin).toBe(map.meta.origin);
  for (const text of [HUGE, 'short']) map.apply(notes(text));

  const { file, ...outcome } = writeEvenIfOutgrown(map);
  const copy = readHexmap(file);
  expect(outcome).toEqual({ outgrown: true, versionsLost: 0 });
  expect(copy.meta).toEqual({ ...map.meta, origin: expect.not.stringMatching(map.meta.origin) });
  expect([...copy.images.values()]).toEqual([guide, old]);
  expect(
    clashesOf(copy).map(({ shown, other }) => [shown.value, other.value, authorsOf(copy, other)]),
  ).toEqual([['won', 'SECRET, lost a clash', ['SECRET author']]]);
  const [then, asSaved] = [map, copy].map((each) => whole(mapAt(each, versionsOf(each)[0])));
  expect(asSaved).toEqual(then);
  for (const each of [map, copy])
    each.apply([...setBounds(ISLAND.bounds), ...restoreVariant(each.deletedVariants[0].id)]);
  expect(whole(copy)).toEqual(whole(map));
  expect(copy.sheet().hex(at(4, 3)).note).toBe('SECRET, cropped');
});

test('if its versions do not all fit either, the oldest give way, and are counted', () => {
  const { map } = mapWithPast();
  for (const [index, text] of [HUGE, 'short'].entries()) {
    map.apply(notes(text));
    map.apply(nameVersion(map, `Version ${index + 1}`, index + 1));
  }
  const { file, versionsLost } = writeEvenIfOutgrown(map);
  expect([versionsLost, versionsOf(readHexmap(file)).map(({ name }) => name)]).toEqual([2, ['Version 2']]);
});
