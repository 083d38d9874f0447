import type { Effect } from '../../../../ui/sound.ts';

const tap = (pitch: number, delay = 0, volume = 0.3): Effect => ({
  pitch,
  length: 0.03,
  volume,
  wave: 'noise',
  delay,
});
const PUT: readonly Effect[] = [
  { pitch: 210, length: 0.05, volume: 0.55, wave: 'triangle', slide: -2 },
  tap(1400, 0, 0.1),
];
const CARD: readonly Effect[] = [{ pitch: 2600, length: 0.09, volume: 0.12, wave: 'noise', slide: 12 }];
const TOUCH: readonly Effect[] = [{ pitch: 440, length: 0.04, volume: 0.35, wave: 'triangle', slide: 3 }];

export const PICKED: Effect = { pitch: 560, length: 0.025, volume: 0.3, wave: 'triangle' };
export const REFUSED: Effect = { pitch: 120, length: 0.06, volume: 0.4, wave: 'triangle' };
export const POINTED: Effect = { pitch: 880, length: 0.25, volume: 0.25 };

const BY_MOVE: Readonly<Record<string, readonly Effect[]>> = {
  move: PUT,
  add: PUT,
  draw: CARD,
  take: CARD,
  put: CARD,
  flip: CARD,
  shuffle: [0, 0.05, 0.1, 0.15, 0.2, 0.25].map((delay) => tap(2400, delay, 0.12)),
  roll: [0, 0.09, 0.16, 0.27, 0.33].map((delay, bounce) =>
    tap(1500 + 350 * (bounce % 3), delay, 0.32 - 0.05 * bounce),
  ),
  'end-turn': [392, 523].map((pitch, note) => ({ pitch, length: 0.2, volume: 0.35, delay: 0.11 * note })),
  'take-back': [{ pitch: 420, length: 0.12, volume: 0.35, wave: 'triangle', slide: -2.5 }],
};

export function soundsOf(type: string): readonly Effect[] {
  return BY_MOVE[type] ?? TOUCH;
}
