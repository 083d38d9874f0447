import { expect, test } from 'vitest';
import { at, ISLAND } from '../../../../tests/support/maps.ts';
import { patchOfJson } from '../../formats/json-edits.ts';
import { createMap } from '../plan.ts';

test.each([
  [{ variant: '1805', hexes: { '0202': { terrain: 'sea' } } }, undefined],
  [{ hexes: { '0202': { terrain: 'ice' } } }, undefined],
  [{ hexes: { '0202': { terrain: 'hills' } } }, 'forest'],
  [{ variant: '410', hexes: { '0202': { cover: 'marsh', terrain: 'lake' } } }, 'marsh'],
])(
  'a script’s water drowns the forest of every variant, but not a cover that it gives: %j',
  (edits, cover) => {
    const map = createMap(ISLAND);
    map.apply(patchOfJson(map, edits));
    expect(map.layer('variant-1').hex(at(1, 1)).cover).toBe(cover);
  },
);
