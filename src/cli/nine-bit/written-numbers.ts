// A capture is raw bytes. A log of words written out in digits would decode without a fault, as the codes of its letters.
import { BadInput } from '../../core/bad-input.ts';
import { decodeText } from '../../core/files/text.ts';

/** This many bytes of written numbers are no chance, so a longer log is refused without reading on. */
const ENOUGH_BYTES = 2 ** 20;
const SEPARATORS = /[\s,;:.|"'()[\]{}-]+/;
const NUMBER = /^(?:0x|\\x|[$#])?[\da-f]+h?$/i;
/** A byte that is in no written number, separator or byte-order mark. */
const RAW_BYTE = /[^\t\n\r\da-fhx ,;:.|"'()[\]{}$#\\\xEF\xBB\xBF\xFE\xFF-]/i;

/** The same bytes. They are held back only while they may yet turn out to be a log. */
export async function* unlessWritten(source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const held: Buffer[] = [];
  let size = 0;
  let isDecided = false;
  for await (const chunk of source) {
    held.push(chunk);
    if (!isDecided) {
      size += chunk.length;
      const isRaw = hasRawByte(chunk, held[0]!);
      if (!isRaw && size < ENOUGH_BYTES) continue;
      if (!isRaw) refuseWritten(held);
      isDecided = true;
    }
    yield* held.splice(0);
  }
  if (!isDecided) refuseWritten(held);
  yield* held;
}

function hasRawByte(chunk: Buffer, start: Buffer): boolean {
  const isUtf16 = ['fffe', 'feff'].includes(start.toString('hex', 0, 2));
  const text = chunk.toString('latin1');
  return RAW_BYTE.test(isUtf16 ? text.replaceAll('\0', '') : text);
}

function refuseWritten(chunks: readonly Buffer[]): void {
  const words = decodeText(Buffer.concat(chunks)).split(SEPARATORS).filter(Boolean);
  // A few letters alone, such as "A", are likelier to be data than a number.
  const hasNumbers = words.length > 1 || /\d/.test(words[0] ?? '');
  if (hasNumbers && words.every((word) => NUMBER.test(word))) {
    throw new BadInput(
      'it holds only numbers written as text, not the raw bytes that a driver delivered. Add --force to decode it all the same',
    );
  }
}
