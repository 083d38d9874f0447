// The archive that is open. A copy is stored only so that a reload need not read the folder again.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { notifyFault } from '../base/page/notify.ts';
import { causeOf } from '../base/storage/database.ts';
import type { Gathered } from './gather.ts';

interface Schema extends DBSchema {
  archive: { key: 'open'; value: Gathered };
}

let held: Gathered | undefined;

async function withDatabase<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>('pastimery.archive', 1, {
    upgrade: (created) => void created.createObjectStore('archive'),
  });
  return use(database).finally(() => database.close());
}

export async function keptArchive(): Promise<Gathered | undefined> {
  held ??= await withDatabase((database) => database.get('archive', 'open')).catch(() => undefined);
  return held;
}

export async function keepArchive(gathered: Gathered): Promise<void> {
  held = gathered;
  try {
    await withDatabase(async (database) => {
      // If there is no room for this one, a reload must not bring back the one before.
      await database.clear('archive');
      await database.put('archive', gathered, 'open');
    });
  } catch (error) {
    notifyFault('A reload will close this archive', causeOf(error));
  }
}

export async function forgetArchive(): Promise<void> {
  held = undefined;
  // Storage that is blocked holds nothing to forget.
  await withDatabase((database) => database.clear('archive')).catch(() => undefined);
}
