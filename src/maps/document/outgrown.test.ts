import { expect, test } from 'vitest';
import { boundsOfSize } from '../../kits/hex/index.ts';
import { readHexmap } from './hexmap-file.ts';
import { setGuide } from './meta.ts';
import { writeEvenIfOutgrown } from './outgrown.ts';
import { setField } from './patch.ts';
import { createMap } from './plan.ts';

test('a map whose history has outgrown a file is saved whole, as a new map without it', () => {
  const hex = { x: 1, y: 1 };
  const map = createMap({
    title: 'Old',
    bounds: boundsOfSize(3, 3),
    variants: [{ name: '1805', hexes: [[hex, { name: 'Ulm' }]] }],
  });
  map.apply(setGuide({ image: map.addImage(Uint8Array.of(1, 2, 3)) }));
  expect(readHexmap(writeEvenIfOutgrown(map).file).meta.origin).toBe(map.meta.origin);
  for (const notes of ['x'.repeat(33 * 2 ** 20), 'short']) map.apply([setField('base', hex, 'notes', notes)]);

  const { file, outgrown } = writeEvenIfOutgrown(map);
  const copy = readHexmap(file);
  expect([outgrown, copy.sheet('variant-1').hex(hex), copy.variants]).toEqual([
    true,
    { name: 'Ulm', notes: 'short' },
    map.variants,
  ]);
  expect(copy.meta).toEqual({ ...map.meta, origin: expect.not.stringMatching(map.meta.origin) });
  expect([...copy.images.values()]).toEqual([Uint8Array.of(1, 2, 3)]);
});
