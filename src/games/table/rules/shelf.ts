// A long list that never changes. A new one with one item changed shares all but three short lists with it, so making it,
// comparing the two and sending their difference cost the same however much it holds.

const WIDTH = 32;

type Row<T> = readonly (T | null)[];
export type Shelf<T> = Row<Row<Row<T>>>;

export const EMPTY_SHELF: Shelf<never> = Object.freeze([]);

export function itemAt<T>(shelf: Shelf<T>, index: number): T | undefined {
  return shelf[index >> 10]?.[(index >> 5) % WIDTH]?.[index % WIDTH] ?? undefined;
}

/** Null takes the item off. */
export function withItem<T>(shelf: Shelf<T>, index: number, item: T | null): Shelf<T> {
  const [high, middle] = [index >> 10, (index >> 5) % WIDTH];
  const rows = shelf[high];
  const row = rowWith(rows?.[middle], index % WIDTH, item);
  return rowWith(shelf, high, rowWith(rows, middle, row)) ?? EMPTY_SHELF;
}

export function itemsOn<T>(shelf: Shelf<T>): T[] {
  const items: T[] = [];
  for (const rows of shelf)
    for (const row of rows ?? []) for (const item of row ?? []) if (item !== null) items.push(item);
  return items;
}

/** It never ends in a gap, so what has been on a shelf leaves no trace. */
function rowWith<T>(row: Row<T> | null | undefined, at: number, item: T | null): Row<T> | null {
  const next = row ? [...row] : [];
  while (next.length < at) next.push(null);
  next[at] = item;
  while (next[next.length - 1] === null) next.pop();
  return next.length > 0 ? Object.freeze(next) : null;
}
