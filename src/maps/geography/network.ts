// Roads and railways that find their own way between towns. Hexes go by their numbers in the `GroundPlan`.
import { centreOf, hexesBeside, type Hexside, sideBetween, trueDistance } from '../../kits/hex/index.ts';
import type { Cover } from '../document/fields.ts';
import type { GroundPlan } from './ground.ts';
import { Queue } from './queue.ts';

export type Covers = ReadonlyMap<number, Cover>;

/** For half a step. A strait is crossed by ferry. */
const COSTS = { plain: 5, hills: 8, mountain: 15, forest: 1, marsh: 8, river: 4, strait: 40 } as const;
/** Sharing a way that is already there costs this part of making one. */
const SHARED = 0.6;
/** Neighbouring towns get a road of their own if going round by others costs this many times as much. */
const DETOUR = 1.6;

type Reached = { readonly cost: number; readonly from: number; readonly start: number };
type Step = (from: number, to: number, spent: number) => number;

export class Network {
  readonly #ground: GroundPlan;
  readonly #covers: Covers;
  readonly #crossings = new Map<number, number>();
  readonly #laid = new Map<number, Hexside>();

  constructor(ground: GroundPlan, covers: Covers) {
    this.#ground = ground;
    this.#covers = covers;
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

  /** False if there is no way by land. */
  lay(start: number, end: number): boolean {
    const { layout, hexes } = this.#ground;
    const [a, b] = [centreOf(layout, hexes[start]!), centreOf(layout, hexes[end]!)];
    // Many ways across a plain cost the same, and the straightest looks best.
    const stray = (index: number): number => {
      const { x, y } = centreOf(layout, hexes[index]!);
      return Math.abs((x - a.x) * (b.y - a.y) - (y - a.y) * (b.x - a.x)) / trueDistance(a, b);
    };
    const reached = this.#search(
      [start],
      (from, to) =>
        this.#cost(from, to) * (this.#laid.has(this.#pair(from, to)) ? SHARED : 1) + 0.3 * stray(to),
      end,
    );
    if (!reached.has(end)) return false;
    for (let here = end; here !== start; here = reached.get(here)!.from) {
      const { from } = reached.get(here)!;
      this.#laid.set(this.#pair(from, here), sideBetween(layout, hexes[from]!, hexes[here]!)!);
    }
    return true;
  }

  /** Afterwards, any two of the towns that are on one mass of land are joined. */
  join(towns: readonly number[]): void {
    // Towns are neighbours where the lands nearest to each of them meet.
    const nearest = this.#search(towns, (from, to) => this.#cost(from, to));
    const links = new Map<number, { a: number; b: number; cost: number }>();
    for (const [index, here] of nearest) {
      for (const next of this.#ground.around(index)) {
        const there = nearest.get(next);
        if (!there || there.start <= here.start) continue;
        const cost = here.cost + this.#cost(index, next) + there.cost;
        const key = this.#pair(here.start, there.start);
        if (cost < (links.get(key)?.cost ?? Infinity))
          links.set(key, { a: here.start, b: there.start, cost });
      }
    }
    for (const { a, b, cost } of [...links.values()].toSorted((p, q) => p.cost - q.cost)) {
      const byRoad: Step = (from, to, spent) =>
        this.#laid.has(this.#pair(from, to)) && spent < DETOUR * cost ? this.#cost(from, to) : Infinity;
      if (!this.#search([a], byRoad, b).has(b)) this.lay(a, b);
    }
  }

  /** Dijkstra's, over land. */
  #search(starts: readonly number[], step: Step, goal?: number): Map<number, Reached> {
    const reached = new Map(starts.map((start) => [start, { cost: 0, from: start, start }]));
    const done = new Set<number>();
    const queue = new Queue();
    for (const start of starts) queue.push(start, 0);
    for (let from = queue.pop(); from !== undefined && from !== goal; from = queue.pop()) {
      if (done.has(from)) continue;
      done.add(from);
      const here = reached.get(from)!;
      for (const to of this.#ground.around(from)) {
        if (!this.#ground.isLand(to) || done.has(to)) continue;
        const cost = here.cost + step(from, to, here.cost);
        if (cost >= (reached.get(to)?.cost ?? Infinity)) continue;
        reached.set(to, { cost, from, start: here.start });
        queue.push(to, cost);
      }
    }
    return reached;
  }

  #cost(from: number, to: number): number {
    return this.#going(from) + this.#going(to) + (this.#crossings.get(this.#pair(from, to)) ?? 0);
  }

  #going(index: number): number {
    const terrain = this.#ground.terrain[index];
    const cover = this.#covers.get(index);
    return (
      COSTS[terrain === 'hills' || terrain === 'mountain' ? terrain : 'plain'] + (cover ? COSTS[cover] : 0)
    );
  }

  #pair(a: number, b: number): number {
    return Math.min(a, b) * this.#ground.hexes.length + Math.max(a, b);
  }
}
