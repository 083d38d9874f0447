// What passes between two installations. None of it signs anyone in, and all of it is checked again on arrival.
import * as z from 'zod/mini';
import { BadInput } from '../../core/bad-input.ts';
import { PICTURE_ID } from '../../core/pictures/ids.ts';
import { id, moment } from '../../protocol/fields.ts';
import { PACK, packed, unpacked } from '../../protocol/pictures.ts';
import { proof } from '../../protocol/scores.ts';
import { REMOVABLE } from '../base/storage/removals.ts';

/** Of a request or an answer: the largest map or recording, as JSON, with room to spare. */
export const MAX_SYNC_BYTES = 96 * 1024 * 1024;

/** In the order of sending, since each may refer to those before it. */
export const KINDS = ['removals', 'players', 'recordings', 'levels', 'pictures'] as const;
export const kind = z.enum(KINDS);
export type Kind = (typeof KINDS)[number];

const owned = { id, playerId: id, createdAt: moment };

/** Recordings go as text, so that only a worker has to read them. */
export const parcel = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('removals'),
    of: z.enum(REMOVABLE),
    id,
    removedAt: moment,
  }),
  z.object({ kind: z.literal('players'), id, name: z.string(), createdAt: moment, namedAt: moment }),
  z.object({
    kind: z.literal('recordings'),
    ...owned,
    proof,
    ranked: z.boolean(),
    day: z.optional(z.string()),
    recording: z.string(),
  }),
  z.object({ kind: z.literal('levels'), ...owned, remixOf: z.nullable(id), solution: z.string() }),
]);
export type PictureParcel = { readonly kind: 'pictures'; readonly id: string; readonly bytes: Uint8Array };
export type Parcel = z.infer<typeof parcel> | PictureParcel;

/** Pictures cross the network as bytes, since the JSON of a large one would hold the thread. Each follows its id. */
export const PICTURES_A_PACK = PACK.pictures / 2;

export function packOf(parcels: readonly Parcel[]): Uint8Array<ArrayBuffer> {
  return packed(
    parcels.flatMap((each) => (each.kind === 'pictures' ? [Buffer.from(each.id), each.bytes] : [])),
  );
}

export function picturesIn(pack: Uint8Array): PictureParcel[] {
  const [files, pictures]: [Uint8Array[], PictureParcel[]] = [unpacked(pack), []];
  for (let at = 0; at < files.length; at += 2) {
    const [name, bytes] = [Buffer.from(files[at]!.subarray(0, 100)).toString(), files[at + 1]];
    if (!bytes || !PICTURE_ID.test(name)) throw new BadInput('the pack of pictures is damaged');
    pictures.push({ kind: 'pictures', id: name, bytes });
  }
  return pictures;
}

/** By key. Of two copies of one thing, the one with the higher stamp is the newer. */
export const stamps = z.record(z.string(), z.number());
export type Stamps = z.infer<typeof stamps>;

/** By bucket: a hash of the stamps in it. Two installations that agree on a bucket need not list it. */
export const digests = z.record(z.string(), z.string());
export type Digests = z.infer<typeof digests>;

export const receipt = z.object({
  /** How many changed something. */
  taken: z.number(),
  /** Why some could not be taken. They do not hold up the rest. */
  warnings: z.array(z.string()),
});
export type Receipt = z.infer<typeof receipt>;

/** `count` of the keys that were asked for are dealt with. The rest did not fit. */
export const shipment = z.object({ parcels: z.array(parcel), count: z.number() });
export type Shipment = { readonly parcels: readonly Parcel[]; readonly count: number };
