import { distanceTo, reachAlong, type Shape } from './shapes.ts';

const CELL = 4;
/** From the middle of a cell to its corner, with room for rounding. */
const CORNER = CELL * 0.71;
/** A longer move is rare, and measuring further would slow the making of a field. */
const FARTHEST = 16;

/** How far a ball can surely go from each place, in any direction. Most of its moves then need no sweep at all. */
export class Clearance {
  readonly #columns: number;
  readonly #cells: Uint8Array;

  /** Walls stand at x = 0, x = `width` and y = 0. */
  constructor(shapes: readonly Shape[], width: number, height: number, radius: number) {
    const [columns, rows] = [Math.ceil(width / CELL), Math.ceil(height / CELL)];
    const cells = new Uint8Array(columns * rows);
    const edge = Math.ceil((radius + FARTHEST) / CELL) + 1;
    for (let row = edge; row < rows; row++)
      cells.fill(FARTHEST, row * columns + edge, (row + 1) * columns - edge);

    for (const shape of shapes) {
      const span = (dx: number, dy: number): number => (reachAlong(shape, dx, dy) + radius + FARTHEST) / CELL;
      const [left, right] = [
        Math.max(0, shape.x / CELL - span(-1, 0)) | 0,
        Math.min(columns, shape.x / CELL + span(1, 0)),
      ];
      const [top, bottom] = [
        Math.max(0, shape.y / CELL - span(0, -1)) | 0,
        Math.min(rows, shape.y / CELL + span(0, 1)),
      ];
      for (let row = top; row < bottom; row++) {
        for (let column = left; column < right; column++) {
          const gap = distanceTo(shape, (column + 0.5) * CELL, (row + 0.5) * CELL) - radius - CORNER;
          if (gap < cells[row * columns + column]!) cells[row * columns + column] = Math.max(0, gap);
        }
      }
    }
    this.#columns = columns | 0;
    this.#cells = cells;
  }

  /** For a ball that is between the walls. */
  at(x: number, y: number): number {
    const cell = ((y * (1 / CELL)) | 0) * this.#columns + ((x * (1 / CELL)) | 0);
    return cell < this.#cells.length ? this.#cells[cell]! : 0;
  }
}
