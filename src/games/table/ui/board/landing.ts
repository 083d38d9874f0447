// Where pieces come to rest, and where a cursor goes. Lengths are millimetres.
import type { Point } from '../../../../kits/hex/index.ts';
import { cellAt, cellCentre, gridAt, hasCell, onBoard, snap } from '../../rules/places.ts';
import type { Piece } from '../../rules/scene.ts';
import type { Board, Place, Tray } from '../../rules/table.ts';
import { unitOf } from './ground.ts';
import { extentOf, type Shown } from './looks.ts';
import { type Stack, type Stacks, trimSize } from './stacks.ts';

/** Between the pieces in a tray. */
const GAP = 2;

/** Where a piece rests if it is dropped here: where the board draws it to, or else on a stack that it nearly covers. */
export function restingPoint(
  board: Board,
  stacks: Stacks,
  point: Point,
  carried: ReadonlySet<number>,
): Point {
  const [snapped, loose] = [snap(board, point), onBoard(board, point)];
  if (snapped.x !== loose.x || snapped.y !== loose.y) return snapped;
  const draws = ({ x, y, pieces }: Stack): boolean =>
    pieces.some(({ piece }) => !carried.has(piece.id)) &&
    Math.hypot(x - point.x, y - point.y) < 0.5 * trimSize(pieces.at(-1)!.look);
  const { x, y } = stacks.at(point, 0, draws) ?? loose;
  return { x, y };
}

/** A place for each piece when `lead` goes to a point. Those from its board keep their distance from it. */
export function placesAfter(board: Board, pieces: readonly Piece[], lead: Piece, to: Point): Place[] {
  return pieces.map((piece) => {
    const isApart =
      piece.board !== null && piece.board === lead.board && (piece.x !== lead.x || piece.y !== lead.y);
    const { x, y } = isApart ? snap(board, { x: to.x + piece.x - lead.x, y: to.y + piece.y - lead.y }) : to;
    return { board: board.id, x, y };
  });
}

/** The first free places in a tray, row by row. In a full tray, the rest are stacked in its middle. */
export function placesInTray(tray: Tray, lying: readonly Shown[], sizes: readonly Shown['look'][]): Place[] {
  const taken = lying.map(({ piece: { x, y }, look }) => ({ x, y, ...extentOf(look) }));
  return sizes.map((look) => {
    const { width, height } = extentOf(look);
    for (let y = GAP + height / 2; y + height / 2 <= tray.height; y += height + GAP) {
      const inRow = taken.filter((other) => 2 * Math.abs(other.y - y) < other.height + height);
      for (let x = GAP + width / 2; x + width / 2 <= tray.width; x += width + GAP) {
        if (inRow.some((other) => 2 * Math.abs(other.x - x) < other.width + width)) continue;
        taken.push({ x, y, width, height });
        return { board: tray.id, ...onBoard(tray, { x, y }) };
      }
    }
    return { board: tray.id, ...onBoard(tray, { x: tray.width / 2, y: tray.height / 2 }) };
  });
}

/** One cell on, by column or row, or half a counter where there are no cells. */
export function stepFrom(board: Board, from: Point, by: Point): Point {
  const grid = gridAt(board, from);
  const here = grid && cellAt(grid, from);
  const next = here && { x: here.x + by.x, y: here.y + by.y };
  if (next && hasCell(board, grid, next)) return onBoard(board, cellCentre(grid, next));
  const step = board.type === 'track' || grid ? unitOf(board) : unitOf(board) / 2;
  const to = onBoard(board, { x: from.x + by.x * step, y: from.y + by.y * step });
  return board.type === 'plain' && !grid ? to : snap(board, to);
}
