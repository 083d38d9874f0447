import { about, BadInput, quote } from '../../../core/bad-input.ts';
import { counted } from '../../../core/words.ts';
import type { Cell } from '../rules/grid.ts';
import { countMines, rowsWith, sizeOf } from '../rules/minefield.ts';
import { importedBoard, type Setup } from '../rules/setup.ts';
import { faultAt, type TextLine } from './lines.ts';

/** The width, the height and two bytes of mine count, high first. A column and a row follow for each mine. */
const HEADER_BYTES = 4;

/** A fault's path is the offset of the byte at fault. */
export function readMbf(bytes: ArrayLike<number>): Setup {
  const last = [bytes.length - 1];
  if (bytes.length < HEADER_BYTES) throw new BadInput('it is cut off within its first 4 bytes', last);
  const [width, height, mines] = [bytes[0]!, bytes[1]!, bytes[2]! * 256 + bytes[3]!];
  const board = `${width}×${height} board`;
  if (width === 0 || height === 0) throw new BadInput(`a ${board} has no cells`, [0]);
  if (mines > width * height) throw new BadInput(`${mines} mines do not fit on a ${board}`, [2]);
  const length = HEADER_BYTES + 2 * mines;
  if (bytes.length !== length) {
    const fault = bytes.length < length ? 'cut off' : 'too long';
    throw new BadInput(
      `it is ${fault}: a ${board} with ${counted(mines, 'mine')} takes ${length} bytes, not ${bytes.length}`,
      last,
    );
  }

  const cells = new Set<Cell>();
  for (let offset = HEADER_BYTES; offset < length; offset += 2) {
    const [column, row] = [bytes[offset]!, bytes[offset + 1]!];
    const fault = (problem: string): BadInput =>
      new BadInput(`mine ${cells.size + 1}, at column ${column}, row ${row}, ${problem}`, [offset]);
    if (column >= width || row >= height) throw fault(`is off the ${board}`);
    if (cells.has(row * width + column)) throw fault('is listed twice');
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
        throw faultAt(line, `${quote(word)} is not hex in pairs, such as 1e`);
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
    throw about(`line ${lineNumbers[offset]}: read as MBF in hex`, [], error);
  }
}
