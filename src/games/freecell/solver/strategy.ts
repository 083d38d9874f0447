// Which searches to run, and for how long. Budgets count positions, which take from one to four microseconds each.
import type { Faces } from '../../../kits/cards/piles.ts';
import type { Solver } from '../../../kits/cards/solving.ts';
import { type Finding, verdictOf } from './line.ts';
import { Search } from './search.ts';
import { HASTY, SHORT, THOROUGH } from './weights.ts';

/** Enough for 97 deals in 100. The rest do better with a fresh start. */
const HASTY_BUDGET = 300;
const FULL_BUDGET = 500_000;
const SHORTENING_BUDGET = 20_000;

/** The more a move costs, the shorter the solution and the longer the search. A move home stays free. */
const EVER_SHORTER = [0, 40, 80, 130, 200, 400].map((extra) => ({
  ...SHORT,
  move: SHORT.move + extra,
  home: SHORT.home - extra,
}));

/** Made on first use, and then kept for its tables. */
let search: Search | undefined;

/** With fewer than four `cells`, the others must be empty and are left so. */
export function decide(piles: readonly Faces[], cells = 4, budget = FULL_BUDGET): Finding {
  search ??= new Search();
  const finding = search.run(piles, HASTY, HASTY_BUDGET, cells);
  return finding.kind === 'undecided' ? search.run(piles, THOROUGH, budget, cells) : finding;
}

export function solveShort(piles: readonly Faces[]): Finding {
  let best = decide(piles);
  if (best.kind !== 'solved') return best;
  search ??= new Search();
  let budget = SHORTENING_BUDGET;
  for (const weights of EVER_SHORTER) {
    const finding = search.run(piles, weights, budget, 4);
    if (finding.kind !== 'solved') break;
    if (finding.line.length < best.line.length) best = finding;
    budget -= search.positions;
  }
  return best;
}

export const solver: Solver = {
  decide: ({ piles }) => verdictOf(decide(piles)),
  solveShort: ({ piles }) => verdictOf(solveShort(piles)),
};
