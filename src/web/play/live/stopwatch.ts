/** Counts the time for which it has been running. */
export class Stopwatch {
  readonly #now: () => number;
  #banked: number;
  #since: number | undefined;
  #rate = 1;

  constructor(now: () => number, elapsed: number) {
    this.#now = now;
    this.#banked = elapsed;
  }

  get elapsed(): number {
    return this.#since === undefined ? this.#banked : this.#banked + (this.#now() - this.#since) * this.#rate;
  }

  /** Counts this many times as fast from now on. */
  pace(rate: number): void {
    if (rate === this.#rate) return;
    this.#banked = this.elapsed;
    if (this.#since !== undefined) this.#since = this.#now();
    this.#rate = rate;
  }

  start(): void {
    this.#since ??= this.#now();
  }

  /** Stops at a stated reading: the play, not the watch, knows the moment that it ended. */
  stopAt(elapsed: number): void {
    this.#banked = elapsed;
    this.#since = undefined;
  }
}
