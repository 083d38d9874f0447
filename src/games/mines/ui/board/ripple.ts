import { type Cell, columnOf, rowOf } from '../../rules/grid.ts';
import { faceAt, isOver, type Scene } from '../../rules/scene.ts';

/** How long one cell takes to change. */
const CHANGE_MS = 150;
const MS_PER_CELL = 22;
/** However far a flood runs, it never keeps the player waiting to read it. */
const LONGEST_SPREAD_MS = 260;
const ENDING_SPREAD_MS = 600;

/** When each cell shows its new face: a change spreads outwards from the move that made it. */
export class Ripple {
  readonly #startsAt: Float64Array;
  readonly #was: string[];

  constructor(cells: number) {
    this.#startsAt = new Float64Array(cells).fill(-Infinity);
    this.#was = ' '.repeat(cells).split('');
  }

  /** `reach` is the farthest distance, in cells, that can be seen. */
  spread(before: Scene, after: Scene, cells: readonly Cell[], from: Cell, reach: number, now: number): void {
    const ending = isOver(after.status);
    const pace = Math.min(
      MS_PER_CELL * (ending ? 2 : 1),
      (ending ? ENDING_SPREAD_MS : LONGEST_SPREAD_MS) / reach,
    );
    const [x, y] = [columnOf(after, from), rowOf(after, from)];
    for (const cell of cells) {
      const [across, down] = [columnOf(after, cell) - x, rowOf(after, cell) - y];
      const distance = Math.min(Math.sqrt(across * across + down * down), reach);
      // The cell under the finger is well on its way in the very first frame.
      this.#startsAt[cell] = now + distance * pace - CHANGE_MS / 3;
      this.#was[cell] = faceAt(before, cell);
    }
  }

  skip(cells: readonly Cell[]): void {
    for (const cell of cells) this.#startsAt[cell] = -Infinity;
  }

  /** Below 0 the cell still shows the face that it had. From 1 it has finished changing. */
  progress(cell: Cell, now: number): number {
    return (now - this.#startsAt[cell]!) / CHANGE_MS;
  }

  was(cell: Cell): string {
    return this.#was[cell]!;
  }
}
