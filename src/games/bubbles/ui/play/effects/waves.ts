// How long a burst takes on the screen.
import type { Burst, Scene } from '../../../rules/scene.ts';
import { FALL_MS, POP_MS } from './removed-bubbles.ts';

/** A match ripples quickly. A chain has more to tell. */
const WAVE_MS = { match: 65, chain: 105 };
/** A very long chain is hurried, since the players are firing meanwhile. */
const LONGEST_CHAIN_MS = 1500;
/** The bubble that crossed the line is shown for this long before all fall. */
export const GASP_MS = 450;

export function waveMs({ removals, firings }: Burst): number {
  const usual = firings.length > 0 ? WAVE_MS.chain : WAVE_MS.match;
  return Math.min(usual, LONGEST_CHAIN_MS / Math.max(1, ...removals.map(({ wave }) => wave)));
}

/** When its last wave comes. */
export function lengthMs(burst: Burst): number {
  return waveMs(burst) * Math.max(0, ...burst.removals.map(({ wave }) => wave));
}

/** How long the move that ended a board takes to play out. */
export function lastBurstMs({ status, bursts }: Scene): number {
  const last = bursts.at(-1);
  if (status === 'over-the-line') return GASP_MS + FALL_MS;
  return status === 'won' && last ? POP_MS + lengthMs(last) : 0;
}
