// The PNG container, and the small PNGs of tiles and own pictures.
import { strToU8, Unzlib, zlibSync } from 'fflate';
import { inflateExactly } from '../inflate.ts';

/** `rgba` is red, green, blue and alpha, row by row. */
export type Pixels = { readonly width: number; readonly height: number; readonly rgba: Uint8Array };

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);

/** `pixels` is red, green, blue and alpha, row by row. */
export function encodePng(width: number, height: number, pixels: Uint8Array): Uint8Array {
  // Each row starts with its filter, and 0 is none.
  const stride = width * 4;
  const rows = new Uint8Array(height * (stride + 1));
  for (let row = 0; row < height; row++)
    rows.set(pixels.subarray(row * stride, (row + 1) * stride), row * (stride + 1) + 1);
  return pngFile(width, height, 'rgba', zlibSync(rows));
}

/** The bytes before the packed rows, and after them. */
const [BEFORE, AFTER] = [41, 16];

/** Reads what `encodePng` writes and nothing else, so a file that passes is safe to hand to any other reader. */
export function decodePng(file: Uint8Array, longestSide: number): Pixels | undefined {
  if (file.length <= BEFORE + AFTER) return undefined;
  const view = new DataView(file.buffer, file.byteOffset);
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  if (Math.min(width, height) < 1 || Math.max(width, height) > longestSide) return undefined;
  const packed = file.subarray(BEFORE, -AFTER);
  if (!pngFile(width, height, 'rgba', packed).every((byte, at) => byte === file[at])) return undefined;
  const stride = width * 4;
  const rows = inflateExactly(Unzlib, packed, height * (stride + 1));
  if (!rows || adler32(rows) !== view.getUint32(file.length - AFTER - 4)) return undefined;
  const rgba = new Uint8Array(height * stride);
  for (let row = 0; row < height; row++) {
    const start = row * (stride + 1);
    if (rows[start] !== 0) return undefined;
    rgba.set(rows.subarray(start + 1, start + 1 + stride), row * stride);
  }
  return { width, height, rgba };
}

/** The checksum of a zlib stream, which fflate does not check. */
function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (const byte of bytes) {
    low = (low + byte) % 65_521;
    high = (high + low) % 65_521;
  }
  return high * 0x1_0000 + low;
}

/** `packed` is the rows, each with its filter, as one zlib stream. A channel has eight bits. */
export function pngFile(
  width: number,
  height: number,
  channels: 'rgb' | 'rgba',
  packed: Uint8Array,
  checksum: (bytes: Uint8Array) => number = crc32,
): Uint8Array<ArrayBuffer> {
  const header = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, 8, channels === 'rgb' ? 2 : 6, 0, 0, 0);
  new DataView(header.buffer).setUint32(0, width);
  new DataView(header.buffer).setUint32(4, height);
  const chunks = Object.entries({ IHDR: header, IDAT: packed, IEND: new Uint8Array() });
  const file = new Uint8Array(chunks.reduce((sum, [, data]) => sum + 12 + data.length, SIGNATURE.length));
  const view = new DataView(file.buffer);
  file.set(SIGNATURE);
  let at = SIGNATURE.length;
  for (const [name, data] of chunks) {
    const end = at + 8 + data.length;
    view.setUint32(at, data.length);
    file.set(strToU8(name), at + 4);
    file.set(data, at + 8);
    view.setUint32(end, checksum(file.subarray(at + 4, end)));
    at = end + 4;
  }
  return file;
}

const CRC_STEPS = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb8_8320 : 0);
  return crc;
});

export function crc32(bytes: Uint8Array): number {
  let crc = -1;

  for (let at = 0; at < bytes.length; at++) crc = CRC_STEPS[(crc ^ bytes[at]!) & 255]! ^ (crc >>> 8);
  return ~crc >>> 0;
}
