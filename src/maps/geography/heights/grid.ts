import { geoDistance } from 'd3-geo';
import { BadInput } from '../../../core/bad-input.ts';
import { phrase } from '../../../core/language.ts';

export const LARGEST_HEIGHT_FILE = 128 * 1024 * 1024;
/** In all of a map's files. At two bytes each, that is as much as one file may hold. */
export const MOST_HEIGHTS = 64 * 1024 * 1024;
/** A cell with no height. */
export const VOID = -32_768;

type Pair = readonly [number, number];

/** One file's heights, in whole metres, row by row. */
export type HeightGrid = {
  readonly columns: number;
  readonly rows: number;
  readonly metres: Int16Array;
  /** The column and row of a place. The first cell runs from 0 to 1 in each. */
  readonly cellOf: (longitude: number, latitude: number) => Pair;
  readonly placeOf: (column: number, row: number) => Pair;
};

/** Files mark a gap with all sorts of numbers, and do not always say which. No ground lies outside this range. */
export function wholeMetres(height: number): number {
  return height > -11_100 && height < 9000 && height !== -9999 ? Math.round(height) : VOID;
}

export function checkRoom(columns: number, rows: number, room: number): void {
  if (columns * rows > room)
    throw new BadInput(
      phrase(
        'its {columns} by {rows} heights pass the limit of 67 million for one map. Cut it down, or make it coarser, with QGIS or gdal_translate',
        { columns, rows },
      ),
    );
}

export function heightIn(grid: HeightGrid, longitude: number, latitude: number): number | undefined {
  const [column, row] = grid.cellOf(longitude, latitude);
  if (!(column >= 0 && column < grid.columns && row >= 0 && row < grid.rows)) return undefined;
  const height = grid.metres[Math.floor(row) * grid.columns + Math.floor(column)]!;
  return height === VOID ? undefined : height;
}

/** The longer side of the middle cell. */
export function stepKmOf({ columns, rows, placeOf }: HeightGrid): number {
  const from = (across: number, down: number): [number, number] => [
    ...placeOf(columns / 2 + across, rows / 2 + down),
  ];
  return 6371 * Math.max(geoDistance(from(0, 0), from(1, 0)), geoDistance(from(0, 0), from(0, 1)));
}

/** The longitude that means the same and lies within half a turn of `middle`. */
export function longitudeNear(longitude: number, middle: number): number {
  return longitude - 360 * Math.round((longitude - middle) / 360);
}
