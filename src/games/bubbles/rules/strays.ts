import type { Content } from './bubbles.ts';
import { TICKS_PER_SECOND } from './flight.ts';
import { type Cell, DIAMETER, type Grid } from './grid.ts';
import type { Shot } from './scene.ts';

/** From one stray bubble to the next. */
export const STRAY_TICKS = 20 * TICKS_PER_SECOND;

/** The open cells above the line that no shot is passing. */
export function placesForStray(grid: Grid, contents: readonly Content[], shots: readonly Shot[]): Cell[] {
  const isClear = (cell: Cell): boolean =>
    shots.every(({ x, y }) => grid.squaredDistance(cell, x, y) >= DIAMETER * DIAMETER);
  return grid.cells.filter(
    (cell) => grid.rowOf(cell) < grid.safeRows && grid.isOpen(contents, cell) && isClear(cell),
  );
}
