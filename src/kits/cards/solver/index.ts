// The solver of every game that is played from a file of rules.
import type { Input } from '../moves.ts';
import type { RuledTerms } from '../patience.ts';
import type { Position } from '../position.ts';
import type { Solver, Verdict } from '../solving.ts';
import { search } from './attempts.ts';

/** In positions: a second or two. */
export const USUAL_WORK = 1_000_000;

export const solver: Solver<RuledTerms> = { decide, solveShort: decide };

function decide(position: Position<RuledTerms>): Verdict<Input> {
  const found = search(position, { work: USUAL_WORK });
  return found.kind === 'solved' ? { kind: 'solved', moves: found.inputs() } : { kind: found.kind };
}
