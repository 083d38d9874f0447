import type { Layout } from './layout.ts';
import type { Step } from './packed.ts';

// The words of a node, after its eight columns.
const CELLS = 8;
const HOME = 9;
const HASH = 10;
const LINK = 11;
const MOVES = 12;
const WORDS = 13;

/** Most searches are short, and a small index is quick to clear and stays in the cache. */
const FIRST_SLOTS = 2048;

/** A node and a step from it, in one word. That leaves room for 2²⁰ nodes. */
export type Link = number;
export const MOST_NODES = 1 << 20;

export function linkOf(node: number, step: Step): Link {
  return (node << 12) | step;
}

export function nodeOf(link: Link): number {
  return link >>> 12;
}

export function stepIn(link: Link): Step {
  return link & 0xfff;
}

/** Every position that a search has reached, and how. Node 0 is the start. */
export class Tree {
  size = 0;
  readonly #nodes = new Int32Array(MOST_NODES * WORDS);
  /** An open hash table of node + 1, kept at most half full. */
  readonly #slots = new Int32Array(2 * MOST_NODES);
  #mask = 0;

  clear(): void {
    this.size = 0;
    this.#index(FIRST_SLOTS);
  }

  /** Adds the position as the next node, unless it is there already, in any order of its columns and cells. */
  add(layout: Layout, link: Link, moves: number): boolean {
    const nodes = this.#nodes;
    const { columns } = layout;
    const at = this.size * WORDS;
    let hash = scramble(~layout.home);
    for (let pile = 0; pile < 8; pile++) hash = (hash + scramble((nodes[at + pile] = columns[pile]!))) | 0;

    let slot = hash & this.#mask;
    for (; this.#slots[slot] !== 0; slot = (slot + 1) & this.#mask) {
      const other = (this.#slots[slot]! - 1) * WORDS;
      if (nodes[other + HASH] === hash && this.#holds(other, layout)) return false;
    }
    nodes[at + CELLS] = layout.cells;
    nodes[at + HOME] = layout.home;
    nodes[at + HASH] = hash;
    nodes[at + LINK] = link;
    nodes[at + MOVES] = moves;
    this.#slots[slot] = ++this.size;
    if (2 * this.size > this.#mask + 1) this.#index(2 * (this.#mask + 1));
    return true;
  }

  restore(node: number, layout: Layout): void {
    const nodes = this.#nodes;
    const { columns } = layout;
    const at = node * WORDS;
    for (let pile = 0; pile < 8; pile++) columns[pile] = nodes[at + pile]!;
    layout.cells = nodes[at + CELLS]!;
    layout.home = nodes[at + HOME]!;
  }

  /** The moves made on the way to a node, apart from those home. */
  movesTo(node: number): number {
    return this.#nodes[node * WORDS + MOVES]!;
  }

  stepsTo(node: number): Step[] {
    const steps: Step[] = [];
    for (let link = 0; node !== 0; node = nodeOf(link)) {
      link = this.#nodes[node * WORDS + LINK]!;
      steps.push(stepIn(link));
    }
    return steps.toReversed();
  }

  /** A proof cannot rest on a hash. The cells need no check: they hold whatever is nowhere else. */
  #holds(at: number, { columns, home }: Layout): boolean {
    const nodes = this.#nodes;
    for (let pile = 0; pile < 8; pile++) {
      const column = columns[pile]!;
      const other = nodes[at + pile]!;
      if (column !== other && !(this.#has(at, column) && columns.includes(other))) return false;
    }
    return nodes[at + HOME] === home;
  }

  #has(at: number, column: number): boolean {
    for (let pile = 0; pile < 8; pile++) if (this.#nodes[at + pile] === column) return true;
    return false;
  }

  #index(slots: number): void {
    this.#mask = slots - 1;
    this.#slots.fill(0, 0, slots);
    for (let node = 0; node < this.size; node++) {
      let slot = this.#nodes[node * WORDS + HASH]! & this.#mask;
      while (this.#slots[slot] !== 0) slot = (slot + 1) & this.#mask;
      this.#slots[slot] = node + 1;
    }
  }
}

function scramble(word: number): number {
  const mixed = Math.imul(word ^ (word >>> 15), 0x2c1b_3c6d);
  return mixed ^ (mixed >>> 14);
}
