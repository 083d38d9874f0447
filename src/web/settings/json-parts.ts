// An export may be far larger than a page can hold as text, so it is read a part at a time. This only finds where the
// parts lie, and JSON.parse reads them. A streaming parser builds every value, even those that are passed over: on an
// export of plays, the tokeniser of @streamparser/json alone takes twice as long, and it cannot name a fault's line.
import { BadInput } from '../../core/bad-input.ts';
import { readJsonFile } from '../../core/files/json.ts';
import type { Place } from '../../core/files/json-text.ts';
import { decodeText, refuseGarbled } from '../../core/files/text.ts';
import { t } from '../../core/language.ts';

/** One field of the outermost object or, if `index` is set, one entry of a field that is a list. */
export type Part = {
  readonly key: string;
  readonly index: number | undefined;
  readonly start: Place;
  /** In bytes from the start of the file. */
  readonly from: number;
  readonly to: number;
};

/** Room for the largest map in base 64. */
const LARGEST_PART_MB = 128;
const CHUNK_BYTES = 4 * 1024 * 1024;
const LONGEST_KEY = 1000;
const code = (letter: string): number => letter.charCodeAt(0);
const [QUOTE, BACKSLASH, NEWLINE, SPACE, COMMA, COLON] = Array.from('"\\\n ,:', code);
const [OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST] = Array.from('{}[]', code);
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];

/** A JSON object in UTF-8, of any size. */
export class JsonParts {
  readonly file: Blob;
  /** Parts are read in their order, so most lie in the chunk that the last was in. */
  #chunk = { from: 0, bytes: new Uint8Array() };

  constructor(file: Blob) {
    this.file = file;
  }

  /** Throws `BadInput` if the file is cut off, or is damaged between its parts. */
  async *all(): AsyncGenerator<Part> {
    const scanner = new Scanner();
    for (let from = 0; from < this.file.size && !scanner.fault; from += CHUNK_BYTES)
      yield* scanner.scan(await this.#bytes(from, from + CHUNK_BYTES), from);
    const { fault, unfinished } = scanner.end(this.file.size);
    // The parser can say better what is wrong inside a part.
    if (unfinished) await this.read(unfinished, () => undefined);
    if (fault) throw fault;
  }

  /** For a part that is an object or a list. Any `BadInput` names its line in the file. */
  async read<T>({ from, to, start }: Part, read: (raw: unknown) => T | Promise<T>): Promise<T> {
    if (to - from > LARGEST_PART_MB * 1024 * 1024)
      throw new BadInput(
        t('line {line}: what starts here is larger than the limit of {largestPartMb} MB', {
          line: start.line,
          largestPartMb: LARGEST_PART_MB,
        }),
      );
    const bytes = await this.#bytes(from, to);
    const readSound = (raw: unknown): T | Promise<T> => {
      // Beforehand, since `read` may keep what it is given and return nothing.
      refuseGarbled(bytes, raw, start.line);
      return read(raw);
    };
    return readJsonFile(bytes, readSound, { start });
  }

  /** For a part that should be a short text or a number. Undefined if it is not. */
  async plain({ from, to }: Part): Promise<unknown> {
    return to - from > LONGEST_KEY ? undefined : parsed(await this.#bytes(from, to));
  }

  async #bytes(from: number, to: number): Promise<Uint8Array> {
    if (
      from < this.#chunk.from ||
      Math.min(to, this.file.size) > this.#chunk.from + this.#chunk.bytes.length
    ) {
      const slice = this.file.slice(from, Math.max(to, from + CHUNK_BYTES));
      this.#chunk = { from, bytes: new Uint8Array(await slice.arrayBuffer()) };
    }
    return this.#chunk.bytes.subarray(from - this.#chunk.from, to - this.#chunk.from);
  }
}

function parsed(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decodeText(bytes));
  } catch {
    return undefined;
  }
}

type Begun = Pick<Part, 'start' | 'from'>;

class Scanner {
  fault: BadInput | undefined;
  #expects: 'object' | 'key' | 'value' | 'entry' | 'comma' | 'nothing' = 'object';
  #keyBytes: number[] = [];
  #key = '';
  #index = 0;
  #begun: Begun | undefined;
  /** Of brackets, within the part. */
  #depth = 0;
  #text: 'outside' | 'inside' | 'escaped' = 'outside';
  #line = 1;
  #lineFrom = 0;
  #at = 0;

