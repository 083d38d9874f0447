// Hills and mountains, from the atlas or from a maker's own heights.
import { clamp } from '../../../core/maths.ts';
import { boxOf, centreOf, hexesBeside } from '../../../kits/hex/index.ts';
import type { Extract } from '../atlas/extract.ts';
import { type Frame, projectionOf } from '../globe.ts';
import type { OwnHeights } from '../heights/read.ts';
import { NEAR_KM, ruggednessOf } from './ruggedness.ts';
import type { Shores } from './shores.ts';

/** In metres of ruggedness. A large hex in a range holds valleys too. */
const LEAST = { hills: 165, mountain: 540, range: 480 } as const;
const WIDEST_VALLEY_KM = 10;
/** Own heights are sampled on no more cells than this. */
const MOST_CELLS = 450_000;

/** Returns how many land hexes the maker's own heights cover. The atlas serves for the rest. */
export function raiseRelief(
  frame: Frame,
  shores: Shores,
  extract: Extract | undefined,
  heights: OwnHeights | undefined,
): number {
  const { ground, places } = shores;
  const own = heights && ownRuggedness(frame, shores, heights);
  const mountain = frame.geography.km < 6 ? LEAST.mountain : LEAST.range;
  const rugged = new Float32Array(places.length);
  let covered = 0;
  for (const [index, place] of places.entries()) {
    if (!ground.isLand(index)) continue;
    let metres = own?.(index) ?? Number.NaN;
    if (Number.isNaN(metres)) metres = extract?.mean('relief', place!, frame.geography.km) ?? 0;
    else covered++;
    rugged[index] = metres;
    if (metres >= LEAST.hills) ground.terrain[index] = metres >= mountain ? 'mountain' : 'hills';
  }
  // A valley is narrower than the heights are apart, but on small hexes it must be a way through.
  for (const side of frame.geography.km <= WIDEST_VALLEY_KM ? ground.rivers : []) {
    const [a, b] = hexesBeside(ground.layout, side).map((hex) => ground.indexOf(hex));
    const lower = rugged[a!]! <= rugged[b!]! ? a! : b!;
    if (ground.terrain[lower] === 'mountain' && Number.isNaN(own?.(lower) ?? Number.NaN))
      ground.terrain[lower] = 'hills';
  }
  return covered;
}

/** By hex, and NaN where there are no heights. On small hexes, smaller features count. */
function ownRuggedness(frame: Frame, { ground }: Shores, own: OwnHeights): (index: number) => number {
  const { km } = frame.geography;
  const { toEarth } = projectionOf(frame.geography);
  const nearKm = clamp(Math.max(2 * km, 2 * own.stepKm), 0.5, NEAR_KM);
  const box = boxOf(frame.layout, frame.bounds);
  // In hexes, as is the step.
  const margin = Math.min((3 * nearKm) / km, 12);
  const [width, height] = [box.width + 2 * margin, box.height + 2 * margin];
  const step = Math.max(nearKm / 3 / km, Math.sqrt((width * height) / MOST_CELLS));
  const [left, top] = [box.x - margin, box.y - margin];
  const columns = Math.ceil(width / step) + 1;
  const heights = new Float32Array(columns * (Math.ceil(height / step) + 1)).map((_, cell) => {
    const place = toEarth({ x: left + (cell % columns) * step, y: top + Math.floor(cell / columns) * step });
    // The depth of the sea would make cliffs of every coast.
    return Math.max(0, (place && own.at(...place)) ?? Number.NaN);
  });
  const rugged = ruggednessOf(
    { columns, heights, rowKm: step * km, columnKm: () => step * km },
    Math.max(nearKm, step * km),
  );
  const reach = Math.floor(0.45 / step);
  return (index) => {
    const { x, y } = centreOf(frame.layout, ground.hexes[index]!);
    const middle = Math.round((y - top) / step) * columns + Math.round((x - left) / step);
    let [sum, count] = [0, 0];
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) {
        const metres = rugged[middle + down * columns + across];
        if (metres === undefined || Number.isNaN(metres)) continue;
        sum += metres;
        count++;
      }
    }
    return sum / count;
  };
}
