/** The longest that one piece of work keeps a thread from all else, unless a single step of it takes longer. */
const SLICE_MS = 8;

/** For long work in small steps: `if (pauses.isDue) await pauses.take()`. */
export class Pauses {
  #dueAt = performance.now() + SLICE_MS;

  get isDue(): boolean {
    return performance.now() >= this.#dueAt;
  }

  /** Lets in whatever has arrived meanwhile. */
  async take(): Promise<void> {
    await new Promise(setImmediate);
    this.#dueAt = performance.now() + SLICE_MS;
  }
}

let turnBeganAt: number | undefined;

/** For steps that do not know whose work they are. It counts from the first call since anything was last let in. */
export function pauseIfDue(): Promise<void> | undefined {
  if (turnBeganAt !== undefined)
    return performance.now() - turnBeganAt > SLICE_MS ? new Promise(setImmediate) : undefined;
  turnBeganAt = performance.now();
  setImmediate(() => (turnBeganAt = undefined));
  return undefined;
}
