// Changes to a board, which the pieces on it follow.
import { sameJson } from '../../../../../core/json.ts';
import { clamp } from '../../../../../core/maths.ts';
import { type Hex, type Point, trueDistance } from '../../../../../kits/hex/index.ts';
import {
  boxesOf,
  cellAt,
  cellCentre,
  gridOf,
  hasCell,
  onBoard,
  sizeOf,
  snap,
} from '../../../rules/places.ts';
import type { Board, Grid, PlainBoard, Size, Table } from '../../../rules/table.ts';
import { blankTable, mended, patched, pieceCount, withItem, without } from './edits.ts';

/** Whether its first board is still a new table's, with nothing on it. */
export function isBare(table: Table): boolean {
  const first = table.boards[0]!;
  return (
    sameJson(first, blankTable().boards[0]) &&
    pieceCount(without(table, 'boards', [first.id])) === pieceCount(table)
  );
}

/** At 150 pixels to the inch, as print is often scanned, but neither tiny nor vast. */
export function sizeOfPicture({ width, height }: Size): Size {
  const longer = Math.max(width, height);
  const scale = clamp((25.4 * longer) / 150, 250, 1500) / longer;
  const length = (pixels: number): number => Math.max(1, Math.round(100 * scale * pixels) / 100);
  return { width: length(width), height: length(height) };
}

/** The bare board of a new table gives way to the first that the maker brings. */
export function withNewBoard(table: Table, board: Board): Table {
  const isBrought = board.type === 'map' || (board.type === 'plain' && board.picture !== undefined);
  return isBare(table) && isBrought
    ? { ...table, boards: table.boards.with(0, board) }
    : withItem(table, 'boards', board);
}

/**
 * Pieces keep their box on a track, their hex on a map, and otherwise their spot. `shift` takes a hex to the same
 * ground on another area of a map. A piece whose box or hex has gone is taken away.
 */
export function withBoard(table: Table, board: Board, shift: Hex = { x: 0, y: 0 }): Table {
  const old = table.boards.find(({ id }) => id === board.id);
  if (!old) return withItem(table, 'boards', board);
  return replaced(table, board, (point) => {
    if (old.type === 'track' && board.type === 'track') {
      const box =
        boxesOf(board)[Math.floor(point.y / old.boxSize) * old.columns + Math.floor(point.x / old.boxSize)];
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }
    const [from, to] = [gridOf(old), gridOf(board)];
    if (board.type !== 'map' || !from || !to) return point;
    const cell = cellAt(from, point);
    const there = { x: cell.x + shift.x, y: cell.y + shift.y };
    return hasCell(board, to, there) ? cellCentre(to, there) : undefined;
  });
}

/** `move` takes a point of the old board to the new one. A piece that was put between the cells is not snapped. */
function replaced(table: Table, board: Board, move: (point: Point) => Point | undefined): Table {
  const old = table.boards.find(({ id }) => id === board.id)!;
  return mended(withItem(table, 'boards', board), (piece) => {
    if (!('board' in piece.place) || piece.place.board !== board.id) return piece;
    const point = move(piece.place);
    const snaps =
      board.type === 'map' ||
      (board.type === 'plain' && trueDistance(snap(old, piece.place), piece.place) < 0.2);
    return point && { ...piece, place: { board: board.id, ...(snaps ? snap : onBoard)(board, point) } };
  });
}

/** Enlarges a board with all that is on it, as a copier would. */
export function withBoardScaled(table: Table, board: PlainBoard, factor: number): Table {
  const times = (length: number): number => Math.round(length * factor * 1000) / 1000;
  const point = <T extends Point>(at: T): T => ({ ...at, x: times(at.x), y: times(at.y) });
  const gridded = (grid: Grid): Grid => ({ ...point(grid), dx: times(grid.dx), dy: times(grid.dy) });
  const { width, height } = sizeOf(board);
  const scaled = patched(board, {
    width: times(width),
    height: times(height),
    grid: board.grid && gridded(board.grid),
    areas: board.areas.map((area) =>
      patched(area, {
        outline: area.outline.map(point),
        grid: typeof area.grid === 'object' ? gridded(area.grid) : area.grid,
      }),
    ),
    spots: board.spots.map((spot) => ({ ...point(spot), reach: Math.max(1, times(spot.reach)) })),
    captions: board.captions.map((caption) => ({
      ...point(caption),
      size: Math.max(1, times(caption.size)),
    })),
  });
  return replaced(table, scaled, point);
}
