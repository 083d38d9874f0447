import { EMPTY } from '../rules/bubbles.ts';
import { type Design, DESIGNED } from '../rules/design.ts';

const { rows: ROWS, columns: COLUMNS } = DESIGNED;

/**
 * Reads a level that is drawn with a space between cells. If its second row is one cell short, the grid is
 * staggered. Empty rows at the bottom are left out.
 */
export function level(name: string, cannons: Design['cannons'], seconds: number, picture: string): Design {
  const drawn = picture.trim().replaceAll(' ', '').split('\n');
  const grid = drawn[1]!.length === COLUMNS ? 'rectangular' : 'staggered';
  const emptyRow = (row: number): string =>
    EMPTY.repeat(grid === 'staggered' ? COLUMNS - (row % 2) : COLUMNS);
  const rows = Array.from({ length: ROWS }, (_, row) => drawn[row] ?? emptyRow(row));
  return { name, grid, cannons, seconds, rows };
}
