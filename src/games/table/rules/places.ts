// Where things are on a board, and what the places are called.
import { type Phrase, phrase, worded } from '../../../core/language.ts';
import { clamp } from '../../../core/maths.ts';
import {
  boundsOfSize,
  boxOf,
  boxRound,
  centreOf,
  contains,
  distance,
  type Hex,
  HEX_PITCH,
  hexAt,
  hexId,
  OUTLINE,
  type Point,
  type Rect,
  trueDistance,
} from '../../../kits/hex/index.ts';
import {
  type Area,
  type Board,
  type Count,
  type Grid,
  type GridCell,
  type MapBoard,
  type Place,
  type Size,
  type Spot,
  type Track,
  type TrackBox,
} from './table.ts';

const SQUARE: readonly Point[] = [
  { x: -0.5, y: -0.5 },
  { x: 0.5, y: -0.5 },
  { x: 0.5, y: 0.5 },
  { x: -0.5, y: 0.5 },
];
/** A search for a name gives up on a grid with more cells than this. */
const MOST_CELLS = 250_000;

/** Works something out once for each part of a table, which never changes. */
function remembered<Part extends object, T>(make: (part: Part) => T): (part: Part) => T {
  const known = new WeakMap<Part, T>();
  return (part) => known.get(part) ?? known.set(part, make(part)).get(part)!;
}

/** The part of a map's own plane, on which hexes are 1 apart, that its board shows. */
export function planeOf({ map }: MapBoard): Rect {
  return boxOf(map.layout, boundsOfSize(map.columns, map.rows));
}

const mapGrid = remembered((board: MapBoard): Grid => {
  const { hexSize, map } = board;
  const [plane, first] = [planeOf(board), centreOf(map.layout, { x: 0, y: 0 })];
  const [across, down] = map.layout.orientation === 'flat' ? [HEX_PITCH, 1] : [1, HEX_PITCH];
  const [x, y] = [(first.x - plane.x) * hexSize, (first.y - plane.y) * hexSize];
  return { type: 'hex', layout: map.layout, x, y, dx: across * hexSize, dy: down * hexSize };
});

const townsOf = remembered(({ map }: MapBoard) => new Map(map.places.map(({ hex, name }) => [hex, name])));

const listedCells = remembered(
  (cells: readonly GridCell[]) => new Map(cells.map((cell) => [`${cell.column} ${cell.row}`, cell])),
);

export const sizeOf = remembered((board: Board): Size => {
  if (board.type === 'map') {
    const { width, height } = planeOf(board);
    return { width: width * board.hexSize, height: height * board.hexSize };
  }
  if (board.type !== 'track') return { width: board.width, height: board.height };
  const { boxes, boxSize, columns } = board;
  return {
    width: Math.min(columns, boxes.length) * boxSize,
    height: Math.ceil(boxes.length / columns) * boxSize,
  };
});

export const boxesOf = remembered(({ boxes, boxSize, columns }: Track): readonly TrackBox[] =>
  boxes.map((name, index) => {
    const [x, y] = [(index % columns) * boxSize, Math.floor(index / columns) * boxSize];
    return { name, x, y, width: boxSize, height: boxSize };
  }),
);

/** The board's own grid. An area of it may have another. */
export function gridOf(board: Board): Grid | undefined {
  return board.type === 'map' ? mapGrid(board) : board.type === 'plain' ? board.grid : undefined;
}

export function gridAt(board: Board, point: Point): Grid | undefined {
  const area = areaAt(board, point);
  return !area || area.grid === 'board' ? gridOf(board) : area.grid;
}

function areaAt(board: Board, point: Point): Area | undefined {
  return board.type === 'plain' ? board.areas.find(({ outline }) => isInside(outline, point)) : undefined;
}

const boxOfOutline = remembered(boxRound);

function isInside(outline: readonly Point[], { x, y }: Point): boolean {
  const box = boxOfOutline(outline);
  if (x < box.x || y < box.y || x > box.x + box.width || y > box.y + box.height) return false;
  let inside = false;
  for (let at = 0, last = outline.length - 1; at < outline.length; last = at++) {
    const [a, b] = [outline[at]!, outline[last]!];
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
  }
  return inside;
}

function spotAt(board: Board, point: Point): Spot | undefined {
  let [nearest, least]: [Spot | undefined, number] = [undefined, Infinity];
  for (const spot of board.type === 'plain' ? board.spots : []) {
    const away = trueDistance(spot, point);
    if (away <= spot.reach && away < least) [nearest, least] = [spot, away];
  }
  return nearest;
}

function boxAt(track: Track, { x, y }: Point): TrackBox {
  const [boxes, { boxSize, columns }] = [boxesOf(track), track];
  const column = clamp(Math.floor(x / boxSize), 0, columns - 1);
  return boxes[clamp(Math.floor(y / boxSize) * columns + column, 0, boxes.length - 1)]!;
}

