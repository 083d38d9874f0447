// Reading an update. Yjs calls `TextDecoder` three times for each record, which in a browser took a third of the time.
import * as decoding from 'lib0/decoding';
import * as Y from 'yjs';

/** How lib0 marks a value that is text. */
const TEXT = 119;
const LONGEST_SHORT = 32;
const FIRST_LETTER = 65;

/** Makes short ASCII text by itself, and leaves all else to Yjs. */
class RecordDecoder extends Y.UpdateDecoderV1 {
  /** Layers' names and terrains' ids come again and again, and so are shared. */
  readonly #words = new Map<number, string>();

  override readString(): string {
    const { arr: bytes, pos } = this.restDecoder;
    const [start, length] = [pos + 1, bytes[pos] ?? Infinity];
    if (length > LONGEST_SHORT || start + length > bytes.length) return super.readString();
    let hash = 0;
    for (let at = start; at < start + length; at++) {
      if (bytes[at]! > 127) return super.readString();
      hash = (hash * 31 + bytes[at]!) & 0xff_ffff;
    }
    this.restDecoder.pos = start + length;
    // A hex's key begins with a number, and comes once.
    if (bytes[start]! < FIRST_LETTER) return ascii(bytes, start, length);
    let word = this.#words.get(hash);
    if (word?.length !== length || !spells(word, bytes, start))
      this.#words.set(hash, (word = ascii(bytes, start, length)));
    return word;
  }

  override readAny(): unknown {
    if (decoding.peekUint8(this.restDecoder) !== TEXT) return super.readAny();
    this.restDecoder.pos++;
    return this.readString();
  }
}

function ascii(bytes: Uint8Array, start: number, length: number): string {
  const codes: number[] = [];
  for (let at = 0; at < length; at++) codes.push(bytes[start + at]!);
  return String.fromCharCode(...codes);
}

function spells(word: string, bytes: Uint8Array, start: number): boolean {
  for (let at = 0; at < word.length; at++) if (word.charCodeAt(at) !== bytes[start + at]) return false;
  return true;
}

/** As `Y.applyUpdate`, for updates of version 1. */
export function applyUpdate(doc: Y.Doc, update: Uint8Array, origin?: unknown): void {
  Y.applyUpdateV2(doc, update, origin, RecordDecoder);
}
