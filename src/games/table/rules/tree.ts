// A long list that never changes, kept as a tree of short ones. A copy with one item changed shares all but three of
// those, so making it, comparing the two and sending their difference cost the same however much it holds.

const WIDTH = 32;

type Row<T> = readonly (T | null)[];
type Draft<T> = (T | null)[];
export type Tree<T> = Row<Row<Row<T>>>;

export const EMPTY_TREE: Tree<never> = Object.freeze([]);

export function itemAt<T>(tree: Tree<T>, index: number): T | undefined {
  return tree[index >> 10]?.[(index >> 5) % WIDTH]?.[index % WIDTH] ?? undefined;
}

/** Makes a changed copy. However many changes there are, each list that they touch is copied once. */
export class TreeEdit<T> {
  readonly #root: Draft<Draft<Draft<T>>>;
  /** The lists that have been copied, each after the one that holds it. */
  readonly #copied: (readonly [holder: Draft<unknown>, at: number, row: Draft<unknown>])[] = [];

  constructor(tree: Tree<T>) {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a frozen list is copied before it is written to.
    this.#root = [...tree] as Draft<Draft<Draft<T>>>;
  }

  /** Null takes the item off. */
  put(index: number, item: T | null): this {
    write(this.#own(this.#own(this.#root, index >> 10), (index >> 5) % WIDTH), index % WIDTH, item);
    return this;
  }

  done(): Tree<T> {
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

export function itemsIn<T>(tree: Tree<T>): T[] {
  const items: T[] = [];
  for (const rows of tree)
    for (const row of rows ?? []) for (const item of row ?? []) if (item !== null) items.push(item);
  return items;
}

function write<T>(row: Draft<T>, at: number, item: T | null): void {
  while (row.length < at) row.push(null);
  row[at] = item;
}

/** It never ends in a gap, so what has been in a tree leaves no trace. */
function sealed<T>(row: Draft<T>): Row<T> {
  while (row[row.length - 1] === null) row.pop();
  return Object.freeze(row);
}
