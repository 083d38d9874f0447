// The pictures on this device, by their ids. The page and its workers both use it.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { BadInput } from '../../../core/bad-input.ts';
import { t } from '../../../core/language.ts';
import type { Picture } from '../../../core/pictures/picture.ts';
import { causeOf, committed, PICTURE_DATABASE } from '../storage/database.ts';

export type KeptPicture = Pick<Picture, 'id' | 'bytes'>;

interface Schema extends DBSchema {
  /** `unusedSince` is when it was first found that nothing named it. */
  heads: {
    key: string;
    value: { readonly id: string; readonly size: number; readonly unusedSince?: number };
  };
  bytes: { key: string; value: Uint8Array<ArrayBuffer> };
}

const STORES = ['heads', 'bytes'] as const;
/** An open designer can undo its way back to a picture, and another tab may be about to save a level that names one. */
const GRACE_MS = 7 * 24 * 60 * 60 * 1000;

async function withDatabase<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>(PICTURE_DATABASE, 1, {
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
            await heads.put({ id, size: bytes.length });
          }),
        );
      }),
    );
  } catch (error) {
    throw new BadInput(t('pictures cannot be kept: {error}', { error: causeOf(error) }));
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

/** By id, of those that are here. */
export async function sizesOf(ids: readonly string[]): Promise<Map<string, number>> {
  if (ids.length === 0) return new Map();
  const heads = await withDatabase((database) => database.getAll('heads')).catch(() => []);
  const wanted = new Set(ids);
  return new Map(heads.flatMap(({ id, size }) => (wanted.has(id) ? [[id, size]] : [])));
}

export async function absentOf(ids: readonly string[]): Promise<string[]> {
  const sizes = await sizesOf(ids);
  return ids.filter((id) => !sizes.has(id));
}

/** Deletes those that were not in use a week ago either. */
export function clearUnused(used: ReadonlySet<string>, now: number): Promise<void> {
  return withDatabase((database) =>
    committed(database.transaction(STORES, 'readwrite'), async (transaction) => {
      const heads = transaction.objectStore('heads');
      for (const { unusedSince, ...head } of await heads.getAll()) {
        if (used.has(head.id)) {
          if (unusedSince !== undefined) await heads.put(head);
        } else if (unusedSince === undefined) await heads.put({ ...head, unusedSince: now });
        else if (now - unusedSince > GRACE_MS)
          for (const store of STORES) await transaction.objectStore(store).delete(head.id);
      }
    }),
  );
}
