// A PDF file's numbered objects, and the table that finds them.
import { strToU8, zlibSync } from 'fflate';
import * as encoding from 'lib0/encoding';
import type { Picture } from '../picture.ts';

export class PdfFile {
  readonly #objects: Uint8Array[][] = [];

  /** A reference to an object that will be `set` later. */
  reserve(): string {
    return `${this.#objects.push([])} 0 R`;
  }

  set(reference: string, content: string): string {
    this.#objects[Number.parseInt(reference, 10) - 1] = [strToU8(content)];
    return reference;
  }

  add(content: string): string {
    return this.set(this.reserve(), content);
  }

  addStream(content: string | Uint8Array, entries = ''): string {
    const packed = zlibSync(typeof content === 'string' ? strToU8(content) : content, { level: 4 });
    const reference = this.add(`<<${entries}/Filter/FlateDecode/Length ${packed.length}>>\nstream\n`);
    this.#objects.at(-1)!.push(packed, strToU8('\nendstream'));
    return reference;
  }

  finish(catalogue: string, information: string): Picture['bytes'] {
    const file = encoding.createEncoder();
    const put = (part: Uint8Array): void => encoding.writeUint8Array(file, part);
    // The second line tells other programs that the file is not text.
    put(strToU8('%PDF-1.7\n%¶¶¶¶\n'));
    const table = this.#objects.map((content, index) => {
      const entry = `${String(encoding.length(file)).padStart(10, '0')} 00000 n \n`;
      [strToU8(`${index + 1} 0 obj\n`), ...content, strToU8('\nendobj\n')].forEach(put);
      return entry;
    });
    const size = table.length + 1;
    const trailer = `<</Size ${size}/Root ${catalogue}/Info ${information}>>`;
    put(
      strToU8(
        `xref\n0 ${size}\n0000000000 65535 f \n${table.join('')}trailer\n${trailer}\nstartxref\n${encoding.length(file)}\n%%EOF\n`,
      ),
    );
    return encoding.toUint8Array(file);
  }
}

export function hex4(value: number): string {
  return value.toString(16).padStart(4, '0');
}

/** In hexadecimal, where no character means anything to the file. */
export function utf16(text: string): string {
  return Array.from({ length: text.length }, (_, at) => hex4(text.charCodeAt(at))).join('');
}

/** With no exponent, which PDF cannot read. */
export function decimal(value: number, places = 3): string {
  return String(Number(value.toFixed(places)));
}
