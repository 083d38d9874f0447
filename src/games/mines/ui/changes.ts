import type { Cell } from '../rules/grid.ts';
import type { Scene } from '../rules/scene.ts';

/** The cells that look different in two scenes of one board. Rows that did not change cost one comparison. */
export function changedCells(before: Scene, after: Scene): Cell[] {
  const cells: Cell[] = [];
  after.rows.forEach((faces, row) => {
    const old = before.rows[row]!;
    if (faces === old) return;
    for (let column = 0; column < faces.length; column++) {
      if (faces[column] !== old[column]) cells.push(row * after.width + column);
    }
  });
  const star = before.first === after.first ? null : (before.first ?? after.first);
  if (star !== null && !cells.includes(star)) cells.push(star);
  return cells;
}
