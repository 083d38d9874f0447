// Rivers and straits along hexsides; roads and railways across them.
import { clamp } from '../../core/maths.ts';
import { type Point, trueDistance } from '../../kits/hex/index.ts';
import type { Feature } from '../document/fields.ts';
import { STANDARD_TERRAINS, type TerrainKind, terrainKind } from '../document/terrain.ts';
import { COAST, INK, mix, RED, RIVER } from './colours.ts';
import { type Colour, PenPath, type MapPen } from './pen.ts';
import { type PackedSheet, WATER } from './packed-sheet.ts';
import { riverBend, wobble } from './wobble.ts';

/** Pixels to the hex from which a line has room for two edges. */
const CASED = 30;
const RIVER_WIDTH = 0.075;

type Curve = readonly [from: Point, via: Point, to: Point];

export function drawWaterways(
  pen: MapPen,
  packed: PackedSheet,
  cells: readonly number[],
  scale: number,
): void {
  const water = shallowsOf(packed.sheet.terrains);
  const rivers = waterway(packed, cells, packed.sides.river);
  pen.fill(rivers.springs, RIVER);
  inkRivers(pen, rivers.course, scale);

  const straits = waterway(packed, cells, packed.sides.strait, false);
  inkStraits(pen, straits.course, water);
  pen.fill(straits.mouths, water);
  if (scale >= 10) pen.fill(crossings(packed, cells), RED);
}

export function drawWays(pen: MapPen, packed: PackedSheet, cells: readonly number[], scale: number): void {
  inkRoads(pen, waysThrough(packed, cells, 'road'), scale);
  inkRailways(pen, waysThrough(packed, cells, 'railway'), scale);
}

/** A short length across the hex at x, y. */
export function drawSampleLine(pen: MapPen, feature: Feature, x: number, y: number): void {
  const at = (across: number, down: number): Point => ({ x: x + across, y: y + down });
  const curves: Curve[] = [
    [at(-0.38, 0.14), at(-0.15, 0.2), at(0, 0)],
    [at(0, 0), at(0.15, -0.2), at(0.38, -0.14)],
  ];
  const water = shallowsOf(STANDARD_TERRAINS);
  if (feature === 'road') inkRoads(pen, curves, Infinity);
  else if (feature === 'railway') inkRailways(pen, curves, Infinity);
  else if (feature === 'river') inkRivers(pen, pathOf(curves), Infinity);
  else {
    inkStraits(pen, pathOf(curves), water);
    pen.fill(addArrow(addArrow(new PenPath(), at(0, 0), 0.8, 0.6), at(0, 0), -0.8, -0.6), RED);
  }
}

function shallowsOf(terrains: readonly TerrainKind[]): Colour {
  return mix(terrainKind(terrains, 'sea').colour, '#f4fbf6', 0.5);
}

/** Widens a line to most of a pixel, within reason. */
function visible(width: number, scale: number): number {
  return clamp(0.9 / scale, width, 0.18);
}

function inkRivers(pen: MapPen, course: PenPath, scale: number): void {
  pen.stroke(course, { colour: RIVER, width: visible(RIVER_WIDTH, scale) });
}

function inkStraits(pen: MapPen, course: PenPath, water: Colour): void {
  pen.stroke(course, { colour: COAST, width: 0.2 }, { colour: water, width: 0.15 });
}

function inkRoads(pen: MapPen, curves: readonly Curve[], scale: number): void {
  const roads = pathOf(curves);
  if (scale < CASED) pen.stroke(roads, { colour: '#b0643a', width: visible(0.05, scale) });
  else pen.stroke(roads, { colour: '#8a4a2a', width: 0.07 }, { colour: '#efbd7c', width: 0.038 });
}

function inkRailways(pen: MapPen, curves: readonly Curve[], scale: number): void {
  pen.stroke(pathOf(curves), { colour: INK, width: visible(0.03, scale) });
  if (scale < 14) return;
  const sleepers = new PenPath();
  for (const curve of curves) addSleepers(sleepers, curve);
  pen.stroke(sleepers, { colour: INK, width: 0.02 });
}

/** A piece for each corner, from the middle of one side to the middle of the next, so that any part can be drawn alone. */
function waterway(
  packed: PackedSheet,
  cells: readonly number[],
  bits: Uint8Array,
  tapers = true,
): Record<'course' | 'springs' | 'mouths', PenPath> {
  const course = new PenPath();
  const springs = new PenPath();
  const mouths = new PenPath();
  for (const cell of cells) {
    for (let corner = 0; corner < 2; corner++) {
      const before = packed.next(cell, corner + 5);
      const after = packed.next(cell, corner);
      if ((bits[cell]! | bits[before]!) === 0) continue;
      // The three sides that meet here.
      const back = bits[cell]! & (1 << ((corner + 5) % 6));
      const on = bits[cell]! & (1 << corner);
      const out = bits[before]! & (2 << corner);
      if (!(back | on | out)) continue;
      const here = riverBend(packed, cell, corner);
      const ends: Point[] = [];
      if (back) ends.push(between(here, riverBend(packed, cell, corner + 5), 0.5));
      if (on) ends.push(between(here, riverBend(packed, cell, corner + 1), 0.5));
      if (out) ends.push(between(here, riverBend(packed, before, corner + 1), 0.5));
      const [a, b, c] = ends;
      const sea = [cell, before, after].find((each) => packed.realm[each] === WATER);
      if (b) {
        add(course, [a!, here, b]);
        if (c) add(course, [c, here, b]);
      } else if (sea === undefined && tapers) {
        const half = RIVER_WIDTH / 2 / trueDistance(a!, here);
        const dx = (a!.y - here.y) * half;
        const dy = (here.x - a!.x) * half;
        const bank = (at: Point, share: number): number[] => [at.x + dx * share, at.y + dy * share];
        springs.through([...bank(a!, 1), ...bank(here, 0.25), ...bank(here, -0.25), ...bank(a!, -1)]).close();
      } else {
        add(course, [a!, between(a!, here, 0.5), here]);
        if (sea === undefined) continue;
        const mouth = between(here, centre(packed, sea), 0.07);
        mouths.circle(mouth.x, mouth.y, 0.1);
      }
    }
  }
  return { course, springs, mouths };
}

