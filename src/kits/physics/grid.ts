import { distanceTo, reachAlong, type Shape } from './shapes.ts';

const CELL = 20;
const NONE: readonly number[] = [];

/** Finds the few shapes that may be near a point. */
export class Grid {
  readonly #left: number;
  readonly #top: number;
  readonly #columns: number;
  readonly #cells: (number[] | undefined)[];

  /** `members` are the indices of the shapes to hold. */
  constructor(shapes: readonly Shape[], members: readonly number[], reach: number) {
    const boxes = members.map((index) => {
      const shape = shapes[index]!;
      const edge = (dx: number, dy: number): number =>
        Math.floor(
          (shape.x * Math.abs(dx) +
            shape.y * Math.abs(dy) +
            (dx + dy) * (reachAlong(shape, dx, dy) + reach)) /
            CELL,
        );
      return { index, left: edge(-1, 0), right: edge(1, 0), top: edge(0, -1), bottom: edge(0, 1) };
    });
    this.#left = Math.min(0, ...boxes.map(({ left }) => left)) | 0;
    this.#top = Math.min(0, ...boxes.map(({ top }) => top)) | 0;
    this.#columns = (Math.max(0, ...boxes.map(({ right }) => right)) + 1 - this.#left) | 0;
    const rows = Math.max(0, ...boxes.map(({ bottom }) => bottom)) + 1 - this.#top;
    this.#cells = Array.from({ length: this.#columns * rows });

    for (const { index, left, right, top, bottom } of boxes) {
      for (let row = top; row <= bottom; row++) {
        for (let column = left; column <= right; column++) {
          if (distanceTo(shapes[index]!, (column + 0.5) * CELL, (row + 0.5) * CELL) > reach + CELL * 0.71)
            continue;
          (this.#cells[(row - this.#top) * this.#columns + column - this.#left] ??= []).push(index);
        }
      }
    }
  }

  /** All that are within reach of the point, and perhaps a few more, in their order. */
  near(x: number, y: number): readonly number[] {
    const column = Math.floor(x * (1 / CELL)) - this.#left;
    const cell = (Math.floor(y * (1 / CELL)) - this.#top) * this.#columns + column;
    if (column < 0 || column >= this.#columns || cell < 0 || cell >= this.#cells.length) return NONE;
    return this.#cells[cell] ?? NONE;
  }
}
