// Rivers as unbroken chains of hexsides.
import {
  type Corner,
  cornerKey,
  cornerOf,
  DIRECTIONS,
  endsOf,
  HEX_RADIUS,
  hexesBeside,
  nearestCorner,
  type Point,
  type Hexside,
  sideKey,
  sideOf,
  turn,
  waysFrom,
} from '../../../kits/hex/index.ts';
import type { LonLat } from '../globe.ts';
import type { GroundPlan } from '../ground.ts';
import type { GeoPath } from './geojson.ts';
import type { Trace } from './trace.ts';

export type RiverContext = {
  readonly trace: Trace;
  readonly toPlane: (place: LonLat) => Point;
  readonly isSea: (point: Point) => boolean;
  /** In hexes: how far short of the sea, or of another river, the data may leave a river's end. */
  readonly slack: number;
};

/** In hexsides. An estuary that is too narrow for a sea hex leaves its river at most this far inland. */
const LONGEST_ESTUARY = 6;
/** Times the slack. Data may stop a river at its port, well above the mouth. */
const TIDEWAY = 8;
const LONGEST_STUB = 2;

type End = { readonly point: Point; readonly corner: Corner; readonly line: number };

/** The ground must have its terrain and straits. */
export function riversOf(ground: GroundPlan, lines: readonly GeoPath[], context: RiverContext): Hexside[] {
  const rivers = new Rivers(ground);
  const ends = lines.flatMap((line, number) => rivers.follow(line, number, context));
  const loose = ends.filter((end) => !rivers.tie(end, context));
  rivers.leadToShore(ends, LONGEST_ESTUARY + Math.ceil((TIDEWAY * context.slack) / HEX_RADIUS));
  rivers.openBraids();
  rivers.trimStubs(loose);
  return rivers.inland();
}

class Rivers {
  readonly #ground: GroundPlan;
  readonly #sides = new Map<number, Hexside>();
  /** The line that passes each corner, or -1 if several do. */
  readonly #visitors = new Map<number, number>();
  readonly #straitEnds: ReadonlySet<number>;

  constructor(ground: GroundPlan) {
    this.#ground = ground;
    this.#straitEnds = new Set(ground.straits.flatMap((side) => endsOf(ground.layout, side).map(cornerKey)));
  }

