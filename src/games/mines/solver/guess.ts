import { cheapest } from '../../../core/lists.ts';
import type { Cell } from '../rules/grid.ts';
import { Budget } from './budget.ts';
import { chancesOf, type Count, countLayouts } from './count.ts';
import { bestInEndgame } from './endgame.ts';
import { unavoidableRisks } from './fifty-fifty.ts';
import { BITS, type Position, UNKNOWN } from './position.ts';

/** With no more layouts and unknown cells than these, every line of play is tried. */
const ENDGAME_LAYOUTS = 2000;
const ENDGAME_CELLS = 100;
const ISLAND_CELLS = 30;
const ENDGAME_WORK = 6_000_000;
const LOOK_AHEAD_WORK = 20_000_000;
/** How many of the cells that touch no number are considered. */
const OUTSIDE_CANDIDATES = 6;

// The weights in a guess's score.
/** The bonus for leading to a certain move. */
const PROGRESS = 0.04;
/** How much the second-best next move counts, beside the best. */
const SECOND_BEST = 0.2;
/** The credit for each unit of a cell's risk that a 50/50 would force on the player later anyway. */
const FIFTY_FIFTY_CREDIT = 1.8;
/** What a cell is worth if it can show only one number, and so tells nothing. */
const TELLS_NOTHING = 0.25;
const MOST_PROMISE = 1 + PROGRESS;

/** Chances that differ by less than this are equal but for rounding. */
const ROUNDING = 1e-9;

/** The guess most likely to win the game, in a position where nothing is certain. */
export function bestGuess(position: Position, count: Count): Cell {
  return bestToTheEnd(position, count) ?? bestOnIsland(position, count) ?? bestByLookAhead(position, count);
}

/** Where the odds are out of reach, each cell is judged by its most demanding number. */
export function roughGuess(position: Position): Cell {
  const { needs, around, minesLeft, unknown } = position;
  return cheapest(position.cellsThatAre(UNKNOWN), (cell) => {
    const shares = position.numbersAround(cell).map((number) => needs[number]! / BITS[around[number]!]!);
    return shares.length > 0 ? Math.max(...shares) : minesLeft / unknown;
  })!;
}

function bestToTheEnd(position: Position, { logLayouts }: Count): Cell | undefined {
  if (position.unknown > ENDGAME_CELLS || Math.round(Math.exp(logLayouts)) > ENDGAME_LAYOUTS)
    return undefined;
  return bestInEndgame(
    position,
    position.cellsThatAre(UNKNOWN),
    position.minesLeft,
    new Budget(ENDGAME_WORK),
  );
}

/** A region that is cut off from all other unknown cells, with a fixed number of mines, is a game of its own. */
function bestOnIsland(position: Position, { regions }: Count): Cell | undefined {
  const budget = new Budget(ENDGAME_WORK);
  for (const region of regions) {
    if (!region.isFixed) continue;
    const cells = region.groups.flatMap((group) => group.cells);
    if (cells.length > ISLAND_CELLS) continue;
    if (!cells.every((cell) => position.unknownAround(cell).every((other) => cells.includes(other))))
      continue;
    const mines = region.groups.reduce((sum, group) => sum + group.chance * group.cells.length, 0);
    const best = bestInEndgame(position, cells, Math.round(mines), budget);
    if (best !== undefined) return best;
  }
  return undefined;
}

function bestByLookAhead(position: Position, count: Count): Cell {
  const chances = chancesOf(position, count);
  const unavoidable = unavoidableRisks(position, count, new Budget(LOOK_AHEAD_WORK));
  // A cell that is a mine only when it is part of a 50/50 costs nothing to try, and may help.
  const free = [...unavoidable]
    .filter(([cell, risk]) => risk > chances[cell]! - ROUNDING)
    .map(([cell]) => cell);
  const creditedSafety = (cell: Cell): number =>
    1 - chances[cell]! + FIFTY_FIFTY_CREDIT * (unavoidable.get(cell) ?? 0);
  const cells = (free.length > 0 ? free : candidates(position, count)).toSorted(
    (a, b) => creditedSafety(b) - creditedSafety(a),
  );

  const budget = new Budget(LOOK_AHEAD_WORK);
  let best = cells[0]!;
  let bestScore = 0;
  for (const cell of cells) {
    if (creditedSafety(cell) * MOST_PROMISE <= bestScore || budget.isSpent) break;
    const safety = 1 - chances[cell]!;
    const credit = creditedSafety(cell) / safety;
    const score = credit * lookAhead(position, count, cell, safety, bestScore / credit, budget);
    if (score > bestScore + ROUNDING) [best, bestScore] = [cell, score];
  }
  return best;
}

/** The cells beside numbers, and of the others, which are all equally safe, those most likely to help. */
function candidates(position: Position, { groups }: Count): Cell[] {
  const { near, around } = position;
  const touched = groups.flatMap(({ cells }) => cells);
  // The fewer of its neighbours are as little known as itself, the more a cell's number says.
  const strangers = around.slice();
  const isTouched = new Uint8Array(position.cells);
  for (const cell of touched) {
    isTouched[cell] = 1;
    for (let side = 0; side < 8; side++) strangers[near[cell * 8 + side]!]! &= ~(128 >> side);
  }
  const ranks: Cell[][] = Array.from({ length: 9 }, () => []);
  for (const cell of position.cellsThatAre(UNKNOWN)) {
    if (!isTouched[cell]) ranks[BITS[strangers[cell]!]!]!.push(cell);
  }
  const most = touched.length + OUTSIDE_CANDIDATES;
  for (const rank of ranks) touched.push(...rank.slice(0, most - touched.length));
  return touched;
}

/** Scores a guess by the chance of living through it and the next move. It stops once it cannot beat `toBeat`. */
function lookAhead(
  position: Position,
  count: Count,
  cell: Cell,
  safety: number,
  toBeat: number,
  budget: Budget,
): number {
  const known = position.learnt.length;
  const least = 0 - position.needs[cell]!;
  const most = least + BITS[position.around[cell]!]!;
  let score = 0;
  let rest = safety;
  for (let number = least; number <= most && rest > ROUNDING; number++) {
    if (score + rest * MOST_PROMISE <= toBeat) return 0;
    position.open(cell, number);
    const next = position.followUp() === undefined ? countLayouts(position, budget) : 'impossible';
    if (typeof next !== 'string') {
      const chance = Math.exp(next.logLayouts - count.logLayouts);
      score += chance * (chance > safety - ROUNDING ? TELLS_NOTHING : promiseOf(position, next));
      rest -= chance;
    }
    position.rewind(known);
  }
  return score;
}

/** About the chance of living through the next move, with a little extra if that move is certain. */
function promiseOf(position: Position, { groups, outside, outsideChance }: Count): number {
  let safe = position.safe;
  let best = outside > 0 ? 1 - outsideChance : 0;
  let second = outside > 1 ? best : 0;
  if (outside > 0 && outsideChance === 0) safe += outside;
  for (const { cells, chance } of groups) {
    if (chance === 0) safe += cells.length;
    else if (1 - chance > best) [best, second] = [1 - chance, cells.length > 1 ? 1 - chance : best];
    else second = Math.max(second, 1 - chance);
  }
  if (safe > 1 || best === 0) return MOST_PROMISE;
  if (safe === 1) return MOST_PROMISE - SECOND_BEST * (1 - best);
  return best - SECOND_BEST * (best - second);
}
