// Counts a region's layouts without listing them. The groups are filled one at a time, and partial layouts that
// leave the unfinished numbers with the same mines merge into one node. Each layout is a path through the nodes.
import type { Budget } from './budget.ts';
import type { Group, Region } from './regions.ts';

/** Four bits a slot, in words that every engine keeps as small integers. */
const SLOTS_TO_A_WORD = 7;
/** For finding a group, which has been done by the time that its graph is asked for. */
const GROUP_WORK = 60;
const EDGE_WORK = 24;
const COUNT_WORK = 6;
/** Layers widen and narrow by degrees, so a region with one wider than this is past any budget. */
const WIDEST_LAYER = 65_536;
/** Counts beyond this could overflow once they are weighted and summed. */
const MOST_LAYOUTS = 1e250;

/** WAYS[9n + k] is the number of ways to put k mines in n cells. */
const WAYS = new Float64Array(81);
for (let at = 0; at < 81; at++) WAYS[at] = at % 9 === 0 ? 1 : (WAYS[at - 9] ?? 0) + (WAYS[at - 10] ?? 0);

// All graphs share these lists, because allocating would take longer than counting.
let nodes = 0;
let edges = 0;
let counts = 0;
/** By node: the fewest and most mines on the way to it, whether it leads to the end, and where its counts start. */
const fewest: number[] = [];
const most: number[] = [];
const isLive: boolean[] = [];
const offset: number[] = [];
/** Three entries an edge: the node that it leaves, the node that it reaches, and the mines that it places. */
const links: number[] = [];
/** By node and number of mines so far: the ways to get there, and the weight of the ways on from there. */
let before = new Float64Array(4096);
let after = new Float64Array(4096);

/** Frees the space of all graphs, none of which may be used again. */
export function clearGraphs(): void {
  nodes = edges = counts = 0;
}

/** Returns a way to free the space of only the graphs that are made from now on. */
export function keepGraphs(): () => void {
  const kept = { nodes, edges, counts };
  return () => void ({ nodes, edges, counts } = kept);
}

export class LayoutGraph {
  readonly groups: readonly Group[];
  readonly #start = nodes;
  #end = nodes;
  /** Where each group's edges begin, and where the last one's end. */
  readonly #layers = [edges];

