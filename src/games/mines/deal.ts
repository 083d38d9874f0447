import { type Below, sample } from '../../core/random.ts';
import type { Level } from './level.ts';
import type { Cell, Size } from './rules/grid.ts';
import { keptClear, type Setup } from './rules/setup.ts';
import { layWithoutGuesses } from './solver/index.ts';

/** Draws from the list of free cells, so every layout is equally likely and a full board takes no longer. */
export function deal(level: Level, below: Below): Setup {
  const { width, height, mines, start, finish } = level;
  const first = level.first ?? below(width * height);
  const clear = new Set(keptClear(level, first, start));
  const free: Cell[] = [];
  for (let cell = 0; cell < width * height; cell++) {
    if (!clear.has(cell)) free.push(cell);
  }
  const laid =
    start === 'no-guess' ? layWithoutGuesses(level, first, free, below) : sample(free, mines, below);
  return { rows: rowsWith(level, laid), start, first, finish };
}

/** The covered board that waits for the first click. No cell of it is ever opened, so its mines can lie anywhere. */
export function standIn(level: Level): Setup {
  const mines = Array.from({ length: level.mines }, (_, cell) => cell);
  return { rows: rowsWith(level, mines), start: level.start, first: null, finish: level.finish };
}

function rowsWith({ width, height }: Size, mines: readonly Cell[]): string[] {
  const cells = '.'.repeat(width * height).split('');
  for (const cell of mines) cells[cell] = '*';
  return Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width).join(''));
}
