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

/** What sets one grid apart from another. */
type Shape = {
  readonly pattern: Pattern;
  readonly columns: number;
  /** By how many rows the ceiling has come down. The cells come down with it, and keep their numbers. */
  readonly lowered: number;
  /** Whether the top row is one of those that are set in, as it is after every second new row. */
  readonly startsShort: boolean;
  readonly hasSaw: boolean;
};

/** Where the cells are. In a staggered grid every second row is set in by half a cell, and is one shorter. */
export class Grid {
  readonly pattern: Pattern;
  readonly columns: number;
  /** From one row's middle to the next. */
  readonly pitch: number;
  /** The walls. They move in for a narrow level. */
  readonly left: number;
  readonly right: number;
  /** The ceiling. */
  readonly top: number;
  readonly line: number;
  /** How many rows fit between the two. */
  readonly safeRows: number;
  readonly hasSaw: boolean;
  /** Those that exist, in order. */
  readonly cells: readonly Cell[];
  readonly #shortRows: number;
  readonly #neighbours: readonly (readonly Cell[])[];
  /** Looked up rather than worked out, since every tick of every shot asks. */
  readonly #xs: Int16Array;
  readonly #ys: Int16Array;

  constructor({ pattern, columns, lowered, startsShort, hasSaw }: Shape) {
    this.pattern = pattern;
    this.columns = columns;
    this.pitch = pattern === 'staggered' ? 52 : DIAMETER;
    this.left = (FIELD.width - columns * DIAMETER) / 2;
    this.right = FIELD.width - this.left;
    this.top = lowered * this.pitch;
    this.safeRows = SAFE_ROWS - lowered;
    this.hasSaw = hasSaw;
    this.#shortRows = startsShort ? 0 : 1;
    this.line = (SAFE_ROWS - 1) * this.pitch + DIAMETER;
    const numbers = Array.from({ length: ROWS * columns }, (_, cell) => cell);
    this.cells = numbers.filter((cell) => cell % columns < this.lengthOf(this.rowOf(cell)));
    this.#xs = Int16Array.from(numbers, (cell) => {
      const inset = (columns - this.lengthOf(this.rowOf(cell))) * RADIUS;
      return this.left + inset + RADIUS + (cell % columns) * DIAMETER;
    });
    this.#ys = Int16Array.from(numbers, (cell) => this.top + RADIUS + this.rowOf(cell) * this.pitch);
    this.#neighbours = numbers.map((cell) =>
      this.within(DIAMETER + 1, this.x(cell), this.y(cell)).filter((other) => other !== cell),
    );
  }

  rowOf(cell: Cell): number {
    return Math.floor(cell / this.columns);
  }

  lengthOf(row: number): number {
    return this.pattern === 'staggered' && row % 2 === this.#shortRows ? this.columns - 1 : this.columns;
  }

  x(cell: Cell): number {
    return this.#xs[cell]!;
  }

  y(cell: Cell): number {
    return this.#ys[cell]!;
  }

  squaredDistance(cell: Cell, x: number, y: number): number {
    const dx = this.x(cell) - x;
    const dy = this.y(cell) - y;
    return dx * dx + dy * dy;
  }

  /** The cells whose middles are no further than `reach` from a point, in order. */
  within(reach: number, x: number, y: number): Cell[] {
    const cells: Cell[] = [];
    const lastRow = Math.min(ROWS - 1, Math.floor((y - this.top + reach - RADIUS) / this.pitch));
    for (
      let row = Math.max(0, Math.ceil((y - this.top - reach - RADIUS) / this.pitch));
      row <= lastRow;
      row++
    ) {
      const start = row * this.columns;
      const along = x - this.x(start);
      const last = Math.min(this.lengthOf(row) - 1, Math.floor((along + reach) / DIAMETER));
      for (let column = Math.max(0, Math.ceil((along - reach) / DIAMETER)); column <= last; column++)
        if (this.squaredDistance(start + column, x, y) <= reach * reach) cells.push(start + column);
    }
    return cells;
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
    const loose = contents.slice();
    for (let cell = 0; cell < this.columns; cell++) if (loose[cell] !== EMPTY) this.#rubOut(loose, cell);
    const cells: Cell[] = [];
    for (let cell = this.columns; cell < loose.length; cell++) if (loose[cell] !== EMPTY) cells.push(cell);
    return cells;
  }

  /** Empties a cell, and all that hang together with it. */
  #rubOut(contents: Content[], cell: Cell): void {
    contents[cell] = EMPTY;
    for (const other of this.neighbours(cell)) if (contents[other] !== EMPTY) this.#rubOut(contents, other);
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
    return (
      this.#nearestOf(this.within(DIAMETER, x, y), contents, x, y) ??
      this.#nearestOf(this.cells, contents, x, y)
    );
  }

  #nearestOf(cells: readonly Cell[], contents: readonly Content[], x: number, y: number): Cell | undefined {
    let nearest: Cell | undefined;
    let least = Infinity;
    for (const cell of cells) {
      const distance = this.squaredDistance(cell, x, y);
      if (distance >= least || !this.isOpen(contents, cell)) continue;
      nearest = cell;
      least = distance;
    }
    return nearest;
  }
}

const grids = new Map<string, Grid>();

type Outline = {
  readonly grid: Pattern;
  readonly rows: readonly string[];
  readonly chainsaw?: false | 'blunt';
  readonly mode?: string;
};

/** A design's grid after so many `descents`, which a scene or a burst gives. */
export function gridOf({ grid: pattern, rows, chainsaw, mode }: Outline, descents = 0): Grid {
  const [columns, hasSaw] = [rows[0]!.length, chainsaw !== false];
  const [lowered, startsShort] = mode ? [0, descents % 2 === 1] : [descents, false];
  const key = `${pattern} ${columns} ${lowered} ${startsShort} ${hasSaw}`;
  if (!grids.has(key)) grids.set(key, new Grid({ pattern, columns, lowered, startsShort, hasSaw }));
  return grids.get(key)!;
}
