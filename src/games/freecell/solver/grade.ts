import type { Difficulty } from '../../../core/difficulty.ts';
import type { Below } from '../../../core/random.ts';
import { dealtPiles } from '../rules/pile-numbers.ts';
import { FAMILIAR_DEALS } from '../rules/numbered-deals.ts';
import { decide } from './strategy.ts';

/** In positions. Drawing another deal is quicker than settling a stubborn one. */
const BUDGET = 30_000;

/**
 * A grade says how much room a deal leaves for mistakes. An easy deal can be won with only one of the four
 * cells, a medium one needs two, and a hard one needs three or all four. About 20%, 60% and 20% of deals are so.
 */
const CELLS_NEEDED: Record<Difficulty, { readonly enough: number; readonly tooFew?: number }> = {
  easy: { enough: 1 },
  medium: { enough: 2, tooFew: 1 },
  hard: { enough: 4, tooFew: 2 },
};

/** Draws deals until one is proved to be winnable and of this grade. */
export function dealGraded(grade: Difficulty, below: Below): number {
  const { enough, tooFew } = CELLS_NEEDED[grade];
  for (;;) {
    const number = 1 + below(FAMILIAR_DEALS);
    const piles = dealtPiles(number);
    if (tooFew !== undefined && decide(piles, tooFew, BUDGET).kind !== 'impossible') continue;
    if (decide(piles, enough, BUDGET).kind === 'solved') return number;
  }
}
