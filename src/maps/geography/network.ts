// Roads and railways that find their own way between towns. Hexes go by their numbers in the `GroundPlan`.
import { centreOf, hexesBeside, type Hexside, sideBetween, trueDistance } from '../../kits/hex/index.ts';
import type { Cover } from '../document/fields.ts';
import type { GroundPlan } from './ground.ts';
import { Queue } from './queue.ts';

export type Covers = ReadonlyMap<number, Cover>;

/** For half a step. A strait is crossed by ferry. */
const COSTS = {
  plain: 5,
  hills: 8,
  desert: 9,
  mountain: 15,
  forest: 1,
  marsh: 8,
  river: 4,
  strait: 40,
} as const;
/** Sharing a way that is already there costs this part of making one. */
const SHARED = 0.6;
/** Neighbouring towns get a road of their own if going round by others costs this many times as much. */
const DETOUR = 1.6;

/** Two neighbouring towns, and the cost of the way between them. A step across a plain costs 10. */
type Link = { readonly a: number; readonly b: number; readonly cost: number };
type Step = (from: number, to: number, spent: number) => number;

export class Network {
  readonly #ground: GroundPlan;
  readonly #crossings = new Map<number, number>();
  readonly #laid = new Map<number, Hexside>();
  /** For half a step in each hex. 0 where no road can go. */
  readonly #going: Uint8Array;
  /** What the last search found of each hex. They are shared by all searches, of which there are thousands. */
  readonly #costs: Float64Array;
  readonly #froms: Int32Array;
  readonly #starts: Int32Array;
  /** Twice the number of the last search that reached the hex, and 1 more if it has finished with it. */
  readonly #marks: Int32Array;
  #searches = 0;

  constructor(ground: GroundPlan, covers: Covers) {
    this.#ground = ground;
    const { length } = ground.hexes;
    this.#going = Uint8Array.from(ground.terrain, (terrain, index) => {
      if (!ground.isLand(index) || terrain === 'ice') return 0;
      const cover = covers.get(index);
      return (
        COSTS[terrain === 'hills' || terrain === 'mountain' || terrain === 'desert' ? terrain : 'plain'] +
        (cover ? COSTS[cover] : 0)
      );
    });
    this.#costs = new Float64Array(length);
    this.#froms = new Int32Array(length);
    this.#starts = new Int32Array(length);
    this.#marks = new Int32Array(length);
    for (const [sides, cost] of [
      [ground.rivers, COSTS.river],
      [ground.straits, COSTS.strait],
    ] as const) {
      for (const side of sides) {
        const [a, b] = hexesBeside(ground.layout, side).map((hex) => ground.indexOf(hex));
        this.#crossings.set(this.#pair(a!, b!), cost);
      }
    }
  }

  get sides(): Hexside[] {
    return [...this.#laid.values()];
  }

  /** Takes these as laid already. */
  keep(sides: readonly Hexside[]): void {
    for (const side of sides) {
      const [a, b] = hexesBeside(this.#ground.layout, side).map((hex) => this.#ground.indexOf(hex));
      if (a! >= 0 && b! >= 0) this.#laid.set(this.#pair(a!, b!), side);
    }
  }

  /** False if there is no way by land. */
  lay(start: number, end: number): boolean {
    const { layout, hexes } = this.#ground;
    const [a, b] = [centreOf(layout, hexes[start]!), centreOf(layout, hexes[end]!)];
    // Many ways across a plain cost the same, and the straightest looks best.
    const stray = (index: number): number => {
      const { x, y } = centreOf(layout, hexes[index]!);
      return Math.abs((x - a.x) * (b.y - a.y) - (y - a.y) * (b.x - a.x)) / trueDistance(a, b);
    };
    this.#search(
      [start],
      (from, to) =>
        this.#cost(from, to) * (this.#laid.has(this.#pair(from, to)) ? SHARED : 1) + 0.3 * stray(to),
      end,
    );
    if (!this.#isReached(end)) return false;
    for (let here = end; here !== start; here = this.#froms[here]!) {
      const from = this.#froms[here]!;
      this.#laid.set(this.#pair(from, here), sideBetween(layout, hexes[from]!, hexes[here]!)!);
    }
    return true;
  }

  /** Afterwards, any two of the towns that are on one mass of land are joined, as far as `isWanted` allows. */
  join(towns: readonly number[], isWanted: (link: Link) => boolean = () => true): void {
    // Towns are neighbours where the lands nearest to each of them meet.
    const links = new Map<number, Link>();
    for (const index of this.#search(towns, (from, to) => this.#cost(from, to))) {
      for (const next of this.#ground.around(index)) {
        const a = this.#starts[index]!;
        const b = this.#starts[next]!;
        if (!this.#isReached(next) || b <= a) continue;
        const cost = this.#costs[index]! + this.#cost(index, next) + this.#costs[next]!;
        const key = this.#pair(a, b);
        if (cost < (links.get(key)?.cost ?? Infinity)) links.set(key, { a, b, cost });
      }
    }
    for (const { a, b, cost } of [...links.values()].filter(isWanted).toSorted((p, q) => p.cost - q.cost)) {
      const byRoad: Step = (from, to, spent) =>
        this.#laid.has(this.#pair(from, to)) && spent < DETOUR * cost ? this.#cost(from, to) : Infinity;
      this.#search([a], byRoad, b);
      if (!this.#isReached(b)) this.lay(a, b);
    }
  }

  /** Dijkstra's, over land. Returns the hexes in the order in which they were first reached. */
  #search(starts: readonly number[], step: Step, goal?: number): number[] {
    const [costs, marks] = [this.#costs, this.#marks];
    const open = 2 * ++this.#searches;
    const done = open + 1;
    const reached: number[] = [];
    const queue = new Queue();
    const reach = (index: number, cost: number, from: number, start: number): void => {
      if (marks[index] !== open) reached.push(index);
      marks[index] = open;
      costs[index] = cost;
      this.#froms[index] = from;
      this.#starts[index] = start;
      queue.push(index, cost);
    };
    for (const start of starts) reach(start, 0, start, start);
    for (let from = queue.pop(); from !== undefined && from !== goal; from = queue.pop()) {
      if (marks[from] === done) continue;
      marks[from] = done;
      for (const to of this.#ground.around(from)) {
        if (this.#going[to] === 0 || marks[to] === done) continue;
        const cost = costs[from]! + step(from, to, costs[from]!);
        if (cost < (marks[to] === open ? costs[to]! : Infinity)) reach(to, cost, from, this.#starts[from]!);
      }
    }
    return reached;
  }

  #isReached(index: number): boolean {
    return this.#marks[index]! >= 2 * this.#searches;
  }

  #cost(from: number, to: number): number {
    return this.#going[from]! + this.#going[to]! + (this.#crossings.get(this.#pair(from, to)) ?? 0);
  }

  #pair(a: number, b: number): number {
    return Math.min(a, b) * this.#ground.hexes.length + Math.max(a, b);
  }
}
