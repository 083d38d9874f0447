import { once } from 'node:events';
import { closeSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '../../core/bad-input.ts';
import {
  createDecoder,
  type DecoderOptions,
  MdbReader,
  type Received,
} from '../../../packages/nine-bit/src/index.ts';
import { aboutFile, streamOf } from '../../terminal/files.ts';
import { asBadInput, SHOWN_WORDS, shownBlock, shownFault, WORDS_A_LINE } from './output.ts';
import { unlessWritten } from './written-numbers.ts';

export type DecodeOptions = DecoderOptions & {
  readonly mdb?: boolean;
  readonly json?: boolean;
  readonly force?: boolean;
};

/** Turns words into text as they come, so that a capture of any length takes the same memory. */
type Printer = { add(received: Received[]): Buffer; end(error?: string): Iterable<string | Buffer> };

/** This much output is held back, so that a fault in a capture of ordinary size prints nothing but the error. */
const HELD_BYTES = 2 ** 20;
/** Longer lists of words would each need pages of their own from the system. */
const PIECE_BYTES = 8192;

export async function decode(file: string, options: DecodeOptions): Promise<void> {
  const printer = options.mdb ? mdbPrinter(options) : options.json ? jsonPrinter() : textPrinter();
  const held: Buffer[] = [];
  let printed = 0;
  // A person may be watching a live pipe.
  const isPrinting = (): boolean => printed > HELD_BYTES || (process.stdout.isTTY && !options.json);
  async function finish(error?: string): Promise<void> {
    await write(held.splice(0));
    for (const text of printer.end(error)) await write([Buffer.from(text)]);
  }
  try {
    const decoder = createDecoder(options);
    for await (const bytes of options.force ? streamOf(file) : unlessWritten(streamOf(file))) {
      for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
        const text = printer.add(decoder.decode(bytes.subarray(at, at + PIECE_BYTES)));
        printed += text.length;
        if (text.length > 0) held.push(text);
      }
      if (isPrinting()) await write(held.splice(0));
    }
    decoder.end();
  } catch (error) {
    if (isPrinting()) await finish(messageOf(error));
    throw aboutFile(file, asBadInput(error));
  }
  await finish();
}

async function write(texts: Buffer[]): Promise<void> {
  if (!process.stdout.write(Buffer.concat(texts))) await once(process.stdout, 'drain');
}

function textPrinter(): Printer {
  let column = 0;
  const endLine = (): string => (column > 0 ? ((column = 0), '\n') : '');
  const show = (item: Received): string => {
    if (typeof item === 'string') return `${endLine()}${shownFault(item).text}\n`;
    const word = column++ > 0 ? ` ${SHOWN_WORDS[item]}` : SHOWN_WORDS[item]!;
    return column === WORDS_A_LINE ? word + endLine() : word;
  };
  return { add: (received) => Buffer.from(received.map(show).join('')), end: () => [endLine()] };
}

/** A fault's `at` is the index in `words` of the word after it. */
function jsonPrinter(): Printer {
  const OPENING = '{"words":[';
  // A comma and a word fit in four bytes, which are stored at once: JSON.stringify would take most of the time.
  const lengths = Uint8Array.from({ length: 512 }, (_, word) => `,${word}`.length);
  const texts = Int32Array.from({ length: 512 }, (_, word) => Buffer.from(`,${word}   `).readInt32BE());
  const faults = new Postponed();
  let faultCount = 0;
  let printed = 0;
  return {
    add(received) {
      const text = Buffer.allocUnsafe(4 * received.length);
      const view = new DataView(text.buffer, text.byteOffset, text.length);
      let length = 0;
      let count = 0;
      for (let at = 0; at < received.length; at++) {
        const item = received[at]!;
        if (typeof item === 'number') {
          view.setInt32(length, texts[item]!);
          length += lengths[item]!;
          count++;
        } else faults.add(`${faultCount++ > 0 ? ',' : ''}{"at":${printed + count},"fault":"${item}"}`);
      }
      const isFirst = printed === 0 && count > 0;
      printed += count;
      return isFirst
        ? Buffer.concat([Buffer.from(OPENING), text.subarray(1, length)])
        : text.subarray(0, length);
    },
    *end(error) {
      yield `${printed === 0 ? OPENING : ''}],"faults":[`;
      yield* faults.take();
      yield `],${JSON.stringify({ faultCount, error }).slice(1)}\n`;
    },
  };
}

/** Text that is printed last. A noisy capture may give more than memory holds, so most of it waits in a file. */
class Postponed {
  #text = '';
  #file: number | undefined;

  add(text: string): void {
    this.#text += text;
    if (this.#text.length < HELD_BYTES) return;
    if (this.#file === undefined) {
      const path = join(tmpdir(), `pastimery-faults-${crypto.randomUUID()}`);
      this.#file = openSync(path, 'wx+', 0o600);
      // It lasts while it is open, so even a command that is killed leaves nothing behind.
      rmSync(path);
    }
    writeFileSync(this.#file, this.#text);
    this.#text = '';
  }

  *take(): Generator<string | Buffer> {
    if (this.#file !== undefined) {
      const piece = Buffer.alloc(HELD_BYTES);
      for (let at = 0, size; (size = readSync(this.#file, piece, 0, piece.length, at)) > 0; at += size)
        yield piece.subarray(0, size);
      closeSync(this.#file);
    }
    yield this.#text;
  }
}

function mdbPrinter({ json }: DecodeOptions): Printer {
  const reader = new MdbReader();
  const lines = (blocks: ReturnType<MdbReader['push']>): string =>
    blocks
      .map(shownBlock)
      .map(({ fields, text }) => `${json ? JSON.stringify(fields) : text}\n`)
      .join('');
  return { add: (received) => Buffer.from(lines(reader.push(received))), end: () => [lines(reader.flush())] };
}
