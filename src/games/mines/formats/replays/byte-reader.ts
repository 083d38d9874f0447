import { BadInput } from '../../../../core/bad-input.ts';
import { phrase, type Phrase } from '../../../../core/language.ts';

type Part =
  | 'header'
  | 'mines'
  | 'flags'
  | 'settings'
  | 'summary'
  | 'name'
  | 'events'
  | 'closingText'
  | 'closingRecord'
  | 'checksum';

/** Reads a binary file from front to back. Numbers have their high byte first. */
export class ByteReader {
  offset = 0;
  /** The part that is being read, for the message if the file stops there. */
  part: Part = 'header';
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get left(): number {
    return this.#bytes.length - this.offset;
  }

  skip(length: number): void {
    if (length > this.left) throw this.cutOff();
    this.offset += length;
  }

  take(length: number): Uint8Array {
    this.skip(length);
    return this.#bytes.subarray(this.offset - length, this.offset);
  }

  unsigned(length: number): number {
    this.skip(length);
    let value = 0;
    for (let at = this.offset - length; at < this.offset; at++) value = value * 256 + this.#bytes[at]!;
    return value;
  }

  signed16(): number {
    return (this.unsigned(2) << 16) >> 16;
  }

  /** The bytes up to a zero, which is passed over too. */
  untilZero(): Uint8Array {
    const end = this.#bytes.indexOf(0, this.offset);
    if (end < 0) throw this.cutOff();
    return this.take(end + 1 - this.offset).subarray(0, -1);
  }

  cutOff(): BadInput {
    return new BadInput(
      phrase(
        'it is cut off in its {part, select, mines {mines} flags {flags} settings {settings} summary {summary} name {player’s name} events {mouse events} closingText {closing text} closingRecord {closing record} checksum {checksum} other {header}}, after {bytes} bytes',
        { part: this.part, bytes: this.#bytes.length },
      ),
    );
  }

  damaged(fault: string | Phrase): BadInput {
    return new BadInput(phrase('it is damaged near byte {byte}: {fault}', { byte: this.offset, fault }));
  }
}

/** One character for each of the first bytes. It is for finding a format's own marks, never for showing. */
export function charactersOf(bytes: Uint8Array, most: number): string {
  return String.fromCodePoint(...bytes.subarray(0, most));
}
