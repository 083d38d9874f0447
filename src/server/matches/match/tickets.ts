/** A client sends again only what it has had no answer to, which is never this many. */
const KEPT = 64;

/**
 * The senders' names for one place's latest moves. It keeps 53 bits of a hash of each, since the names themselves would
 * live just long enough to cost the garbage collector most.
 */
export class Tickets {
  readonly #hashes = new Float64Array(KEPT).fill(-1);
  #count = 0;

  has(ticket: string): boolean {
    return this.#hashes.includes(hashOf(ticket));
  }

  add(ticket: string): void {
    this.#hashes[this.#count++ % KEPT] = hashOf(ticket);
  }
}

function hashOf(text: string): number {
  let low = 0x9e3779b1;
  let high = 0x85ebca77;
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0xc2b2ae3d);
    low ^= low >>> 15;
    high = Math.imul(high ^ low, 0x27d4eb2f);
    high ^= high >>> 13;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
