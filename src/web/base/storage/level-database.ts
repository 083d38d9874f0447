// Levels have a database of their own, so that adding it upgraded nothing that an open tab could be holding.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { digest } from '../../../core/digest.ts';
import { sameJson } from '../../../core/json.ts';
import type { StoredLevel } from './stored-level.ts';

/** What counting and syncing need, so that they read no level. `print` changes whenever the level does. */
export type LevelHead = { readonly id: string; readonly draft: boolean; readonly print: string };

/** One tab's edit of a level, or with null its deletion. `follows` has the prints of the versions that the tab saw. */
export type LevelEdit = {
  readonly id: string;
  readonly stored: StoredLevel | null;
  readonly follows: readonly string[];
};

interface Schema extends DBSchema {
  heads: { key: string; value: LevelHead };
  levels: { key: string; value: StoredLevel; indexes: { game: string } };
  /** By its digest, each saved level that has been replaced or deleted, with the id that it had. */
  retired: { key: string; value: string };
  /** The version of each that was last taken from localStorage. */
  moved: { key: string; value: { readonly print: string; readonly savedAt: number } };
}

export const LEVEL_STORES = ['heads', 'levels', 'retired', 'moved'] as const;
export type LevelDatabase = IDBPDatabase<Schema>;
export type LevelTransaction = IDBPTransaction<Schema, typeof LEVEL_STORES, 'readwrite'>;

/** `closed` is called if the connection is lost, or is closed to let a newer release upgrade the database. */
export async function openLevelDatabase(closed: () => void): Promise<LevelDatabase> {
  const database = await openDB<Schema>('pastimery-levels', 1, {
    upgrade(created) {
      created.createObjectStore('heads', { keyPath: 'id' });
      created.createObjectStore('levels', { keyPath: 'id' }).createIndex('game', 'game');
      created.createObjectStore('retired');
      created.createObjectStore('moved');
    },
    blocking() {
      database.close();
      closed();
    },
    terminated: closed,
  });
  return database;
}

export function headOf(stored: StoredLevel): LevelHead {
  return { id: stored.id, draft: stored.draft, print: digest(stored) };
}

/** Never overwrites or deletes a version that the edit has not seen. Resolves to the ids that it changed. */
export async function writeEdit(
  transaction: LevelTransaction,
  { id, stored, follows }: LevelEdit,
  isFull = false,
): Promise<string[]> {
  const head = await transaction.objectStore('heads').get(id);
  const unseen = head && !follows.includes(head.print) && (await transaction.objectStore('levels').get(id));
  if (!stored) {
    if (unseen) return [];
    // A full database allows a deletion only if nothing is written with it.
    if (!isFull) await retire(transaction, id);
    await transaction.objectStore('heads').delete(id);
    await transaction.objectStore('levels').delete(id);
    return [id];
  }
  // The later of the two keeps the id, which a designer may have open.
  const [later, earlier] = unseen && unseen.savedAt > stored.savedAt ? [unseen, stored] : [stored, unseen];
  await writeLevel(transaction, later);
  const copy = earlier && (await mergeLevel(transaction, earlier));
  return copy ? [id, copy.id] : [id];
}

/** Adds a level and overwrites none. Resolves to it as it was stored, unless it was here already. */
export async function mergeLevel(
  transaction: LevelTransaction,
  incoming: StoredLevel,
): Promise<StoredLevel | undefined> {
  const here = await transaction.objectStore('levels').get(incoming.id);
  if (!here) return writeLevel(transaction, incoming);
  if (sameJson(here.level, incoming.level)) return undefined;
  // The other copy's id follows from its content, so importing the same file again adds nothing.
  return mergeLevel(transaction, { ...incoming, id: digest([incoming.id, incoming.level]) });
}

export async function writeLevel(transaction: LevelTransaction, stored: StoredLevel): Promise<StoredLevel> {
  await retire(transaction, stored.id);
  if (!stored.draft) await transaction.objectStore('retired').delete(digest(stored.level));
  await transaction.objectStore('heads').put(headOf(stored));
  await transaction.objectStore('levels').put(stored);
  return stored;
}

async function retire(transaction: LevelTransaction, id: string): Promise<void> {
  const old = await transaction.objectStore('levels').get(id);
  if (old && !old.draft) await transaction.objectStore('retired').put(id, digest(old.level));
}
