// Which matches are too heavy for the thread that serves. Their size tells in advance, and their rounds tell the rest.

export type Sizes = { readonly setup: number; readonly inputs: number; readonly chat: number };

/**
 * In characters of JSON. A race has a play of its setup for each racer, a play's inputs are written out at its end, and
 * each guest who comes is sent the chat.
 */
const LIGHT: Sizes = { setup: 8000, inputs: 250_000, chat: 50_000 };
/** Writing to more than these takes too long to do without a pause. */
export const MOST_LIGHT_GUESTS = 400;
const SLOW_ROUND_MS = 20;
/** A slow round counts half after 35 more. One alone may be the doing of the system, or of the garbage collector. */
const FADING = 0.98;

export function isLarge({ setup, inputs, chat }: Sizes): boolean {
  return setup > LIGHT.setup || inputs > LIGHT.inputs || chat > LIGHT.chat;
}

/** Times the rounds of one match, without their waits. */
export class RoundTimer {
  #slowRounds = 0;
  #ms = 0;
  #since = 0;

  get isSlow(): boolean {
    return this.#slowRounds > 1.5;
  }

  resume(): void {
    this.#since = performance.now();
  }

  pause(): void {
    this.#ms += performance.now() - this.#since;
  }

  endRound(): void {
    this.pause();
    this.#slowRounds = FADING * this.#slowRounds + (this.#ms > SLOW_ROUND_MS ? 1 : 0);
    this.#ms = 0;
  }
}
