// Seas too narrow to hold a hex's centre.
import { between, type Hexside, type Point } from '../../../kits/hex/index.ts';
import type { GroundPlan } from '../ground.ts';
import type { Outline } from './geojson.ts';
import { type Pass, type Trace } from './trace.ts';

/**
 * Each coast is pulled tight, like a string among pegs at the hexes' centres. Fjords and islets vanish, and where it
 * still passes between two land hexes, the sea goes right through.
 *
 * Two polygons that only share a border look the same, so `isSea` must confirm that there is water between them.
 */
export function straitsOf(
  ground: GroundPlan,
  land: readonly Outline[],
  trace: Trace,
  isSea: (point: Point) => boolean,
): Hexside[] {
  const straits = new Map<number, Hexside>();
  const shores = new Map<number, Point[]>();
  for (const ring of land.flatMap(({ paths }) => paths)) {
    const passes = trace(ring);
    for (const pass of pulledTight(passes))
      if (pass && ground.isInland(pass.side)) straits.set(pass.key, pass.side);
    for (const pass of passes) {
      if (pass && !shores.get(pass.key)?.push(pass.point)) shores.set(pass.key, [pass.point]);
    }
  }
  return [...straits]
    .filter(([key]) => gapsBetween(shores.get(key)!).some(isSea))
    .toSorted(([a], [b]) => a - b)
    .map(([, side]) => side);
}

/** Passing a side and coming straight back is the same as staying put. */
function pulledTight(ring: readonly (Pass | undefined)[]): (Pass | undefined)[] {
  const kept: (Pass | undefined)[] = [];
  for (const pass of ring) {
    if (pass && pass.key === kept.at(-1)?.key) kept.pop();
    else kept.push(pass);
  }
  let slack = 0;
  while (2 * slack + 1 < kept.length && kept[slack] && kept[slack]!.key === kept.at(-1 - slack)?.key) slack++;
  return kept.slice(slack, kept.length - slack);
}

/** The middles of the gaps between points on one straight line. */
function gapsBetween(points: readonly Point[]): Point[] {
  // No line between centres is square to this direction.
  const along = ({ x, y }: Point): number => x + 0.1 * y;
  const sorted = points.toSorted((a, b) => along(a) - along(b));
  return sorted
    .slice(1)
    .flatMap((point, at) =>
      along(point) - along(sorted[at]!) > 1e-6 ? between(sorted[at]!, point, 0.5) : [],
    );
}
