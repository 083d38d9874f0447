import { BadInput } from '../../../../core/bad-input.ts';
import { type Cell, columnOf, neighbours, rowOf } from '../../rules/grid.ts';
import { MINE } from '../../rules/minefield.ts';
import { Budget, ODDS_WORK } from '../logic/budget.ts';
import { chancesOf, countLayouts } from '../logic/count.ts';
import { type Dimensions, Position, SAFE } from '../logic/position.ts';
import { regionsOf } from '../logic/regions.ts';
import type { Odds } from './report.ts';
import { clearGraphs, LayoutGraph } from '../logic/layout-graph.ts';

/** Digits are open cells, and every other character is a covered one. */
export type Seen = Dimensions & { readonly rows: readonly string[] };

/** In place of a chance. */
export const OPEN = -1;

export function oddsOf(seen: Seen, knownSafe: readonly Cell[] = []): Odds {
  const chances = chancesIn(seen, knownSafe);
  if (!chances) return { kind: 'tangled' };
  return { kind: 'exact', chances: Array.from(chances, (chance) => (chance === OPEN ? null : chance)) };
}

/**
 * Each cell's chance of a mine, or OPEN. Undefined if the position is too tangled. Throws `BadInput` if no layout
 * fits, with the row at fault, if there is one, as its path.
 */
export function chancesIn(seen: Seen, knownSafe: readonly Cell[] = []): Float64Array | undefined {
  const position = Position.seen(seen);
  for (const cell of knownSafe) position.learn(cell, SAFE);
  const unmet = position.followUp();
  if (unmet !== undefined) throw numberAtFault(seen, unmet);

  const count = countLayouts(position, new Budget(ODDS_WORK));
  if (count === 'impossible') throw contradiction(seen, position);
  if (count === 'tangled') return undefined;

  const chances = chancesOf(position, count);
  for (let cell = 0; cell < chances.length; cell++) if (position.states[cell]! < MINE) chances[cell] = OPEN;
  return chances;
}

function contradiction(seen: Seen, position: Position): BadInput {
  let fewest = seen.mines - position.minesLeft;
  let most = fewest + position.unknown;
  const budget = new Budget(ODDS_WORK);
  for (const region of regionsOf(position, position.frontier())) {
    clearGraphs();
    const graph = LayoutGraph.of(region, budget);
    if (!graph) continue;
    if (!graph.isPossible) return numberAtFault(seen, region.numbers[0]!);
    fewest += graph.fewestMines;
    most += graph.mostMines - region.groups.reduce((sum, { cells }) => sum + cells.length, 0);
  }
  const given = `the mine count is ${seen.mines}, but`;
  if (seen.mines < fewest) return new BadInput(`${given} the numbers need at least ${fewest}`);
  if (seen.mines > most) return new BadInput(`${given} there is room for at most ${most}`);
  return new BadInput(`${given} no layout that fits the numbers has exactly that many`);
}

function numberAtFault(seen: Seen, cell: Cell): BadInput {
  const { states } = Position.seen(seen);
  const covered = neighbours(seen, cell).filter((other) => states[other]! >= MINE).length;
  const row = rowOf(seen, cell);
  const fault =
    covered < states[cell]!
      ? `touches ${covered === 0 ? 'no' : `only ${covered}`} covered cell${covered === 1 ? '' : 's'}`
      : 'and the numbers near it cannot all be right';
  return new BadInput(`the ${states[cell]} at column ${columnOf(seen, cell)}, row ${row} ${fault}`, [row]);
}
