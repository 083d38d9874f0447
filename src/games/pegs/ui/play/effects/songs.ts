import { DORIAN, LYDIAN, MAJOR, MINOR, type Song } from '../../../../../ui/music.ts';
import type { Scenery } from '../../../rules/setup.ts';

/** Sixteen bars each: a calypso, a slow waltz, a jig, a carol, and a pulse. They lie under the pegs' own chimes. */
export const SONGS: Record<Scenery, Song> = {
  beach: {
    root: 261.63,
    scale: MAJOR,
    beat: 0.24,
    beatsInBar: 8,
    chords: [0, 3, 4, 0, 0, 3, 4, 0, 3, 0, 4, 5, 3, 0, 4, 0],
    parts: [
      {
        voice: 'marimba',
        volume: 0.2,
        notes: `4 . . 7 . . 9 7 | 5 . . 7 . . 10 . | 8 . . 6 . 4 6 8 | 7 . . 4 . . . . |
                4 . . 7 . . 9 11 | 12 . . 10 . . 7 . | 8 . 9 8 . 6 . 8 | 7 . . . . . . . |
                . 10 10 . 12 . 10 . | . 9 9 . 11 . 9 . | . 8 8 . 6 . 4 . | 5 . 7 . 9 . . . |
                . 10 10 . 12 . 10 . | . 9 11 . 9 . 7 . | 8 . . 4 . . 6 . | 7 . . . . . . .`,
      },
      { voice: 'pluck', volume: 0.045, follows: true, octave: -1, notes: '. 2+4+7 . 2+4+7 . . 2+4+7 .' },
      { voice: 'bass', volume: 0.26, follows: true, octave: -2, notes: '0 - . 4 - . 2 .' },
      { voice: 'shaker', volume: 0.1, notes: '0 . 0 0 . 0 0 .' },
      { voice: 'drum', volume: 0.3, above: 0.4, notes: '0 . . 0 . . 0 .' },
    ],
  },
  reef: {
    root: 174.61,
    scale: LYDIAN,
    beat: 0.33,
    beatsInBar: 6,
    chords: [0, 1, 0, 1, 5, 4, 1, 0, 5, 2, 4, 1, 5, 4, 1, 0],
    parts: [
      {
        voice: 'flute',
        volume: 0.11,
        octave: 1,
        notes: `4 - - - 2 4 | 5 - - 3 - - | 4 - - - 7 6 | 5 - - - . . | 7 - - 5 - 7 | 8 - - 6 - 4 | 5 - - 3 - 1 | 2 - - - . . |
                9 - - 7 - 5 | 6 - - - 4 2 | 4 - 6 8 - - | 5 - - - . . | 9 - - 7 - 9 | 8 - - 6 - 4 | 3 - 5 8 - - | 7 - - - . .`,
      },
      { voice: 'pluck', volume: 0.07, follows: true, notes: '0 4 7 9 7 4' },
      { voice: 'pad', volume: 0.06, follows: true, octave: -1, notes: '0+4+9 - - - - -' },
      { voice: 'bell', volume: 0.05, follows: true, octave: 2, above: 0.4, notes: '. . 4 . 2 0' },
    ],
  },
  forest: {
    root: 293.66,
    scale: DORIAN,
    beat: 0.23,
    beatsInBar: 6,
    chords: [0, 0, -1, -1, 0, 3, -1, 0, 2, 2, -1, -1, 2, 3, 4, 0],
    parts: [
      {
        voice: 'flute',
        volume: 0.12,
        notes: `4 - 4 7 - 4 | 2 3 4 0 - - | 3 - 3 6 - 3 | 1 2 3 -1 - - | 4 - 4 7 - 8 | 7 - 5 3 - 5 | 6 4 3 1 - 2 | 0 - - - . . |
                9 - 9 8 7 6 | 4 - 6 9 - - | 8 - 8 7 6 5 | 3 - 6 8 - - | 9 8 7 6 - 4 | 5 - 7 10 - - | 8 - 6 4 - 6 | 7 - - - . .`,
      },
      { voice: 'pluck', volume: 0.075, follows: true, octave: -1, notes: '0 4 7 2+9 4 7' },
      { voice: 'bass', volume: 0.24, follows: true, octave: -2, notes: '0 - . 4 - .' },
      { voice: 'drum', volume: 0.26, above: 0.4, notes: '0 . 0 0 . .' },
    ],
  },
  peaks: {
    root: 220,
    scale: MAJOR,
    beat: 0.3,
    beatsInBar: 8,
    chords: [0, -2, 3, 4, 0, 2, 3, 4, 5, 2, 3, 0, 1, -2, 4, 0],
    parts: [
      {
        voice: 'bell',
        volume: 0.13,
        octave: 1,
        notes: `7 - 4 - 2 - 4 7 | 9 - - 7 5 - - . | 5 - 7 - 10 - 9 7 | 8 - - - 4 - . . |
                7 - 4 - 2 - 4 7 | 9 - - 11 6 - - . | 5 - 7 - 10 9 7 5 | 4 - 6 - 8 - . . |
                12 - 9 - 7 - 9 - | 11 - 9 - 6 - - . | 10 - 7 - 5 - 7 10 | 9 - - - 7 - . . |
                8 - 10 - 12 - 10 - | 9 - 7 - 5 - 7 - | 8 - - 4 6 - 8 - | 7 - - - . . . .`,
      },
      { voice: 'pad', volume: 0.06, follows: true, notes: '0+2+4 - - - - - - -' },
      { voice: 'bass', volume: 0.2, follows: true, octave: -1, notes: '0 - - . -3 - - .' },
      { voice: 'shaker', volume: 0.09, above: 0.4, notes: '0 0 0 . 0 0 0 .' },
    ],
  },
  space: {
    root: 164.81,
    scale: MINOR,
    beat: 0.21,
    beatsInBar: 8,
    chords: [0, 0, -2, -2, 2, 2, -1, -1, 3, 3, 0, 0, -2, -2, -1, 4],
    parts: [
      {
        voice: 'reed',
        volume: 0.075,
        octave: 1,
        notes: `0 - - - 4 - - - | 7 - - - - 6 4 . | 5 - - - - - 4 2 | 0 - - - - - . . |
                2 - - - 6 - - - | 9 - - - - 8 6 . | 8 - - - 6 - 3 - | 1 - - - - - . . |
                3 - - 5 7 - - - | 10 - - 9 7 - - . | 9 - - 7 4 - - - | 2 - 4 - 7 - - . |
                9 - - - 7 - 5 - | 7 - - - - - 9 . | 10 - - - 8 - 6 - | 8 - - - - - . .`,
      },
      { voice: 'pluck', volume: 0.06, follows: true, notes: '0 4 7 9 11 9 7 4' },
      { voice: 'bass', volume: 0.22, follows: true, octave: -1, notes: '0 . 0 0 . 0 0 .' },
      { voice: 'drum', volume: 0.26, notes: '0 . . . 0 . . .' },
      { voice: 'shaker', volume: 0.1, above: 0.4, notes: '. 0' },
    ],
  },
};
