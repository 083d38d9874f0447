// A page that is closing gets no time to finish a database write, but localStorage answers at once.
import { fromBase64, toBase64 } from '../../../core/base64.ts';
import { newId } from '../../base/random.ts';
import { keysUnder, quietly } from '../../base/storage/local-storage.ts';
import { addEdits, type Edit } from './store.ts';

/** The 1 is the format version. */
const PREFIX = 'pastimery.map-stash.1.';

/** Each tab has its own. */
export function newPendingKey(mapId: string): string {
  return `${PREFIX}${mapId}.${newId()}`;
}

export function keepPending(key: string, update: Uint8Array): void {
  quietly(() => localStorage.setItem(key, toBase64(update)));
}

export function dropPending(key: string): void {
  quietly(() => localStorage.removeItem(key));
}

/** What any tab has left of a map. One that cannot be read has no update. */
export function pendingOf(mapId: string): { key: string; update: Uint8Array | undefined }[] {
  return keysUnder(`${PREFIX}${mapId}.`).map((key) => ({
    key,
    update: quietly(() => fromBase64(localStorage.getItem(key)!)),
  }));
}

/** Those that can be read. */
export function pendingEdits(mapId: string): Edit[] {
  return pendingOf(mapId).flatMap(({ update }) => (update ? { update } : []));
}

/** Moves what closing pages have left of a map into its log. Resolves to whether there was any. */
export async function storePending(mapId: string): Promise<boolean> {
  const [found, edits] = [pendingOf(mapId), pendingEdits(mapId)];
  if (edits.length > 0) await addEdits(mapId, edits);
  for (const { key } of found) dropPending(key);
  return edits.length > 0;
}
