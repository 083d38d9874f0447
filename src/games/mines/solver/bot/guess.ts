import { cheapest } from '../../../../core/lists.ts';
import type { Cell } from '../../rules/grid.ts';
import { Budget } from '../logic/budget.ts';
import { type Count, ROUNDING } from '../logic/count.ts';
import { bestInEndgame, type Ending, MOST_CELLS, type Narrowing } from './endgame.ts';
import { LookAhead } from './look-ahead.ts';
import { BITS, type Position, UNKNOWN } from '../logic/position.ts';
import { worthOf } from './worth.ts';

/** With no more layouts than this, every line of play is tried, if the work allows. */
const EXACT_LAYOUTS = 2000;
const EXACT_WORK = 1_500_000;
/** With no more than this, the best few guesses are each played out on every layout, by the safest moves. */
const NARROW_LAYOUTS = 20_000;
const NARROW_WORK = 8_000_000;
const NARROW = { guesses: 6, width: 2 };
const ISLAND_CELLS = 30;

/** A cell that can show only one number is no use now, and may be settled for nothing later. */
const TELLS_NOTHING = 0.25;

/** The guess most likely to win the game, in a position where nothing is certain. It overwrites the count's chances. */
export function bestGuess(position: Position, count: Count): Cell {
  const layouts = position.unknown > MOST_CELLS ? Infinity : Math.round(Math.exp(count.logLayouts));
  const exact =
    bestOnIsland(position, count) ??
    (layouts > EXACT_LAYOUTS ? undefined : bestToTheEnd(position, count, new Budget(EXACT_WORK)));
  if (exact) return exact.cell;

  const first = bestByLookAhead(position, count, layouts > NARROW_LAYOUTS ? 1 : NARROW.guesses);
  if (first.length === 1) return first[0]!;
  return (
    bestToTheEnd(position, count, new Budget(NARROW_WORK), { first, width: NARROW.width })?.cell ?? first[0]!
  );
}

/** Where the odds are out of reach, each cell is judged by its most demanding number. */
export function roughGuess(position: Position): Cell {
  const { needs, around, minesLeft, unknown } = position;
  return cheapest(position.cellsThatAre(UNKNOWN), (cell) => {
    const shares = position.numbersAround(cell).map((number) => needs[number]! / BITS[around[number]!]!);
    return shares.length > 0 ? Math.max(...shares) : minesLeft / unknown;
  })!;
}

export function bestToTheEnd(
  position: Position,
  { groups }: Count,
  budget: Budget,
  narrowing?: Narrowing,
): Ending | undefined {
  const cells = new Set([...groups.flatMap((group) => group.cells), ...position.cellsThatAre(UNKNOWN)]);
  return bestInEndgame(position, [...cells], position.minesLeft, budget, narrowing);
}

/** A region that is cut off from all other unknown cells, with a fixed number of mines, is a game of its own. */
function bestOnIsland(position: Position, { regions }: Count): Ending | undefined {
  const budget = new Budget(EXACT_WORK);
  for (const region of regions) {
    if (!region.isFixed) continue;
    const cells = region.groups.flatMap((group) => group.cells);
    if (cells.length > ISLAND_CELLS) continue;
    if (!cells.every((cell) => position.unknownAround(cell).every((other) => cells.includes(other))))
      continue;
    const mines = region.groups.reduce((sum, group) => sum + group.chance * group.cells.length, 0);
    const best = bestInEndgame(position, cells, Math.round(mines), budget);
    if (best) return best;
  }
  return undefined;
}

/** Up to `wanted` guesses, best first. Each scores its safety times the mean worth of what it may lead to. */
function bestByLookAhead(position: Position, count: Count, wanted: number): Cell[] {
  const lookAhead = new LookAhead(position, count);
  const { candidates } = lookAhead;
  const best: { cell: Cell; score: number; worth: number }[] = [];
  for (const candidate of candidates.length > 1 ? candidates : []) {
    const { cell, safety } = candidate;
    const rival = best[wanted - 1] ?? { score: 0, worth: 0 };
    let sum = 0;
    let seen = 0;
    let hope = rival.worth;
    // Low numbers come first and are nearly always worth most, so a guess that falls behind is given up.
    const isInTheRace = (): boolean => sum + (safety - seen) * hope >= rival.score;
    const outcomes = lookAhead.outcomesOf(candidate, ({ chance, signs }) => {
      const worth = chance > safety - ROUNDING ? TELLS_NOTHING : worthOf(signs);
      sum += chance * worth;
      seen += chance;
      hope = Math.max(hope, worth);
      return isInTheRace();
    });
    if (!outcomes) break;
    if (!isInTheRace()) continue;
    const score = (safety * sum) / seen;
    const place = best.findLastIndex((other) => other.score > score - ROUNDING) + 1;
    best.splice(place, 0, { cell, score, worth: sum / seen });
  }
  return best.length > 0 ? best.slice(0, wanted).map(({ cell }) => cell) : [candidates[0]!.cell];
}
