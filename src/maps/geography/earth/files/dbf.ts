// A shapefile's table. The reader that comes with shpjs keeps deleted rows, ignores the header's stated length, and
// decodes with Node's own TextDecoder, which garbles Windows-1252 in some releases.
import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { BadInput } from '../../../../core/bad-input.ts';
import { phrase } from '../../../../core/language.ts';

type Row = Record<string, string | number>;

/** The size of the header's first part, and of each column's description after it. */
const BLOCK = 32;
const [END_OF_COLUMNS, DELETED] = [0x0d, 0x2a];
/** More would be a table of single letters, which takes hundreds of times its size in memory. */
const MOST_CELLS = 5_000_000;
const CODE_PAGES = new Map(
  Object.entries({ 866: 'ibm866', 932: 'shift_jis', 936: 'gbk', 949: 'euc-kr', 950: 'big5' }),
);

/** A deleted row is undefined. `codePage` is what the .cpg file says. */
export function readTable(bytes: Uint8Array, codePage = ''): (Row | undefined)[] {
  if (bytes.length < BLOCK) throw new BadInput(phrase('its .dbf file is cut off before the end'));
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [count, start, width] = [view.getUint32(4, true), view.getUint16(8, true), view.getUint16(10, true)];
  if (bytes.length < start + count * width)
    throw new BadInput(phrase('its .dbf file is cut off before the end'));
  const decoder = new TextDecoder(encodingOf(codePage));
  const textAt = (at: number, length: number): string =>
    decoder
      .decode(bytes.subarray(at, at + length))
      .split('\0', 1)[0]!
      .trim();

  const columns: { name: string; isNumber: boolean; offset: number; length: number }[] = [];
  // A row's first byte says whether it is deleted.
  let offset = 1;
  for (let at = BLOCK; at + BLOCK <= start && bytes[at] !== END_OF_COLUMNS; at += BLOCK) {
    const [type, length] = [String.fromCharCode(bytes[at + 11]!), bytes[at + 16]!];
    if ('CNF'.includes(type)) columns.push({ name: textAt(at, 11), isNumber: type !== 'C', offset, length });
    offset += length;
  }
  if (offset > width) throw new BadInput(phrase('its .dbf file is damaged'));
  if (count * Math.max(1, columns.length) > MOST_CELLS)
    throw new BadInput(phrase('its .dbf file is past the limit of 5,000,000 cells'));
  return Array.from({ length: count }, (_, index) => {
    const at = start + index * width;
    if (bytes[at] === DELETED) return undefined;
    const row: Row = {};
    for (const column of columns) {
      const text = textAt(at + column.offset, column.length);
      // A missing number is blank, or a row of stars.
      const value = column.isNumber ? Number.parseFloat(text) : text;
      if (value !== '' && !Number.isNaN(value)) row[column.name] = value;
    }
    return row;
  });
}

/** One that is not known may still be plain ASCII, so only a name with lost letters refuses the file. */
function encodingOf(codePage: string): string {
  const given = codePage.trim().replace(/^(?:ANSI|OEM|CP) ?(?=\d)/i, '');
  const label = CODE_PAGES.get(given) ?? given.replace(/^8859-?/, 'iso-8859-').replace(/^\d+$/, 'windows-$&');
  const encoding = normalizeEncoding(label);
  return !encoding || /^(?:utf|replacement|x-user)/.test(encoding) ? 'utf-8' : encoding;
}
