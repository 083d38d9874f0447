const FEWEST_SLOTS = 1 << 10;

/** A set of keys of two words, of which the first is never 0. Keys are stored whole, so none is mistaken. */
export class KeySet {
  size = 0;
  #slots = new Int32Array(2 * FEWEST_SLOTS);

  clear(): void {
    this.size = 0;
    if (this.#slots.length === 2 * FEWEST_SLOTS) this.#slots.fill(0);
    else this.#slots = new Int32Array(2 * FEWEST_SLOTS);
  }

  has(first: number, second: number): boolean {
    return this.#slots[this.#find(first, second)] !== 0;
  }

  /** Returns whether the key is new. */
  add(first: number, second: number): boolean {
    const slot = this.#find(first, second);
    if (this.#slots[slot] !== 0) return false;
    this.#slots[slot] = first;
    this.#slots[slot + 1] = second;
    if (++this.size * 3 > this.#slots.length) this.#grow();
    return true;
  }

  #find(first: number, second: number): number {
    const slots = this.#slots;
    const mask = slots.length - 2;
    const mixed = Math.imul(first, 0x9e37_79b1) ^ second;
    const hash = Math.imul(mixed ^ (mixed >>> 15), 0x85eb_ca6b);
    let slot = (hash ^ (hash >>> 14)) & mask;
    while (slots[slot] !== 0 && (slots[slot] !== first || slots[slot + 1] !== second))
      slot = (slot + 2) & mask;
    return slot;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(2 * old.length);
    this.size = 0;
    for (let slot = 0; slot < old.length; slot += 2)
      if (old[slot] !== 0) this.add(old[slot]!, old[slot + 1]!);
  }
}
