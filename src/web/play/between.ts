import type { Game } from '../../core/contract.ts';
import { stepsDue } from '../../core/play.ts';

/** How far a time is past the last step that a play has run by then, as a share of a step. */
export function betweenSteps(game: Game, time: number): number {
  const stepMs = game.rules[0].clock?.stepMs;
  return stepMs === undefined ? 0 : Math.max(0, time / stepMs - stepsDue(Math.floor(time), stepMs));
}
