import type { Card } from '../../../kits/cards/card.ts';
import type { Step } from '../../../kits/cards/moves.ts';

export const FLIGHT_MS = 260;
export const TURN_MS = 240;
const BEAT_MS = 130;
/** A long run of automatic moves goes faster, so that it takes no more than this. */
const LONGEST_RUN_MS = 2200;
const DRAW_BEAT_MS = 55;

/** When each of an input's steps is shown. A card turns up as the one that covered it leaves. */
export function stepTimes(steps: readonly Step[]): number[] {
  const beat = Math.min(BEAT_MS, LONGEST_RUN_MS / steps.length);
  let moves = -1;
  return steps.map(({ kind }) => (kind === 'turn-up' ? (moves + 0.6) * beat : ++moves * beat));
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
  return (stepTimes(steps).at(-1) ?? 0) + FLIGHT_MS;
}
