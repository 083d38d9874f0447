import * as Y from 'yjs';
import type { HexMap } from '../../../maps/document/hex-map.ts';
import { readHexmap } from '../../../maps/document/hexmap-file.ts';
import { quietly } from '../../base/storage/local-storage.ts';
import type { Edit, Stored } from './store.ts';

/** The origin of a transaction that brings edits which were made, and saved, somewhere else. */
export const ELSEWHERE = Symbol('elsewhere');

/** An edit that the map already has changes nothing. */
export function applyEdits(map: HexMap, edits: readonly Edit[], origin?: symbol): void {
  for (const edit of edits) if ('image' in edit) map.addImage(edit.image);
  Y.transact(
    map.doc,
    () => {
      for (const edit of edits) if ('update' in edit) Y.applyUpdate(map.doc, edit.update);
    },
    origin,
    false,
  );
}

/** `pending` are the edits that a closing page left. One that is damaged is passed over. */
export function mapOf(
  { file, edits }: Pick<Stored, 'file' | 'edits'>,
  pending: readonly Edit[] = [],
): HexMap {
  const map = readHexmap(file);
  applyEdits(map, edits);
  for (const edit of pending) quietly(() => applyEdits(map, [edit]));
  return map;
}
