import { pitchOf, type Song } from '../../../../../ui/music.ts';
import type { Effect } from '../../../../../ui/sound.ts';

/** Steps of a song's scale that go with any of its chords. */
const SWEET = [0, 1, 2, 4, 5, 7, 8, 9, 11, 12, 14];

function sweet(song: Song, nth: number): number {
  return 2 * pitchOf(song, SWEET[Math.min(nth, SWEET.length - 1)]!);
}

/** A ripple climbs the music's scale as it spreads, and starts higher with each good shot in a row. */
export function pop(song: Song, nth: number): Effect[] {
  return [
    { pitch: 420 + 50 * Math.min(nth, 9), length: 0.06, volume: 0.45, slide: 22 },
    { pitch: sweet(song, nth), length: 0.35, volume: 0.35, voice: 'marimba' },
  ];
}

/** A fallen bubble bursts on the floor. */
export function plink(song: Song, nth: number): Effect {
  return { pitch: sweet(song, 3 + nth), length: 0.5, volume: 0.16, voice: 'bell' };
}

export const SOUNDS = {
  fire: { pitch: 260, length: 0.1, volume: 0.6, wave: 'triangle', slide: -3 },
  rocket: { pitch: 500, length: 0.6, volume: 0.3, wave: 'noise', slide: 4 },
  notReady: { pitch: 120, length: 0.03, volume: 0.3, wave: 'triangle' },
  land: { pitch: 170, length: 0.06, volume: 0.5, slide: -1 },
  appear: { pitch: 330, length: 0.3, volume: 0.4, slide: 1.2 },
  bin: { pitch: 240, length: 0.22, volume: 0.5, wave: 'triangle', slide: -1.4 },
  fall: { pitch: 900, length: 0.4, volume: 0.22, slide: -2.6 },
  avalanche: { pitch: 70, length: 0.9, volume: 0.7, wave: 'noise' },
  saw: { pitch: 2200, length: 0.7, volume: 0.5, wave: 'noise', slide: -4 },
  cut: { pitch: 320, length: 0.14, volume: 0.5, wave: 'noise', slide: -2 },
  descend: { pitch: 110, length: 0.5, volume: 0.9, slide: -0.25, voice: 'drum' },
  warning: { pitch: 466, length: 0.3, volume: 0.3, slide: -0.3, voice: 'reed' },
  arrive: { pitch: 200, length: 0.09, volume: 0.4, wave: 'triangle', slide: 3 },
  tick: { pitch: 1100, length: 0.04, volume: 0.4, wave: 'triangle' },
  B: { pitch: 100, length: 0.4, volume: 0.7, wave: 'noise', slide: -0.3 },
  L: { pitch: 3200, length: 0.25, volume: 0.3, wave: 'noise', slide: -18 },
  S: { pitch: 880, length: 0.4, volume: 0.4, wave: 'triangle', slide: 4 },
} as const satisfies Record<string, Effect>;
