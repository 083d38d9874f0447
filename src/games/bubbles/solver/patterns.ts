// A generated level is an outline, filled with a weave of colours, and set with specials. All are symmetrical.
import type { Difficulty } from '../../../core/difficulty.ts';
import { type Below, oneOf, sample } from '../../../core/random.ts';
import { type Bubble, COLOURS, type Content, EMPTY, INDESTRUCTIBLE, Special } from '../rules/bubbles.ts';
import { type Cell, DIAMETER, FIELD, type Grid, gridOf, PATTERNS } from '../rules/grid.ts';
import { type Design, DESIGNED, SECONDS } from '../rules/design.ts';

const { rows: ROWS, columns: COLUMNS } = DESIGNED;

/** `out` is the distance from the middle, in cells, from 0 to 5.5. */
type Outline = (out: number, row: number, depth: number) => boolean;
/** The number of the band of colour that a cell lies in, before rounding down. */
type Weave = (out: number, row: number) => number;

const OUTLINES: Readonly<Record<string, Outline>> = {
  Pennant: (out, row, depth) => row < depth + 2 - (out * (depth + 1)) / 6,
  Arch: (out, row, depth) => row < depth - 2 + (out * out) / 9,
  Bowl: (out, row, depth) => row < depth + 1 - (out * out) / 8,
  Garland: (out, row, depth) => row < depth + 1 - Math.abs(out - 3),
  Icicles: (out, row, depth) => row < (Math.abs(out - 2.5) < 1.2 ? depth - 2 : depth + 1),
  Lantern: (out, row, depth) => row <= depth + 1 && out < 5.6 - Math.abs(row - depth / 2),
  Window: (out, row, depth) => row <= depth && out + Math.abs(row - depth / 2) > 2,
};

const WEAVES: Readonly<Record<string, Weave>> = {
  Feathered: (out, row) => (out + row / 2) / 1.5,
  Sunlit: (out, row) => (out - row / 2 + 6) / 1.5,
  Rippling: (out, row) => Math.sqrt(out * out + row * row) / 1.3,
  Quilted: (out, row) => Math.floor((out + 1) / 2) + 2 * Math.floor(row / 2),
  Jewelled: (out, row) => (out + Math.abs(row - 3)) / 1.5,
  Woven: (out, row) => Math.floor((out + 1.5) / 3) * 2 + row,
};

type Recipe = {
  readonly depth: number;
  readonly colours: number;
  /** One of each list is set on both sides. */
  readonly extras: readonly (readonly Bubble[])[];
};

const { bomb, lightning, star, mystery, bin } = Special;
const RECIPES: Readonly<Record<Difficulty, Recipe>> = {
  easy: { depth: 4, colours: 3, extras: [[bomb, star, mystery]] },
  medium: {
    depth: 6,
    colours: 4,
    extras: [
      [bomb, star, mystery],
      [bomb, bin],
    ],
  },
  hard: { depth: 7, colours: 5, extras: [[bomb, lightning, mystery], [bin], [bin, INDESTRUCTIBLE]] },
};

/** It is not yet known to be winnable, nor what time suits it. */
export function drawDesign(difficulty: Difficulty, below: Below): Design {
  const { depth, colours, extras } = RECIPES[difficulty];
  const [noun, outline] = oneOf(Object.entries(OUTLINES), below);
  const [adjective, weave] = oneOf(Object.entries(WEAVES), below);
  const palette = sample(COLOURS.slice(0, Math.max(4, colours)), colours, below);
  const grid = gridOf({ grid: oneOf(PATTERNS, below), rows: [EMPTY.repeat(COLUMNS)] });

  const contents = grid.read([]);
  for (const cell of grid.cells) {
    const [out, row] = [outOf(grid, cell), grid.rowOf(cell)];
    if (row < ROWS && outline(out, row, depth))
      contents[cell] = palette[Math.floor(weave(out, row)) % colours]!;
  }
  for (const cell of grid.floating(contents)) contents[cell] = EMPTY;

  // Near the top, a special could end the game at a stroke, or wall a bubble in.
  const places = grid.cells.filter(
    (cell) => contents[cell] !== EMPTY && grid.rowOf(cell) >= 2 && grid.x(cell) <= FIELD.width / 2,
  );
  sample(places, extras.length, below).forEach((cell, index) => {
    contents[cell] = contents[mirrorOf(grid, cell)] = oneOf(extras[index]!, below);
  });
  const name = `${adjective} ${noun}`;
  return { name, grid: grid.pattern, cannons: 1, seconds: SECONDS.usual, rows: rowsOf(grid, contents) };
}

function outOf(grid: Grid, cell: Cell): number {
  return Math.abs(grid.x(cell) - FIELD.width / 2) / DIAMETER;
}

function mirrorOf(grid: Grid, cell: Cell): Cell {
  const row = grid.rowOf(cell);
  return row * COLUMNS + grid.lengthOf(row) - 1 - (cell % COLUMNS);
}

function rowsOf(grid: Grid, contents: readonly Content[]): string[] {
  return Array.from({ length: ROWS }, (_, row) =>
    contents.slice(row * COLUMNS, row * COLUMNS + grid.lengthOf(row)).join(''),
  );
}
