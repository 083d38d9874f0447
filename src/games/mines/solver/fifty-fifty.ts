import type { Cell } from '../rules/grid.ts';
import { MINE } from '../rules/minefield.ts';
import type { Budget } from './budget.ts';
import { chanceThat, type Count } from './count.ts';
import { type Position, UNKNOWN } from './position.ts';

type Step = readonly [across: number, down: number];

/** Cells whose two `halves` can swap their mines unseen, if the `walls` that would see it are all mines. */
type Shape = { readonly halves: readonly [Step[], Step[]]; readonly walls: readonly Step[] };

// prettier-ignore
const SHAPES: readonly Shape[] = [
  { halves: [[[0, 0]], [[1, 0]]], walls: [[-1, -1], [-1, 0], [-1, 1], [2, -1], [2, 0], [2, 1]] },
  { halves: [[[0, 0]], [[0, 1]]], walls: [[-1, -1], [0, -1], [1, -1], [-1, 2], [0, 2], [1, 2]] },
  { halves: [[[0, 0], [1, 1]], [[1, 0], [0, 1]]], walls: [[-1, -1], [2, -1], [-1, 2], [2, 2]] },
];

/** With more walls missing than this, a 50/50 is too unlikely to matter. */
const MOST_MISSING = 2;

/**
 * For each cell that may turn out to be part of a 50/50, the chance that it is, and is a mine. So much of its risk
 * has to be taken sooner or later anyway.
 */
export function unavoidableRisks(position: Position, count: Count, budget: Budget): Map<Cell, number> {
  const { width, height, states } = position;
  const risks = new Map<Cell, number>();
  const touched = new Set(count.groups.flatMap(({ cells }) => cells));

  for (const origin of position.cellsThatAre(UNKNOWN)) {
    const column = origin % width;
    const row = (origin - column) / width;
    const at = ([across, down]: Step): Cell => {
      const [x, y] = [column + across, row + down];
      return x < 0 || y < 0 || x >= width || y >= height ? -1 : y * width + x;
    };
    const isNearNumber = [0, 1, width, width + 1].some((step) => touched.has(origin + step));
    if (!isNearNumber) continue;

    for (const { halves, walls } of SHAPES) {
      const missing = walls.map(at).filter((cell) => cell >= 0 && states[cell] !== MINE);
      if (missing.length > MOST_MISSING) continue;
      const [mines, safe] = [halves[0].map(at), halves[1].map(at)];
      const cells = [...mines, ...safe];
      if (![...cells, ...missing].every((cell) => states[cell] === UNKNOWN)) continue;
      if (!cells.some((cell) => touched.has(cell))) continue;
      const risk = chanceThat(position, count, { safe, mines: [...mines, ...missing] }, budget) ?? 0;
      if (risk > 0) for (const cell of cells) risks.set(cell, (risks.get(cell) ?? 0) + risk);
    }
  }
  return risks;
}
