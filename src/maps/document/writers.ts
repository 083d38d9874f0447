// Who wrote a record. Yjs keeps each key's writes in a chain, and each write names the one that it replaced.
import type * as Y from 'yjs';

export type Written = { readonly value: unknown; readonly client: number };

/** The Yjs client whose write shows. */
export function writerOf(records: Y.Map<unknown>, key: string): number | undefined {
  return lastWrite(records, key)?.id.client;
}

/** The writes that nobody replaced knowingly, the one that shows first. More than one is a clash. */
export function standingWrites(records: Y.Map<unknown>, key: string): Written[] {
  const chain: Y.Item[] = [];
  for (let item = lastWrite(records, key); item; item = item.left) chain.push(item);
  const replaced = new Set(chain.map(({ origin }) => `${origin?.client} ${origin?.clock}`));
  return chain
    .filter(({ lastId }) => !replaced.has(`${lastId.client} ${lastId.clock}`))
    .map((item) => ({ value: item.content.getContent().at(-1), client: item.id.client }));
}

function lastWrite(records: Y.Map<unknown>, key: string): Y.Item | null {
  // oxlint-disable-next-line no-underscore-dangle -- Yjs has no other way to a key's writes.
  return records._map.get(key) ?? null;
}
