// Lesser rivers, inferred from where water would run.
import type { Entry } from '../../src/maps/geography/atlas/piece.ts';
import type { LonLat } from '../../src/maps/geography/globe.ts';
import { NO_ENTRY } from './encode.ts';
import type { Raster } from './raster.ts';
import { KM_A_DEGREE, narrowing } from './shapes.ts';

type Ground = Readonly<Record<'greys' | 'land' | 'waters' | 'relief' | 'wet', Raster>>;

/** The least basin in km² of wet ground, and the largest hex in km on which such a stream shows. */
// prettier-ignore
const SIZES = [[260, 4.6], [900, 10.2], [2400, 23], [12_000, 46]] as const;
/** In metres of ruggedness. On flatter ground the heights are too rough to find a valley. */
const LEAST_RELIEF = 90;
const FEWEST_CELLS = 5;

export function streamsOf(ground: Ground): Entry[] {
  const { greys, relief, wet } = ground;
  const { order, downstream } = drain(ground);
  const basins = new Float32Array(downstream.length);
  /** The neighbour from which most water comes. */
  const upstream = new Int32Array(downstream.length).fill(-1);
  const cellKm = KM_A_DEGREE / greys.perDegree;
  for (const cell of order.toReversed()) {
    const [place, next] = [greys.placeOf(cell), downstream[cell]!];
    basins[cell]! += cellKm * cellKm * narrowing(place[1]) * (wet.values[wet.cellAt(place)] || 0);
    basins[next]! += basins[cell]!;
    if (upstream[next]! < 0 || basins[cell]! > basins[upstream[next]!]!) upstream[next] = cell;
  }

  const sizeOf = (cell: number): number => SIZES.findLastIndex(([least]) => basins[cell]! >= least);
  const streams: Entry[] = [];
  /** Cells of the streams that are kept. A stream that flows into no such cell would end nowhere. */
  const kept = new Set<number>();
  for (const mouth of order) {
    if (basins[mouth]! < SIZES[0][0]) continue;
    const into = downstream[mouth]!;
    if (downstream[into] !== into && (upstream[into] === mouth || !kept.has(into))) continue;
    const course: number[] = [];
    for (let cell = mouth; cell >= 0 && sizeOf(cell) >= 0; cell = upstream[cell]!) course.push(cell);
    const rugged = course.reduce((sum, cell) => sum + relief.values[cell]!, 0) / course.length;
    if (course.length < FEWEST_CELLS || rugged < LEAST_RELIEF) continue;
    for (const cell of course) kept.add(cell);
    for (const [size, [, upTo]] of SIZES.entries()) {
      const stretch = course.filter((cell) => sizeOf(cell) === size);
      if (stretch.length === 0) continue;
      const path = [downstream[stretch[0]!]!, ...stretch].map((cell): LonLat => greys.placeOf(cell));
      streams.push({ ...NO_ENTRY, kind: 'stream', upTo, paths: [path] });
    }
  }
  return streams;
}

/** Works inland from the sea, the lakes and the great rivers, always by the lowest way. `order` has each cell after the one that it flows to. */
function drain({ greys, land, waters }: Ground): { order: Int32Array; downstream: Int32Array } {
  const { columns, values } = greys;
  const AROUND = [-1, 1, -columns, columns, -columns - 1, -columns + 1, columns - 1, columns + 1];
  const [first, last] = [greys.cellAt([-180, 72]), greys.cellAt([-180, -56])];
  const downstream = new Int32Array(values.length).fill(-1);
  const order = new Int32Array(values.length);
  // A queue for each height, which is much quicker than a heap.
  const queues = Array.from({ length: 256 * 16 }, () => ({ cells: [] as number[], taken: 0 }));
  let [lowest, count] = [0, 0];
  const wait = (cell: number, sunk: number): void => {
    // The neighbours settle ties, and smooth the pictures' noise.
    const height = 8 * values[cell]! + AROUND.reduce((sum, step) => sum + values[cell + step]!, 0);
    const level = Math.max(0, height - 16 * sunk);
    queues[level]!.cells.push(cell);
    lowest = Math.min(lowest, level);
  };
  for (let cell = first; cell < last; cell++) {
    if (land.values[cell] && !waters.values[cell]) continue;
    downstream[cell] = cell;
    // A great river may be drawn a little beside its valley, and must still take the valley's water.
    if (land.values[cell] || AROUND.some((step) => land.values[cell + step])) wait(cell, 12);
  }
  while (lowest < queues.length) {
    const queue = queues[lowest]!;
    if (queue.taken === queue.cells.length) {
      lowest++;
      continue;
    }
    const cell = queue.cells[queue.taken++]!;
    for (const step of AROUND) {
      const next = cell + step;
      // Water does not cross the date line, where the rows wrap.
      if (
        next < first ||
        next >= last ||
        downstream[next]! >= 0 ||
        Math.abs((next % columns) - (cell % columns)) > 1
      )
        continue;
      downstream[next] = cell;
      order[count++] = next;
      wait(next, 0);
    }
  }
  return { order: order.subarray(0, count), downstream };
}
