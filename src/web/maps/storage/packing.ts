// A map as an entry of an export: `{ id, file }`, with its .hexmap in base 64. This runs in the worker.
// A map that has outgrown a file has an entry for each of its files. Those that are pieces of one map name it, as `pieceOf`.
import * as z from 'zod/mini';
import { BadInput } from '../../../core/bad-input.ts';
import { fromBase64, toBase64 } from '../../../core/base64.ts';
import { digest } from '../../../core/digest.ts';
import { t } from '../../../core/language.ts';
import { parser, storedId } from '../../../core/parser.ts';
import { offerOf, receiverOf } from '../../../maps/copies/merge.ts';
import { covers } from '../../../maps/document/clocks.ts';
import { readHexmap } from '../../../maps/document/hexmap-file.ts';
import { writeEvenIfOutgrown } from '../../../maps/document/outgrown.ts';
import { newId } from '../../base/random.ts';
import { causeOf } from '../../base/storage/database.ts';
import { quietly } from '../../base/storage/local-storage.ts';
import { cardOf } from './card.ts';
import { mapOf } from './edits.ts';
import { addEdits, addMap, type Card, type Edit, readMap, type Stored } from './store.ts';

/** A multiple of three, so that the slices join into one text in base 64. */
const SLICE_BYTES = 3 * 256 * 1024;
/** A .hexmap file ends with the SHA-256 of the rest. */
const CHECKSUM_BYTES = 32;

const parseEntry = parser(z.object({ id: storedId, file: z.string(), pieceOf: z.optional(storedId) }));

type Packed = { readonly file: Uint8Array; readonly pieceOf?: string | undefined };

export const packingJobs = {
  /** `pending` are the edits that a closing page left. There is no entry if the map has been deleted. */
  async pack(id: string, pending: readonly Edit[]): Promise<Blob[]> {
    const stored = await readMap(id);
    return stored ? filesOf(stored, pending).map((packed) => entryOf(id, packed)) : [];
  },

  /** Throws `BadInput` unless the entry holds a sound map. */
  check: (entry: unknown): Promise<Card> => cardOf(readHexmap(unpacked(entry).file)),

  /** Stores an entry that has been checked. Resolves to false if that map is here already. */
  async store(entry: Blob, card: Card): Promise<boolean> {
    const { id, file, pieceOf } = unpacked(JSON.parse(await entry.text()));
    // A map that differs from the one here is kept beside it, under an id that follows from its content.
    let free: string | undefined;
    for (const each of [id, digest([id, checksumOf(file)]).slice(0, 24)]) {
      const stored = await readMap(each);
      if (!stored) free ??= each;
      else if (quietly(() => filesOf(stored, []))?.some((ours) => checksumOf(ours.file) === checksumOf(file)))
        return false;
    }
    const begun = pieceOf && (await readMap(pieceOf));
    await (begun ? join(pieceOf, begun, file) : addMap(pieceOf ?? free ?? newId(), { file, card })).catch(
      (error: unknown) => {
        throw new Error(causeOf(error), { cause: error });
      },
    );
    return !begun;
  },
};

type PackingJobs = typeof packingJobs;

declare module '../../base/work/workers.ts' {
  interface Jobs {
    readonly packing: PackingJobs;
  }
}

function filesOf(stored: Stored, pending: readonly Edit[]): Packed[] {
  if (stored.edits.length + pending.length === 0) return [{ file: stored.file }];
  const map = mapOf(stored, pending);
  return writeEvenIfOutgrown(map).files.map(({ bytes, origin, piece }) => ({
    file: bytes,
    pieceOf: piece ? origin.slice(0, 24) : undefined,
  }));
}

function entryOf(id: string, { file, pieceOf }: Packed): Blob {
  const slices: Blob[] = [];
  for (let at = 0; at < file.length; at += SLICE_BYTES)
    slices.push(new Blob([toBase64(file.subarray(at, at + SLICE_BYTES))]));
  return new Blob([`${JSON.stringify({ id, pieceOf }).slice(0, -1)},"file":"`, ...slices, '"}']);
}

/** Adds a piece to the log of the map that an earlier piece began. */
async function join(id: string, begun: Stored, file: Uint8Array): Promise<void> {
  const [ours, piece] = [mapOf(begun), readHexmap(file)];
  if (!covers(ours.clocks, piece.clocks))
    await addEdits(id, [{ update: offerOf(piece, receiverOf(ours)).update.bytes }]);
}

function checksumOf(file: Uint8Array): string {
  return toBase64(file.subarray(-CHECKSUM_BYTES));
}

function unpacked(entry: unknown): Packed & { readonly id: string } {
  const { file, ...rest } = parseEntry(entry);
  try {
    return { ...rest, file: fromBase64(file) };
  } catch {
    throw new BadInput(t('it is damaged: it is not base 64'));
  }
}
