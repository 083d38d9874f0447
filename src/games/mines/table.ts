import type { Size } from './rules/grid.ts';
import { countMines, sizeOf } from './rules/minefield.ts';
import type { Setup } from './rules/setup.ts';

/** Best times are kept for each size, mine count, start rule and finish rule: `30x16/99 safe open`. */
export function tableOf({ rows, start, finish }: Setup): string {
  const { width, height } = sizeOf(rows);
  return `${width}x${height}/${countMines(rows)} ${start} ${finish}`;
}

export function readTable(table: string): Size & { mines: number; start: string; finish: string } {
  const [board = '', start = '', finish = ''] = table.split(' ');
  const [width = 0, height = 0, mines = 0] = board.split(/[x/]/).map(Number);
  return { width, height, mines, start, finish };
}
