// Who wrote a record. Yjs keeps each key's writes in a chain, and each write names the one that it replaced.
// A write's successors come straight after it in the chain, and the last of the chain is the one that shows.
import * as Y from 'yjs';
import type { Clocks } from './clocks.ts';

export type Written = {
  readonly value: unknown;
  readonly client: number;
  /** Names this write in every copy. */
  readonly id: string;
};

/** The writes that nobody replaced knowingly, the one that shows first. `reach` is how far back to look. */
export function standingWrites(records: Y.Map<unknown>, key: string, reach = Infinity): Written[] {
  const standing: Written[] = [];
  for (let item = chainsOf(records).get(key) ?? null; item && reach-- > 0; item = item.left) {
    const { client, clock } = item.lastId;
    if (!isReplaced(item)) standing.push({ value: valueOf(item), client, id: `${client}.${clock}` });
  }
  return standing;
}

/** The keys that have more than one standing write. */
export function forkedKeys(records: Y.Map<unknown>): string[] {
  const keys: string[] = [];
  for (const [key, last] of chainsOf(records)) {
    let item = last.left;
    while (item && isReplaced(item)) item = item.left;
    if (item) keys.push(key);
  }
  return keys;
}

/** Whether what shows comes from a client's write at `clock`, by way of no other client's. */
export function isOwnSince(records: Y.Map<unknown>, key: string, client: number, clock: number): boolean {
  let item = chainsOf(records).get(key);
  while (item?.id.client === client && item.id.clock > clock)
    item = item.origin ? Y.getItem(records.doc!.store, item.origin) : undefined;
  return item?.id.client === client;
}

/** The value that showed when a copy held only these writes. */
export function valueAt(records: Y.Map<unknown>, key: string, clocks: Clocks): unknown {
  for (let item = chainsOf(records).get(key) ?? null; item; item = item.left) {
    const held = (clocks.get(item.id.client) ?? 0) - item.id.clock;
    if (held > 0) return item.content.getContent()[Math.min(held, item.length) - 1];
  }
  return undefined;
}

/** Every value that a key has had, the one that shows first. */
export function valuesEver(records: Y.Map<unknown>, key: string): unknown[] {
  const runs: unknown[][] = [];
  for (let item = chainsOf(records).get(key) ?? null; item; item = item.left)
    runs.push(item.content.getContent().toReversed());
  return runs.flat();
}

/** What a copy with these clocks lacks, by client. The first of a run may begin with writes that it has. */
export function runsSince({ store }: Y.Doc, clocks: Clocks): (Y.Item | Y.GC)[][] {
  return [...store.clients].flatMap(([client, items]) => {
    const clock = clocks.get(client) ?? 0;
    return clock < Y.getState(store, client) ? [items.slice(Y.findIndexSS(items, clock))] : [];
  });
}

/** The records that were written since, once for each run of writes. */
export function* writesSince(
  doc: Y.Doc,
  clocks: Clocks,
): Generator<{ part: string; key: string; client: number }> {
  const names = new Map<unknown, string>(Array.from(doc.share, ([name, records]) => [records, name]));
  for (const run of runsSince(doc, clocks)) {
    for (const item of run) {
      if (!(item instanceof Y.Item)) continue;
      const part = names.get(item.parent);
      if (part !== undefined && item.parentSub !== null)
        yield { part, key: item.parentSub, client: item.id.client };
    }
  }
}

function isReplaced({ right, id, length }: Y.Item): boolean {
  return right?.origin?.client === id.client && right.origin.clock === id.clock + length - 1;
}

function valueOf(item: Y.Item): unknown {
  return item.content.getContent().at(-1);
}

function chainsOf(records: Y.Map<unknown>): ReadonlyMap<string, Y.Item> {
  // oxlint-disable-next-line no-underscore-dangle -- Yjs has no other way to a key's writes.
  return records._map;
}
