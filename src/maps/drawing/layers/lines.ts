// Where each kind of line runs: along hexsides, or across them from centre to centre.
import { between, type Point, type Rect, trueDistance } from '../../../kits/hex/index.ts';
import type { Feature } from '../../document/fields.ts';
import { type Bend, bendsOf, centre, type Curve, curvesOf, straight } from './curves.ts';
import { LINE_INKS, straitWater } from './line-inks.ts';
import { PenPath, type MapPen } from '../pen.ts';
import { type PackedSheet, WATER } from '../packed-sheet.ts';
import type { Theme } from '../styles/theme.ts';
import { riverBend } from './corners.ts';
import { wobble } from '../wobble.ts';

type Way = 'road' | 'railway' | 'trail' | 'canal' | 'ferry';

/** A hex's corner and half of the side beyond it; and a way's stray from its hex. */
const REACH = { along: 1.25, across: 0.85 };

export function drawLines(pen: MapPen, packed: PackedSheet, box: Rect, scale: number): void {
  const { theme, sides, lined } = packed;
  const near = packed.cellsNear(box, REACH.along, 1);
  const crossed = packed.cellsNear(box, REACH.across);
  const bends = (feature: Feature): Bend[] =>
    lined.has(feature) ? bendsOf(packed, near, sides[feature]) : [];
  const ink = (feature: Feature, curves: readonly Curve[]): void => {
    if (curves.length > 0) LINE_INKS[feature](pen, curves, theme, scale);
  };
  const way = (feature: Way): void =>
    ink(feature, lined.has(feature) ? waysThrough(packed, crossed, feature) : []);

  ink(
    'cliff',
    bends('cliff').flatMap((bend) => curvesOf(bend).map((curve) => downhill(packed, bend, curve))),
  );
  way('canal');
  const rivers = waterway(packed, bends('river'), true);
  pen.fill(rivers.springs, theme.river.colour);
  ink('river', rivers.course);
  const straits = waterway(packed, bends('strait'), false);
  ink('strait', straits.course);
  pen.fill(straits.mouths, straitWater(theme));
  if (scale >= 10) pen.fill(crossings(packed, near), theme.accent);
  ink('border', bends('border').flatMap(curvesOf));
  ink(
    'wall',
    bends('wall').flatMap(({ here, ends }) => ends.map((end) => straight(end, here))),
  );
  for (const feature of ['ferry', 'trail', 'road', 'railway'] as const) way(feature);
}

/** A short length across the hex at x, y. */
export function drawSampleLine(pen: MapPen, feature: Feature, theme: Theme, x: number, y: number): void {
  const at = (across: number, down: number): Point => ({ x: x + across, y: y + down });
  const curves: Curve[] =
    feature === 'wall'
      ? [
          straight(at(-0.4, 0.14), at(-0.17, 0)),
          straight(at(0, 0), at(-0.17, 0)),
          straight(at(0, 0), at(0.17, 0)),
          straight(at(0.4, -0.14), at(0.17, 0)),
        ]
      : [
          [at(-0.38, 0.14), at(-0.15, 0.2), at(0, 0)],
          [at(0, 0), at(0.15, -0.2), at(0.38, -0.14)],
        ];
  LINE_INKS[feature](pen, curves, theme, Infinity);
  if (feature === 'strait')
    pen.fill(addArrow(addArrow(new PenPath(), at(0, 0), 0.8, 0.6), at(0, 0), -0.8, -0.6), theme.accent);
}

function waterway(
  packed: PackedSheet,
  bends: readonly Bend[],
  tapers: boolean,
): { course: Curve[]; springs: PenPath; mouths: PenPath } {
  const course: Curve[] = [];
  const springs = new PenPath();
  const mouths = new PenPath();
  for (const { here, ends, around } of bends) {
    const [a, b, c] = ends;
    const sea = around.find((each) => packed.medium[each] === WATER);
    if (b) {
      course.push([a!, here, b]);
      if (c) course.push([c, here, b]);
    } else if (sea === undefined && tapers) {
      const half = packed.theme.river.width / 2 / trueDistance(a!, here);
      const dx = (a!.y - here.y) * half;
      const dy = (here.x - a!.x) * half;
      const bank = (at: Point, share: number): number[] => [at.x + dx * share, at.y + dy * share];
      springs.through([...bank(a!, 1), ...bank(here, 0.25), ...bank(here, -0.25), ...bank(a!, -1)]).close();
    } else {
      course.push(straight(a!, here));
      if (sea === undefined) continue;
      const mouth = between(here, centre(packed, sea), 0.07);
      mouths.circle(mouth.x, mouth.y, 0.1);
    }
  }
  return { course, springs, mouths };
}

/** Turns a curve so that the lower ground is on its right. On the level, that is whichever side faces down the page. */
function downhill(packed: PackedSheet, { here, around }: Bend, curve: Curve): Curve {
  // No run of hexsides has this direction, so a straight cliff keeps to one side.
  let [x, y] = [0.026, 0.097];
  for (const cell of around) {
    const symbol = packed.grounds[packed.ground[cell]!]?.kind.symbol;
    const height =
      packed.medium[cell] === WATER ? -1 : symbol === 'mountains' ? 2 : symbol === 'hills' ? 1 : 0;
    x += height * (here.x - packed.x[cell]!);
    y += height * (here.y - packed.y[cell]!);
  }
  const [from, via, to] = curve;
  return x * (from.y - to.y) + y * (to.x - from.x) > 0 ? curve : [to, via, from];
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
function waysThrough(packed: PackedSheet, cells: readonly number[], feature: Way): Curve[] {
  const { road, railway, trail, ferry } = packed.sides;
  const bits = packed.sides[feature];
  const hub = (cell: number): Point => {
    const { x, y } = centre(packed, cell);
    if (packed.places.get(cell)?.settlement || feature === 'canal') return { x, y };
    // Where both run, the railway keeps to one side of the road.
    const aside = road[cell] && railway[cell] ? (feature === 'railway' ? 1 : -1) : 0;
    const stray = feature !== 'railway' && !aside ? 0.11 : 0;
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
    // A road, a trail and a ferry lead into each other.
    const joins = feature !== 'railway' && (road[cell]! | trail[cell]! | ferry[cell]!) !== bits[cell];
    if (gates.length === 2 && !joins && !packed.places.get(cell)?.settlement)
      curves.push([gates[0]!, here, gates[1]!]);
    else for (const gate of gates) curves.push(straight(gate, here));
  }
  return curves;
}

/** Where a way crosses a side that the other kind crosses too. */
function apart(gate: Point, a: Point, b: Point, feature: Way): Point {
  const middle = between(a, b, 0.5);
  const x = a.y - b.y;
  const y = b.x - a.x;
  const shift = (x + y > 0 === (feature === 'railway') ? 1 : -1) * 0.085;
  return between(gate, { x: middle.x + x * shift, y: middle.y + y * shift }, 0.9);
}
