// A map as an entry of an export: `{ id, file }`, with its .hexmap in base 64. This runs in the worker.
import * as z from 'zod/mini';
import { BadInput } from '../../core/bad-input.ts';
import { fromBase64, toBase64 } from '../../core/base64.ts';
import { digest } from '../../core/digest.ts';
import { parser, storedId } from '../../core/parser.ts';
import { readHexmap } from '../../maps/document/hexmap-file.ts';
import { writeEvenIfOutgrown } from '../../maps/document/outgrown.ts';
import { newId } from '../base/random.ts';
import { causeOf } from '../base/storage/database.ts';
import { quietly } from '../base/storage/local-storage.ts';
import { cardOf } from './card.ts';
import { applyEdits, mapOf } from './edits.ts';
import { addMap, type Card, type Edit, readMap, type Stored } from './store.ts';

/** A multiple of three, so that the pieces join into one text in base 64. */
const PIECE_BYTES = 3 * 256 * 1024;
/** A .hexmap file ends with the SHA-256 of the rest. */
const CHECKSUM_BYTES = 32;

const parseEntry = parser(z.object({ id: storedId, file: z.string() }));

export const packingJobs = {
  /** `pending` are the edits that a closing page left. Undefined if the map has been deleted. */
  async pack(id: string, pending: readonly Edit[]): Promise<Blob | undefined> {
    const stored = await readMap(id);
    if (!stored) return undefined;
    const file = fileOf(stored, pending);
    const pieces: Blob[] = [];
    for (let at = 0; at < file.length; at += PIECE_BYTES)
      pieces.push(new Blob([toBase64(file.subarray(at, at + PIECE_BYTES))]));
    return new Blob([`{"id":${JSON.stringify(id)},"file":"`, ...pieces, '"}']);
  },

  /** Throws `BadInput` unless the entry holds a sound map. */
  check: (entry: unknown): Promise<Card> => cardOf(readHexmap(unpacked(entry).file)),

  /** Stores an entry that has been checked. Resolves to false if that map is here already. */
  async store(entry: Blob, card: Card): Promise<boolean> {
    const { id, file } = unpacked(JSON.parse(await entry.text()));
    // A map that differs from the one here is kept beside it, under an id that follows from its content.
    let free: string | undefined;
    for (const each of [id, digest([id, checksumOf(file)]).slice(0, 24)]) {
      const stored = await readMap(each);
      if (!stored) free ??= each;
      else if (quietly(() => checksumOf(fileOf(stored, []))) === checksumOf(file)) return false;
    }
    await addMap(free ?? newId(), { file, card }).catch((error: unknown) => {
      throw new Error(causeOf(error), { cause: error });
    });
    return true;
  },
};

type PackingJobs = typeof packingJobs;

declare module '../base/work/workers.ts' {
  interface Jobs {
    readonly packing: PackingJobs;
  }
}

function fileOf(stored: Stored, pending: readonly Edit[]): Uint8Array {
  if (stored.edits.length + pending.length === 0) return stored.file;
  const map = mapOf(stored);
  for (const edit of pending) quietly(() => applyEdits(map, [edit]));
  return writeEvenIfOutgrown(map).file;
}

function checksumOf(file: Uint8Array): string {
  return toBase64(file.subarray(-CHECKSUM_BYTES));
}

function unpacked(entry: unknown): { id: string; file: Uint8Array } {
  const { id, file } = parseEntry(entry);
  try {
    return { id, file: fromBase64(file) };
  } catch {
    throw new BadInput('it is damaged: it is not base 64');
  }
}
