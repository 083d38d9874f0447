// The player's maps. Each is a .hexmap file and a log of the edits since, so that an edit costs one small write.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** What a list shows of a map. */
export type Card = {
  readonly title: string;
  readonly columns: number;
  readonly rows: number;
  readonly variants: number;
  readonly preview: Uint8Array;
};
export type MapFile = { readonly card: Card; readonly file: Uint8Array };
/** `stale` says that the map has changed since its preview. */
export type Listing = Card & { readonly id: string; readonly savedAt: number; readonly stale: boolean };
/** A Yjs update, or a guide image. */
export type Edit = { readonly update: Uint8Array } | { readonly image: Uint8Array };
/** `upTo` is the key of the last edit, and `folds` counts how often the file has been rewritten. */
export type Stored = {
  readonly file: Uint8Array;
  readonly edits: readonly Edit[];
  readonly upTo: number;
  readonly folds: number;
};

interface Schema extends DBSchema {
  cards: { key: string; value: Listing };
  files: { key: string; value: { readonly file: Uint8Array; readonly folds: number } };
  edits: { key: number; value: Edit & { readonly map: string }; indexes: { map: string } };
}

const STORES = ['cards', 'files', 'edits'] as const;

const CHANGES = 'pastimery.maps';

/** Calls the listener when any tab, this one included, has added, edited or deleted a map. Returns what stops that. */
export function watchMaps(listener: () => void): () => void {
  const channel = new BroadcastChannel(CHANGES);
  channel.addEventListener('message', listener);
  // A page that was asleep hears nothing, and nor does one whose storage is cleared.
  const returned = (): void => (document.hidden ? undefined : listener());
  addEventListener('visibilitychange', returned);
  return () => {
    channel.close();
    removeEventListener('visibilitychange', returned);
  };
}

/** As `using`, for a write. */
async function changing<T>(change: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const result = await using(change);
  const channel = new BroadcastChannel(CHANGES);
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel has none.
  channel.postMessage(null);
  channel.close();
  return result;
}

/** A connection is held only while it is used, so it never stands in the way of a newer release. */
async function using<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>('pastimery-maps', 1, {
    upgrade(created) {
      created.createObjectStore('cards', { keyPath: 'id' });
      created.createObjectStore('files');
      created.createObjectStore('edits', { autoIncrement: true }).createIndex('map', 'map');
    },
  });
  return use(database).finally(() => database.close());
}

/** The latest first. */
export async function listMaps(): Promise<Listing[]> {
  return (await using((database) => database.getAll('cards'))).toSorted((a, b) => b.savedAt - a.savedAt);
}

export async function addMap(
  id: string,
  { card, file, edits = [] }: MapFile & { readonly edits?: readonly Edit[] },
  stale = false,
): Promise<void> {
  await changing((database) => {
    const transaction = database.transaction(STORES, 'readwrite');
    return Promise.all([
      transaction.objectStore('cards').put({ ...card, id, savedAt: Date.now(), stale }),
      transaction.objectStore('files').put({ file, folds: 0 }, id),
      ...edits.map((edit) => transaction.objectStore('edits').add({ ...edit, map: id })),
      transaction.done,
    ]);
  });
}

export async function hasMap(id: string): Promise<boolean> {
  return (await using((database) => database.count('cards', id))) > 0;
}

export function readMap(id: string): Promise<Stored | undefined> {
  return using(async (database) => {
    const transaction = database.transaction(STORES);
    const log = transaction.objectStore('edits').index('map');
    const [head, edits, keys] = await Promise.all([
      transaction.objectStore('files').get(id),
      log.getAll(id),
      log.getAllKeys(id),
    ]);
    return head && { ...head, edits, upTo: keys.at(-1) ?? 0 };
  });
}

/** Returns false, and writes nothing, if there is no such map. */
export function addEdits(
  id: string,
  edits: readonly Edit[],
  facts?: Omit<Card, 'preview'>,
): Promise<boolean> {
  return changing(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite');
    const listing = await transaction.objectStore('cards').get(id);
    if (!listing) return false;
    await Promise.all([
      ...edits.map((edit) => transaction.objectStore('edits').add({ ...edit, map: id })),
      transaction.objectStore('cards').put({ ...listing, ...facts, savedAt: Date.now(), stale: true }),
      transaction.done,
    ]);
    return true;
  });
}

/** Puts one file in the place of what was read. Later edits stay, and if another tab got there first it does nothing. */
export async function foldMap(id: string, read: Stored, { card, file }: MapFile): Promise<void> {
  await changing(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite');
    const [cards, files, edits] = [
      transaction.objectStore('cards'),
      transaction.objectStore('files'),
      transaction.objectStore('edits'),
    ];
    const [listing, head, keys] = await Promise.all([
      cards.get(id),
      files.get(id),
      edits.index('map').getAllKeys(id),
    ]);
    if (!listing || head?.folds !== read.folds) return;
    const stale = keys.some((key) => key > read.upTo);
    await Promise.all([
      ...keys.filter((key) => key <= read.upTo).map((key) => edits.delete(key)),
      files.put({ file, folds: read.folds + 1 }, id),
      cards.put({ ...listing, ...(stale ? { preview: card.preview } : card), stale }),
      transaction.done,
    ]);
  });
}

export async function deleteMap(id: string): Promise<void> {
  await changing(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite');
    const edits = transaction.objectStore('edits');
    const keys = await edits.index('map').getAllKeys(id);
    await Promise.all([
      ...keys.map((key) => edits.delete(key)),
      transaction.objectStore('cards').delete(id),
      transaction.objectStore('files').delete(id),
      transaction.done,
    ]);
  });
}
