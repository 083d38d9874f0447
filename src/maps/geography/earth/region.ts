// Most of the Earth is far from any one map, and is passed over without being projected.
import { type Frame, type LonLat, reachOf } from '../globe.ts';

/** A box in degrees that holds the whole map. `east` is above `west`, by 360 or more if the map holds a pole. */
export type Region = {
  readonly west: number;
  readonly east: number;
  readonly south: number;
  readonly north: number;
};

const DEGREE = Math.PI / 180;

/** `margin` is in hexes. */
export function regionOf(frame: Frame, margin: number): Region {
  const [longitude, latitude] = frame.geography.centre;
  const reach = reachOf(frame, margin);
  const [south, north] = [latitude - reach / DEGREE, latitude + reach / DEGREE];
  const half =
    south <= -90 || north >= 90 ? 180 : Math.asin(Math.sin(reach) / Math.cos(latitude * DEGREE)) / DEGREE;
  return { west: longitude - half, east: longitude + half, south, north };
}

/** The edge is wholly east, west or south of the region. */
export function isBesideOrBelow({ west, east, south }: Region, a: LonLat, b: LonLat): boolean {
  if (a[1] < south && b[1] < south) return true;
  const left = Math.min(a[0], b[0]) - west;
  const start = left - 360 * Math.floor(left / 360);
  return start > east - west && start + Math.abs(a[0] - b[0]) < 360;
}

export function isOutside(region: Region, a: LonLat, b: LonLat): boolean {
  return (a[1] > region.north && b[1] > region.north) || isBesideOrBelow(region, a, b);
}

/** No part of the line comes into the region. */
export function isAway(region: Region, line: readonly LonLat[]): boolean {
  return line.every((place, at) => isOutside(region, line[at - 1] ?? place, place));
}
