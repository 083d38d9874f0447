import { BadInput } from '../../../core/bad-input.ts';
import { phrase } from '../../../core/language.ts';
import { sizeOf } from '../../../kits/hex/index.ts';
import type { Frame, LonLat } from '../globe.ts';
import type { Outline } from './geojson.ts';
import { isBesideOrBelow, regionOf } from './region.ts';

export type Inside = (place: LonLat) => boolean;

/** Left end, right end and the polygon's number. */
type Edge = { readonly a: LonLat; readonly b: LonLat; readonly polygon: number };

/** Each hex meets every edge that passes north or south of it. So many meetings take some seconds. */
const MOST_WORK = 1e9;

/**
 * Tells whether a place on or near the map is in any of the polygons, by counting the edges due north of it. That works
 * in longitude and latitude, where GeoJSON's edges are straight, so neither the winding nor the map's own place on
 * Earth matters.
 */
export function insideOf(areas: readonly Outline[], frame: Frame): Inside {
  const holder = holderOf(areas, frame);
  return (place) => holder(place) >= 0;
}

/** The same, but it tells the number of the first polygon that holds the place, or -1. */
export function holderOf(areas: readonly Outline[], frame: Frame): (place: LonLat) => number {
  const region = regionOf(frame, 8);
  const edges: Edge[] = [];
  let [west, east, length, crossings] = [Infinity, -Infinity, 0, 0];
  for (const [polygon, { paths }] of areas.entries()) {
    for (const ring of paths) {
      for (let at = 1; at < ring.length; at++) {
        const from = ring[at - 1]!;
        const to = ring[at]!;
        if (from[0] === to[0] || isBesideOrBelow(region, from, to)) continue;
        const edge = from[0] < to[0] ? { a: from, b: to, polygon } : { a: to, b: from, polygon };
        edges.push(edge);
        west = Math.min(west, edge.a[0]);
        east = Math.max(east, edge.b[0]);
        length += edge.b[0] - edge.a[0];
        crossings += Math.min(1, (edge.b[0] - edge.a[0]) / (region.east - region.west));
      }
    }
  }
  if (edges.length === 0) return () => -1;
  const { columns, rows } = sizeOf(frame.bounds);
  if (crossings * columns * rows > MOST_WORK)
    throw new BadInput(
      phrase('the polygons cross the map too many times. Simplify them, or use fewer hexes'),
    );

  // With strips as wide as the mean edge, an edge is listed about twice, and a strip holds few that a ray misses.
  const width = length / edges.length;
  const stripOf = (longitude: number): number => Math.floor((longitude - west) / width);
  const strips = new Map<number, Edge[]>();
  for (const edge of edges) {
    const first = stripOf(edge.a[0]);
    for (let more = stripOf(edge.b[0]) - first; more >= 0; more--) {
      const listed = strips.get(first + more);
      if (listed) listed.push(edge);
      else strips.set(first + more, [edge]);
    }
  }

  const holds = (x: number, y: number): number => {
    let open = -1;
    for (const { a, b, polygon } of strips.get(stripOf(x)) ?? []) {
      if (x < a[0] || x >= b[0] || a[1] + ((b[1] - a[1]) * (x - a[0])) / (b[0] - a[0]) <= y) continue;
      // Edges are listed polygon by polygon, so one that is still open had an odd number.
      if (open >= 0 && open !== polygon) return open;
      open = open < 0 ? polygon : -1;
    }
    return open;
  };
  return (place) => {
    const longitude = place[0];
    const y = Math.min(place[1], 89.9999);
    for (let x = longitude + 360 * Math.ceil((west - longitude) / 360); x < east; x += 360) {
      const holder = holds(x, y);
      if (holder >= 0) return holder;
    }
    return -1;
  };
}
