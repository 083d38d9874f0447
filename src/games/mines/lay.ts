import { type Below, sample } from '../../core/random.ts';
import type { Level } from './level.ts';
import type { Cell } from './rules/grid.ts';
import { rowsWith } from './rules/minefield.ts';
import { keptClear, type Setup } from './rules/setup.ts';

/** Chooses the mines among the `free` cells. */
type Chooser = (level: Level, first: Cell, free: readonly Cell[], below: Below) => Cell[];

/** Draws from the list of free cells, so every layout is equally likely and a full board takes no longer. */
const atRandom: Chooser = ({ mines }, _first, free, below) => sample(free, mines, below);

export function layMines(level: Level, below: Below, choose: Chooser = atRandom): Setup {
  const { width, height, start, finish } = level;
  const first = level.first ?? below(width * height);
  const isClear = new Uint8Array(width * height);
  for (const cell of keptClear(level, first, start)) isClear[cell] = 1;
  const free: Cell[] = [];
  for (let cell = 0; cell < width * height; cell++) {
    if (!isClear[cell]) free.push(cell);
  }
  return { rows: rowsWith(level, choose(level, first, free, below)), start, first, finish };
}

/** The covered board that waits for the first click. No cell of it is ever opened, so its mines can lie anywhere. */
export function standIn(level: Level): Setup {
  const mines = Array.from({ length: level.mines }, (_, cell) => cell);
  return { rows: rowsWith(level, mines), start: level.start, first: null, finish: level.finish };
}
