import { type Cell, LAST_CELL, type Size } from '../../rules/grid.ts';
import { MINE } from '../../rules/minefield.ts';
import type { Budget } from './budget.ts';
import { chanceThat, type Count } from './count.ts';
import { type Position, UNKNOWN } from './position.ts';

type Step = { readonly across: number; readonly down: number };

/** The `mines` can swap with the `safe` cells unseen, if the `walls` that would see it are all mines. */
type Shape = {
  readonly mines: readonly Step[];
  readonly safe: readonly Step[];
  readonly walls: readonly Step[];
};

/** The first mine of each drawing is the origin of its steps. */
const SHAPES = [
  ['#..#', '#*o#', '#..#'],
  ['###', '.*.', '.o.', '###'],
  ['#..#', '.*o.', '.o*.', '#..#'],
].map((rows): Shape => {
  const steps = (face: string): Step[] =>
    rows.flatMap((row, y) =>
      row.split('').flatMap((one, x) => (one === face ? [{ across: x - 1, down: y - 1 }] : [])),
    );
  return { mines: steps('*'), safe: steps('o'), walls: steps('#') };
});

const OFF_THE_BOARD = -1;
/** With more walls missing than this, a 50/50 is too unlikely to matter. */
const MOST_MISSING = 2;

/** The sides of a cell, numbered in reading order, on which it can have a twin. */
export const TWIN_SIDES = [1, 3, 4, 6];
export const BELOW = 6;
/** By such a side: the three sides that face away from it, which see the cell but not its twin. */
export const WALLS = [[], [5, 6, 7], [], [2, 4, 7], [0, 3, 5], [], [0, 1, 2]];
const WALL_BITS = WALLS.map((sides) => sides.reduce((bits, side) => bits | (1 << side), 0));

/** The spare cell past the board's end counts as a mine, since an edge is as good a wall. */
const isWall = new Uint8Array(LAST_CELL + 2);

/** Whether some mines can swap with their neighbours unseen. It is a quick way to rule out most boards. */
export function hasFiftyFifty({ near, cells }: Position, mines: readonly Cell[]): boolean {
  isWall.fill(0, 0, cells)[cells] = 1;
  for (const cell of mines) isWall[cell] = 1;
  for (const cell of mines) {
    const walls = wallsRound(near, cell);
    for (let turn = 0; turn < TWIN_SIDES.length; turn++) {
      const side = TWIN_SIDES[turn]!;
      if ((walls & (WALL_BITS[side]! | (1 << side))) !== WALL_BITS[side]) continue;
      if ((~wallsRound(near, near[cell * 8 + side]!) & WALL_BITS[7 - side]!) === 0) return true;
    }
    if (startsSquare(near, cell, walls, 3, 5) || startsSquare(near, cell, walls, 4, 7)) return true;
  }
  return false;
}

/** Whether a mine is at the top of the square in SHAPES, with the other mine on the side `slant`. */
function startsSquare(near: Int32Array, cell: Cell, walls: number, beside: number, slant: number): boolean {
  const shape = (1 << slant) | (1 << (7 - slant));
  if ((walls & (shape | (1 << beside) | (1 << BELOW))) !== shape) return false;
  // Each of the four cells has one neighbour that sees it alone: the one that faces away from the square.
  const outer = (inner: number, side: number): boolean =>
    isWall[near[near[cell * 8 + inner]! * 8 + side]!] === 1;
  return outer(slant, slant) && outer(beside, slant - 5) && outer(BELOW, 12 - slant);
}

function wallsRound(near: Int32Array, cell: Cell): number {
  let walls = 0;
  for (let side = 0; side < 8; side++) walls |= isWall[near[cell * 8 + side]!]! << side;
  return walls;
}

/**
 * For each cell that may turn out to be part of a 50/50, the chance that it is, and is a mine. So much of its risk
 * has to be taken sooner or later anyway.
 */
export function unavoidableRisks(position: Position, count: Count, budget: Budget): Map<Cell, number> {
  const { width, states } = position;
  const risks = new Map<Cell, number>();
  const origins = new Set<Cell>();
  for (const { cells } of count.groups) {
    for (const cell of cells)
      origins
        .add(cell)
        .add(cell - 1)
        .add(cell - width)
        .add(cell - width - 1);
  }

  for (const origin of origins) {
    if (states[origin] !== UNKNOWN) continue;
    const column = origin % width;
    const at = (step: Step): Cell => cellAt(position, column, (origin - column) / width, step);
    for (const shape of SHAPES) {
      const missing: Cell[] = [];
      for (const step of shape.walls) {
        const wall = at(step);
        if (wall !== OFF_THE_BOARD && states[wall] !== MINE) missing.push(wall);
      }
      if (missing.length > MOST_MISSING) continue;
      const mines = shape.mines.map(at);
      const safe = shape.safe.map(at);
      if (![...mines, ...safe, ...missing].every((cell) => states[cell] === UNKNOWN)) continue;
      const risk = chanceThat(position, count, { safe, mines: [...mines, ...missing] }, budget) ?? 0;
      if (risk > 0) for (const cell of [...mines, ...safe]) risks.set(cell, (risks.get(cell) ?? 0) + risk);
    }
  }
  return risks;
}

function cellAt({ width, height }: Size, column: number, row: number, { across, down }: Step): Cell {
  const x = column + across;
  const y = row + down;
  return x < 0 || y < 0 || x >= width || y >= height ? OFF_THE_BOARD : y * width + x;
}
