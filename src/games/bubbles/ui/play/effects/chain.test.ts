import { expect, test } from 'vitest';
import { boardWith, land } from '../../../../../../tests/support/bubbles.ts';
import { starTargets } from './chain.ts';

function raysOf(rows, load, row, column) {
  const { grid, bursts } = land(boardWith(rows), load, row, column);
  const burst = bursts.at(-1);
  const star = burst.firings.find(({ power }) => power === 'S');
  return starTargets(grid, star, burst);
}

test('a star that a bomb set off points to the other bombs', () => {
  expect(raysOf(['BSggggBggggB'], 'r', 1, 0)).toEqual([6, 11]);
});

test('a star points to its own colour, and not to what a bomb removes at the same moment', () => {
  expect(raysOf(['gB.Sggggr'], 'r', 0, 2)).toEqual([8]);
});
