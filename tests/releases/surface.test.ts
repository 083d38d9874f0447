import { expect, test } from 'vitest';
import { pinnedSurface, readSurface } from '../../scripts/release/surface.ts';
import { serve } from '../server/clubs.ts';

const [pinned, present] = [pinnedSurface(), await readSurface((await serve()).address)];
const without = (lines, others) => lines.filter((line) => !others.includes(line));

test('every export, flag, route and page that was promised is still there', () => {
  expect(without(pinned, present)).toEqual([]);
});

test('nothing is promised by accident', () => {
  expect(without(present, pinned), 'If these are meant to last for good, run "npm run pin"').toEqual([]);
});
