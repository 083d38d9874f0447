import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { BadInput } from '../bad-input.ts';

/** What UTF-16 looks like when it is read as UTF-8: every other character is NUL. */
const UNMARKED_UTF_16 = /^\0?(?:[^\0]\0){4}/;

/** A file's text, with `\n` for every kind of line end. It is UTF-8, unless a byte-order mark says otherwise. */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes);
  if (UNMARKED_UTF_16.test(text))
    throw new BadInput('it is UTF-16 with no byte-order mark. Save it as UTF-8');
  return text.replaceAll(/\r\n?/g, '\n');
}
