// What the binary replay formats have in common.
import { BadInput, phraseOf } from '../../../../core/bad-input.ts';
import { phrase } from '../../../../core/language.ts';
import type { Cell, Size } from '../../rules/grid.ts';
import { rowsWith } from '../../rules/minefield.ts';
import { importedBoard, type Setup } from '../../rules/setup.ts';
import type { ByteReader } from './byte-reader.ts';
import type { MouseGame } from './mouse-game.ts';
import type { Code, MouseEvent } from './mouse.ts';

/** A game that has been played through, and what its file says of it. */
export type BinaryReplay = {
  readonly game: MouseGame;
  readonly assisted: boolean;
  readonly playedAt: number | undefined;
  /** The time on the program's own clock. */
  readonly ms: number;
  readonly bbbv?: number;
  readonly won?: boolean;
};

/** RMV and EVF number their mouse events alike, from 1. */
export const NUMBERED_CODES: readonly Code[] = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'];

/** They number their modes alike too. In modes 1 and 2 the player knew the board, or could take a loss back. */
export function isAssistedMode(mode: number): boolean {
  if (mode >= 11 && mode <= 16)
    throw new BadInput(phrase('the game was played in a recursive mode, which changes the rules'));
  return mode === 1 || mode === 2;
}

function checkSides(file: ByteReader, { width, height }: Size): void {
  if (width < 1 || height < 1 || width > 255 || height > 255)
    throw file.damaged(phrase('a board cannot be {width}×{height}', { width, height }));
}

/** A list of cells, two bytes to each. */
export function readCells(
  file: ByteReader,
  size: Size,
  count: number,
  { countsFrom, rowFirst = false }: { countsFrom: number; rowFirst?: boolean },
): Set<Cell> {
  checkSides(file, size);
  const cells = new Set<Cell>();
  while (cells.size < count) {
    const [first, second] = [file.unsigned(1) - countsFrom, file.unsigned(1) - countsFrom];
    const [column, row] = rowFirst ? [second, first] : [first, second];
    if (column < 0 || row < 0 || column >= size.width || row >= size.height)
      throw file.damaged(
        phrase('one of its {part, select, flags {flags} other {mines}} is off the {width}×{height} board', {
          part: file.part,
          width: size.width,
          height: size.height,
        }),
      );
    const cell = row * size.width + column;
    if (cells.has(cell))
      throw file.damaged(
        phrase('one of its {part, select, flags {flags} other {mines}} is listed twice', { part: file.part }),
      );
    cells.add(cell);
  }
  return cells;
}

/** The width, the height, the number of mines, and the column and row of each. */
export function readBoard(file: ByteReader, countsFrom: number): Setup {
  file.part = 'mines';
  const size = { width: file.unsigned(1), height: file.unsigned(1) };
  return importedBoard(rowsWith(size, readCells(file, size, file.unsigned(2), { countsFrom })));
}

export function playEvent(file: ByteReader, game: MouseGame, event: MouseEvent): void {
  try {
    game.take(event);
  } catch (error) {
    throw error instanceof BadInput ? file.damaged(phraseOf(error)) : error;
  }
}
