import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { at, copyOf, ISLAND, mapWithPast, whole } from '../../../tests/support/maps.ts';
import { clashesOf } from '../copies/clashes.ts';
import { merge } from '../copies/merge.ts';
import { setBounds, setGuide } from './meta.ts';
import { setField } from './patch.ts';
import { changesBetween, originOfRecords, standingRecords, withoutHistory } from './standing.ts';
import { deleteVariant, moveVariant, restoreVariant } from './variants.ts';

const textOf = ({ doc }) => Buffer.from(Y.encodeStateAsUpdate(doc)).toString();

test('a copy without history shows the same, and holds nothing that is overwritten, deleted or cropped, and no author', () => {
  const { map, guide } = mapWithPast();
  const copy = copyOf(withoutHistory(map));
  expect(textOf(map)).toContain('SECRET');
  expect(textOf(copy)).not.toContain('SECRET');
  expect([whole(copy), [...copy.images.values()]]).toEqual([whole(map), [guide]]);
  expect(copy.meta).toEqual({ ...map.meta, origin: originOfRecords(standingRecords(map)) });
  expect(copy.layer('base').sides('river')).toEqual([ISLAND.base.sides[0][0]]);
  expect(() => merge(map, copy)).toThrow('one without history is a new map');
});

test('a copy that takes only the changes keeps up, whatever is hidden or brought back', () => {
  const { map } = mapWithPast();
  const copy = withoutHistory(map);
  for (const patch of [
    setBounds(ISLAND.bounds),
    restoreVariant(map.deletedVariants[0].id),
    moveVariant(map, 'variant-2', 0),
    [...deleteVariant('variant-1'), ...setBounds({ ...ISLAND.bounds, left: 2 }), ...setGuide(null)],
    [setField('variant-1', at(1, 1), 'cover', 'marsh')],
    [...restoreVariant('variant-1'), ...setBounds(ISLAND.bounds)],
  ]) {
    const before = standingRecords(map);
    map.apply(patch);
    copy.apply(changesBetween(before, standingRecords(map)));
    expect([whole(copy), standingRecords(copy), clashesOf(copy)]).toEqual([
      whole(map),
      standingRecords(map),
      [],
    ]);
  }
});