  *scan(bytes: Uint8Array, from: number): Generator<Part> {
    for (let at = 0; at < bytes.length && !this.fault; at++) {
      if (this.#text === 'inside' && this.#expects !== 'key') at = endOfPlainText(bytes, at);
      this.#at = from + at;
      const part = this.#take(bytes[at]!);
      if (part) yield part;
    }
  }

  end(size: number): { fault: BadInput | undefined; unfinished: Part | undefined } {
    const unfinished = this.#depth > 0 && !this.fault ? this.#finish(size) : undefined;
    if (this.#expects === 'object') this.fault ??= new BadInput(t('it is empty'));
    if (this.#expects !== 'nothing') this.#fail(t('it is cut off before the end'));
    return { fault: this.fault, unfinished };
  }

  #take(byte: number): Part | undefined {
    if (this.#expects === 'key') this.#keyBytes.push(byte);
    if (this.#keyBytes.length > LONGEST_KEY) return this.#fail(t('it is damaged: a name is too long'));
    if (this.#text !== 'outside') {
      if (byte === NEWLINE) return this.#fail(t('it is damaged: a quotation mark is missing'));
      if (this.#text === 'escaped') this.#text = 'inside';
      else if (byte === BACKSLASH) this.#text = 'escaped';
      else if (byte === QUOTE) this.#text = 'outside';
      return undefined;
    }
    if (byte === NEWLINE) [this.#line, this.#lineFrom] = [this.#line + 1, this.#at + 1];
    if (byte <= SPACE! || (this.#expects === 'object' && byte === BYTE_ORDER_MARK[this.#at])) {
      if (this.#expects === 'key') this.#keyBytes.pop();
      return undefined;
    }
    if (byte === QUOTE) this.#text = 'inside';
    return this.#expects === 'value' || this.#expects === 'entry'
      ? this.#inPart(byte)
      : this.#betweenParts(byte);
  }

  #betweenParts(byte: number): undefined {
    if (this.#expects === 'object') {
      if (byte !== OPEN_OBJECT)
        return this.#fail(t('it is not a JSON object, which starts with "{brace}"', { brace: '{' }));
      this.#expects = 'key';
    } else if (this.#expects === 'key') {
      if (byte === CLOSE_OBJECT && this.#keyBytes.length === 1) this.#expects = 'nothing';
      if (byte !== COLON) return undefined;
      const key = parsed(Uint8Array.from(this.#keyBytes.splice(0).slice(0, -1)));
      if (typeof key !== 'string') return this.#damaged();
      [this.#key, this.#expects] = [key, 'value'];
    } else if (this.#expects === 'comma' && (byte === COMMA || byte === CLOSE_OBJECT)) {
      this.#expects = byte === COMMA ? 'key' : 'nothing';
    } else return this.#damaged();
    return undefined;
  }

  #inPart(byte: number): Part | undefined {
    const isEntry = this.#expects === 'entry';
    const isClosing = byte === CLOSE_OBJECT || byte === CLOSE_LIST;
    if (this.#depth === 0 && (isClosing || byte === COMMA)) {
      if (isClosing && byte !== (isEntry ? CLOSE_LIST : CLOSE_OBJECT)) return this.#damaged();
      const part = this.#finish(this.#at);
      if (isEntry) this.#expects = isClosing ? 'comma' : 'entry';
      else this.#expects = isClosing ? 'nothing' : 'key';
      return part ?? (isEntry && isClosing ? undefined : this.#damaged());
    }
    if (!this.#begun && !isEntry && byte === OPEN_LIST) {
      [this.#expects, this.#index] = ['entry', 0];
      return undefined;
    }
    this.#begun ??= { from: this.#at, start: { line: this.#line, column: this.#column } };
    if (byte === OPEN_OBJECT || byte === OPEN_LIST) this.#depth++;
    else if (isClosing) this.#depth--;
    return undefined;
  }

  #finish(to: number): Part | undefined {
    const begun = this.#begun;
    this.#begun = undefined;
    return (
      begun && { ...begun, to, key: this.#key, index: this.#expects === 'entry' ? this.#index++ : undefined }
    );
  }

  get #column(): number {
    return this.#at - this.#lineFrom + 1;
  }

  #damaged(): undefined {
    return this.#fail(t('it is damaged at column {column}', { column: this.#column }));
  }

  #fail(problem: string): undefined {
    this.fault ??= new BadInput(t('line {line}: {problem}', { line: this.#line, problem }));
    return undefined;
  }
}

/** Nearly all of a large export is the text of its maps. It stops at the chunk's last byte. */
function endOfPlainText(bytes: Uint8Array, from: number): number {
  let at = from;
  while (at < bytes.length - 1 && bytes[at] !== QUOTE && bytes[at] !== BACKSLASH && bytes[at] !== NEWLINE)
    at++;
  return at;
}
