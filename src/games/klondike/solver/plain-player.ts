import { countBits, lowestBit } from '../../../core/maths.ts';
import type { Below } from '../../../core/random.ts';
import { anyHeights, bitOf, MAJOR, NEXT, NO_CARD, safeHeights } from './bits.ts';
import { bareKinds, climbed, fittingKinds } from './foundation-heights.ts';
import { type Deal, GOES_HOME, State, stepOf } from './state.ts';

/** Each time that a card on the waste could be played, it is overlooked once in this many. */
const OVERLOOKS = 8;
/** With no limit on passes, the player gives up after this many with no move. */
const IDLE_PASSES = 2;

/**
 * Plays a deal once as a casual player would, seeing only the face-up cards, with no plan and no undo: sends home
 * what can go, turns up a card if one can be, or else plays the top of the waste, or else draws. Returns the steps
 * if they win.
 */
export function playPlainly(deal: Deal, start: State, below: Below): number[] | undefined {
  const state = new State().copy(start);
  const steps: number[] = [];
  for (let idlePasses = 0; !state.isWon();) {
    // Cards that may yet be needed are kept back until the player is stuck, unless there is no time for that.
    state.heights = climbed(state, idlePasses > 0 || deal.limited ? anyHeights : safeHeights);
    const step = baseStep(state, below) ?? wasteStep(deal, state, below);
    const left = countBits(state.stock);
    if (step !== undefined) {
      steps.push(step);
      state.take(deal, step);
      idlePasses = 0;
    } else if (state.drawn < left) {
      state.drawn = Math.min(left, state.drawn + deal.draw);
    } else {
      if (deal.limited ? state.turnsLeft-- === 0 : idlePasses++ === IDLE_PASSES) return undefined;
      state.drawn = 0;
    }
  }
  return steps;
}

function baseStep(state: State, below: Below): number | undefined {
  const { heights, baseMinor, baseMajor } = state;
  const bare = bareKinds(state, heights);
  const sent = anyCard(
    baseMinor & bare & NEXT[heights & 255]!,
    baseMajor & bare & NEXT[heights >> 8]!,
    below,
  );
  if (sent !== NO_CARD) return stepOf(sent + GOES_HOME, heights);
  const fitting = fittingKinds(state, heights, bare);
  const placed = anyCard(baseMinor & fitting, baseMajor & fitting, below);
  return placed === NO_CARD ? undefined : stepOf(placed, heights);
}

function wasteStep(deal: Deal, state: State, below: Below): number | undefined {
  const { heights, stock, drawn } = state;
  if (drawn === 0) return undefined;
  const card = deal.stock[nthBit(stock, drawn - 1)]!;
  const goesHome = bitOf(card) & NEXT[card < MAJOR ? heights & 255 : heights >> 8]!;
  const fits = bitOf(card) & fittingKinds(state, heights, bareKinds(state, heights));
  if ((goesHome | fits) === 0 || below(OVERLOOKS) === 0) return undefined;
  return stepOf(card + (goesHome ? GOES_HOME : 0), heights);
}

function anyCard(minor: number, major: number, below: Below): number {
  if ((minor | major) === 0) return NO_CARD;
  const minors = countBits(minor);
  const choice = below(minors + countBits(major));
  return choice < minors ? nthBit(minor, choice) : MAJOR + nthBit(major, choice - minors);
}

/** Counting from 0, at the lowest. */
function nthBit(word: number, nth: number): number {
  let rest = word;
  for (let skipped = 0; skipped < nth; skipped++) rest &= rest - 1;
  return lowestBit(rest);
}
