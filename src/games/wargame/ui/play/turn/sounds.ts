import type { Effect } from '../../../../../ui/sound.ts';

export const SOUNDS = {
  select: { pitch: 520, length: 0.03, volume: 0.4, wave: 'triangle' },
  order: { pitch: 330, length: 0.06, volume: 0.5, wave: 'triangle', slide: 2 },
  target: { pitch: 220, length: 0.12, volume: 0.6, wave: 'triangle', slide: -1 },
  refused: { pitch: 120, length: 0.06, volume: 0.4, wave: 'triangle' },
  march: { pitch: 900, length: 0.05, volume: 0.14, wave: 'noise' },
  battle: { pitch: 110, length: 0.5, volume: 0.7, wave: 'noise', slide: -0.3, delay: 0.2 },
  losses: { pitch: 160, length: 0.3, volume: 0.5, slide: -0.6 },
  capture: { pitch: 392, length: 0.35, volume: 0.45, wave: 'triangle', slide: 1.1 },
} as const satisfies Record<string, Effect>;
