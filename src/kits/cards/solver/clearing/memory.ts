import { scramble } from '../laws.ts';

const FIRST_SLOTS = 1 << 12;

/**
 * A byte from 1 to 255 for each position that a search remembers, by a key of 32 and 24 bits. When it is full it takes no
 * more, which costs only time: in these games every move takes a card for good, so a search cannot go round in circles.
 */
export class Memory {
  readonly #words: Int32Array;
  #mask = 0;
  #size = 0;

  constructor(mostSlots: number) {
    this.#words = new Int32Array(2 * mostSlots);
  }

  clear(): void {
    this.#size = 0;
    this.#mask = 2 * FIRST_SLOTS - 2;
    this.#words.fill(0, 0, 2 * FIRST_SLOTS);
  }

  /** 0 for a position that it does not know. */
  get(low: number, high: number): number {
    return this.#words[this.#find(low, high) + 1]! & 255;
  }

  set(low: number, high: number, value: number): void {
    const words = this.#words;
    const at = this.#find(low, high);
    if (words[at + 1] === 0) {
      if (this.#size > 0.4 * words.length) return;
      this.#size++;
    }
    words[at] = low;
    words[at + 1] = (high << 8) | value;
    if (4 * this.#size > this.#mask && this.#mask + 2 < words.length) this.#grow();
  }

  #find(low: number, high: number): number {
    const words = this.#words;
    let at = scramble(low ^ Math.imul(high, 0x3c6e_f373)) & this.#mask;
    while (words[at + 1] !== 0 && (words[at] !== low || words[at + 1]! >>> 8 !== high))
      at = (at + 2) & this.#mask;
    return at;
  }

  #grow(): void {
    const words = this.#words;
    const old = words.slice(0, this.#mask + 2);
    this.#mask = Math.min(words.length, 4 * old.length) - 2;
    words.fill(0, 0, this.#mask + 2);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      const at = this.#find(old[from]!, old[from + 1]! >>> 8);
      words[at] = old[from]!;
      words[at + 1] = old[from + 1]!;
    }
  }
}
