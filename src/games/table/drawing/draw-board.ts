// A board that is not a map, for a screen and for print alike. Lengths are millimetres from its corner.
import { boxRound, type Hex, overlap, type Point, type Rect } from '../../../kits/hex/index.ts';
import { inkOn } from '../../../maps/counters/inks.ts';
import { writeBlock, writeLine } from '../../../maps/counters/lettering.ts';
import { mix } from '../../../maps/drawing/colours.ts';
import { grown } from '../../../maps/drawing/packed-sheet.ts';
import { type MapPen, PenPath } from '../../../maps/drawing/pen.ts';
import { boxesOf, cellCentre, cellName, cellOutline, cellsOf, gridAt, sizeOf } from '../rules/places.ts';
import type { Board, Grid, MapBoard, PlainBoard, Track } from '../rules/table.ts';

type Options = {
  /** Whatever lies well outside this part may be left out. */
  readonly part?: Rect;
  /** On a screen, pixels to the millimetre: what would be too fine to see is left out. */
  readonly scale?: number;
  readonly picture?: (id: string, box: Rect) => void;
};

/** Pixels across a cell from which its lines, and its name, are drawn. */
const [LINED_FROM, NAMED_FROM] = [6, 28];
/** A grid with more cells than this in one part would be a blur. */
const MOST_CELLS = 250_000;

export function drawBoard(pen: MapPen, board: Exclude<Board, MapBoard>, options: Options = {}): void {
  const whole = { x: 0, y: 0, ...sizeOf(board) };
  if (board.type === 'track') return drawTrack(pen, board);
  pen.fill(new PenPath().box(0, 0, whole.width, whole.height), board.colour);
  if (board.type === 'tray') {
    const size = Math.min(whole.width, whole.height) / 6;
    const colour = `${inkOn(board.colour)}50`;
    return writeLine(pen, board.name, whole.width / 2, whole.height / 2, 0.9 * whole.width, { colour, size });
  }

  const { part = whole, scale = 12 } = options;
  if (board.picture) options.picture?.(board.picture, whole);
  const areas = board.areas.filter(({ outline }) => overlap(grown(boxRound(outline), 1), part));
  for (const { outline, colour } of areas.toReversed()) {
    if (!colour) continue;
    const path = polygon(new PenPath(), outline);
    pen.fill(path, board.picture ? `${colour}60` : colour);
    pen.stroke(path, { colour: mix(colour, inkOn(colour), 0.4), width: 0.4 });
  }
  if (board.grid) drawGrid(pen, board, board.grid, part, scale);
  for (const { name, outline, colour, grid } of areas) {
    const box = boxRound(outline);
    if (grid && grid !== 'board') drawGrid(pen, board, grid, shared(box, part), scale);
    if (!colour) continue;
    const size = Math.min(5, box.height / 4);
    writeLine(pen, name, box.x + box.width / 2, box.y + size, 0.9 * box.width, {
      colour: inkOn(colour),
      size,
    });
  }
  // A picture has its own towns and boxes.
  for (const { name, x, y, reach } of board.picture ? [] : board.spots) {
    if (!overlap(grown({ x, y, width: 0, height: 0 }, reach), part)) continue;
    const colour = inkOn(board.colour);
    pen.stroke(new PenPath().circle(x, y, 0.9 * reach), { colour: `${colour}80`, width: 0.3 });
    writeLine(pen, name, x, y, 1.6 * reach, { colour, size: Math.min(4, reach / 2) });
  }
  for (const { text, x, y, size, colour } of board.captions) {
    const lines = text.split('\n');
    for (const [row, line] of lines.entries())
      writeLine(pen, line, x, y + 1.25 * size * (row - (lines.length - 1) / 2), Infinity, { colour, size });
  }
}

function drawTrack(pen: MapPen, track: Track): void {
  const colour = inkOn(track.colour);
  for (const box of boxesOf(track)) {
    const path = new PenPath().box(box.x, box.y, box.width, box.height);
    pen.fill(path, track.colour);
    pen.stroke(path, { colour: mix(track.colour, colour, 0.5), width: 0.3 });
    writeBlock(pen, box.name, grown(box, -0.08 * box.width), { colour, size: 0.3 * box.width });
  }
}

function drawGrid(pen: MapPen, board: PlainBoard, grid: Grid, part: Rect, scale: number): void {
  const least = Math.min(grid.dx, grid.dy);
  const isLined = grid.lines !== undefined && least * scale >= LINED_FROM;
  const isNamed = grid.numbering?.shown === true && least * scale >= NAMED_FROM;
  const round = grown(part, Math.max(grid.dx, grid.dy));
  const isCounted = (isLined || isNamed) && (part.width / grid.dx) * (part.height / grid.dy) <= MOST_CELLS;
  const all: (Hex & { colour?: string | undefined })[] =
    grid.cells?.map(({ column, row, colour }) => ({ x: column, y: row, colour })) ??
    (isCounted ? [...cellsOf(board, grid, part)] : []);
  const cells = all.filter((cell) => {
    const centre = cellCentre(grid, cell);
    return overlap({ ...centre, width: 0, height: 0 }, round) && gridAt(board, centre) === grid;
  });

  const [lines, fills] = [new PenPath(), new Map<string, PenPath>()];
  for (const { colour, ...cell } of cells) {
    const outline = cellOutline(grid, cell);
    if (isLined) polygon(lines, outline);
    if (colour) fills.set(colour, polygon(fills.get(colour) ?? new PenPath(), outline));
  }
  for (const [colour, path] of fills) pen.fill(path, colour);
  if (isLined) pen.stroke(lines, { colour: grid.lines, width: Math.max(0.015 * least, 1 / scale) });
  for (const cell of isNamed ? cells : []) {
    const { x, y } = cellCentre(grid, cell);
    const manner = { colour: `${inkOn(cell.colour ?? board.colour)}b0`, size: 0.19 * least };
    writeLine(pen, cellName(board, grid, cell) ?? '', x, y - 0.32 * least, 0.55 * least, manner);
  }
}

function polygon(path: PenPath, corners: readonly Point[]): PenPath {
  return path.through(corners.flatMap(({ x, y }) => [x, y])).close();
}

function shared(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [right, bottom] = [Math.min(a.x + a.width, b.x + b.width), Math.min(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}
