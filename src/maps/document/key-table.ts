const RUN_BITS = 5;
const RUN = 1 << RUN_BITS;

/**
 * Values by `hexKey` or `sideKey`. A `Map` scatters neighbours through memory, which made each read of a large map
 * several times slower than one of a small map. Here neighbours in a row lie together.
 */
export class KeyTable<T> {
  readonly #runs = new Map<number, (T | undefined)[]>();

  get(key: number): T | undefined {
    return this.#runs.get(key >> RUN_BITS)?.[key & (RUN - 1)];
  }

  /** `undefined` clears it. */
  set(key: number, value: T | undefined): void {
    let run = this.#runs.get(key >> RUN_BITS);
    if (!run) {
      if (value === undefined) return;
      this.#runs.set(key >> RUN_BITS, (run = EMPTY_RUN.slice()));
    }
    run[key & (RUN - 1)] = value;
  }

  /** Lowest first. */
  keys(isWanted: (value: T) => boolean = () => true): number[] {
    const keys: number[] = [];
    for (const start of Int32Array.from(this.#runs.keys()).toSorted()) {
      const run = this.#runs.get(start)!;
      for (let at = 0; at < RUN; at++) {
        const value = run[at];
        if (value !== undefined && isWanted(value)) keys.push(start * RUN + at);
      }
    }
    return keys;
  }
}

const EMPTY_RUN = Array.from({ length: RUN }, () => undefined);
