import { DECK, rankOf } from '../../../kits/cards/card.ts';
import { isSuitLeaving, type Step } from '../../../kits/cards/moves.ts';
import { kindOf } from '../../../kits/cards/piles.ts';
import type { Effect } from '../../sound.ts';
import { DEAL_MS } from './pack.ts';
import { DRAW_BEAT_MS, PEEL_MS, stepTimes } from './timing.ts';

const LAY: Effect = { pitch: 900, length: 0.035, volume: 0.22, wave: 'noise' };
const FLICK: Effect = { pitch: 1500, length: 0.025, volume: 0.16, wave: 'noise' };
const GATHER: Effect = { pitch: 700, length: 0.16, volume: 0.14, wave: 'noise', slide: 3 };
export const REFUSED: Effect = { pitch: 150, length: 0.09, volume: 0.5, wave: 'triangle', slide: -0.6 };

/** A pentatonic scale, so that cards going home in any order sound well together. */
const SEMITONES = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28];
const HOME = SEMITONES.map((semitones): Effect => ({
  pitch: 330 * 2 ** (semitones / 12),
  length: 0.2,
  volume: 0.4,
}));

export type Cue = readonly [delayMs: number, effect: Effect];

export const DEALING: readonly Cue[] = DECK.slice(0, 12).map((_, index) => [(index * DEAL_MS) / 12, FLICK]);

/** `streak` is how many cards have gone onto the one pile since the last draw. Each sounds higher than the last. */
export function cuesOf(steps: readonly Step[], streak: number): Cue[] {
  const times = stepTimes(steps);
  return steps.flatMap((step, index): Cue[] => {
    const time = times[index]!;
    if (isSuitLeaving(step)) return HOME.slice(0, 7).map((note, order) => [time + 2 * order * PEEL_MS, note]);
    if (step.kind === 'draw' && step.to)
      return step.cards.map((_, order) => [time + order * DRAW_BEAT_MS, FLICK]);
    return [[time, soundOf(step, streak)]];
  });
}

function soundOf(step: Step, streak: number): Effect {
  if (step.kind !== 'move') return step.kind === 'turn-over' ? GATHER : FLICK;
  return kindOf(step.to) === 'foundation'
    ? HOME[Math.min(streak || rankOf(step.card), HOME.length) - 1]!
    : LAY;
}
