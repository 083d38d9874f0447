// Pictures that the maker adds, to place as symbols. They are small, so unlike a guide they are records of the
// document, and go wherever it goes. Only pixels are ever kept, whatever kind of file they came from.
import { toHexString } from 'lib0/buffer';
import { digest as sha256 } from 'lib0/hash/sha256';
import { BadInput, quote } from '../../core/bad-input.ts';
import { fromBase64, toBase64 } from '../../core/base64.ts';
import { trimmedName } from '../../core/words.ts';
import type { MapEdit } from './patch.ts';
import { decodePng, encodePng, type Pixels } from './png.ts';

export const PICTURE_LIMITS = {
  /** Pixels across, and down. */
  side: 256,
  bytes: 96 * 1024,
  /** In one map. */
  count: 100,
  /** Characters. */
  name: 60,
} as const;

export type OwnPicture = {
  /** `picture:` and the start of the PNG's SHA-256. It is what a hex's `symbol` holds, and the key of the name. */
  readonly id: string;
  readonly name: string;
  /** In base 64. It may be damaged, so use it only if `pixelsOf` can read it. */
  readonly png: string;
};

export const PICTURE = 'picture:';
/** Begins the key of the bytes. They have a record of their own, so that renaming does not store them again. */
export const PNG = 'png:';
export const PICTURE_ID = /^picture:[\da-f]{16}$/;
export const LONGEST_PNG = (PICTURE_LIMITS.bytes / 3) * 4;

/** Undefined if it packs to more bytes than a picture may have. One of half the longest side never does. */
export function pictureOfPixels(name: string, { width, height, rgba }: Pixels): OwnPicture | undefined {
  const png = encodePng(width, height, rgba);
  if (png.length > PICTURE_LIMITS.bytes || Math.max(width, height) > PICTURE_LIMITS.side) return undefined;
  return { id: PICTURE + toHexString(sha256(png)).slice(0, 16), name: tidyName(name), png: toBase64(png) };
}

/** By the bytes, since a foreign copy may give one id to others. */
const decoded = new Map<string, Pixels | undefined>();

/** Undefined if the picture is damaged. The same object each time, for as long as it is in use. */
export function pixelsOf({ png }: Pick<OwnPicture, 'png'>): Pixels | undefined {
  if (decoded.has(png)) return decoded.get(png);
  if (decoded.size >= 2 * PICTURE_LIMITS.count) decoded.clear();
  const fits = png.length <= LONGEST_PNG && png.length % 4 === 0 && /^[\dA-Za-z+/]+={0,2}$/.test(png);
  decoded.set(png, fits ? decodePng(fromBase64(png), PICTURE_LIMITS.side) : undefined);
  return decoded.get(png);
}

/** By id. */
export function readPictures(records: ReadonlyMap<string, unknown>): OwnPicture[] {
  return [...records.keys()]
    .filter((key) => PICTURE_ID.test(key))
    .toSorted()
    .flatMap((id) => {
      const [name, png] = [records.get(id), records.get(bytesKey(id))];
      return typeof name === 'string' && typeof png === 'string' && png.length <= LONGEST_PNG
        ? { id, name: tidyName(name), png }
        : [];
    });
}

/** Adds it, or renames it. */
export function setPicture({ id, name, png }: OwnPicture): MapEdit {
  if (!PICTURE_ID.test(id)) throw new BadInput(`${quote(id)} is no picture’s id`);
  return [
    { part: 'meta', key: bytesKey(id), value: png },
    { part: 'meta', key: id, value: tidyName(name) },
  ];
}

/** Takes it off the list. The bytes stay, so that adding it again does not store them twice. */
export function unlistPicture(id: string): MapEdit {
  return [{ part: 'meta', key: id, value: null }];
}

export function checkPictureCount(count: number): void {
  if (count > PICTURE_LIMITS.count)
    throw new BadInput(`a map can have ${PICTURE_LIMITS.count} pictures of its own`);
}

export function bytesKey(id: string): string {
  return PNG + id.slice(PICTURE.length);
}

function tidyName(name: string): string {
  return trimmedName(name.slice(0, PICTURE_LIMITS.name)) || 'Picture';
}
