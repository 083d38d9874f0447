// The solver of every game that is played from a file of rules.
import type { Input } from '../moves.ts';
import type { RuledTerms } from '../patience.ts';
import type { Position } from '../position.ts';
import type { Solver, Verdict } from '../solving.ts';
import { search } from './attempts.ts';

/** About two seconds. */
export const USUAL_WORK = 1_000_000;

const SHORTENING_WORK = 20_000;
const EVER_THRIFTIER = [40, 120, 300];

export const solver: Solver<RuledTerms> = { decide, solveShort };

function decide(position: Position<RuledTerms>): Verdict<Input> {
  const found = search(position, { work: USUAL_WORK });
  return found.kind === 'solved' ? { kind: 'solved', moves: found.inputs() } : { kind: found.kind };
}

function solveShort(position: Position<RuledTerms>): Verdict<Input> {
  let best = decide(position);
  for (const thrift of EVER_THRIFTIER) {
    if (best.kind !== 'solved') break;
    const found = search(position, { work: SHORTENING_WORK, thrift });
    if (found.kind !== 'solved') break;
    const moves = found.inputs();
    if (moves.length < best.moves.length) best = { kind: 'solved', moves };
  }
  return best;
}
