import { clamp } from '../../../../core/maths.ts';
import { gridOf } from '../../rules/grid.ts';
import type { Scene } from '../../rules/scene.ts';

/** No level starts with fewer rows to spare. */
const CALM_ROWS = 3;

/** From 0, while the bubbles are far from the line, to 1 when they are on it. */
export function tensionOf({ design, cells, descents }: Scene): number {
  const grid = gridOf(design, descents);
  let lowest = cells.length - 1;
  while (cells[lowest] === '.') lowest--;
  return clamp(1 - (grid.safeRows - 1 - grid.rowOf(lowest)) / CALM_ROWS, 0, 1);
}