/** Two arrowheads across each strait, which tell it from a wide river. */
function crossings(packed: PackedSheet, cells: readonly number[]): PenPath {
  const path = new PenPath();
  for (const cell of cells) {
    for (let direction = 0; packed.sides.strait[cell]! >> direction; direction++) {
      if (!(packed.sides.strait[cell]! & (1 << direction))) continue;
      const middle = between(riverBend(packed, cell, direction), riverBend(packed, cell, direction + 1), 0.5);
      const other = packed.next(cell, direction);
      addArrow(path, middle, packed.x[cell]! - packed.x[other]!, packed.y[cell]! - packed.y[other]!);
    }
  }
  return path;
}

function addArrow(path: PenPath, { x, y }: Point, dx: number, dy: number): PenPath {
  const outline = [
    [0, 0.016],
    [0.12, 0.016],
    [0.12, 0.065],
    [0.24, 0],
    [0.12, -0.065],
    [0.12, -0.016],
    [0, -0.016],
  ] as const;
  return path
    .through(outline.flatMap(([along, aside]) => [x + dx * along - dy * aside, y + dy * along + dx * aside]))
    .close();
}

/** A way bends through a hex. It runs straight to the middle of a town or a junction. */
function waysThrough(packed: PackedSheet, cells: readonly number[], feature: 'road' | 'railway'): Curve[] {
  const { road, railway } = packed.sides;
  const bits = packed.sides[feature];
  const hub = (cell: number): Point => {
    const { x, y } = centre(packed, cell);
    if (packed.places.get(cell)?.settlement) return { x, y };
    // Where both run, the railway keeps to one side of the road.
    const aside = road[cell] && railway[cell] ? (feature === 'road' ? -1 : 1) : 0;
    const stray = feature === 'road' && !aside ? 0.11 : 0;
    return { x: x + stray * wobble(x, y, 5) + 0.07 * aside, y: y + stray * wobble(x, y, 6) + 0.07 * aside };
  };
  const curves: Curve[] = [];
  for (const cell of cells) {
    if (bits[cell] === 0) continue;
    const here = hub(cell);
    const gates: Point[] = [];
    for (let direction = 0; direction < 6; direction++) {
      if (!(bits[cell]! & (1 << direction))) continue;
      const other = packed.next(cell, direction);
      const gate = between(here, hub(other), 0.5);
      gates.push(
        road[cell]! & railway[cell]! & (1 << direction)
          ? apart(gate, centre(packed, cell), centre(packed, other), feature)
          : gate,
      );
    }
    if (gates.length === 2 && !packed.places.get(cell)?.settlement) curves.push([gates[0]!, here, gates[1]!]);
    else for (const gate of gates) curves.push([gate, between(gate, here, 0.5), here]);
  }
  return curves;
}

/** Where a way crosses a side that the other kind crosses too. */
function apart(gate: Point, a: Point, b: Point, feature: 'road' | 'railway'): Point {
  const middle = between(a, b, 0.5);
  const x = a.y - b.y;
  const y = b.x - a.x;
  const shift = (x + y > 0 === (feature === 'railway') ? 1 : -1) * 0.085;
  return between(gate, { x: middle.x + x * shift, y: middle.y + y * shift }, 0.9);
}

function addSleepers(path: PenPath, [from, via, to]: Curve): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const count = Math.max(1, Math.round(length / 0.2));
  for (let sleeper = 0; sleeper < count; sleeper++) {
    const share = (sleeper + 0.5) / count;
    const a = between(from, via, share);
    const b = between(via, to, share);
    const { x, y } = between(a, b, share);
    const half = 0.05 / Math.hypot(b.x - a.x, b.y - a.y);
    const dx = (a.y - b.y) * half;
    const dy = (b.x - a.x) * half;
    path.move(x - dx, y - dy).line(x + dx, y + dy);
  }
}

function pathOf(curves: readonly Curve[]): PenPath {
  const path = new PenPath();
  for (const curve of curves) add(path, curve);
  return path;
}

function add(path: PenPath, [from, via, to]: Curve): void {
  path.move(from.x, from.y).curve(via.x, via.y, to.x, to.y);
}

function centre(packed: PackedSheet, cell: number): Point {
  return { x: packed.x[cell]!, y: packed.y[cell]! };
}

function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}
