// Rivers as unbroken chains of hexsides.
import {
  type Corner,
  cornerKey,
  DIRECTIONS,
  endsOf,
  nearestCorner,
  type Point,
  type Side,
  sideKey,
  waysFrom,
} from '../../../kits/hex/index.ts';
import type { Ground } from '../ground.ts';
import type { Trace } from './trace.ts';
import type { Line } from './geojson.ts';

export type Survey = {
  readonly trace: Trace;
  readonly toPlane: (place: Line[number]) => Point;
  readonly isSea: (point: Point) => boolean;
  /** In hexes: how far short of the sea, or of another river, the data may leave a river's end. */
  readonly slack: number;
};

/** In hexsides. An estuary that is too narrow for a sea hex leaves its river at most this far inland. */
const LONGEST_ESTUARY = 6;

/** The ground must have its terrain and straits. */
export function riversOf(ground: Ground, lines: readonly Line[], survey: Survey): Side[] {
  const { layout } = ground;
  const sides = new Map<number, Side>();
  const add = (side: Side): void => void sides.set(sideKey(side), side);
  /** The line that passes each corner, or -1 if several do. */
  const visitors = new Map<number, number>();
  const visit = (corner: Corner, line: number): void =>
    void visitors.set(cornerKey(corner), (visitors.get(cornerKey(corner)) ?? line) === line ? line : -1);

  const ends: { point: Point; corner: Corner; line: number }[] = [];
  for (const [line, places] of lines.entries()) {
    for (const pass of survey.trace(places)) {
      if (!pass) continue;
      add(pass.side);
      for (const corner of endsOf(layout, pass.side)) visit(corner, line);
    }
    for (const point of [places[0]!, places.at(-1)!].map(survey.toPlane)) {
      const corner = nearestCorner(layout, point);
      if (ground.meetingAt(corner).includes(-1)) continue;
      ends.push({ point, corner, line });
      visit(corner, line);
    }
  }

  const straitEnds = new Set(ground.straits.flatMap((side) => endsOf(layout, side).map(cornerKey)));
  const isShore = (corner: Corner): boolean =>
    straitEnds.has(cornerKey(corner)) || ground.meetingAt(corner).some((hex) => ground.isWater(hex));
  const sources = new Set<number>();
  for (const { point, corner, line } of ends) {
    const near = [point, ...DIRECTIONS.map((sixth) => offset(point, survey.slack, sixth))];
    const others = near
      .map((each) => cornerKey(nearestCorner(layout, each)))
      .filter((key) => (visitors.get(key) ?? line) !== line);
    const steps = Math.ceil(3 * survey.slack);
    const link =
      others.length > 0 ? wayTo(ground, corner, (each) => others.includes(cornerKey(each)), steps) : undefined;
    const mouth = near.some(survey.isSea) ? wayTo(ground, corner, isShore, LONGEST_ESTUARY + steps) : undefined;
    const way = mouth ?? link;
    way?.forEach(add);
    if (!way) sources.add(cornerKey(corner));
  }

  const straits = new Set(ground.straits.map(sideKey));
  for (const [key, side] of sides) if (straits.has(key)) sides.delete(key);
  trimStubs(ground, sides, (corner) => sources.has(cornerKey(corner)) || isShore(corner));
  return [...sides]
    .filter(([, side]) => ground.isInland(side))
    .toSorted(([a], [b]) => a - b)
    .map(([, side]) => side);
}

function offset({ x, y }: Point, length: number, sixth: number): Point {
  return { x: x + length * Math.cos((sixth * Math.PI) / 3), y: y + length * Math.sin((sixth * Math.PI) / 3) };
}

/** The fewest sides to a corner that will do. */
function wayTo(ground: Ground, start: Corner, willDo: (corner: Corner) => boolean, most: number): Side[] | undefined {
  const reached = new Map([[cornerKey(start), { corner: start, way: [] as Side[] }]]);
  for (const { corner, way } of reached.values()) {
    if (willDo(corner)) return way;
    if (way.length === most) continue;
    for (const { side, to } of waysFrom(ground.layout, corner))
      if (!reached.has(cornerKey(to))) reached.set(cornerKey(to), { corner: to, way: [...way, side] });
  }
  return undefined;
}

/** A bend that pokes between two centres and comes back leaves a stub, which would read as a tributary. */
function trimStubs(ground: Ground, sides: Map<number, Side>, mayEnd: (corner: Corner) => boolean): void {
  const corners = [...sides.values()].flatMap((side) => endsOf(ground.layout, side));
  for (const corner of corners) {
    const ways = waysFrom(ground.layout, corner).filter(({ side }) => sides.has(sideKey(side)));
    if (ways.length !== 1 || mayEnd(corner) || ground.meetingAt(corner).includes(-1)) continue;
    sides.delete(sideKey(ways[0]!.side));
    corners.push(ways[0]!.to);
  }
}
