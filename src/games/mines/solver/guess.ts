import type { Cell } from '../rules/grid.ts';
import { Budget } from './budget.ts';
import { chancesOf, type Count, countLayouts } from './count.ts';
import { bestInEndgame } from './endgame.ts';
import { unavoidableRisks } from './fifty-fifty.ts';
import { BITS, cheapest, type Position, UNKNOWN } from './position.ts';

export const T = {
  layouts: 2000,
  endWork: 6e6,
  range: 0.88,
  progress: 0.052,
  second: 0.2,
  fifty: 0.9,
  outside: 6,
  dead: 1,
  island: 1,
  extra: 0,
  rank: 0,
};
const LOOK_AHEAD_WORK = 20_000_000;
const ENDGAME_CELLS = 100;
/** Chances that differ by less than this are equal but for rounding. */
const ROUNDING = 1e-9;

/** The guess most likely to win the game, in a position where nothing is certain. */
export function bestGuess(position: Position, count: Count): Cell {
  const unknown = position.cellsThatAre(UNKNOWN);
  const chances = chancesOf(position, count);
  if (count.logLayouts < Math.log(T.layouts + 0.5) && unknown.length <= ENDGAME_CELLS) {
    const best = bestInEndgame(position, unknown, position.minesLeft, new Budget(T.endWork));
    if (best !== undefined) return best;
  }
  if (T.island) {
    const best = bestOnIsland(position, count);
    if (best !== undefined) return best;
  }

  const budget = new Budget(LOOK_AHEAD_WORK);
  const unavoidable = unavoidableRisks(position, count, new Budget(LOOK_AHEAD_WORK));
  // A cell that is a mine only when it is part of a 50/50 costs nothing to try, and may help.
  const free = [...unavoidable]
    .filter(([cell, risk]) => risk > chances[cell]! - ROUNDING)
    .map(([cell]) => cell);
  const safetyOf = (cell: Cell): number => 1 - chances[cell]! + 2 * T.fifty * (unavoidable.get(cell) ?? 0);
  const cells = (free.length > 0 ? free : candidates(position, count, unknown)).toSorted(
    (a, b) => safetyOf(b) - safetyOf(a),
  );

  let best = cells[0]!;
  let bestScore = 0;
  for (const cell of cells) {
    if (safetyOf(cell) * (1 + T.progress + T.extra) <= bestScore || budget.isSpent) break;
    const bonus = safetyOf(cell) / (1 - chances[cell]!);
    const score = bonus * lookAhead(position, count, cell, 1 - chances[cell]!, bestScore / bonus, budget);
    if (score > bestScore + ROUNDING) [best, bestScore] = [cell, score];
  }
  return best;
}

/** Where the odds are out of reach, each cell is judged by its most demanding number. */
export function roughGuess(position: Position): Cell {
  const { needs, around, minesLeft, unknown } = position;
  return cheapest(position.cellsThatAre(UNKNOWN), (cell) => {
    const shares = position.numbersAround(cell).map((number) => needs[number]! / BITS[around[number]!]!);
    return shares.length > 0 ? Math.max(...shares) : minesLeft / unknown;
  })!;
}

/** A region that is cut off from all other unknown cells, with a fixed number of mines, is a game of its own. */
function bestOnIsland(position: Position, { regions }: Count): Cell | undefined {
  for (const region of regions) {
    if (!region.isFixed) continue;
    const cells = region.groups.flatMap((group) => group.cells);
    if (cells.length > 30) continue;
    if (!cells.every((cell) => position.unknownAround(cell).every((other) => cells.includes(other))))
      continue;
    const mines = region.groups.reduce((sum, group) => sum + group.chance * group.cells.length, 0);
    const best = bestInEndgame(position, cells, Math.round(mines), new Budget(T.endWork));
    if (best !== undefined) return best;
  }
  return undefined;
}

/** The cells beside numbers, and of the others, which are all equally safe, those most likely to help. */
function candidates(position: Position, { groups }: Count, unknown: readonly Cell[]): Cell[] {
  const { near, around } = position;
  const touched = groups.flatMap(({ cells }) => cells);
  // The fewer of its neighbours are as little known as itself, the more a cell's number says.
  const strangers = around.slice();
  const isTouched = new Uint8Array(position.cells);
  for (const cell of touched) {
    isTouched[cell] = 1;
    for (let side = 0; side < 8; side++) strangers[near[cell * 8 + side]!]! &= ~(128 >> side);
  }
  const ranks: Cell[][] = Array.from({ length: 17 }, () => []);
  for (const cell of unknown) {
    if (!isTouched[cell]) ranks[BITS[strangers[cell]!]! + T.rank * BITS[around[cell]!]!]!.push(cell);
  }
  const most = touched.length + T.outside;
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
    if (score + rest * (1 + T.progress + T.extra) <= toBeat) return 0;
    position.open(cell, number);
    const next = position.followUp() === undefined ? countLayouts(position, budget) : 'impossible';
    if (typeof next !== 'string') {
      const chance = Math.exp(next.logLayouts - count.logLayouts);
      // A cell that can show only one number tells nothing.
      score += chance > safety - ROUNDING ? chance / 4 : chance * promiseOf(position, next);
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
    else if (1 - chance > best) [best, second] = [1 - chance, cells.length > 1 && T.dead ? 1 - chance : best];
    else second = Math.max(second, 1 - chance);
  }
  if (best === 0) return 1 + T.progress + T.extra;
  if (safe > 1) return 1 + T.progress + T.extra * Math.min(1, (safe - 2) / 3);
  if (safe === 1) return 1 + T.progress - T.second * (1 - best);
  return best - T.second * (best - second);
}
