// No encoding is guessed. Bytes that are not UTF-8 do no harm in what a reader passes over, such as a comment, so a file
// is refused only once it is known that they lie in text that is kept, or are why it cannot be read.
import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { phrase } from '../language.ts';
import { BadInput } from '../bad-input.ts';

/** What UTF-16 looks like when it is read as UTF-8: every other character is NUL. */
const UNMARKED_UTF_16 = /^\0?(?:[^\0]\0){4}/;
/** What stands in the text for bytes that are not UTF-8. */
export const LOST = '\uFFFD';
/** The most characters on each side of a lost letter by which its line is looked for. */
const CONTEXT = 20;

/**
 * A file's text, with `\n` for every kind of line end. It is UTF-8, unless a byte-order mark says otherwise. Letters
 * may be lost, so a reader that keeps any of the text must go on to `refuseGarbled`.
 */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes);
  if (UNMARKED_UTF_16.test(text))
    throw new BadInput(phrase('it is UTF-16 with no byte-order mark. Save it as UTF-8'));
  return text.replaceAll(/\r\n?/g, '\n');
}

/** Hands a file's text to `read`. `kept` picks out of the result what must not be garbled, if that is not all of it. */
export function readTextFile<T>(
  bytes: Uint8Array,
  read: (text: string) => T,
  kept: (result: T) => unknown = (result) => result,
): T {
  const text = decodeText(bytes);
  let result: T;
  try {
    result = read(text);
  } catch (error) {
    if (error instanceof BadInput) refuseGarbled(bytes, error.message);
    throw error;
  }
  if (text.includes(LOST)) refuseGarbled(bytes, kept(result));
  return result;
}

/**
 * Throws `BadInput`, with the line, if bytes that are not UTF-8 have garbled any text in `kept`, which may be a string
 * or any nest of objects, lists, maps and sets. For one part of a larger file, `firstLine` says where that begins.
 */
export function refuseGarbled(bytes: Uint8Array, kept: unknown, firstLine = 1): void {
  // A sound file may hold the replacement character itself.
  if (isSound(bytes)) return;
  const garbled = garbledIn(kept);
  if (garbled === undefined) return;
  const line = firstLine + linesBefore(decodeText(bytes), garbled);
  throw new BadInput(phrase('line {line}: it has letters that are not in UTF-8. Save it as UTF-8', { line }));
}

function isSound(bytes: Uint8Array): boolean {
  try {
    new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

function garbledIn(kept: unknown): string | undefined {
  // A set's loop goes on to what is added during it, and meets nothing twice.
  const values = new Set([kept]);
  for (const value of values) {
    if (typeof value === 'string' && value.includes(LOST)) return value;
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) continue;
    const parts =
      value instanceof Map || value instanceof Set || Array.isArray(value)
        ? value
        : Object.entries(value).flat();
    for (const part of parts) if (typeof part === 'string' || typeof part === 'object') values.add(part);
  }
  return undefined;
}

/** A reader may have trimmed, unescaped or quoted the text, so as much of it is matched as the file has. */
function linesBefore(text: string, garbled: string): number {
  const lost = garbled.indexOf(LOST);
  let [from, to] = [lost, lost + 1];
  while (from > Math.max(0, lost - CONTEXT) && text.includes(garbled.slice(from - 1, to))) from--;
  while (to <= lost + CONTEXT && text.includes(garbled.slice(from, to + 1))) to++;
  return text.slice(0, text.indexOf(garbled.slice(from, to)) + lost - from).split('\n').length - 1;
}
