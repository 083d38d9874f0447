import type { Faces } from '../../../kits/cards/piles.ts';
import type { Verdict } from '../../../kits/cards/solving.ts';
import { Search } from './search.ts';
import { QUICK } from './weights.ts';

let search: Search | undefined;

export function decide(piles: readonly Faces[], cells = 4): Verdict {
  return (search ??= new Search()).run(piles, QUICK, 1_000_000, cells);
}

export function solveShort(piles: readonly Faces[]): Verdict {
  const verdict = decide(piles);
  if (verdict.kind !== 'solved') return verdict;
  const other = search!.run(piles, { ...QUICK, move: 100 }, 30_000, 4);
  return other.kind === 'solved' && other.moves.length < verdict.moves.length ? other : verdict;
}
