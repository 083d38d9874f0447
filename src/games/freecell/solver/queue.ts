import { firstOf, has } from './packed.ts';

const COSTS = 1 << 15;

/** Hands back the cheapest item first, and of those the newest. There is a list for each cost, so nothing is sorted. */
export class Queue {
  /** Two words for each entry: the item, and the next entry in its list. Entry 0 stands for the end of a list. */
  readonly #entries: Int32Array;
  readonly #firsts = new Int32Array(COSTS);
  /** A bit for each list that has entries, so that empty ones are passed 32 at a time. */
  readonly #inUse = new Int32Array(COSTS / 32);
  #lowestWord = 0;
  #taken = 0;
  /** How many have been added since it was cleared. */
  added = 0;

  constructor(capacity: number) {
    this.#entries = new Int32Array(2 * (capacity + 1));
  }

  clear(): void {
    this.#inUse.fill(0);
    this.#lowestWord = this.#inUse.length;
    this.#taken = this.added = 0;
  }

  isEmpty(): boolean {
    return this.#taken === this.added;
  }

  /** A cost may be negative. Those that are out of range count as the nearest that is not. */
  add(item: number, cost: number): void {
    const list = Math.max(0, Math.min(COSTS - 1, (cost >> 2) + (COSTS >> 1)));
    const word = list >> 5;
    const inUse = this.#inUse[word]!;
    const entry = ++this.added;
    this.#entries[2 * entry] = item;
    this.#entries[2 * entry + 1] = Math.imul(has(inUse, list & 31), this.#firsts[list]!);
    this.#firsts[list] = entry;
    this.#inUse[word] = inUse | (1 << (list & 31));
    this.#lowestWord = Math.min(this.#lowestWord, word);
  }

  take(): number {
    let word = this.#lowestWord;
    while (this.#inUse[word] === 0) word++;
    const inUse = this.#inUse[word]!;
    const list = (word << 5) | firstOf(inUse);
    const entry = this.#firsts[list]!;
    const next = this.#entries[2 * entry + 1]!;
    this.#firsts[list] = next;
    if (next === 0) this.#inUse[word] = inUse & (inUse - 1);
    this.#lowestWord = word;
    this.#taken++;
    return this.#entries[2 * entry]!;
  }
}
