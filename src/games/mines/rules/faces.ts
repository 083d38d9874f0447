import { type Cell, rowOf, type Size } from './grid.ts';
import { Face } from './scene.ts';

/**
 * The face of every cell. A scene is taken before each move, so the rows are kept as strings, which need no
 * copying, and only rows that changed are built again. A move on the largest board costs a row, not the board.
 */
export class Faces {
  readonly #size: Size;
  readonly #cells: string[];
  readonly #rows: (string | undefined)[];

  constructor(size: Size) {
    this.#size = size;
    this.#cells = Face.covered.repeat(size.width * size.height).split('');
    this.#rows = Array.from({ length: size.height }, () => Face.covered.repeat(size.width));
  }

  at(cell: Cell): string {
    return this.#cells[cell]!;
  }

  set(cell: Cell, face: string): void {
    this.#cells[cell] = face;
    this.#rows[rowOf(this.#size, cell)] = undefined;
  }

  rows(): string[] {
    const { width } = this.#size;
    return this.#rows.map(
      (text, row) => text ?? (this.#rows[row] = this.#cells.slice(row * width, (row + 1) * width).join('')),
    );
  }
}
