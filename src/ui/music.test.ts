import { expect, test } from 'vitest';
import { MAJOR, Sequencer } from './music.ts';

const song = (...parts) => ({ root: 440, scale: MAJOR, beat: 0.5, beatsInBar: 2, chords: [0, 4], parts });

/** Each note as when it starts, its pitch and its length. */
function heard(sequencer, from, to, tension = 0) {
  const notes = [];
  for (let now = from; now < to; now += 0.125)
    for (const { delay, pitch, length } of sequencer.notesAt(now, tension))
      notes.push([now + delay, Math.round(pitch), length]);
  return notes;
}

test('a tune keeps its time, holds its notes and rests', () => {
  const tune = song({ voice: 'flute', volume: 1, notes: '0 - | . 7 | -1+2 .' });
  // A4, A5, and G sharp 4 with C sharp 5.
  expect(heard(new Sequencer(tune), 0, 2.5)).toEqual([
    [0, 440, 1],
    [1.5, 880, 0.5],
    [2, 415, 0.5],
    [2, 554, 0.5],
  ]);
});

test('an accompaniment follows the chords, and after a pause goes on from where it was', () => {
  const sequencer = new Sequencer(
    song({ voice: 'flute', volume: 1, notes: '0 .', follows: true, octave: -1 }),
  );
  expect(heard(sequencer, 0, 0.5)).toEqual([[0, 220, 0.5]]);
  expect(heard(sequencer, 60, 60.5)).toEqual([[60, 330, 0.5]]);
});

test('tension hurries the beat, and brings in the parts that wait for it', () => {
  const tense = song(
    { voice: 'flute', volume: 1, notes: '0' },
    { voice: 'drum', volume: 1, notes: '0', above: 0.5 },
  );
  expect(heard(new Sequencer(tense), 0, 2.75, 0)).toHaveLength(6);
  expect(heard(new Sequencer(tense), 0, 2.75, 1)).toHaveLength(16);
});
