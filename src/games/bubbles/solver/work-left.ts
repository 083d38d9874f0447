import { type Content, EMPTY, INDESTRUCTIBLE, isSpecial } from '../rules/bubbles.ts';
import { type Cell, type Grid, SAFE_ROWS } from '../rules/grid.ts';

/** Roughly in shots. A lone bubble needs two more of its colour, and a larger group only one. */
const COST = {
  lone: 1.8,
  group: 1,
  special: 1.2,
  bubble: 0.12,
  kind: 0.8,
  unfinished: 10,
  loss: 1000,
} as const;
/** A bubble in this row or a lower one is getting near the line. */
const LOW_ROW = 8;

/** How much work a position still holds. Zero is a win. */
export function workLeftIn(grid: Grid, contents: readonly Content[]): number {
  const seen = new Uint8Array(contents.length);
  const lowered = SAFE_ROWS - grid.safeRows;
  let kinds = '';
  let workLeft = 0;
  for (let cell = 0; cell < contents.length; cell++) {
    const content = contents[cell]!;
    if (content === EMPTY || content === INDESTRUCTIBLE) continue;
    workLeft += COST.bubble + dangerOf(grid.rowOf(cell) + lowered);
    if (seen[cell] === 1) continue;
    if (!kinds.includes(content)) kinds += content;
    if (isSpecial(content)) workLeft += COST.special;
    else workLeft += markGroup(grid, contents, cell, seen) === 1 ? COST.lone : COST.group;
  }
  return kinds === '' ? 0 : workLeft + COST.unfinished + COST.kind * kinds.length;
}

function dangerOf(row: number): number {
  if (row >= SAFE_ROWS) return COST.loss;
  const depth = Math.max(0, row + 1 - LOW_ROW);
  return 0.02 * row + 0.15 * depth * depth;
}

/** Returns the group's size. */
function markGroup(grid: Grid, contents: readonly Content[], cell: Cell, seen: Uint8Array): number {
  seen[cell] = 1;
  let size = 1;
  for (const other of grid.neighbours(cell)) {
    if (seen[other] === 0 && contents[other] === contents[cell])
      size += markGroup(grid, contents, other, seen);
  }
  return size;
}
