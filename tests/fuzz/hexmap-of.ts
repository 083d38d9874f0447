import { createHash } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';

/** A .hexmap file round any bytes. `writeHexmap` cannot be given a damaged document. */
export function hexmapOf(document) {
  const packed = deflateRawSync(document);
  const numbers = Uint32Array.of(1, 68 + packed.length, 6, 5, document.length, 0, packed.length);
  const file = Buffer.concat([Buffer.from('\u0089HEXMAP\n', 'latin1'), Buffer.from(numbers.buffer), packed]);
  return Buffer.concat([file, createHash('sha256').update(file).digest()]);
}
