// A small PNG, for tiles.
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
  // Eight bits a channel, with alpha.
  const header = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0);
  new DataView(header.buffer).setUint32(0, width);
  new DataView(header.buffer).setUint32(4, height);
  const file = encoding.createEncoder();
  encoding.writeUint8Array(file, SIGNATURE);
  for (const [name, data] of Object.entries({ IHDR: header, IDAT: zlibSync(rows), IEND: new Uint8Array() })) {
    const chunk = Uint8Array.from([...Array.from(name, (letter) => letter.charCodeAt(0)), ...data]);
    encoding.writeUint32BigEndian(file, data.length);
    encoding.writeUint8Array(file, chunk);
    encoding.writeUint32BigEndian(file, crc32(chunk));
  }
  return encoding.toUint8Array(file);
}

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb8_8320 : 0);
  }
  return ~crc >>> 0;
}
