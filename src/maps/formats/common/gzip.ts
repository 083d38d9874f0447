import { Gunzip } from 'fflate';
import { BadInput } from '../../../core/bad-input.ts';
import { phrase } from '../../../core/language.ts';

/** Deflate makes at most about 1,000 bytes of one, so a slice overshoots by a few megabytes at worst. */
const SLICE = 4096;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** Bytes that are not packed come back as they are. */
export function gunzipped(bytes: Uint8Array, limit: number): Uint8Array {
  if (!isGzip(bytes)) return bytes;
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((chunk) => (size += chunks[chunks.push(chunk) - 1]!.length));
  for (let at = 0; at < bytes.length; at += SLICE) {
    try {
      stream.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
    } catch {
      throw new BadInput(phrase('it is cut off or damaged, and cannot be unpacked'));
    }
    checkUnpackedSize(size, limit);
  }
  const whole = new Uint8Array(size);
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}

/** As much as the first slice holds, which is nothing if it is damaged. */
export function gunzippedStart(bytes: Uint8Array): Uint8Array {
  let start: Uint8Array = new Uint8Array();
  try {
    new Gunzip((chunk) => (start = start.length > 0 ? start : chunk)).push(bytes.subarray(0, SLICE));
  } catch {
    // Whoever reads the whole file says what is wrong with it.
  }
  return start;
}

export function checkUnpackedSize(size: number, limit: number): void {
  if (size > limit)
    throw new BadInput(
      phrase('unpacked, it is larger than the limit of {limit} MB', { limit: limit / (1024 * 1024) }),
    );
}
