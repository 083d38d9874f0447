// Where a chapter's levels stand on its map, in hundredths of the map's width and height.
import type { Point } from '../../ui/viewport/camera.ts';

/** How far a level stands above or below its row, as a share of the row's height. */
const WAVE = 0.07;

/** The column and the row of each level: back and forth from the top, as a plough goes. */
export function cellsOf(count: number, columns: number): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const [y, step] = [Math.floor(index / columns), index % columns];
    return { x: y % 2 === 0 ? step : columns - 1 - step, y };
  });
}

export function placesOf(count: number, columns: number): Point[] {
  const rows = Math.ceil(count / columns);
  return cellsOf(count, columns).map(({ x, y }) => ({
    x: 4 + (92 * (x + 0.5)) / columns,
    y: 2 + (96 * (y + 0.45 + (x % 2 === 0 ? -WAVE : WAVE))) / rows,
  }));
}

/** An SVG path from one level to the next. At the end of a row it bends out, round the level's name. */
export function pathBetween(from: Point, to: Point, columns: number): string {
  const bend = from.x === to.x ? (Math.sign(from.x - 50) * 62) / columns : (to.x - from.x) / 2;
  const back = from.x === to.x ? bend : -bend;
  return `M${from.x} ${from.y}C${from.x + bend} ${from.y} ${to.x + back} ${to.y} ${to.x} ${to.y}`;
}

/** The cell that an arrow key leads to: the next in the row, or the nearest in the next row. */
export function cellTowards(cells: readonly Point[], from: number, way: Point): number | undefined {
  const goal = { x: cells[from]!.x + way.x, y: cells[from]!.y + way.y };
  const misses = cells.map(({ x, y }) => (y === goal.y ? Math.abs(x - goal.x) : Infinity));
  const least = Math.min(...misses);
  return least === 0 || (way.y !== 0 && least < Infinity) ? misses.indexOf(least) : undefined;
}
