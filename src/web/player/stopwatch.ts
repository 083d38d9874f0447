/** Counts the time for which it has been running. */
export class Stopwatch {
  readonly #now: () => number;
  #banked: number;
  #since: number | undefined;

  constructor(now: () => number, elapsed: number) {
    this.#now = now;
    this.#banked = elapsed;
  }

  get elapsed(): number {
    return this.#since === undefined ? this.#banked : this.#banked + this.#now() - this.#since;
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
