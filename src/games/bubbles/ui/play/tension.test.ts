import { expect, test } from 'vitest';
import { boardWith } from '../../../../../tests/support/bubbles.ts';
import { Sequencer } from '../../../../ui/music.ts';
import { SCENERIES } from '../../rules/design.ts';
import { SONGS } from './effects/songs.ts';
import { tensionOf } from './tension.ts';

function hanging(rows) {
  const board = boardWith(['r']);
  for (let row = 0; row < rows; row++) board.contents[row * 12] = 'r';
  return board.scene(0);
}

function notesInAMinute(song, scene) {
  const sequencer = new Sequencer(song);
  return Array.from({ length: 600 }, (_, tenth) => sequencer.notesAt(tenth / 10, tensionOf(scene))).flat();
}

test.each(SCENERIES)(
  'the music of the %s is calm at any starting height, and tightens with each row nearer the line',
  (scenery) => {
    const [high, lowestStart, near, onTheLine] = [1, 9, 10, 12].map((rows) =>
      notesInAMinute(SONGS[scenery], hanging(rows)),
    );
    expect(lowestStart).toEqual(high);
    expect(near.length).toBeGreaterThan(high.length);
    expect(onTheLine.length).toBeGreaterThan(1.5 * high.length);
    expect(onTheLine.filter(({ pitch }) => !(pitch > 40 && pitch < 8000))).toEqual([]);
  },
);

test('every part of a song fills whole bars, so that the parts stay together', () => {
  for (const { parts, beatsInBar } of Object.values(SONGS))
    for (const bar of parts.flatMap(({ notes }) => notes.split('|')))
      expect(bar.trim().split(/\s+/), bar).toHaveLength(beatsInBar);
});

test('a ceiling that has come down brings the line nearer', () => {
  expect([0, 3].map((descents) => tensionOf({ ...hanging(9), descents }))).toEqual([0, 1]);
});
