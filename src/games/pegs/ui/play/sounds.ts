import type { Effect } from '../../../../ui/sound.ts';

const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11];

/** Each peg of a shot chimes a note higher, for three octaves. */
const CHIMES = Array.from({ length: 22 }, (_, note): Effect => {
  const semitones = 12 * Math.floor(note / 7) + MAJOR_SCALE[note % 7]!;
  return { pitch: 330 * 2 ** (semitones / 12), length: 0.22, volume: 0.55 - note * 0.012 };
});

export function chime(earlierHits: number): Effect {
  return CHIMES[Math.min(earlierHits, CHIMES.length - 1)]!;
}

export const SOUNDS = {
  launch: { pitch: 190, length: 0.14, volume: 0.7, wave: 'triangle', slide: -1.6 },
  knock: { pitch: 210, length: 0.04, volume: 0.3, wave: 'triangle' },
  pop: { pitch: 620, length: 0.04, volume: 0.3, slide: 9 },
  blast: { pitch: 90, length: 0.45, volume: 0.6, wave: 'noise', slide: -0.2 },
  ghost: { pitch: 420, length: 0.5, volume: 0.4, slide: 1.4 },
  caught: { pitch: 660, length: 0.3, volume: 0.5, wave: 'triangle', slide: 2 },
  suspense: { pitch: 130, length: 1.2, volume: 0.5, wave: 'triangle', slide: 0.25 },
  firework: { pitch: 260, length: 0.25, volume: 0.22, wave: 'noise', slide: -1 },
} as const satisfies Record<string, Effect>;
