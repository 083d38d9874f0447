import { DORIAN, LYDIAN, MAJOR, MINOR, MIXOLYDIAN, type Part, type Song } from '../../../../../ui/music.ts';
import type { Scenery } from '../../../rules/design.ts';

/** What joins in as the bubbles near the line. */
function alarm(beatsInBar: number): Part[] {
  const every = (word: string): string => `${word} `.repeat(beatsInBar / word.split(' ').length);
  return [
    { voice: 'drum', volume: 0.4, notes: every('0 .'), above: 0.3 },
    { voice: 'bass', volume: 0.16, notes: every('0'), octave: -1, follows: true, above: 0.6 },
  ];
}

export const SONGS: Readonly<Record<Scenery, Song>> = {
  // A stroll.
  meadow: {
    root: 261.6,
    scale: MAJOR,
    beat: 0.26,
    beatsInBar: 8,
    chords: [0, 3, 0, 4, 0, 3, 4, 0, 5, 2, 3, 0, 3, 1, 4, 4],
    parts: [
      {
        voice: 'flute',
        volume: 0.17,
        notes: `4 - 7 - 9 - 8 7 | 5 - 7 - 10 - - . | 9 - 7 - 4 - 7 9 | 8 - - 6 4 - - . |
                4 - 7 - 9 - 10 11 | 12 - 10 - 7 - - . | 11 - 10 8 6 - 8 - | 7 - - - - . . . |
                9 - 9 8 7 - 5 - | 6 - 9 - 11 - - . | 10 - 10 9 7 - 5 - | 4 - 7 - 9 - - . |
                12 - 11 10 7 - 10 - | 8 - 10 - 12 - - . | 11 - - 10 8 - 6 - | 4 - - - . . . .`,
      },
      { voice: 'pluck', volume: 0.07, notes: '. . 2+4 . . 4 2+7 .', octave: -1, follows: true },
      { voice: 'bass', volume: 0.26, notes: '0 - . . 4 - . .', octave: -2, follows: true },
      { voice: 'shaker', volume: 0.1, notes: '. . 0 . . . 0 .' },
      ...alarm(8),
    ],
  },
  // A slow waltz.
  reef: {
    root: 349.2,
    scale: LYDIAN,
    beat: 0.3,
    beatsInBar: 6,
    chords: [0, 1, 0, 1, -2, 2, -3, 1],
    parts: [
      {
        voice: 'marimba',
        volume: 0.24,
        notes: `4 - - 2 4 7 | 8 - - 5 - . | 6 - 7 4 - 2 | 3 - - - . . | 2 - 5 7 - 9 | 8 - 6 4 - . | 6 - 4 1 - 4 | 5 - - 3 . . |
                9 - - 7 9 11 | 10 - - 8 - . | 9 8 7 6 - 4 | 5 - - - . . | 7 - 5 2 - 5 | 6 - 4 2 - . | 1 - 4 6 - 8 | 5 - 3 1 . .`,
      },
      { voice: 'pad', volume: 0.06, notes: '0+2+4 - - - - -', octave: -1, follows: true },
      {
        voice: 'bell',
        volume: 0.04,
        notes: '. . . 7 . 9 | . . . . . . | . 11 . . 9 . | . . . . . .',
        follows: true,
      },
      { voice: 'bass', volume: 0.24, notes: '0 - - . . 4', octave: -2, follows: true },
      ...alarm(6),
    ],
  },
  // A barn dance.
  sawmill: {
    root: 293.7,
    scale: MIXOLYDIAN,
    beat: 0.2,
    beatsInBar: 8,
    chords: [0, 0, -1, -1, 0, 0, 3, 0, 3, 3, 0, 0, -1, 3, -1, 0],
    parts: [
      {
        voice: 'reed',
        volume: 0.11,
        notes: `0 . 2 4 7 - 4 2 | 4 . 4 5 4 - 2 . | -1 . 1 3 6 - 3 1 | 3 . 3 4 3 - 1 . |
                0 . 2 4 7 - 8 9 | 7 . 4 . 2 3 4 . | 5 . 7 5 3 - 1 . | 0 - - . . . 2 4 |
                5 - - 7 10 - 7 . | 9 8 7 . 5 - . . | 4 - - 7 9 - 7 . | 8 7 5 . 4 - . . |
                6 . 8 6 3 - 6 . | 5 . 7 5 3 - 5 . | 3 4 3 1 -1 - 1 . | 0 - - - . . . .`,
      },
      { voice: 'pluck', volume: 0.08, notes: '. 4 7 2 . 4 7 9', octave: -1, follows: true },
      { voice: 'bass', volume: 0.28, notes: '0 . . . -3 . . .', octave: -1, follows: true },
      { voice: 'shaker', volume: 0.16, notes: '. . 0 . . . 0 .' },
      ...alarm(8),
    ],
  },
  // Drips in the dark.
  cavern: {
    root: 220,
    scale: MINOR,
    beat: 0.3,
    beatsInBar: 8,
    chords: [0, -2, 3, 4, 0, 2, 3, 4],
    parts: [
      {
        voice: 'bell',
        volume: 0.15,
        octave: 1,
        notes: `4 . . 7 . . 6 . | 5 . . 2 . . . . | 3 . . 5 . . 7 . | 6 . 4 . . . . . |
                4 . . 7 . . 9 . | 8 . . 6 . . 4 . | 5 . 7 . 5 . 3 . | 4 . . . . . . . |
                7 6 4 . . . 2 . | 0 . . 2 . . 5 . | 7 5 3 . . . 5 . | 8 . . 6 . . . . |
                9 8 7 . . . 4 . | 6 . . 4 . . 2 . | 3 . 5 . 3 . 0 . | 1 . . . . . . .`,
      },
      { voice: 'marimba', volume: 0.1, notes: '0 . 4 . 7 . 4 2', follows: true },
      { voice: 'pad', volume: 0.11, notes: '0+4 - - - - - - -', octave: -1, follows: true },
      ...alarm(8),
    ],
  },
  // A voyage.
  stars: {
    root: 329.6,
    scale: DORIAN,
    beat: 0.22,
    beatsInBar: 8,
    chords: [0, 2, -1, 3, 0, 2, 4, 3],
    parts: [
      {
        voice: 'flute',
        volume: 0.15,
        notes: `4 - - - 7 - - 6 | 6 - - - 4 - 2 - | 3 - - - 1 - 3 - | 5 - - - - - . . |
                4 - - - 7 - - 8 | 9 - - - 8 - 6 - | 8 - - - 6 - 4 - | 7 - - - - - . . |
                11 - - 9 7 - 9 - | 9 - - 8 6 - - . | 10 - - 8 6 - 8 - | 7 - - 5 3 - - . |
                2 - 4 - 7 - 9 - | 11 - - - 9 - - . | 8 - - - 6 - 4 - | 5 - - - - - . .`,
      },
      { voice: 'bell', volume: 0.05, notes: '0 4 7 9 . 7 4 .', follows: true },
      { voice: 'pad', volume: 0.06, notes: '2+4 - - - - - - -', octave: -1, follows: true },
      { voice: 'bass', volume: 0.26, notes: '0 - . 0 . . 0 .', octave: -2, follows: true },
      ...alarm(8),
    ],
  },
};
