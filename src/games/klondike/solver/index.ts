import type { Position } from '../../../kits/cards/position.ts';
import type { Solver, Verdict } from '../../../kits/cards/solving.ts';
import type { KlondikeTerms } from '../rules/scoring.ts';
import { Search } from './search.ts';
import { shortened } from './shorten.ts';
import { plannedMovesOf, expanded } from './expand.ts';
import { studied } from './state.ts';
import { Steps } from './steps.ts';
import { tidied } from './tidy.ts';

/** About two seconds. */
export const MOST_WORK = 10_000_000;

export const solver: Solver<KlondikeTerms> = {
  decide: (position) => solveWhile(position, false, (work) => work < MOST_WORK),
  solveShort: (position) => solveWhile(position, true, (work) => work < MOST_WORK),
};

/** Their tables are made at the first need, and used again. */
let tools: { readonly search: Search; readonly steps: Steps } | undefined;

/**
 * For a caller with a limit of its own. `goesOn` is asked every few hundredths of a second or sooner, and told the
 * work spent on deciding, which is 0 once that is done and only the shortening is left.
 */
export function solveWhile(position: Position, short: boolean, goesOn: (work: number) => boolean): Verdict {
  const { search, steps } = (tools ??= { search: new Search(), steps: new Steps() });
  const { deal, start } = studied(position);
  const ending = search.solve(deal, start, goesOn);
  if (ending !== 'won') return { kind: ending === 'lost' ? 'impossible' : 'undecided' };

  const shortens = (): boolean => short && goesOn(0);
  const win = shortens() ? shortened(deal, start, search, steps, shortens) : search.winningSteps;
  const plan = plannedMovesOf(position, win, steps.foundations);
  const moves = shortens() ? tidied(position, plan) : expanded(position, plan);
  if (!moves) throw new Error('The winning steps cannot be played');
  return { kind: 'solved', moves };
}
