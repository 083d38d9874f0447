import { type Content, EMPTY, isContent } from './bubbles.ts';

export const FIELD = { width: 720, height: 1080 } as const;
export const DIAMETER = 60;
export const RADIUS = DIAMETER / 2;
/** The game-over line runs under this many rows. */
export const SAFE_ROWS = 12;
/** Two shots that land in one tick can both pass the line. */
const ROWS = SAFE_ROWS + 2;

export const PATTERNS = ['rectangular', 'staggered'] as const;
export type Pattern = (typeof PATTERNS)[number];

/** row × columns + column, so that a lower number is higher up, and then further left. */
export type Cell = number;

/** Where the cells are. In a staggered grid every second row is set in by half a cell, and is one shorter. */
export class Grid {
  readonly pattern: Pattern;
  readonly columns: number;
  /** From one row's middle to the next. */
  readonly pitch: number;
  /** The walls. They move in for a narrow level. */
  readonly left: number;
  readonly right: number;
  readonly line: number;
  /** Those that exist, in order. */
  readonly cells: readonly Cell[];
  readonly #neighbours: (readonly Cell[])[] = [];

  constructor(pattern: Pattern, columns: number) {
    this.pattern = pattern;
    this.columns = columns;
    this.pitch = pattern === 'staggered' ? 52 : DIAMETER;
    this.left = (FIELD.width - columns * DIAMETER) / 2;
    this.right = FIELD.width - this.left;
    this.line = (SAFE_ROWS - 1) * this.pitch + DIAMETER;
    this.cells = Array.from({ length: ROWS * columns }, (_, cell) => cell).filter(
      (cell) => cell % columns < this.lengthOf(this.rowOf(cell)),
    );
    for (const cell of this.cells) {
      const touches = (other: Cell): boolean =>
        other !== cell && this.squaredDistance(other, this.x(cell), this.y(cell)) < 61 * 61;
      this.#neighbours[cell] = this.cells.filter(touches);
    }
  }

  rowOf(cell: Cell): number {
    return Math.floor(cell / this.columns);
  }

  lengthOf(row: number): number {
    return this.pattern === 'staggered' && row % 2 === 1 ? this.columns - 1 : this.columns;
  }

  x(cell: Cell): number {
    const inset = (this.columns - this.lengthOf(this.rowOf(cell))) * RADIUS;
    return this.left + inset + RADIUS + (cell % this.columns) * DIAMETER;
  }

  y(cell: Cell): number {
    return RADIUS + this.rowOf(cell) * this.pitch;
  }

  squaredDistance(cell: Cell, x: number, y: number): number {
    const dx = this.x(cell) - x;
    const dy = this.y(cell) - y;
    return dx * dx + dy * dy;
  }

  /** In order. */
  neighbours(cell: Cell): readonly Cell[] {
    return this.#neighbours[cell]!;
  }

  /** One content for each cell number, from rows of text or from a scene's `cells` as a single row. */
  read(rows: readonly string[]): Content[] {
    const text = rows
      .map((row) => row.padEnd(this.columns, EMPTY))
      .join('')
      .padEnd(ROWS * this.columns, EMPTY);
    return text.split('').filter(isContent);
  }

  /** The bubbles that have no path to the top row. */
  floating(contents: readonly Content[]): Cell[] {
    const held = new Uint8Array(contents.length);
    const queue: Cell[] = [];
    const hold = (cell: Cell): void => {
      if (held[cell] === 1 || contents[cell] === EMPTY) return;
      held[cell] = 1;
      queue.push(cell);
    };
    for (let cell = 0; cell < this.columns; cell++) hold(cell);
    for (const cell of queue) for (const neighbour of this.neighbours(cell)) hold(neighbour);
    return this.cells.filter((cell) => held[cell] === 0 && contents[cell] !== EMPTY);
  }

  /** Whether a bubble could settle here: it is empty, and in the top row or beside a bubble. */
  isOpen(contents: readonly Content[], cell: Cell): boolean {
    return (
      contents[cell] === EMPTY &&
      (cell < this.columns || this.neighbours(cell).some((other) => contents[other] !== EMPTY))
    );
  }

  /** The open cell nearest to a point. Ties go up, then left. */
  nearestOpen(contents: readonly Content[], x: number, y: number): Cell | undefined {
    let nearest: Cell | undefined;
    let least = Infinity;
    for (const cell of this.cells) {
      const distance = this.squaredDistance(cell, x, y);
      if (distance >= least || !this.isOpen(contents, cell)) continue;
      nearest = cell;
      least = distance;
    }
    return nearest;
  }
}

const grids = new Map<string, Grid>();

export function gridOf({ grid, rows }: { readonly grid: Pattern; readonly rows: readonly string[] }): Grid {
  const key = `${grid} ${rows[0]!.length}`;
  if (!grids.has(key)) grids.set(key, new Grid(grid, rows[0]!.length));
  return grids.get(key)!;
}
