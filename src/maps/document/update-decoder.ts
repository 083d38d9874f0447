import * as Y from 'yjs';

/** A length below this takes one byte, and so does a letter. */
const ONE_BYTE = 0x80;
/** The byte that lib0 writes before a value that is text. */
const TEXT = 119;

/**
 * Reads as Yjs's own does. That calls `TextDecoder` for each key and value, which in a browser costs more than the
 * few letters are worth.
 */
export class UpdateDecoder extends Y.UpdateDecoderV1 {
  override readString(): string {
    const { arr: bytes, pos } = this.restDecoder;
    const length = bytes[pos] ?? ONE_BYTE;
    if (length >= ONE_BYTE) return super.readString();
    const letters: number[] = [];
    for (let at = 1; at <= length; at++) {
      const letter = bytes[pos + at] ?? ONE_BYTE;
      if (letter >= ONE_BYTE) return super.readString();
      letters.push(letter);
    }
    this.restDecoder.pos += 1 + length;
    return String.fromCharCode(...letters);
  }

  override readAny(): unknown {
    if (this.restDecoder.arr[this.restDecoder.pos] !== TEXT) return super.readAny();
    this.restDecoder.pos++;
    return this.readString();
  }
}
