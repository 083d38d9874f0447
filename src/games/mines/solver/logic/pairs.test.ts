import { expect, test } from 'vitest';
import { chancesByListing } from '../../../../../tests/support/mines-layouts.ts';
import { playDealt } from '../../../../../tests/support/mines.ts';
import { seededRandom } from '../../../../core/random.ts';
import { MINE } from '../../rules/minefield.ts';
import { learnFromPair } from './pairs.ts';
import { fromTwoNumbers } from '../coach/patterns.ts';
import { Position, SAFE } from './position.ts';

test('pairs of numbers prove only what holds in every layout, and miss no pattern, however narrow the board', () => {
  const below = seededRandom('pairs');
  let proofs = 0;
  for (let round = 0; round < 300; round++) {
    const [width, height] = [
      [2, 8],
      [3, 6],
      [4, 4],
      [6, 3],
      [9, 2],
    ][round % 5];
    const scene = playDealt({ width, height, mines: 4 }, below, 3).scene(0);
    const position = Position.seen(scene);
    for (position.followUp(); learnFromPair(position); position.followUp()) proofs++;
    const chances = chancesByListing(scene);
    expect(position.cellsThatAre(SAFE).filter((cell) => chances[cell] !== 0)).toEqual([]);
    expect(position.cellsThatAre(MINE).filter((cell) => chances[cell] !== 1)).toEqual([]);
    expect(fromTwoNumbers(position)).toEqual([]);
  }
  expect(proofs).toBeGreaterThan(50);
});
