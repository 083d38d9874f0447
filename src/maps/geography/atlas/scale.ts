import { boundsOfSize, boxOf, DEFAULT_LAYOUT } from '../../../kits/hex/index.ts';
import type { Site } from '../globe.ts';
import type { Place } from './gazetteer.ts';

/** Round sizes of hex, in km. */
// prettier-ignore
export const SCALES = [
  0.5, 0.75, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 20, 22, 25, 28, 32, 36, 40, 45, 50, 60, 70, 80, 90,
  100, 120, 140, 160, 180, 200, 250, 300, 350, 400, 500, 750, 1000, 2000,
];

/** The smallest round hex on which the whole place fits, with a little to spare. A town gets its district. */
export function scaleToShow(
  { km, people }: Place,
  { columns, rows, layout = DEFAULT_LAYOUT }: Omit<Site, 'centre' | 'km'>,
): number {
  if (!km) return people >= 1e6 ? 8 : people >= 1e5 ? 5 : 3;
  const { width, height } = boxOf(layout, boundsOfSize(columns, rows));
  const least = 1.08 * Math.max(km[0] / width, km[1] / height);
  return SCALES.find((scale) => scale >= least) ?? SCALES.at(-1)!;
}