/** How far a grid's unit shape is stretched. */
function stretchOf(grid: Grid): Point {
  if (grid.type === 'square') return { x: grid.dx, y: grid.dy };
  return grid.layout.orientation === 'flat'
    ? { x: grid.dx / HEX_PITCH, y: grid.dy }
    : { x: grid.dx, y: grid.dy / HEX_PITCH };
}

/** The column and row under a point, whether or not the grid has that cell. */
export function cellAt(grid: Grid, point: Point): Hex {
  const stretch = stretchOf(grid);
  const [x, y] = [(point.x - grid.x) / stretch.x, (point.y - grid.y) / stretch.y];
  if (grid.type === 'square') return { x: Math.round(x) | 0, y: Math.round(y) | 0 };
  const first = centreOf(grid.layout, { x: 0, y: 0 });
  return hexAt(grid.layout, { x: x + first.x, y: y + first.y });
}

export function cellCentre(grid: Grid, cell: Hex): Point {
  const stretch = stretchOf(grid);
  if (grid.type === 'square') return { x: grid.x + cell.x * stretch.x, y: grid.y + cell.y * stretch.y };
  const [first, centre] = [centreOf(grid.layout, { x: 0, y: 0 }), centreOf(grid.layout, cell)];
  return { x: grid.x + (centre.x - first.x) * stretch.x, y: grid.y + (centre.y - first.y) * stretch.y };
}

/** Its corners, clockwise. */
export function cellOutline(grid: Grid, cell: Hex): Point[] {
  const [centre, stretch] = [cellCentre(grid, cell), stretchOf(grid)];
  const shape = grid.type === 'square' ? SQUARE : OUTLINE[grid.layout.orientation];
  return shape.map(({ x, y }) => ({ x: centre.x + x * stretch.x, y: centre.y + y * stretch.y }));
}

