// The deductions that take a search: from several numbers, and from the mine count.
import { cheapest } from '../../../../core/lists.ts';
import type { Cell } from '../../rules/grid.ts';
import { MINE } from '../../rules/minefield.ts';
import { Budget, ODDS_WORK } from '../logic/budget.ts';
import { chancesOf, countLayouts } from '../logic/count.ts';
import { certainIn } from '../logic/deduce.ts';
import { evidenceOf } from './patterns.ts';
import { distance, type Position, UNKNOWN } from '../logic/position.ts';
import { regionsOf } from '../logic/regions.ts';
import type { Deduction } from './report.ts';

/** How many cells' proofs are compared. */
const MOST_TARGETS = 8;

type Proof = { readonly numbers: readonly Cell[]; readonly safe: Cell[]; readonly mines: Cell[] };
/** What some numbers prove without the others. Undefined if that is too tangled to say. */
type Prover<P> = (numbers: readonly Cell[], budget: Budget) => P | undefined;

/** The shortest proof found that one of the `targets` is safe. They come in order of preference. */
export function fromSeveralNumbers(position: Position, targets: readonly Cell[]): Deduction | undefined {
  const prove: Prover<Proof> = (numbers, budget) => ({
    numbers,
    ...certainIn(regionsOf(position, numbers, true), budget),
  });
  const proof = shortestProof(position, targets, prove);
  if (!proof) return undefined;
  const { numbers, safe, mines } = proof;
  return { kind: 'several-numbers', safe, mines, ...evidenceOf(position, numbers) };
}

export function fromMineCount(position: Position, targets: readonly Cell[]): Deduction | undefined {
  const unknown = position.cellsThatAre(UNKNOWN);
  const proof = shortestProof(position, targets, (numbers, budget) => {
    const count = countLayouts(position, budget, numbers);
    if (typeof count === 'string') return undefined;
    const chances = chancesOf(position, count);
    const withChance = (chance: number): Cell[] => unknown.filter((cell) => chances[cell] === chance);
    return { numbers, safe: withChance(0), mines: withChance(1), fewest: count.fewest };
  });
  if (!proof) return undefined;
  const { numbers, ...proved } = proof;
  const { clues } = evidenceOf(position, numbers);
  return {
    kind: 'mine-count',
    ...proved,
    clues,
    leansOn: position.cellsThatAre(MINE),
    minesLeft: position.minesLeft,
  };
}

function shortestProof<P extends Proof>(
  position: Position,
  targets: readonly Cell[],
  prove: Prover<P>,
): P | undefined {
  const whole = prove(position.frontier(), new Budget(ODDS_WORK));
  if (!whole) return undefined;
  const safe = new Set(whole.safe);
  const budget = new Budget(ODDS_WORK);
  const proofs = targets
    .filter((cell) => safe.has(cell))
    .slice(0, MOST_TARGETS)
    .map((target) => shorten(position, whole, target, prove, budget));
  return cheapest(proofs, ({ numbers }) => numbers.length);
}

/** Drops each number that the target can do without, farthest first. Out of budget, the proof just stays longer. */
function shorten<P extends Proof>(
  position: Position,
  whole: P,
  target: Cell,
  prove: Prover<P>,
  budget: Budget,
): P {
  const attempt = (numbers: readonly Cell[]): P | undefined => {
    const proof = budget.spend(100 * numbers.length) ? prove(numbers, budget) : undefined;
    return proof?.safe.includes(target) ? proof : undefined;
  };
  const nearest = whole.numbers.toSorted(
    (a, b) => distance(position, a, target) - distance(position, b, target),
  );
  let best: P | undefined;
  for (let count = 4; !best && count < 2 * nearest.length + 4; count *= 2)
    best = attempt(nearest.slice(0, count));
  if (!best) return whole;
  for (const spare of best.numbers.toReversed()) {
    if (budget.isSpent) break;
    best = attempt(best.numbers.filter((number) => number !== spare)) ?? best;
  }
  return best;
}
