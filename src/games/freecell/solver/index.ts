import type { Solver } from '../../../kits/cards/solving.ts';
import { decide, solveShort } from './strategy.ts';

export const solver: Solver = {
  decide: ({ piles }) => decide(piles),
  solveShort: ({ piles }) => solveShort(piles),
};
