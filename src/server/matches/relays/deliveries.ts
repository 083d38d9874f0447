import { Pauses } from '../../base/work/pauses.ts';

/** Hands things to guests in order. A large text for a crowd takes long to write out, so it pauses on the way. */
export class Deliveries {
  #waiting: (() => void)[] = [];
  #isBusy = false;

  add(deliver: () => void): void {
    this.#waiting.push(deliver);
    if (this.#isBusy) return;
    this.#isBusy = true;
    queueMicrotask(() => void this.#deliverAll());
  }

  async #deliverAll(): Promise<void> {
    const pauses = new Pauses();
    while (this.#waiting.length > 0) {
      for (const deliver of this.#waiting.splice(0)) {
        deliver();
        if (pauses.isDue) await pauses.take();
      }
    }
    this.#isBusy = false;
  }
}
