import type { Card } from '../../../kits/cards/card.ts';
import { isSuitLeaving, type Step } from '../../../kits/cards/moves.ts';
import type { Scene } from '../../../kits/cards/patience.ts';
import { pileNamed } from '../../../kits/cards/piles.ts';

export const FLIGHT_MS = 260;
export const TURN_MS = 240;
const BEAT_MS = 130;
/** A long run of automatic moves goes faster, so that it takes no more than this. */
const LONGEST_RUN_MS = 2200;
export const DRAW_BEAT_MS = 55;

/** Between one card of a finished suit and the next. */
export const PEEL_MS = 40;
const SUIT_MS = 12 * PEEL_MS;

/** From when a step's first card sets off to when its last does. */
function lengthOf(step: Step): number {
  if (step.kind === 'draw') return (step.cards.length - 1) * DRAW_BEAT_MS;
  return isSuitLeaving(step) ? SUIT_MS : 0;
}

/** When each of an input's steps is shown. A card turns up as the one that covered it leaves. */
export function stepTimes(steps: readonly Step[]): number[] {
  const beat = Math.min(BEAT_MS, LONGEST_RUN_MS / steps.length);
  let last = -beat;
  return steps.map((step, index) => {
    if (step.kind === 'turn-up') return Math.max(0, last + 0.6 * beat);
    // A suit is seen whole before it leaves, and a pair leaves together.
    const isPartner = step.kind === 'move' && step.forced && step.to === 'foundation';
    const time = last + (index > 0 && isSuitLeaving(step) ? FLIGHT_MS + beat : isPartner ? beat / 3 : beat);
    last = time + lengthOf(step);
    return time;
  });
}

/** When each card that the steps name first moves or turns. */
export function cardTimes(steps: readonly Step[]): Map<Card, number> {
  const times = stepTimes(steps);
  const entries = steps.flatMap((step, index): [Card, number][] => {
    if (step.kind === 'turn-over') return [];
    const cards = step.kind === 'draw' ? step.cards : [step.card];
    return cards.map((card, order) => [card, times[index]! + order * DRAW_BEAT_MS]);
  });
  return new Map(entries.toReversed());
}

export function playingOutMs(steps: readonly Step[]): number {
  return Math.max(0, ...stepTimes(steps).map((time, index) => time + lengthOf(steps[index]!))) + FLIGHT_MS;
}

/** The table as it was when the last input had made a suit whole, if it did, with the steps up to then. */
export function beforeSuitsLeave(scene: Scene): Scene | undefined {
  const first = scene.steps.findIndex(isSuitLeaving);
  if (first < 1) return undefined;
  const piles = scene.piles.map((pile) => ({ ...pile, up: [...pile.up] }));
  for (const step of scene.steps.slice(first).toReversed()) {
    if (step.kind === 'move') {
      const { up } = pileNamed(piles, step.to)!;
      pileNamed(piles, step.from)!.up.push(...up.splice(up.indexOf(step.card)));
    } else if (step.kind === 'turn-up') {
      const pile = pileNamed(piles, step.pile)!;
      pile.down += pile.up.splice(0).length;
    }
  }
  return { ...scene, piles, steps: scene.steps.slice(0, first) };
}
