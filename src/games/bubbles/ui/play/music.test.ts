import { expect, test } from 'vitest';
import { boardWith } from '../../../../../tests/support/bubbles.ts';
import { Music, tensionOf } from './music.ts';

function notesInTenSeconds(rowsHanging) {
  const board = boardWith(['r']);
  for (let row = 0; row < rowsHanging; row++) board.contents[row * 12] = 'r';
  let notes = 0;
  const music = new Music({ music: () => notes++ });
  for (let tick = 0; tick < 600; tick++) music.play(tick, tensionOf(board.scene(0)));
  return notes;
}

test('the music is calm at any starting height, and tightens with each row nearer the line', () => {
  const [high, lowestStart, near, onTheLine] = [1, 9, 10, 12].map(notesInTenSeconds);
  expect(lowestStart).toBe(high);
  expect(near).toBeGreaterThan(high);
  expect(onTheLine).toBeGreaterThan(2 * high);
});
