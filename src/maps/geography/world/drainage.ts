// Where the rain goes. Rivers run along hexsides, so water flows from corner to corner.
import { type Corner, type Hexside, waysFrom } from '../../../kits/hex/index.ts';
import type { GroundPlan } from '../ground.ts';
import { levelAbove } from '../noise.ts';
import { Queue } from '../queue.ts';

/** Of the land, at most. */
const LAKE_SHARE = 0.015;
/** The rain that makes a river, where a corner on a plain gets 1. */
const RIVER_FLOW = 60;
const SOURCE_FLOW = 6;
const RAIN = { desert: 0, ice: 0, sea: 0, lake: 1, plain: 1, hills: 1.6, mountain: 2.6 } as const;

/**
 * Adds lakes and rivers, and returns the greatest flow past each hex, where 1 makes a river. The sea is made to rise, and each corner drains
 * to the one from which the water first reached it. So nothing runs uphill, but for filling a hollow to its brim.
 */
export function drain(ground: GroundPlan, heights: readonly number[]): number[] {
  const cornerAt = (number: number): Corner => {
    const { x, y } = ground.hexes[number >> 1]!;
    return { x, y, corner: number % 2 === 0 ? 0 : 1 };
  };
  const meetings = Array.from({ length: 2 * heights.length }, (_, number) =>
    ground.meetingAt(cornerAt(number)),
  );
  const heightOf = (number: number): number =>
    meetings[number]!.reduce((sum, hex) => sum + heights[hex]!, 0) / 3;

  const levels = new Float64Array(meetings.length).fill(NaN);
  const queue = new Queue();
  for (const [number, hexes] of meetings.entries()) {
    const terrains = hexes.map((hex) => ground.terrain[hex]);
    if (terrains.includes('sea') && terrains.some((each) => each !== 'sea'))
      queue.push(number, (levels[number] = -1));
  }
  const courses: { from: number; to: number; side: Hexside }[] = [];
  for (let to = queue.pop(); to !== undefined; to = queue.pop()) {
    for (const way of waysFrom(ground.layout, cornerAt(to))) {
      const from = 2 * ground.indexOf(way.to) + way.to.corner;
      if (from < 0 || !Number.isNaN(levels[from])) continue;
      if (meetings[from]!.some((hex) => hex < 0 || ground.terrain[hex] === 'sea')) continue;
      // The slight fall makes a river cross a filled hollow by a short way.
      levels[from] = Math.max(heightOf(from), levels[to]! + 1e-6);
      courses.push({ from, to, side: way.side });
      queue.push(from, levels[from]);
    }
  }

  const flows = new Float64Array(meetings.length);
  const mainFlows = new Float64Array(meetings.length);
  const depths = heights.map(() => 0);
  const passing = heights.map(() => 0);
  for (const { from, to } of courses.toReversed()) {
    flows[from]! += RAIN[ground.terrain[from >> 1]!];
    flows[to]! += flows[from]!;
    mainFlows[to] = Math.max(mainFlows[to]!, flows[from]!);
    for (const hex of meetings[from]!) {
      depths[hex]! += levels[from]! - heightOf(from);
      passing[hex] = Math.max(passing[hex]!, flows[from]! / RIVER_FLOW);
    }
  }
  const land = [...heights.keys()].filter((hex) => ground.isLand(hex));
  const deep = levelAbove(
    land.map((hex) => depths[hex]!),
    LAKE_SHARE,
  );
  for (const hex of land) {
    const ashore = ground.around(hex).some((next) => ground.terrain[next] === 'sea');
    if (depths[hex]! > Math.max(deep, 0.01) && !ashore) ground.terrain[hex] = 'lake';
  }
  // A river is drawn on up its main stream, so that it has a source and is not a stub at the coast.
  const drawn = new Set<number>();
  for (const { from, to } of courses) {
    const isMain = drawn.has(to) && flows[from] === mainFlows[to];
    if (flows[from]! >= (isMain ? SOURCE_FLOW : RIVER_FLOW)) drawn.add(from);
  }
  ground.rivers = courses
    .filter(({ from, side }) => drawn.has(from) && ground.isInland(side))
    .map(({ side }) => side);
  return passing;
}
