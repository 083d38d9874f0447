// How rugged ground is. Height alone would make a range of every high plain, and miss the hills by the sea.

/** Heights in metres, row by row. NaN is unknown. */
export type HeightField = {
  readonly columns: number;
  readonly heights: Float32Array;
  readonly rowKm: number;
  readonly columnKm: (row: number) => number;
};

/** The ground that counts as near, in km each way. The thresholds are for this reach. */
export const NEAR_KM = 8;
/** Times that reach: how far off the low ground may be that a hill stands over. */
const WIDER = 3;
/** Of the height itself. */
const FOR_HEIGHT = 0.03;

/** The floor of a valley is no more rugged than this, however high its sides. */
const VALLEY_FLOOR = 240;

/** In metres: the mean of the range of heights near each cell, and of its rise over the low ground further round. */
export function ruggednessOf(grid: HeightField, nearKm = NEAR_KM): Float32Array {
  const { heights } = grid;
  const lowest = filtered(grid, heights, nearKm, least);
  const ranges = filtered(grid, heights, nearKm, most).map((highest, cell) => highest - lowest[cell]!);
  // Unsmoothed, each pit and peak would leave a square round it.
  const range = filtered(grid, ranges, nearKm / 2, mean);
  const floor = filtered(grid, filtered(grid, lowest, (WIDER - 1) * nearKm, least), 2 * nearKm, mean);
  // Relief grows about as the square root of the distance over which it is measured.
  const scale = Math.sqrt(NEAR_KM / nearKm);
  return heights.map((height, cell) =>
    Math.min(
      (scale * (range[cell]! + height - floor[cell]!)) / 2 + FOR_HEIGHT * Math.max(0, height),
      VALLEY_FLOOR + 1.6 * scale * (height - lowest[cell]!),
    ),
  );
}

/** Of the values from `first` to `last` that are known. */
type Summary = (values: Float32Array, first: number, last: number, step: number) => number;

const least: Summary = (values, first, last, step) => {
  let best = Infinity;
  for (let cell = first; cell <= last; cell += step) if (values[cell]! < best) best = values[cell]!;
  return best === Infinity ? Number.NaN : best;
};

const most: Summary = (values, first, last, step) => {
  let best = -Infinity;
  for (let cell = first; cell <= last; cell += step) if (values[cell]! > best) best = values[cell]!;
  return best === -Infinity ? Number.NaN : best;
};

const mean: Summary = (values, first, last, step) => {
  let sum = 0;
  let count = 0;
  for (let cell = first; cell <= last; cell += step) {
    if (Number.isNaN(values[cell])) continue;
    sum += values[cell]!;
    count++;
  }
  return sum / count;
};

/** Sums up the square that reaches so far from each cell: along the rows, and then down the columns. */
function filtered(
  { columns, rowKm, columnKm }: HeightField,
  values: Float32Array,
  km: number,
  summary: Summary,
): Float32Array {
  // Cells are very narrow near a pole.
  const MOST_CELLS = 12;
  const rows = values.length / columns;
  const cellsIn = (step: number): number => Math.max(1, Math.min(MOST_CELLS, Math.round(km / step)));
  const [along, all] = [new Float32Array(values.length), new Float32Array(values.length)];
  for (let row = 0; row < rows; row++) {
    const [start, reach] = [row * columns, cellsIn(columnKm(row))];
    for (let x = 0; x < columns; x++)
      along[start + x] = summary(
        values,
        start + Math.max(0, x - reach),
        start + Math.min(columns - 1, x + reach),
        1,
      );
  }
  for (let row = 0, reach = cellsIn(rowKm); row < rows; row++) {
    const [top, bottom] = [Math.max(0, row - reach) * columns, Math.min(rows - 1, row + reach) * columns];
    for (let x = 0; x < columns; x++) all[row * columns + x] = summary(along, top + x, bottom + x, columns);
  }
  return all;
}