/** In steps. On squares, a diagonal step is one. */
export function cellDistance(grid: Grid, a: Hex, b: Hex): number {
  return grid.type === 'hex'
    ? distance(grid.layout, a, b)
    : Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** Whether one of a board's grids has this cell. */
export function hasCell(board: Board, grid: Grid, cell: Hex): boolean {
  if (board.type === 'map') return contains(boundsOfSize(board.map.columns, board.map.rows), cell);
  if (grid.cells) return listedCells(grid.cells).has(`${cell.x} ${cell.y}`);
  const [{ x, y }, { width, height }] = [cellCentre(grid, cell), sizeOf(board)];
  return x > -0.05 && y > -0.05 && x < width + 0.05 && y < height + 0.05;
}

/** The cells of one of a board's grids, or those in and round a part of the board. */
export function* cellsOf(
  board: Board,
  grid: Grid,
  part: Rect = { x: 0, y: 0, ...sizeOf(board) },
): Generator<Hex> {
  const first = cellAt(grid, part);
  const last = cellAt(grid, { x: part.x + part.width, y: part.y + part.height });
  for (let y = first.y - 1; y <= last.y + 1; y++)
    for (let x = first.x - 1; x <= last.x + 1; x++) if (hasCell(board, grid, { x, y })) yield { x, y };
}

/** Undefined if the grid does not name its cells. */
export function cellName(board: Board, grid: Grid, cell: Hex): string | undefined {
  if (board.type === 'map') return hexId(boundsOfSize(board.map.columns, board.map.rows), cell);
  const own = grid.cells && listedCells(grid.cells).get(`${cell.x} ${cell.y}`)?.name;
  if (own !== undefined || !grid.numbering) return own;
  const { first, separator, column, row, stagger, slant } = grid.numbering;
  const added = { x: 0, y: 0 };
  if (grid.type === 'hex') {
    const [line, along] =
      grid.layout.orientation === 'flat' ? [cell.x, 'y' as const] : [cell.y, 'x' as const];
    const isShoved = (line & 1) === (grid.layout.parity === 'odd' ? 1 : 0);
    added[along] = (isShoved ? stagger : 0) + slant * (line >> 1);
  }
  const parts = [written(column, cell.x, added.x), written(row, cell.y, added.y)];
  return (first === 'column' ? parts : parts.toReversed()).join(separator);
}

function written({ style, start, descending, digits }: Count, index: number, added: number): string {
  const number = start + (descending ? -index : index) + added;
  if (style === 'numbers') return (number < 0 ? '-' : '') + String(Math.abs(number)).padStart(digits, '0');
  // The line before A is -B, as if A were 0.
  return number > 0 ? lettered(number, style) : `-${lettered(2 - number, style)}`;
}

function lettered(number: number, style: Count['style']): string {
  const [letter, rounds] = [String.fromCharCode(65 + ((number - 1) % 26)), Math.floor((number - 1) / 26)];
  if (style === 'doubled') return letter.repeat(Math.min(rounds + 1, 20));
  return rounds > 0 ? lettered(rounds, style) + letter : letter;
}

/** The nearest point on the board, to a tenth of a millimetre. */
export function onBoard(board: Board, { x, y }: Point): Point {
  const { width, height } = sizeOf(board);
  return { x: Math.round(clamp(x, 0, width) * 10) / 10, y: Math.round(clamp(y, 0, height) * 10) / 10 };
}

/** Where a piece comes to rest if it is dropped here. */
export function snap(board: Board, dropped: Point): Point {
  const point = onBoard(board, dropped);
  if (board.type === 'track') {
    const { x, y, width } = boxAt(board, point);
    return onBoard(board, { x: x + width / 2, y: y + width / 2 });
  }
  const [spot, grid] = [spotAt(board, point), gridAt(board, point)];
  if (spot || !grid || grid.loose) return onBoard(board, spot ?? point);
  const cell = cellAt(grid, point);
  if (!hasCell(board, grid, cell)) return point;
  let best = cellCentre(grid, cell);
  for (const other of otherRests(grid, cell))
    if (trueDistance(other, point) < trueDistance(best, point)) best = other;
  // Two cells work out the corner that they share a hair apart, and it must round alike from both.
  return onBoard(board, { x: best.x + 1e-7, y: best.y + 1e-7 });
}

function otherRests(grid: Grid, cell: Hex): Point[] {
  if (!grid.corners && !grid.edges) return [];
  const corners = cellOutline(grid, cell);
  const edges = corners.map(({ x, y }, at) => ({
    x: (x + corners.at(at - 1)!.x) / 2,
    y: (y + corners.at(at - 1)!.y) / 2,
  }));
  return [...(grid.corners ? corners : []), ...(grid.edges ? edges : [])];
}

/** `0312`, `Ulm (0312)` or `Reserve`. Undefined where the board has no name for a point. */
export function pointName(board: Board, point: Point): string | undefined {
  if (board.type === 'track') return boxAt(board, point).name || undefined;
  const spot = spotAt(board, point);
  if (spot) return spot.name;
  const [area, grid] = [areaAt(board, point), gridAt(board, point)];
  const cell = grid && cellAt(grid, point);
  const name = cell && hasCell(board, grid, cell) ? cellName(board, grid, cell) : undefined;
  if (!name) return area?.name || undefined;
  const town = board.type === 'map' && townsOf(board).get(name);
  if (town) return `${town} (${name})`;
  return area?.name && area.grid !== 'board' ? `${area.name} ${name}` : name;
}

/** As the log says it: with the board's name, unless that is the table's first board. */
export function placePhrase(boards: readonly Board[], place: Place): string | Phrase {
  const board = boards.find(({ id }) => id === place.board)!;
  const name = pointName(board, place);
  if (name === undefined) return board.name;
  return board === boards[0] ? name : phrase('{place} on {board}', { place: name, board: board.name });
}

export function placeName(boards: readonly Board[], place: Place): string {
  return worded(placePhrase(boards, place));
}

const pointsByName = remembered((board: Board): ReadonlyMap<string, Point> => {
  const points = new Map<string, Point>();
  const add = (name: string | undefined, point: Point): void => {
    if (name && !points.has(name.toLowerCase())) points.set(name.toLowerCase(), point);
  };
  const { width, height } = sizeOf(board);
  const areas = board.type === 'plain' ? board.areas : [];
  let left = MOST_CELLS;
  const addCells = (grid: Grid | undefined, part: Rect): void => {
    if (!grid || (left -= (part.width / grid.dx + 3) * (part.height / grid.dy + 3)) < 0) return;
    for (const cell of cellsOf(board, grid, part)) {
      const centre = cellCentre(grid, cell);
      if (gridAt(board, centre) !== grid) continue;
      const name = cellName(board, grid, cell);
      add(name, centre);
      add(pointName(board, centre), centre);
      if (board.type === 'map') add(townsOf(board).get(name!), centre);
    }
  };
  if (board.type === 'track') for (const box of boxesOf(board)) add(box.name, middleOf(box));
  if (board.type === 'plain') for (const spot of board.spots) add(spot.name, spot);
  addCells(gridOf(board), { x: 0, y: 0, width, height });
  for (const { name, outline, grid } of areas) {
    if (grid !== 'board') addCells(grid, boxRound(outline));
    add(name, middleOf(boxRound(outline)));
  }
  return points;
});

/** The place of a cell, a town, a spot, a box or an area, by its name in capitals or small letters. */
export function pointNamed(board: Board, name: string): Point | undefined {
  const point = pointsByName(board).get(name.trim().toLowerCase());
  return point && snap(board, point);
}

function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}
