import * as lawful from '../laws.ts';
import type { Step } from '../step.ts';
import type { Board } from './board.ts';

/** Every position that a search has reached, and how. Node 0 is the start. */
export type Tree = {
  /** The board must have been laid. */
  clear(): void;
  size(): number;
  isFull(): boolean;
  /**
   * Adds the board as the next node, unless it is there already. With `inAnyOrder`, that may be with its columns changed
   * about: no rule but a deal to them tells one column from another, so the two positions are won or lost alike.
   */
  add(parent: number, step: Step, moves: number, inAnyOrder: boolean): boolean;
  restore(node: number): void;
  movesTo(node: number): number;
  stepsTo(node: number): Step[];
};

export function createTree(board: Board): Tree {
  const { scramble } = lawful;
  const { row } = board;
  const MOST_NODES = 1 << 21;
  const MOST_WORDS = 28 << 20;
  /** Most searches are short, and a small index is quick to clear and stays in the cache. */
  const FIRST_SLOTS = 2048;
  // The words of a node, before its row.
  const PARENT = 0;
  const STEP = 1;
  const MOVES = 2;
  const HASH = 3;
  const ROW = 4;
  const nodes = new Int32Array(MOST_WORDS);
  /** An open hash table, kept at most half full. A slot has node + 1, and above it the top bits of the hash. */
  const slots = new Int32Array(2 * MOST_NODES);
  const NODE_BITS = 2 * MOST_NODES - 1;
  let mask = 0;
  let size = 0;
  let most = 0;
  let width = 0;
  let piles = 0;

  function clear(): void {
    ({ width, piles } = board);
    size = 0;
    most = Math.min(MOST_NODES, Math.floor(MOST_WORDS / (ROW + width))) | 0;
    index(FIRST_SLOTS);
  }

  function add(parent: number, step: Step, moves: number, inAnyOrder: boolean): boolean {
    const spread = inAnyOrder ? 0 : 1 << 22;
    let hash = 0;
    for (let word = piles; word < width; word++) hash = scramble((hash + row[word]! + 1) | 0);
    for (let pile = 0; pile < piles; pile++)
      hash = (hash + scramble(row[pile]! + Math.imul(pile, spread))) | 0;

    let slot = hash & mask;
    for (let held = slots[slot]!; held !== 0; held = slots[(slot = (slot + 1) & mask)]!)
      if (((held ^ hash) & ~NODE_BITS) === 0 && holds(startOf((held & NODE_BITS) - 1) + ROW, inAnyOrder))
        return false;

    const at = startOf(size);
    nodes[at + PARENT] = parent;
    nodes[at + STEP] = step;
    nodes[at + MOVES] = moves;
    nodes[at + HASH] = hash;
    for (let word = 0; word < width; word++) nodes[at + ROW + word] = row[word]!;
    slots[slot] = (hash & ~NODE_BITS) | ++size;
    if (2 * size > mask + 1) index(Math.min(slots.length, 4 * (mask + 1)));
    return true;
  }

  /** A proof cannot rest on a hash. */
  function holds(at: number, inAnyOrder: boolean): boolean {
    for (let word = piles; word < width; word++) if (nodes[at + word] !== row[word]) return false;
    for (let pile = 0; pile < piles; pile++) {
      const stack = row[pile]!;
      if (nodes[at + pile] === stack) continue;
      if (!inAnyOrder) return false;
      let surplus = 0;
      for (let other = 0; other < piles; other++)
        surplus += Number(row[other] === stack) - Number(nodes[at + other] === stack);
      if (surplus !== 0) return false;
    }
    return true;
  }

  function restore(node: number): void {
    const at = startOf(node) + ROW;
    for (let word = 0; word < width; word++) row[word] = nodes[at + word]!;
  }

  function stepsTo(last: number): Step[] {
    const steps: Step[] = [];
    for (let node = last; node !== 0; node = nodes[startOf(node) + PARENT]!)
      steps.push(nodes[startOf(node) + STEP]!);
    return steps.toReversed();
  }

  function index(count: number): void {
    mask = count - 1;
    slots.fill(0, 0, count);
    for (let node = 0; node < size; node++) {
      const hash = nodes[startOf(node) + HASH]!;
      let slot = hash & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = (hash & ~NODE_BITS) | (node + 1);
    }
  }

  function startOf(node: number): number {
    return Math.imul(node, ROW + width);
  }

  return {
    clear,
    size: () => size,
    isFull: () => size >= most,
    add,
    restore,
    movesTo: (node) => nodes[startOf(node) + MOVES]!,
    stepsTo,
  };
}
