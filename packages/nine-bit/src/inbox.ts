import { until, type Wait, watch } from './waiting.ts';
import type { Received } from './words.ts';

type Reader = {
  readonly least: number;
  readonly most: number;
  readonly resolve: (received: Received[]) => void;
  readonly reject: (reason: unknown) => void;
};

/** What a port has received and nobody has read. Readers are served in the order in which they asked. */
export class Inbox {
  readonly #limit: number;
  readonly #readers = new Set<Reader>();
  #held: Received[] = [];
  #first = 0;
  #end: { readonly reason: unknown } | undefined;
  #onRoom: (() => void) | undefined;

  constructor(limit: number) {
    this.#limit = limit;
  }

  get size(): number {
    return this.#held.length - this.#first;
  }

  async room(signal: AbortSignal): Promise<void> {
    if (this.size >= this.#limit) await until(signal, (done) => void (this.#onRoom = done));
  }

  add(received: readonly Received[]): void {
    for (const item of received) this.#held.push(item);
    this.#serve();
  }

  /** Readers get what is held, and then the reason. */
  end(reason: unknown): void {
    this.#end = { reason };
    this.#serve();
  }

  clear(): void {
    this.#remove(this.size);
  }

  /** A read that fails takes nothing. */
  take(least: number, most: number, wait: Wait, what: string): Promise<Received[]> {
    if (this.#readers.size === 0 && this.size >= least) return Promise.resolve(this.#remove(most));
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        release();
        this.#readers.delete(reader);
      };
      const reader: Reader = {
        least,
        most,
        resolve: (received) => (leave(), resolve(received)),
        reject: (reason) => (leave(), reject(reason)),
      };
      const release = watch(wait, what, (reason) => {
        reader.reject(reason);
        this.#serve();
      });
      this.#readers.add(reader);
      this.#serve();
    });
  }

  #serve(): void {
    for (const reader of this.#readers) {
      if (this.size >= reader.least) reader.resolve(this.#remove(reader.most));
      else if (this.#end) reader.reject(this.#end.reason);
      else return;
    }
  }

  #remove(most: number): Received[] {
    const taken = this.#held.slice(this.#first, this.#first + most);
    this.#first += taken.length;
    // Moving the rest only once half is read keeps the cost for each word constant.
    if (this.#first >= this.size) {
      this.#held = this.#held.slice(this.#first);
      this.#first = 0;
    }
    if (this.size < this.#limit) {
      this.#onRoom?.();
      this.#onRoom = undefined;
    }
    return taken;
  }
}
