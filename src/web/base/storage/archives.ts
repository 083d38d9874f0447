// Where each player's open archive of replays is kept. On a shared device, nobody is shown another's.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

interface Schema<Archive> extends DBSchema {
  archive: { key: string; value: Archive };
}

/** With no id, nobody is signed in. */
export function archiveKey(playerId: string | undefined): string {
  return playerId === undefined ? 'open' : `open ${playerId}`;
}

export async function withArchives<Archive, T>(
  use: (database: IDBPDatabase<Schema<Archive>>) => Promise<T>,
): Promise<T> {
  const database = await openDB<Schema<Archive>>('pastimery.archive', 1, {
    upgrade: (created) => void created.createObjectStore('archive'),
  });
  return use(database).finally(() => database.close());
}

export async function dropArchive(playerId: string | undefined): Promise<void> {
  // Storage that is blocked holds nothing to drop.
  await withArchives((database) => database.delete('archive', archiveKey(playerId))).catch(() => undefined);
}
