// Where a chapter's levels stand on its map, in hundredths of the map's width and height.
import type { Point } from '../../ui/viewport/camera.ts';

/** How far a level stands above or below its row, as a share of the row's height. */
const WAVE = 0.07;

/** Back and forth from the top, as a plough goes. */
export function placesOf(count: number, columns: number): Point[] {
  const rows = Math.ceil(count / columns);
  return Array.from({ length: count }, (_, index) => {
    const [row, step] = [Math.floor(index / columns), index % columns];
    const column = row % 2 === 0 ? step : columns - 1 - step;
    return {
      x: 4 + (92 * (column + 0.5)) / columns,
      y: 2 + (96 * (row + 0.45 + (column % 2 === 0 ? -WAVE : WAVE))) / rows,
    };
  });
}

/** An SVG path from one level to the next. At the end of a row it bends out, round the level's name. */
export function pathBetween(from: Point, to: Point, columns: number): string {
  const bend = from.x === to.x ? (Math.sign(from.x - 50) * 62) / columns : (to.x - from.x) / 2;
  const back = from.x === to.x ? bend : -bend;
  return `M${from.x} ${from.y}C${from.x + bend} ${from.y} ${to.x + back} ${to.y} ${to.x} ${to.y}`;
}

/** The place that an arrow key leads to: the nearest that lies that way. */
export function placeTowards(places: readonly Point[], from: number, way: Point): number | undefined {
  const here = places[from]!;
  const costs = places.map(({ x, y }) => {
    const ahead = (x - here.x) * way.x + (y - here.y) * way.y;
    const aside = Math.abs((x - here.x) * way.y + (y - here.y) * way.x);
    return ahead > aside ? ahead + 3 * aside : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? undefined : costs.indexOf(least);
}
