// What a picture is, by its content. Only formats of pixels pass, so no markup is ever kept or served.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { phrase } from '../language.ts';
import { BadInput, checkSize } from '../bad-input.ts';
import { MAX_PICTURE_BYTES } from './ids.ts';
import { jpegHead } from './jpeg.ts';

const LONGEST_SIDE = 16_384;
/** A small file can claim any size, and a browser would try to find four bytes for each pixel. */
const MOST_PIXELS = 128_000_000;

type Size = { readonly width: number; readonly height: number };
export type PictureHead = Size & { readonly type: string };
export type Picture = PictureHead & { readonly id: string; readonly bytes: Uint8Array };

/** Each has how its files start, with `?` for any byte, and where they give their size. */
const FORMATS: readonly (readonly [type: string, start: string, size: (view: DataView) => Size])[] = [
  [
    'image/png',
    '\u0089PNG\r\n\u001A\n????IHDR',
    (view) => ({ width: view.getUint32(16), height: view.getUint32(20) }),
  ],
  ['image/jpeg', '\u00FF\u00D8\u00FF', jpegHead],
  ['image/gif', 'GIF8?a', (view) => ({ width: view.getUint16(6, true), height: view.getUint16(8, true) })],
  ['image/webp', 'RIFF????WEBPVP8', webpSize],
];

/** Throws `BadInput`. */
export function readPicture(bytes: Uint8Array): Picture {
  return { ...headOf(bytes), id: `sha256-${bytesToHex(sha256(bytes))}`, bytes };
}

export function isPicture(bytes: Uint8Array): boolean {
  return formatOf(bytes) !== undefined;
}

/** Reads no further than the size. Throws `BadInput`. */
export function headOf(bytes: Uint8Array): PictureHead {
  checkSize(bytes.length, MAX_PICTURE_BYTES);
  const [type, , sizeOf] = formatOf(bytes) ?? [];
  if (!type || !sizeOf) throw new BadInput(phrase('it is not a PNG, JPEG, GIF or WebP picture'));
  let size: Size;
  try {
    size = sizeOf(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  } catch {
    throw new BadInput(phrase('it is damaged: it ends before it gives its size'));
  }
  const { width, height } = size;
  if (width === 0 || height === 0) throw new BadInput(phrase('it is damaged: it has no pixels'));
  if (Math.max(width, height) > LONGEST_SIDE || width * height > MOST_PIXELS)
    throw new BadInput(
      phrase(
        'it is {width}×{height} pixels, and a picture may have {longestSide} on a side and {most} million in all',
        { width, height, longestSide: LONGEST_SIDE, most: MOST_PIXELS / 1e6 },
      ),
    );
  return { type, width, height };
}

function formatOf(bytes: Uint8Array): (typeof FORMATS)[number] | undefined {
  return FORMATS.find(([, start]) =>
    start.split('').every((letter, at) => letter === '?' || bytes[at] === letter.charCodeAt(0)),
  );
}

/** The first chunk is `VP8X` (extended), `VP8L` (lossless) or `VP8 ` (lossy). */
function webpSize(view: DataView): Size {
  const chunk = String.fromCharCode(view.getUint8(15));
  if (chunk === 'X')
    return { width: (view.getUint32(23, true) >>> 8) + 1, height: (view.getUint32(26, true) >>> 8) + 1 };
  if (chunk !== 'L')
    return { width: view.getUint16(26, true) & 0x3fff, height: view.getUint16(28, true) & 0x3fff };
  const bits = view.getUint32(21, true);
  return { width: (bits & 0x3fff) + 1, height: ((bits >>> 14) & 0x3fff) + 1 };
}
