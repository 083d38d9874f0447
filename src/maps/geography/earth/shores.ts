// Seas, lakes, plains, straits and rivers.
import { centreOf, type Point } from '../../../kits/hex/index.ts';
import { type Frame, type LonLat, projectionOf } from '../globe.ts';
import { GroundPlan } from '../ground.ts';
import type { Outline } from './geojson.ts';
import { holderOf } from './inside.ts';
import { isAway, regionOf } from './region.ts';
import { riversOf } from './rivers.ts';
import { straitsOf } from './straits.ts';
import { tracerOf } from './trace.ts';

export type Outlines = Readonly<Record<'land' | 'lakes' | 'rivers', readonly Outline[]>>;

export type Shores = {
  readonly ground: GroundPlan;
  /** Of each hex's centre. Undefined beyond the far side of the Earth. */
  readonly places: readonly (LonLat | undefined)[];
  /** For each hex, the number of the lake that holds it, or else of the land. -1 at sea. */
  readonly holders: Int32Array;
  readonly isSea: (point: Point) => boolean;
};

/** `slack` is in hexes: how far short of the sea, or of another river, a river's line may stop. */
export function shoresOf(frame: Frame, { land, lakes, rivers }: Outlines, slack: number): Shores {
  const projection = projectionOf(frame.geography);
  const [landAt, lakeAt] = [holderOf(land, frame), holderOf(lakes, frame)];
  const ground = new GroundPlan(frame.layout, frame.bounds);
  const places = ground.hexes.map((hex) => projection.toEarth(centreOf(frame.layout, hex)));
  const holders = new Int32Array(places.length).fill(-1);
  for (const [index, place] of places.entries()) {
    if (!place) continue;
    const lake = lakeAt(place);
    holders[index] = lake >= 0 ? lake : landAt(place);
    ground.terrain[index] = lake >= 0 ? 'lake' : holders[index] >= 0 ? 'plain' : 'sea';
  }
  const isSea = (point: Point): boolean => {
    const place = projection.toEarth(point);
    return place !== undefined && landAt(place) < 0;
  };
  const trace = tracerOf(frame);
  ground.straits = straitsOf(ground, land, trace, isSea);
  const region = regionOf(frame, 2);
  const lines = rivers.flatMap(({ paths }) => paths).filter((line) => !isAway(region, line));
  ground.rivers = riversOf(ground, lines, { trace, toPlane: projection.toPlane, isSea, slack });
  return { ground, places, holders, isSea };
}
