// Simplifying, cutting and measuring shapes in longitude and latitude.
import type { GeoPath } from '../../src/maps/geography/earth/geojson.ts';
import type { LonLat } from '../../src/maps/geography/globe.ts';

export type Box = readonly [west: number, south: number, east: number, north: number];

export const KM_A_DEGREE = 111.2;
export const narrowing = (latitude: number): number => Math.cos((latitude * Math.PI) / 180);

/** Good for short distances. */
export function kmApart(a: LonLat, b: LonLat): number {
  const east = ((a[0] - b[0] + 900) % 360) - 180;
  return KM_A_DEGREE * Math.hypot(east * narrowing((a[1] + b[1]) / 2), a[1] - b[1]);
}

export function lengthOf(path: GeoPath): number {
  return path.reduce((sum, place, at) => sum + (at > 0 ? kmApart(place, path[at - 1]!) : 0), 0);
}

export function boxRound(places: GeoPath): Box {
  let [west, south, east, north] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of places)
    [west, south, east, north] = [
      Math.min(west, x),
      Math.min(south, y),
      Math.max(east, x),
      Math.max(north, y),
    ];
  return [west, south, east, north];
}

/** It runs past 180° if that makes it narrower. */
export function narrowestBox(places: GeoPath): Box {
  const [plain, turned] = [boxRound(places), boxRound(places.map(([x, y]) => [(x + 360) % 360, y]))];
  return turned[2] - turned[0] < Math.min(180, plain[2] - plain[0] - 1) ? turned : plain;
}

export function diagonalOf([west, south, east, north]: Box): number {
  return KM_A_DEGREE * Math.hypot((east - west) * narrowing((south + north) / 2), north - south);
}

export const meet = (a: Box, b: Box): boolean => a[0] <= b[2] && a[2] >= b[0] && a[1] <= b[3] && a[3] >= b[1];

/** Douglas and Peucker's. The ends stay, so shapes that share a line still meet. */
export function simplified(
  path: GeoPath,
  km: number,
  mustStay: (place: LonLat) => boolean = () => false,
): GeoPath {
  const kept = path.map(
    (place, at) =>
      at === 0 ||
      at === path.length - 1 ||
      mustStay(place) ||
      // A step across the date line.
      Math.abs(path[at + 1]![0] - place[0]) > 180 ||
      Math.abs(path[at - 1]![0] - place[0]) > 180,
  );
  const fixed = kept.flatMap((stays, at) => (stays ? [at] : []));
  const spans = fixed.slice(1).map((last, at) => [fixed[at]!, last] as const);
  for (const [first, last] of spans) {
    const [a, b] = [path[first]!, path[last]!];
    const across = narrowing((a[1] + b[1]) / 2);
    const [dx, dy] = [(b[0] - a[0]) * across, b[1] - a[1]];
    let [farthest, most] = [-1, km / KM_A_DEGREE];
    for (let at = first + 1; at < last; at++) {
      const x = (path[at]![0] - a[0]) * across;
      const y = path[at]![1] - a[1];
      const share = Math.max(0, Math.min(1, (x * dx + y * dy) / (dx * dx + dy * dy || 1)));
      const off = Math.hypot(x - share * dx, y - share * dy);
      if (off > most) [farthest, most] = [at, off];
    }
    if (farthest < 0) continue;
    kept[farthest] = true;
    spans.push([first, farthest], [farthest, last]);
  }
  return path.filter((_, at) => kept[at]);
}

/** Sutherland and Hodgman's. Empty if the ring misses the box. */
export function clipped(ring: GeoPath, box: Box): GeoPath {
  let places = ring.slice(1);
  for (const [edge, limit] of box.entries()) {
    const [axis, other] = edge % 2 === 0 ? ([0, 1] as const) : ([1, 0] as const);
    const isIn = (place: LonLat): boolean => (edge < 2 ? place[axis] >= limit : place[axis] <= limit);
    if (places.every(isIn)) continue;
    places = places.flatMap((place, at, all): LonLat[] => {
      const last = all.at(at - 1)!;
      if (isIn(last) === isIn(place)) return isIn(place) ? [place] : [];
      // Two countries run along their border in opposite ways, and must cut it at the same point.
      const [a, b] = isIn(place) ? [last, place] : [place, last];
      const along = a[other] + ((b[other] - a[other]) * (limit - a[axis])) / (b[axis] - a[axis]);
      const cut: LonLat = axis === 0 ? [limit, along] : [along, limit];
      return isIn(place) ? [cut, place] : [cut];
    });
  }
  return places.length < 3 ? [] : [...places, places[0]!];
}
