/** A binary heap of numbers, the one of least cost first. */
export class Queue {
  readonly #items: number[] = [];
  readonly #costs: number[] = [];

  push(item: number, cost: number): void {
    let at = this.#items.length;
    for (let up = (at - 1) >> 1; at > 0 && this.#costs[up]! > cost; up = (at - 1) >> 1) {
      this.#put(at, this.#items[up]!, this.#costs[up]!);
      at = up;
    }
    this.#put(at, item, cost);
  }

  pop(): number | undefined {
    const costs = this.#costs;
    const first = this.#items[0];
    const item = this.#items.pop()!;
    const cost = costs.pop()!;
    if (costs.length === 0) return first;
    let at = 0;
    for (let down = 1; down < costs.length; down = 2 * at + 1) {
      if (down + 1 < costs.length && costs[down + 1]! < costs[down]!) down++;
      if (costs[down]! >= cost) break;
      this.#put(at, this.#items[down]!, costs[down]!);
      at = down;
    }
    this.#put(at, item, cost);
    return first;
  }

  #put(at: number, item: number, cost: number): void {
    this.#items[at] = item;
    this.#costs[at] = cost;
  }
}
