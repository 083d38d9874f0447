import { about, BadInput, quote } from '../../../../core/bad-input.ts';
import { faultAt, type TextLine } from '../../../../core/files/lines.ts';
import { phrase } from '../../../../core/language.ts';
import type { Cell } from '../../rules/grid.ts';
import { countMines, rowsWith, sizeOf } from '../../rules/minefield.ts';
import { importedBoard, type Setup } from '../../rules/setup.ts';

/** The width, the height and two bytes of mine count, high first. A column and a row follow for each mine. */
const HEADER_BYTES = 4;

/** A fault's path is the offset of the byte at fault. */
export function readMbf(bytes: ArrayLike<number>): Setup {
  const last = [bytes.length - 1];
  if (bytes.length < HEADER_BYTES) throw new BadInput(phrase('it is cut off within its first 4 bytes'), last);
  const [width, height, mines] = [bytes[0]!, bytes[1]!, bytes[2]! * 256 + bytes[3]!];
  if (width === 0 || height === 0)
    throw new BadInput(phrase('a {width}×{height} board has no cells', { width, height }), [0]);
  if (mines > width * height)
    throw new BadInput(
      phrase('{mines} mines do not fit on a {width}×{height} board', { mines, width, height }),
      [2],
    );
  const length = HEADER_BYTES + 2 * mines;
  if (bytes.length !== length) {
    throw new BadInput(
      phrase(
        'it is {isShort, select, true {cut off} other {too long}}: a {width}×{height} board with {mines, plural, one {# mine} other {# mines}} takes {length} bytes, not {found}',
        { isShort: bytes.length < length, width, height, mines, length, found: bytes.length },
      ),
      last,
    );
  }

  const cells = new Set<Cell>();
  for (let offset = HEADER_BYTES; offset < length; offset += 2) {
    const [column, row] = [bytes[offset]!, bytes[offset + 1]!];
    const values = { mine: cells.size + 1, column, row, width, height };
    if (column >= width || row >= height)
      throw new BadInput(
        phrase('mine {mine}, at column {column}, row {row}, is off the {width}×{height} board', values),
        [offset],
      );
    if (cells.has(row * width + column))
      throw new BadInput(phrase('mine {mine}, at column {column}, row {row}, is listed twice', values), [
        offset,
      ]);
    cells.add(row * width + column);
  }
  return importedBoard(rowsWith({ width, height }, cells));
}

/** MBF has no place for the first cell, so that is lost. */
export function writeMbf({ rows }: Setup): Uint8Array<ArrayBuffer> {
  const { width, height } = sizeOf(rows);
  const mines = countMines(rows);
  const places = rows.flatMap((cells, row) =>
    cells.split('').flatMap((cell, column) => (cell === '*' ? [column, row] : [])),
  );
  return Uint8Array.from([width, height, mines >> 8, mines & 0xff, ...places]);
}

function wordsOf({ text }: TextLine): string[] {
  return text
    .split(/[\s,;:"'`[\]]+/)
    .filter(Boolean)
    .map((word) => word.replace(/^0x(?=[\da-f]{2}$)/i, ''));
}

/** A grid can be all digits too, but then it has only 0 and 1, and never in spaced pairs. */
export function isHex(lines: readonly TextLine[]): boolean {
  const rows = lines.map(wordsOf);
  const startsInPairs = /^([\da-f]{2} ){3}/i.test(`${rows[0]?.slice(0, 3).join(' ')} `);
  const digits = rows.flat().join('');
  return startsInPairs || (/^[\da-f]{8,}$/i.test(digits) && /[^01]/.test(digits));
}

export function readHexMbf(lines: readonly TextLine[]): Setup {
  const bytes: number[] = [];
  const lineNumbers: number[] = [];
  for (const line of lines) {
    for (const word of wordsOf(line)) {
      if (word.length % 2 === 1 || /[^\da-f]/i.test(word))
        throw faultAt(line, phrase('{text} is not hex in pairs, such as 1e', { text: quote(word) }));
      for (const pair of word.match(/../g) ?? []) {
        bytes.push(Number.parseInt(pair, 16));
        lineNumbers.push(line.number);
      }
    }
  }
  try {
    return readMbf(bytes);
  } catch (error) {
    const offset = error instanceof BadInput ? Number(error.path[0]) : 0;
    throw about(phrase('line {line}: read as MBF in hex', { line: lineNumbers[offset] }), [], error);
  }
}
