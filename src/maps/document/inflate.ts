/** A streaming decompressor, as fflate and fzstd have them. */
type Codec = new (onData: (chunk: Uint8Array) => void) => { push(chunk: Uint8Array, last: boolean): void };

/** Deflate makes at most about 1,000 bytes of one, so a slice overshoots by a few megabytes at worst. */
const SLICE = 4096;

/** Undefined if the data is damaged or is not exactly `size` bytes. It stops once it is past that size. */
export function inflateExactly(codec: Codec, packed: Uint8Array, size: number): Uint8Array | undefined {
  const bytes = inflateWithin(codec, packed, size);
  return bytes?.length === size ? bytes : undefined;
}

/** Undefined if the data is damaged or is more than `most` bytes. */
export function inflateWithin(codec: Codec, packed: Uint8Array, most: number): Uint8Array | undefined {
  const bytes = new Uint8Array(most);
  let filled = 0;
  try {
    const stream = new codec((chunk) => {
      // Throws if the chunk does not fit.
      bytes.set(chunk, filled);
      filled += chunk.length;
    });
    for (let at = 0; at < packed.length; at += SLICE)
      stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
  } catch {
    return undefined;
  }
  return bytes.subarray(0, filled);
}
