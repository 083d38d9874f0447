// A long list that never changes. A new one with one item changed shares all but three short lists with it, so making it,
// comparing the two and sending their difference cost the same however much it holds.

const WIDTH = 32;

type Row<T> = readonly (T | null)[];
type Draft<T> = (T | null)[];
export type Shelf<T> = Row<Row<Row<T>>>;

export const EMPTY_SHELF: Shelf<never> = Object.freeze([]);

export function itemAt<T>(shelf: Shelf<T>, index: number): T | undefined {
  return shelf[index >> 10]?.[(index >> 5) % WIDTH]?.[index % WIDTH] ?? undefined;
}

/** Makes a changed copy. However many changes there are, each list that they touch is copied once. */
export class Reshelving<T> {
  readonly #root: Draft<Draft<Draft<T>>>;
  /** The lists that have been copied, each after the one that holds it. */
  readonly #copied: (readonly [holder: Draft<unknown>, at: number, row: Draft<unknown>])[] = [];

  constructor(shelf: Shelf<T>) {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a frozen list is copied before it is written to.
    this.#root = [...shelf] as Draft<Draft<Draft<T>>>;
  }

  /** Null takes the item off. */
  put(index: number, item: T | null): this {
    write(this.#own(this.#own(this.#root, index >> 10), (index >> 5) % WIDTH), index % WIDTH, item);
    return this;
  }

  done(): Shelf<T> {
    for (let last = this.#copied.pop(); last; last = this.#copied.pop())
      if (sealed(last[2]).length === 0) last[0][last[1]] = null;
    return sealed(this.#root);
  }

  #own<Item>(holder: Draft<Draft<Item>>, at: number): Draft<Item> {
    const old = holder[at];
    if (old && !Object.isFrozen(old)) return old;
    const row = old ? [...old] : [];
    write(holder, at, row);
    this.#copied.push([holder, at, row]);
    return row;
  }
}

export function itemsOn<T>(shelf: Shelf<T>): T[] {
  const items: T[] = [];
  for (const rows of shelf)
    for (const row of rows ?? []) for (const item of row ?? []) if (item !== null) items.push(item);
  return items;
}

function write<T>(row: Draft<T>, at: number, item: T | null): void {
  while (row.length < at) row.push(null);
  row[at] = item;
}

/** It never ends in a gap, so what has been on a shelf leaves no trace. */
function sealed<T>(row: Draft<T>): Row<T> {
  while (row[row.length - 1] === null) row.pop();
  return Object.freeze(row);
}
