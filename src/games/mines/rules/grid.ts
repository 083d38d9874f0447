/** Cells are numbered from 0, row by row: row × width + column. */
export type Cell = number;
export type Size = { readonly width: number; readonly height: number };

export const MAX_SIDE = 255;
export const LAST_CELL = MAX_SIDE * MAX_SIDE - 1;

export function columnOf({ width }: Size, cell: Cell): number {
  return cell % width;
}

export function rowOf({ width }: Size, cell: Cell): number {
  return Math.floor(cell / width);
}

/** Visits the up to eight cells round one. It builds no list, since a flood calls it for every cell. */
export function eachNeighbour(size: Size, cell: Cell, visit: (neighbour: Cell) => void): void {
  const column = columnOf(size, cell);
  const row = rowOf(size, cell);
  const right = Math.min(column + 1, size.width - 1);
  const bottom = Math.min(row + 1, size.height - 1);
  for (let y = Math.max(row - 1, 0); y <= bottom; y++) {
    for (let x = Math.max(column - 1, 0); x <= right; x++) {
      if (x !== column || y !== row) visit(y * size.width + x);
    }
  }
}

export function neighbours(size: Size, cell: Cell): Cell[] {
  const found: Cell[] = [];
  eachNeighbour(size, cell, (neighbour) => found.push(neighbour));
  return found;
}
