import type { Effect } from '../../../../ui/sound.ts';

const PENTATONIC = [0, 3, 5, 7, 10];

/** A step of the scale that the music is in, from the A below middle C. Steps may be negative. */
export function pitchOf(step: number): number {
  const octave = Math.floor(step / PENTATONIC.length);
  return 220 * 2 ** (octave + PENTATONIC[step - octave * PENTATONIC.length]! / 12);
}

/** A ripple climbs the scale as it spreads. */
export function pop(wave: number): Effect {
  return { pitch: pitchOf(6 + Math.min(wave, 9)), length: 0.09, volume: 0.5, slide: 5 };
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
  tick: { pitch: 1100, length: 0.04, volume: 0.4, wave: 'triangle' },
  B: { pitch: 100, length: 0.4, volume: 0.7, wave: 'noise', slide: -0.3 },
  L: { pitch: 3200, length: 0.25, volume: 0.3, wave: 'noise', slide: -18 },
  S: { pitch: 880, length: 0.4, volume: 0.4, wave: 'triangle', slide: 4 },
} as const satisfies Record<string, Effect>;
