import { type Cell, eachNeighbour, type Size } from './grid.ts';

/** Where the mines are, ready for play. */
export type Minefield = Size & {
  readonly mines: number;
  /** For each cell, how many of its neighbours are mines, or MINE. */
  readonly numbers: Uint8Array;
};

export const MINE = 9;

/** Rows are `*` for a mine and `.` for a safe cell. */
export function sizeOf(rows: readonly string[]): Size {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

export function rowsWith({ width, height }: Size, mines: Iterable<Cell>): string[] {
  const cells = '.'.repeat(width * height).split('');
  for (const cell of mines) cells[cell] = '*';
  return Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width).join(''));
}

export function countMines(rows: readonly string[]): number {
  return rows.reduce((mines, row) => mines + row.split('*').length - 1, 0);
}

export function layMinefield(rows: readonly string[]): Minefield {
  const size = sizeOf(rows);
  const cells = rows.join('');
  const numbers = new Uint8Array(cells.length);
  let mines = 0;
  for (let cell = cells.indexOf('*'); cell >= 0; cell = cells.indexOf('*', cell + 1)) {
    mines++;
    numbers[cell] = MINE;
    eachNeighbour(size, cell, (neighbour) => {
      if (cells[neighbour] !== '*') numbers[neighbour]!++;
    });
  }
  return { ...size, mines, numbers };
}
