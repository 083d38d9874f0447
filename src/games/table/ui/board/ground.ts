// How a board lies on the camera's plane, and how one that is not a map is painted.
import type { Rect } from '../../../../kits/hex/index.ts';
import { CanvasPen } from '../../../../maps/drawing/canvas-pen.ts';
import { grown } from '../../../../maps/drawing/packed-sheet.ts';
import { lookupOf } from '../../../../maps/frozen/lookup.ts';
import { spritesAt } from '../../../../maps/ui/scratch.ts';
import type { Pen } from '../../../../ui/canvas/pen.ts';
import { framingOf } from '../../../../ui/canvas/sprite.ts';
import { drawBoard } from '../../drawing/draw-board.ts';
import { planeOf, sizeOf } from '../../rules/places.ts';
import type { Board, MapBoard } from '../../rules/table.ts';
import type { Images } from './images.ts';

/** About a counter's size, for a board whose grid says nothing of that. */
const USUAL_UNIT = 20;
const [LEAST_UNIT, MOST_UNIT] = [8, 80];

/** The camera's unit in millimetres: about one cell. */
export function unitOf(board: Board): number {
  if (board.type === 'map') return board.hexSize;
  if (board.type === 'track') return board.boxSize;
  const size = board.type === 'plain' && board.grid ? Math.max(board.grid.dx, board.grid.dy) : 0;
  return size >= LEAST_UNIT && size <= MOST_UNIT ? size : USUAL_UNIT;
}

/** All that the camera can show of a board, in millimetres from the board's corner. */
export function paperOf(board: Board): Rect {
  if (board.type !== 'map') return grown({ x: 0, y: 0, ...sizeOf(board) }, 0.1 * unitOf(board));
  const [{ paper }, plane, { hexSize }] = [lookupOf(board.map), planeOf(board), board];
  const [x, y] = [(paper.x - plane.x) * hexSize, (paper.y - plane.y) * hexSize];
  return { x, y, width: paper.width * hexSize, height: paper.height * hexSize };
}

/** The pen is in millimetres. */
export function paintGround(pen: Pen, board: Exclude<Board, MapBoard>, part: Rect, images: Images): void {
  const { x, y, scale } = framingOf(pen);
  const { width, height } = sizeOf(board);
  pen.save();
  pen.resetTransform();
  pen.beginPath();
  pen.rect(Math.round(x), Math.round(y), Math.round(width * scale), Math.round(height * scale));
  pen.clip();
  drawBoard(new CanvasPen(pen, spritesAt(scale), x, y), board, {
    part,
    scale: scale / devicePixelRatio,
    picture(id) {
      const image = images.get(id, width * scale);
      if (image) pen.drawImage(image, x, y, width * scale, height * scale);
    },
  });
  pen.restore();
}
