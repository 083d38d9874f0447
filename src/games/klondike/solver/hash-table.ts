const FEWEST_SLOTS = 1 << 10;
/** Two for the key, and one for its bits. */
const WORDS = 3;

/** A word of bits for each key. A key is two words, the first never 0. It is stored whole, so none is mistaken. */
export class HashTable {
  size = 0;
  #words: Int32Array = new Int32Array(WORDS * FEWEST_SLOTS);
  /** Each size is made once. Left to the garbage collector, those of several searches would pile up. */
  readonly #bySlots = new Map([[FEWEST_SLOTS, this.#words]]);
  #lastSlot = FEWEST_SLOTS - 1;

  /** It shrinks again, because most searches are small and a small table stays in the processor's cache. */
  clear(): void {
    this.#resize(FEWEST_SLOTS);
  }

  bitsOf(first: number, second: number): number {
    return this.#words[this.#find(first, second) + 2]!;
  }

  addBits(first: number, second: number, bits: number): void {
    const at = this.#find(first, second);
    const words = this.#words;
    words[at + 2]! |= bits;
    if (words[at] !== 0) return;
    words[at] = first;
    words[at + 1] = second;
    if (3 * ++this.size > 2 * this.#lastSlot) this.#grow();
  }

  #find(first: number, second: number): number {
    const words = this.#words;
    const mixed = Math.imul(first, 0x9e37_79b1) ^ second;
    const hash = Math.imul(mixed ^ (mixed >>> 15), 0x85eb_ca6b);
    for (let slot = hash ^ (hash >>> 14); ; slot++) {
      slot &= this.#lastSlot;
      const at = WORDS * slot;
      if (words[at] === 0 || (words[at] === first && words[at + 1] === second)) return at;
    }
  }

  #grow(): void {
    const old = this.#words;
    this.#resize(2 * (this.#lastSlot + 1));
    for (let at = 0; at < old.length; at += WORDS) {
      if (old[at] !== 0) this.addBits(old[at]!, old[at + 1]!, old[at + 2]!);
    }
  }

  #resize(slots: number): void {
    this.#words = this.#bySlots.get(slots)?.fill(0) ?? new Int32Array(WORDS * slots);
    this.#bySlots.set(slots, this.#words);
    this.#lastSlot = slots - 1;
    this.size = 0;
  }
}
