import { clamp } from '../../../../core/maths.ts';
import type { Room } from '../../../../ui/contract.ts';
import { type Cell, columnOf, rowOf, type Size } from '../../rules/grid.ts';
import type { BoardView } from '../board/board-view.ts';
import type { WithCoach } from '../coach/load.ts';
import { surroundings } from '../words.ts';
import type { Controller } from './controller.ts';

/** Columns and rows to move by. */
const MOVES = new Map<string, readonly [number, number]>([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
  ['Home', [-Infinity, 0]],
  ['End', [Infinity, 0]],
  ['PageUp', [0, -10]],
  ['PageDown', [0, 10]],
  ['Ctrl+Home', [-Infinity, -Infinity]],
  ['Ctrl+End', [Infinity, Infinity]],
]);

export function watchKeys(
  board: BoardView,
  controller: Controller,
  room: Room,
  withCoach: WithCoach | undefined,
  signal: AbortSignal,
): void {
  const { grid } = board;
  const actions = new Map<string, (cell: Cell) => void>([
    [' ', (cell) => controller.use('open', cell)],
    ['enter', (cell) => controller.use('open', cell)],
    ['f', (cell) => controller.flag(cell)],
    ['c', (cell) => controller.chord(cell)],
    ['a', (cell) => room.announce(surroundings(board.shown, cell, board.grid.noteOn))],
    // These cost the game its record.
    ['h', () => room.shortcuts() && void withCoach?.((coach) => coach.hint())],
    ['o', () => room.shortcuts() && void withCoach?.((coach) => coach.toggleOdds())],
  ]);
  const zooms = new Map<string, Parameters<BoardView['zoom']>[0]>([
    ['+', 'in'],
    ['=', 'in'],
    ['-', 'out'],
    ['0', 'whole'],
  ]);

  function keyDown(event: KeyboardEvent): void {
    if (event.altKey || event.metaKey) return;
    const key = event.ctrlKey ? `Ctrl+${event.key}` : event.key;
    const move = MOVES.get(key);
    const zoom = zooms.get(key);
    const action = actions.get(key.toLowerCase());
    if (!move && !zoom && !action) return;
    event.preventDefault();

    if (move) grid.moveCursor(moved(board.scene, board.cursorInSight(), move), true);
    if (zoom) board.zoom(zoom);
    if (!event.repeat) action?.(grid.cursor);
    board.reveal(grid.cursor);
  }

  /** A screen reader moves the focus by itself. */
  function focusIn({ target }: FocusEvent): void {
    const cell = grid.cellOf(target);
    if (cell === undefined || cell === grid.cursor) return;
    grid.moveCursor(cell, false);
    board.reveal(cell);
  }

  grid.element.addEventListener('keydown', keyDown, { signal });
  grid.element.addEventListener('focusin', focusIn, { signal });
}

function moved(size: Size, cell: Cell, [columns, rows]: readonly [number, number]): Cell {
  const column = clamp(columnOf(size, cell) + columns, 0, size.width - 1);
  const row = clamp(rowOf(size, cell) + rows, 0, size.height - 1);
  return row * size.width + column;
}
