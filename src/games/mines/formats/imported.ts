import type { Cell, Size } from '../rules/grid.ts';
import type { Setup } from '../rules/setup.ts';

export function importedBoard(rows: readonly string[], first: Cell | null = null): Setup {
  return { rows, start: 'imported', first, finish: 'open' };
}

export function rowsWhere({ width, height }: Size, isMine: (cell: Cell) => boolean): string[] {
  return Array.from({ length: height }, (_row, row) =>
    Array.from({ length: width }, (_cell, column) => (isMine(row * width + column) ? '*' : '.')).join(''),
  );
}
