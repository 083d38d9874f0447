// The PNG container, and a small PNG for tiles.
import { zlibSync } from 'fflate';
import * as encoding from 'lib0/encoding';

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

/** `packed` is the rows, each with its filter, as one zlib stream. A channel has eight bits. */
export function pngFile(
  width: number,
  height: number,
  channels: 'rgb' | 'rgba',
  packed: Uint8Array,
): Uint8Array<ArrayBuffer> {
  const header = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, 8, channels === 'rgb' ? 2 : 6, 0, 0, 0);
  new DataView(header.buffer).setUint32(0, width);
  new DataView(header.buffer).setUint32(4, height);
  const file = encoding.createEncoder();
  encoding.writeUint8Array(file, SIGNATURE);
  for (const [name, data] of Object.entries({ IHDR: header, IDAT: packed, IEND: new Uint8Array() })) {
    const type = Uint8Array.from(name, (letter) => letter.charCodeAt(0));
    encoding.writeUint32BigEndian(file, data.length);
    encoding.writeUint8Array(file, type);
    encoding.writeUint8Array(file, data);
    encoding.writeUint32BigEndian(file, crc32(type, data));
  }
  return encoding.toUint8Array(file);
}

const CRC_STEPS = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb8_8320 : 0);
  return crc;
});

function crc32(...parts: Uint8Array[]): number {
  let crc = -1;
  for (const bytes of parts)
    for (let at = 0; at < bytes.length; at++) crc = CRC_STEPS[(crc ^ bytes[at]!) & 255]! ^ (crc >>> 8);
  return ~crc >>> 0;
}