  /** Undefined if the budget runs out. */
  static of({ groups, slots }: Region, budget: Budget): LayoutGraph | undefined {
    if (!budget.spend(groups.length * (GROUP_WORK + slots))) return undefined;
    const graph = new LayoutGraph(groups);
    if (graph.#build(Math.ceil(slots / SLOTS_TO_A_WORD), budget)) return graph;
    nodes = graph.#start;
    edges = graph.#layers[0]!;
    return undefined;
  }

  private constructor(groups: readonly Group[]) {
    this.groups = groups;
  }

  get isPossible(): boolean {
    return isLive[this.#start]!;
  }

  get fewestMines(): number {
    return fewest[this.#end]!;
  }

  get mostMines(): number {
    return most[this.#end]!;
  }

  /** Gives each group the chance 0 or 1 if the region alone settles it, and otherwise one half. */
  findCertain(): void {
    this.groups.forEach((group, layer) => {
      let mayHoldMine = false;
      let mayHoldNone = false;
      for (let at = this.#layers[layer]!; at < this.#layers[layer + 1]!; at += 3) {
        if (!isLive[links[at + 1]!]) continue;
        mayHoldMine ||= links[at + 2]! > 0;
        mayHoldNone ||= links[at + 2]! < group.cells.length;
      }
      group.chance = mayHoldMine ? (mayHoldNone ? 0.5 : 1) : 0;
    });
  }

  /** How many layouts there are with each number of mines, from the fewest. Undefined if that is too much work. */
  count(budget: Budget): number[] | undefined {
    const first = counts;
    for (let node = this.#start; node <= this.#end; node++) {
      offset[node] = counts - fewest[node]!;
      if (isLive[node]) counts += most[node]! - fewest[node]! + 1;
    }
    if (!budget.spend(COUNT_WORK * (counts - first))) return undefined;
    if (counts > before.length) {
      const kept = before;
      before = new Float64Array(Math.ceil(1.5 * counts));
      before.set(kept);
      after = new Float64Array(before.length);
    }
    const ways = before.fill(0, first, counts);
    ways[first] = 1;
    for (let layer = 0; layer < this.groups.length; layer++) {
      const size = this.groups[layer]!.cells.length;
      for (let at = this.#layers[layer]!, end = this.#layers[layer + 1]!; at < end; at += 3) {
        const from = links[at]!;
        const to = links[at + 1]!;
        if (!isLive[to]) continue;
        const factor = WAYS[9 * size + links[at + 2]!]!;
        const source = offset[from]!;
        const target = offset[to]! + links[at + 2]!;
        for (let k = fewest[from]!; k <= most[from]!; k++) ways[target + k]! += factor * ways[source + k]!;
      }
    }
    const totals: number[] = [];
    for (let at = offset[this.#end]! + this.fewestMines; at < counts; at++) totals.push(ways[at]!);
    return totals.every((total) => total < MOST_LAYOUTS) ? totals : undefined;
  }

  /** Gives each group its chance. `weights` matches the result of `count`, and says how much each layout weighs. */
  weigh(weights: readonly number[]): void {
    const last = offset[this.#end]! + this.fewestMines;
    const ways = before;
    const onward = after.fill(0, offset[this.#start], last);
    for (let k = 0; k < weights.length; k++) onward[last + k] = weights[k]!;
    for (let layer = this.groups.length - 1; layer >= 0; layer--) {
      const group = this.groups[layer]!;
      const size = group.cells.length;
      let mined = 0;
      let clear = 0;
      for (let at = this.#layers[layer]!, end = this.#layers[layer + 1]!; at < end; at += 3) {
        const from = links[at]!;
        const to = links[at + 1]!;
        if (!isLive[to]) continue;
        const mines = links[at + 2]!;
        const factor = WAYS[9 * size + mines]!;
        const source = offset[from]!;
        const target = offset[to]! + mines;
        let weight = 0;
        for (let k = fewest[from]!; k <= most[from]!; k++) {
          const rest = factor * onward[target + k]!;
          onward[source + k]! += rest;
          weight += rest * ways[source + k]!;
        }
        mined += weight * mines;
        clear += weight * (size - mines);
      }
      group.chance = chanceOf(mined, clear);
    }
  }

  #build(words: number, budget: Budget): boolean {
    for (let word = 0; word < words; word++) keys[word] = 0;
    addNode(0, 0);
    let first = this.#start;
    for (const group of this.groups) {
      const next = nodes;
      const firstEdge = edges;
      addLayer(group, words, first, next);
      this.#layers.push(edges);
      first = next;
      if (!budget.spend(((edges - firstEdge) / 3) * (EDGE_WORK + words))) return false;
      if (nodes - next > WIDEST_LAYER) return false;
    }
    // Every number is finished by now, so all paths have merged into one node, unless none got through.
    this.#end = nodes - 1;
    isLive[this.#end] = first < nodes;
    for (let at = edges - 3; at >= this.#layers[0]!; at -= 3) {
      if (isLive[links[at + 1]!]) isLive[links[at]!] = true;
    }
    return true;
  }
}

/** Rounding must not make a cell look certain. */
export function chanceOf(mined: number, clear: number): number {
  return clear === 0 ? 1 : Math.min(mined / (mined + clear), 1 - Number.EPSILON);
}

function addNode(least: number, greatest: number): void {
  fewest[nodes] = least;
  most[nodes] = greatest;
  offset[nodes] = 0;
  isLive[nodes++] = false;
}

/** A node's key says how many mines each slot's number has so far. Only two layers' keys are needed at a time. */
let keys: number[] = [];
let nextKeys: number[] = [];
/** By word of a key: what one mine in the group adds, and what the numbers that it finishes take away. */
const perMine: number[] = [];
const finished: number[] = [];

// A chained hash table of the new layer's keys. A bucket is empty unless it has this layer's stamp.
const HASH_BITS = 15;
const heads = new Int32Array(1 << HASH_BITS);
const stamps = new Float64Array(1 << HASH_BITS);
const chain: number[] = [];
let stamp = 0;

/** Extends the nodes from `first` up to `next` by each number of mines that the group can hold. */
function addLayer({ cells, limits }: Group, words: number, first: number, next: number): void {
  stamp++;
  for (let word = 0; word < words; word++) perMine[word] = finished[word] = 0;
  for (let at = 0; at < limits.length; at += 3) {
    const word = (limits[at]! / SLOTS_TO_A_WORD) | 0;
    const unit = 1 << (4 * (limits[at]! % SLOTS_TO_A_WORD));
    perMine[word]! += unit;
    if (limits[at + 2] === 0) finished[word]! += unit * limits[at + 1]!;
  }

  for (let from = first; from < next && nodes - next <= WIDEST_LAYER; from++) {
    const key = (from - first) * words;
    let least = 0;
    let greatest = cells.length;
    for (let at = 0; at < limits.length; at += 3) {
      const slot = limits[at]!;
      const has = (keys[key + ((slot / SLOTS_TO_A_WORD) | 0)]! >> (4 * (slot % SLOTS_TO_A_WORD))) & 15;
      const lacks = limits[at + 1]! - has;
      greatest = Math.min(greatest, lacks);
      least = Math.max(least, lacks - limits[at + 2]!);
    }
    for (let mines = least; mines <= greatest; mines++) {
      const fresh = nodes - next;
      let hash = 0;
      for (let word = 0; word < words; word++) {
        const value = keys[key + word]! + mines * perMine[word]! - finished[word]!;
        nextKeys[fresh * words + word] = value;
        hash = Math.imul(hash ^ value, 0x9e37_79b1);
      }
      const to = next + findOrAdd(fresh, words, hash >>> (32 - HASH_BITS));
      if (to === nodes) addNode(fewest[from]! + mines, most[from]! + mines);
      else {
        fewest[to] = Math.min(fewest[to]!, fewest[from]! + mines);
        most[to] = Math.max(most[to]!, most[from]! + mines);
      }
      links[edges++] = from;
      links[edges++] = to;
      links[edges++] = mines;
    }
  }
  const spare = keys;
  keys = nextKeys;
  nextKeys = spare;
}

/** The place in the new layer of the key that has just been written at `fresh`. */
function findOrAdd(fresh: number, words: number, bucket: number): number {
  const head = stamps[bucket] === stamp ? heads[bucket]! : -1;
  for (let other = head; other >= 0; other = chain[other]!) {
    let word = 0;
    while (word < words && nextKeys[other * words + word] === nextKeys[fresh * words + word]) word++;
    if (word === words) return other;
  }
  chain[fresh] = head;
  stamps[bucket] = stamp;
  heads[bucket] = fresh;
  return fresh;
}
