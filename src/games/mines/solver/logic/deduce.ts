import type { Cell } from '../../rules/grid.ts';
import { MINE } from '../../rules/minefield.ts';
import { Budget } from './budget.ts';
import { chancesOf, type Count, countLayouts } from './count.ts';
import { type Position, SAFE, UNKNOWN } from './position.ts';
import { type Region, regionsOf } from './regions.ts';
import { clearGraphs, LayoutGraph } from './layout-graph.ts';

/** One tangled region must leave some work for the others. */
const REGION_WORK = 10_000_000;

/**
 * Learns what it can, by the cheapest means first, until `isEnough` or until nothing more is certain. Only in the
 * second case does it return the count, of a position in which every certain cell is marked.
 */
export function deduce(
  position: Position,
  budget: Budget,
  isEnough = (): boolean => position.safe > 0,
): Count | 'enough' | 'tangled' {
  position.followUp();
  if (isEnough()) return 'enough';
  if (budget.isSpent) return 'tangled';
  learnFromRegions(position, budget);
  for (;;) {
    if (isEnough()) return 'enough';
    const count = countLayouts(position, budget);
    if (count === 'impossible') throw new Error('No layout fits a position from a real board');
    if (count === 'tangled' || !learnFromCount(position, count)) return count;
  }
}

/** Learns all that the numbers prove without the mine count. */
export function learnFromRegions(position: Position, budget: Budget): void {
  const { safe, mines } = certainIn(regionsOf(position, position.takeChanged()), budget);
  for (const cell of safe) position.learn(cell, SAFE);
  for (const cell of mines) position.learn(cell, MINE);
  position.followUp();
}

/** The cells that each region settles by itself. One that is too tangled is passed over. */
export function certainIn(regions: readonly Region[], budget: Budget): { safe: Cell[]; mines: Cell[] } {
  const safe: Cell[] = [];
  const mines: Cell[] = [];
  for (const region of regions) {
    clearGraphs();
    const graph = LayoutGraph.of(region, new Budget(REGION_WORK, budget));
    if (!graph) continue;
    graph.findCertain();
    for (const { cells, chance } of region.groups) {
      if (isCertain(chance)) (chance === 0 ? safe : mines).push(...cells);
    }
  }
  return { safe, mines };
}

/** Returns whether there was anything to learn. */
function learnFromCount(position: Position, count: Count): boolean {
  const { groups, outside, outsideChance } = count;
  if (!groups.some(({ chance }) => isCertain(chance)) && !(outside > 0 && isCertain(outsideChance)))
    return false;
  chancesOf(position, count).forEach((chance, cell) => {
    if (position.states[cell] === UNKNOWN && isCertain(chance))
      position.learn(cell, chance === 0 ? SAFE : MINE);
  });
  position.followUp();
  return true;
}

function isCertain(chance: number): boolean {
  return chance === 0 || chance === 1;
}
