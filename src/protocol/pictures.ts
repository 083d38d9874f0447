// A game may have a thousand small pictures, so they travel in packs: each one's length in four bytes, and then its bytes.
import * as z from 'zod/mini';
import { BadInput } from '../core/bad-input.ts';
import { phrase } from '../core/language.ts';
import { MOST_PICTURES, PICTURE_ID } from '../core/pictures/ids.ts';

/** A picture that is larger than `picture` travels alone. */
export const PACK = { pictures: 200, bytes: 2 * 1024 * 1024, picture: 256 * 1024 } as const;

export const namedPicture = z.object({ id: z.string().check(z.regex(PICTURE_ID)) });

function idList(most: number): z.ZodMiniType<{ ids: string[] }> {
  return z.object({ ids: z.array(namedPicture.shape.id).check(z.maxLength(most)) });
}

export const pictureIds = idList(MOST_PICTURES);
export const packIds = idList(PACK.pictures);

export function packed(files: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const pack = new Uint8Array(files.reduce((sum, file) => sum + 4 + file.length, 0));
  let at = 0;
  for (const file of files) {
    new DataView(pack.buffer).setUint32(at, file.length);
    pack.set(file, at + 4);
    at += 4 + file.length;
  }
  return pack;
}

/** Throws `BadInput`. */
export function unpacked(pack: Uint8Array): Uint8Array[] {
  const view = new DataView(pack.buffer, pack.byteOffset, pack.length);
  const files: Uint8Array[] = [];
  for (let at = 0; at < pack.length;) {
    const end = at + 4 > pack.length ? Infinity : at + 4 + view.getUint32(at);
    if (end > pack.length) throw new BadInput(phrase('the pack of pictures is cut off'));
    if (files.push(pack.subarray(at + 4, end)) > PACK.pictures)
      throw new BadInput(phrase('a pack may have {pictures} pictures', { pictures: PACK.pictures }));
    at = end;
  }
  return files;
}
