import type { Cell } from '../../rules/grid.ts';
import type { Scene } from '../../rules/scene.ts';

/** Some columns and rows. `right` and `bottom` are the first ones beyond. */
export type Area = {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
};

/** The cells of an area that look different in two scenes. Rows that did not change cost one comparison. */
export function changedCells(before: Scene, after: Scene, { left, top, right, bottom }: Area): Cell[] {
  const cells: Cell[] = [];
  for (let row = top; row < bottom; row++) {
    const [old, faces] = [before.rows[row]!, after.rows[row]!];
    if (faces === old) continue;
    for (let column = left; column < right; column++) {
      if (faces[column] !== old[column]) cells.push(row * after.width + column);
    }
  }
  const star = before.first === after.first ? null : (before.first ?? after.first);
  if (star !== null && !cells.includes(star)) cells.push(star);
  return cells;
}
