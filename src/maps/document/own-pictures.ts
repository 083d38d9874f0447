// Pictures that the maker adds, to place as symbols. They are small, so unlike a guide they are records of the
// document, and go wherever it goes. Only pixels are ever kept, whatever kind of file they came from.
import { toHexString } from 'lib0/buffer';
import { digest as sha256 } from 'lib0/hash/sha256';
import { BadInput, quote } from '../../core/bad-input.ts';
import { fromBase64, toBase64 } from '../../core/base64.ts';
import { builtIn, phrase } from '../../core/language.ts';
import { trimmedName } from '../../core/words.ts';
import type { MapEdit } from './patch.ts';
import { shrunk } from './pixels/shrink.ts';
import { decodePng, encodePng, type Pixels } from './pixels/png.ts';

export const PICTURE_LIMITS = {
  /** Pixels across, and down. */
  side: 256,
  bytes: 96 * 1024,
  /** In one map. */
  count: 100,
  /** Of them all. */
  total: 4 * 1024 * 1024,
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
const LONGEST_PNG = (PICTURE_LIMITS.bytes / 3) * 4;

/** It is made as much smaller as the limits need. At half the longest side, even noise is within them. */
export function pictureOfPixels(name: string, pixels: Pixels): OwnPicture {
  const packed = (share: number): Uint8Array => {
    const { width, height, rgba } = shrunk(pixels, PICTURE_LIMITS.side * share);
    return encodePng(width, height, rgba);
  };
  let png = packed(1);
  for (const share of [0.75, 0.5]) if (png.length > PICTURE_LIMITS.bytes) png = packed(share);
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
  if (!PICTURE_ID.test(id)) throw new BadInput(phrase('{id} is no picture’s id', { id: quote(id) }));
  return [
    { part: 'meta', key: bytesKey(id), value: png },
    { part: 'meta', key: id, value: tidyName(name) },
  ];
}

/** Takes it off the list. The bytes stay, so that adding it again does not store them twice. */
export function unlistPicture(id: string): MapEdit {
  return [{ part: 'meta', key: id, value: null }];
}

/** Given all that a map would have. A merge may still take it past the limits, since it refuses nothing. */
function checkPictures(pictures: readonly OwnPicture[]): void {
  const { count, total } = PICTURE_LIMITS;
  if (pictures.length > count)
    throw new BadInput(phrase('a map can have {count} pictures of its own', { count }));
  if (pictures.reduce((sum, { png }) => sum + png.length, 0) * 0.75 > total)
    throw new BadInput(phrase('a map’s own pictures can take {total} MB in all', { total: total / 2 ** 20 }));
}

/** One that the map has already keeps its name. */
export function addPictures(held: readonly OwnPicture[], more: readonly OwnPicture[]): MapEdit {
  const fresh = new Map(more.map((picture) => [picture.id, picture]));
  for (const { id } of held) fresh.delete(id);
  if (fresh.size > 0) checkPictures([...held, ...fresh.values()]);
  return [...fresh.values()].flatMap(setPicture);
}

export function bytesKey(id: string): string {
  return PNG + id.slice(PICTURE.length);
}

function tidyName(name: string): string {
  return trimmedName(name.slice(0, PICTURE_LIMITS.name)) || builtIn('Picture');
}
