// Heights from SRTM30, which Marble keeps as grey pictures with 30 cells to a degree.
import { ruggednessOf } from '../../src/maps/geography/earth/ruggedness.ts';
import { Raster } from './raster.ts';
import { KM_A_DEGREE, narrowing } from './shapes.ts';
import type { Sources } from './sources.ts';

export const CELLS_A_DEGREE = 30;
const TILE = 675;

/**
 * Greys and their metres. The pictures have no key, so it is read off level ground of known height: the Dutch polders,
 * lakes Superior, Chad, Balkhash, Baikal and Victoria, the Bonneville and Uyuni flats, Titicaca and Nam Co.
 * Between and beyond those, it follows a smooth curve.
 */
// prettier-ignore
const KEY = [
  [98, 0], [110, 35], [120, 88], [131, 183], [138, 280], [142, 341], [148, 455], [160, 670], [170, 880], [181, 1170],
  [190, 1720], [200, 2470], [214, 3656], [227, 4800], [242, 7200], [255, 8800],
] as const;

export function metresOf(grey: number): number {
  const above = KEY.findIndex(([each]) => each >= grey);
  if (above === 0) return 0;
  const [low, high] = [KEY[above - 1]!, KEY[above]!];
  return low[1] + ((high[1] - low[1]) * (grey - low[0])) / (high[0] - low[0]);
}

export async function greysOf(sources: Sources): Promise<Raster> {
  const greys = new Raster(CELLS_A_DEGREE);
  for (let row = 0; row < greys.rows / TILE; row++) {
    for (let column = 0; column < greys.columns / TILE; column++) {
      const [y, x] = [row, column].map((number) => String(number).padStart(6, '0'));
      const pixels = await sources.picture(`srtm/3/${y}/${y}_${x}.jpg`);
      for (let at = 0; at < TILE * TILE; at++)
        greys.values[(row * TILE + Math.floor(at / TILE)) * greys.columns + column * TILE + (at % TILE)] =
          pixels[4 * at]!;
    }
  }
  return greys;
}

/** In metres, and NaN at sea. It is worked out in blocks, since most of them hold no land. */
export function reliefOf(greys: Raster, land: Raster): Raster {
  const [BLOCK, MARGIN] = [180, 24];
  const size = BLOCK + 2 * MARGIN;
  const metres = Array.from({ length: 256 }, (_, grey) => metresOf(grey));
  const relief = new Raster(CELLS_A_DEGREE);
  relief.values.fill(Number.NaN);
  const rowKm = KM_A_DEGREE / CELLS_A_DEGREE;
  const [cells, heights] = [new Int32Array(size * size), new Float32Array(size * size)];
  for (let top = 0; top < greys.rows; top += BLOCK) {
    for (let left = 0; left < greys.columns; left += BLOCK) {
      if (land.meanOver(left, top, BLOCK) === 0) continue;
      for (let at = 0; at < cells.length; at++) {
        cells[at] = greys.cell(left - MARGIN + (at % size), top - MARGIN + Math.floor(at / size));
        heights[at] = metres[greys.values[cells[at]!]!]!;
      }
      const columnKm = (row: number): number =>
        rowKm * Math.abs(narrowing(90 - (top - MARGIN + row + 0.5) / CELLS_A_DEGREE));
      const rugged = ruggednessOf({ columns: size, heights, rowKm, columnKm });
      for (let y = MARGIN; y < MARGIN + BLOCK; y++) {
        for (let at = y * size + MARGIN; at < (y + 1) * size - MARGIN; at++) {
          const grey = greys.values[cells[at]!]!;
          // The pictures are out by a grey or two, which on a high plain would be hills.
          const noise = 1.5 * (metres[grey]! - metres[Math.max(0, grey - 1)]!);
          if (land.values[cells[at]!]) relief.values[cells[at]!] = Math.max(0, rugged[at]! - noise);
        }
      }
    }
  }
  return relief;
}
