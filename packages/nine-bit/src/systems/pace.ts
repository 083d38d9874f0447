import { sleep } from '../waiting.ts';
import { BITS_PER_WORD } from '../words.ts';

const PIECE_MS = 50;
const AHEAD_MS = 200;
/** For a USB frame or two, and a clock that runs a little slow. */
const MARGIN_MS = 2;
const SLOWEST_CLOCK = 1.03;

/**
 * Keeps track of the wire by the clock. Many drivers cannot take back what they have queued, and many say that they
 * have drained while the chip is still sending.
 */
export class Pace {
  readonly wordMs: number;
  /** When the wire should fall idle. */
  #due = 0;
  #wordsSinceDrain = 0;

  constructor(baud: number) {
    this.wordMs = (1000 * BITS_PER_WORD) / baud;
  }

  /** Stays only a little ahead of the wire, so that cancelling is prompt. `offer` returns how many bytes it took. */
  async write(
    bytes: Uint8Array,
    signal: AbortSignal,
    offer: (piece: Uint8Array) => Promise<number>,
  ): Promise<void> {
    const most = Math.ceil(PIECE_MS / this.wordMs);
    for (let sent = 0; sent < bytes.length;) {
      await sleep(this.#due - AHEAD_MS - performance.now(), signal);
      signal.throwIfAborted();
      const began = performance.now();
      const taken = await offer(bytes.subarray(sent, sent + most));
      sent += taken;
      this.#wordsSinceDrain += taken;
      this.#due = Math.max(this.#due, began) + taken * this.wordMs;
      if (taken === 0) await sleep(Math.max(MARGIN_MS, this.wordMs), signal);
    }
  }

  /** After the system's own drain, waits for as many words as the chip may still hold. */
  async settle(unseenWords: number, signal: AbortSignal): Promise<void> {
    const words = Math.min(
      unseenWords,
      this.#wordsSinceDrain,
      Math.ceil((AHEAD_MS + PIECE_MS) / this.wordMs) + 1,
    );
    const margin = unseenWords > 1 ? MARGIN_MS : 0;
    if (words > 0) await sleep(words * this.wordMs * SLOWEST_CLOCK + margin, signal);
    this.#wordsSinceDrain = 0;
    this.#due = 0;
  }

  /** Blocks, and so is only for a process that is exiting. */
  settleNow(): void {
    const left = this.#due + MARGIN_MS - performance.now();
    if (left > 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, left);
  }
}
