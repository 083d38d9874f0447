/** Work is counted, not timed, so that every machine gives the same answer. A unit takes a few nanoseconds. */
export class Budget {
  #left: number;
  readonly #whole: Budget | undefined;

  /** What is spent from a part of a budget is spent from the whole too. */
  constructor(work: number, whole?: Budget) {
    this.#left = work;
    this.#whole = whole;
  }

  get isSpent(): boolean {
    return this.#left < 0 || (this.#whole?.isSpent ?? false);
  }

  /** Returns whether the work could be afforded. */
  spend(work: number): boolean {
    this.#left -= work;
    return (this.#whole?.spend(work) ?? true) && this.#left >= 0;
  }
}

/** For one position's odds. It also bounds their memory, to about a hundred megabytes. */
export const ODDS_WORK = 40_000_000;