  /** Returns those of the line's ends that are on the map. */
  follow(places: GeoPath, line: number, { trace, toPlane }: RiverContext): End[] {
    const { layout } = this.#ground;
    const sides = trace(places).flatMap((pass) => pass?.side ?? []);
    const ends = [places[0]!, places.at(-1)!]
      .map(toPlane)
      .map((point) => ({ point, corner: nearestCorner(layout, point), line }))
      .filter(({ corner }) => !this.#isEdge(corner));
    this.#add(sides);
    for (const corner of [
      ...sides.flatMap((side) => endsOf(layout, side)),
      ...ends.map((end) => end.corner),
    ]) {
      const key = cornerKey(corner);
      this.#visitors.set(key, (this.#visitors.get(key) ?? line) === line ? line : -1);
    }
    return ends;
  }

  /** Joins an end to the sea or the river that it nearly touches. False if there is none, as at a source. */
  tie({ point, corner, line }: End, { isSea, slack }: RiverContext): boolean {
    const near = DIRECTIONS.map((sixth) => ({
      x: point.x + slack * Math.cos((sixth * Math.PI) / 3),
      y: point.y + slack * Math.sin((sixth * Math.PI) / 3),
    }));
    const others = [corner, ...near.map((each) => nearestCorner(this.#ground.layout, each))]
      .map(cornerKey)
      .filter((key) => (this.#visitors.get(key) ?? line) !== line);
    const steps = Math.ceil(3 * slack);
    const mouth =
      near.some(isSea) && this.#way([corner], (each) => this.#isShore(each), steps + LONGEST_ESTUARY);
    const way = mouth || this.#way([corner], (each) => others.includes(cornerKey(each)), steps);
    this.#add(way ?? []);
    return way !== undefined;
  }

  /** Each river system that reaches no water gets there from its nearest end, if that is near enough. */
  leadToShore(ends: readonly End[], most: number): void {
    const endKeys = new Set(ends.map(({ corner }) => cornerKey(corner)));
    const seen = new Set<number>();
    for (const { corner: start } of ends) {
      if (seen.has(cornerKey(start))) continue;
      const system = new Map([[cornerKey(start), start]]);
      for (const [key, corner] of system) {
        seen.add(key);
        for (const { to } of this.#branches(corner)) system.set(cornerKey(to), to);
      }
      const corners = [...system.values()];
      if (corners.length === 1 || corners.some((corner) => this.#isShore(corner) || this.#isEdge(corner)))
        continue;
      const starts = corners.filter((corner) => endKeys.has(cornerKey(corner)));
      this.#add(this.#way(starts, (corner) => this.#isShore(corner), most) ?? []);
    }
  }

  /** Side channels and meanders may ring a hex, which would then look like an island. Its longest arc goes. */
  openBraids(): void {
    const { layout } = this.#ground;
    for (const hex of [...this.#sides.values()].map((side) => hexesBeside(layout, side)[0])) {
      if (!DIRECTIONS.every((direction) => this.#sides.has(sideKey(sideOf(layout, hex, direction)))))
        continue;
      const forks = DIRECTIONS.filter((direction) => {
        const corner = cornerOf(layout, hex, direction);
        return this.#branches(corner).length === 3 || this.#isShore(corner);
      });
      const arcs = forks.map((from, at) => ({ from, length: (forks[at + 1] ?? forks[0]! + 6) - from }));
      const [longest] = arcs.toSorted((a, b) => b.length - a.length);
      if (!longest) continue;
      for (let step = 0; step < longest.length; step++)
        this.#sides.delete(sideKey(sideOf(layout, hex, turn(longest.from, step))));
    }
  }

  /** A bend that pokes between two centres and comes back leaves a stub, which would read as a tributary. */
  trimStubs(sources: readonly End[]): void {
    const kept = new Set(sources.map(({ corner }) => cornerKey(corner)));
    for (let round = 0; round < LONGEST_STUB; round++) {
      const stubs = [...this.#sides].filter(([, side]) =>
        endsOf(this.#ground.layout, side).some(
          (end) =>
            this.#branches(end).length === 1 &&
            !(kept.has(cornerKey(end)) || this.#isShore(end) || this.#isEdge(end)),
        ),
      );
      for (const [key] of stubs) this.#sides.delete(key);
    }
  }

  /** Along a coast or a strait, the water is there already. */
  inland(): Hexside[] {
    const straits = new Set(this.#ground.straits.map(sideKey));
    return [...this.#sides]
      .filter(([key, side]) => this.#ground.isInland(side) && !straits.has(key))
      .toSorted(([a], [b]) => a - b)
      .map(([, side]) => side);
  }

  #add(sides: readonly Hexside[]): void {
    for (const side of sides) this.#sides.set(sideKey(side), side);
  }

  #branches(corner: Corner): { to: Corner }[] {
    return waysFrom(this.#ground.layout, corner).filter(({ side }) => this.#sides.has(sideKey(side)));
  }

  #isShore(corner: Corner): boolean {
    const ground = this.#ground;
    return (
      this.#straitEnds.has(cornerKey(corner)) || ground.meetingAt(corner).some((hex) => ground.isWater(hex))
    );
  }

  #isEdge(corner: Corner): boolean {
    return this.#ground.meetingAt(corner).includes(-1);
  }

  /** The fewest sides to a corner that will do. */
  #way(starts: readonly Corner[], willDo: (corner: Corner) => boolean, most: number): Hexside[] | undefined {
    const reached = new Map<number, { corner: Corner; way: Hexside[] }>(
      starts.map((corner) => [cornerKey(corner), { corner, way: [] }]),
    );
    for (const { corner, way } of reached.values()) {
      if (willDo(corner)) return way;
      if (way.length === most) continue;
      for (const { side, to } of waysFrom(this.#ground.layout, corner))
        if (!reached.has(cornerKey(to))) reached.set(cornerKey(to), { corner: to, way: [...way, side] });
    }
    return undefined;
  }
}
