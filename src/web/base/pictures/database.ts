// The pictures on this device, by their ids. The page and its workers both use it.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { BadInput } from '../../../core/bad-input.ts';
import type { Picture } from '../../../core/pictures/picture.ts';
import { causeOf, committed } from '../storage/database.ts';

export type KeptPicture = Pick<Picture, 'id' | 'bytes'>;

interface Schema extends DBSchema {
  /** `wantedAt` is when it was last added, or found to be in use. */
  heads: { key: string; value: { readonly id: string; readonly size: number; readonly wantedAt: number } };
  bytes: { key: string; value: Uint8Array<ArrayBuffer> };
}

const STORES = ['heads', 'bytes'] as const;

async function withDatabase<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>('pastimery-pictures', 1, {
    upgrade(created) {
      created.createObjectStore('heads', { keyPath: 'id' });
      created.createObjectStore('bytes');
    },
  });
  return use(database).finally(() => database.close());
}

/** Keeps all of them or, if it rejects, none. */
export async function keepPictures(pictures: readonly KeptPicture[]): Promise<void> {
  if (pictures.length === 0) return;
  try {
    await withDatabase((database) =>
      committed(database.transaction(STORES, 'readwrite'), async (transaction) => {
        const [heads, bodies] = [transaction.objectStore('heads'), transaction.objectStore('bytes')];
        await Promise.all(
          pictures.map(async ({ id, bytes }) => {
            // A copy, or the whole of a file that the bytes are a view of would be stored with them.
            if (!(await heads.getKey(id))) await bodies.put(new Uint8Array(bytes), id);
            await heads.put({ id, size: bytes.length, wantedAt: Date.now() });
          }),
        );
      }),
    );
  } catch (error) {
    throw new BadInput(`pictures cannot be kept: ${causeOf(error)}`);
  }
}

/** Those of them that are here. Storage that is blocked has none. */
export async function keptPictures(ids: readonly string[]): Promise<KeptPicture[]> {
  if (ids.length === 0) return [];
  const found = await withDatabase((database) => {
    const { store } = database.transaction('bytes');
    return Promise.all(ids.map((id) => store.get(id)));
  }).catch(() => []);
  return found.flatMap((bytes, index) => (bytes ? { id: ids[index]!, bytes } : []));
}
