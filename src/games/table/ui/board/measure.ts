// What a ruler reads, and what lies on a line of sight.
import { t } from '../../../../core/language.ts';
import { decimal } from '../../../../core/words.ts';
import type { Hex, Point } from '../../../../kits/hex/index.ts';
import { cellAt, cellCentre, cellDistance, cellOutline, gridAt, hasCell } from '../../rules/places.ts';
import type { Board, Grid } from '../../rules/table.ts';

/** A cell between the ends of a line. One that is `grazed` has the line along its edge. */
export type Crossed = {
  readonly centre: Point;
  readonly corners: readonly Point[];
  readonly grazed: boolean;
};

/** A share of a cell's size. A line that comes no further into a cell than this has only touched it. */
const TOUCH = 0.01;
const LONGEST_SIGHT = 400;

/** The grid that has a cell at both points, if there is one. */
function commonGrid(board: Board, from: Point, to: Point): Grid | undefined {
  const grid = gridAt(board, from);
  const hasBoth = grid && [from, to].every((point) => hasCell(board, grid, cellAt(grid, point)));
  return hasBoth && grid === gridAt(board, to) ? grid : undefined;
}

/** In cells where there is a grid, and otherwise at true size. */
export function distanceWords(board: Board, from: Point, to: Point): string {
  const grid = commonGrid(board, from, to);
  if (grid) {
    const steps = cellDistance(grid, cellAt(grid, from), cellAt(grid, to));
    return grid.type === 'square'
      ? t('{steps, plural, one {# square} other {# squares}}', { steps })
      : t('{steps, plural, one {# hex} other {# hexes}}', { steps });
  }
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  return t('{centimetres} cm, {inches} in', {
    centimetres: decimal(length / 10, 1),
    inches: decimal(length / 25.4, 1),
  });
}

/** From the nearest to `from`. */
export function cellsBetween(board: Board, from: Point, to: Point): Crossed[] {
  const grid = commonGrid(board, from, to);
  if (!grid) return [];
  const [ends, size] = [[cellAt(grid, from), cellAt(grid, to)] as const, Math.min(grid.dx, grid.dy)];
  const steps = cellDistance(grid, ...ends);
  if (steps > LONGEST_SIGHT) return [];
  const near = new Map<string, Hex>();
  for (let step = 0; step <= 2 * steps; step++) {
    const share = step / (2 * steps || 1);
    const { x, y } = cellAt(grid, {
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    });
    for (const across of [x - 1, x, x + 1])
      for (const down of [y - 1, y, y + 1]) near.set(`${across} ${down}`, { x: across, y: down });
  }
  for (const { x, y } of ends) near.delete(`${x} ${y}`);

  const away = ({ centre }: Crossed): number => Math.hypot(centre.x - from.x, centre.y - from.y);
  return [...near.values()]
    .flatMap((cell): Crossed[] => {
      const corners = cellOutline(grid, cell);
      const isCrossed = lengthWithin(corners, from, to, -TOUCH * size) > 0;
      const isOn = isCrossed || lengthWithin(corners, from, to, TOUCH * size) > size / 3;
      return isOn && hasCell(board, grid, cell)
        ? [{ centre: cellCentre(grid, cell), corners, grazed: !isCrossed }]
        : [];
    })
    .toSorted((a, b) => away(a) - away(b));
}

/** How much of a line lies in a convex shape whose corners run clockwise, and whose edges are pushed `out`. */
function lengthWithin(corners: readonly Point[], from: Point, to: Point, out: number): number {
  let [enters, leaves] = [0, 1];
  for (const [at, b] of corners.entries()) {
    const a = corners.at(at - 1)!;
    const depth = ({ x, y }: Point): number =>
      out + ((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)) / Math.hypot(b.x - a.x, b.y - a.y);
    const [first, last] = [depth(from), depth(to)];
    if (first < 0 && last < 0) return 0;
    if (first < 0) enters = Math.max(enters, first / (first - last));
    if (last < 0) leaves = Math.min(leaves, first / (first - last));
  }
  return Math.max(0, leaves - enters) * Math.hypot(to.x - from.x, to.y - from.y);
}
