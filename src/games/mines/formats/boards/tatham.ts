import { sha1 } from '@noble/hashes/legacy.js';
import { concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { quote } from '../../../../core/bad-input.ts';
import { faultAt, type TextLine } from '../../../../core/files/lines.ts';
import { phrase } from '../../../../core/language.ts';
import { MAX_SIDE } from '../../rules/grid.ts';
import { countMines, rowsWith } from '../../rules/minefield.ts';
import { importedBoard, type Setup } from '../../rules/setup.ts';

/** The size, the mine count and other options; then `:` and a board, or `#` and a seed. It may end a link. */
const ID =
  /(?<![\w.*])([1-9]\d{0,5})x(\d{1,6})(?:n(\d{1,6}))?a?(?:x\d{1,6}y\d{1,6})?(:(?! )|#|%3a|%23|(?<=n\d+a?)$)/i;
/** The first cell, which a saved game leaves out; `m` if the bitmap is masked; the bitmap. */
const DESCRIPTION = /^(?:(\d+),(\d+),)?([mu]?)(.*)/;

export function isTathamId({ text }: TextLine): boolean {
  return ID.test(text);
}

/** Reads a game ID of Mines in Simon Tatham's Portable Puzzle Collection. It may be wrapped over several lines. */
export function readTathamId(lines: readonly TextLine[]): Setup {
  const [line, another] = lines.filter(isTathamId);
  const id = line && ID.exec(line.text);
  if (!id) throw new Error('There is no game ID in these lines');
  if (another) throw faultAt(another, phrase('this is a second game ID. Give each board a file of its own'));

  const [width, height] = [Number(id[1]), Number(id[2])];
  const text = [
    line.text.slice(id.index + id[0].length),
    ...lines.slice(lines.indexOf(line) + 1).map((next) => next.text),
  ]
    .join('')
    .toLowerCase()
    .replaceAll('%2c', ',')
    .replaceAll(/[\s"'`“”>]/g, '');
  if (!/:|%3a/i.test(id[4]!) || text.startsWith('r')) {
    throw faultAt(
      line,
      phrase(
        "this ID has no mines in it: only Tatham's Mines can lay them. Open a cell there, then copy the game ID from Game > Specific",
      ),
    );
  }
  if (width > MAX_SIDE || height < 1 || height > MAX_SIDE)
    throw faultAt(
      line,
      phrase('a board has 1 to {most} cells a side, not {width}×{height}', { most: MAX_SIDE, width, height }),
    );

  const [, column, row, masked, hex = ''] = DESCRIPTION.exec(text)!;
  const bitmap = readBitmap(line, hex, width * height);
  if (masked === 'm') unmask(bitmap, width * height);
  const isMine = (cell: number): boolean => (bitmap[cell >> 3]! & (0x80 >> (cell & 7))) !== 0;
  const cells = Array.from({ length: width * height }, (_, cell) => cell);
  const rows = rowsWith({ width, height }, cells.filter(isMine));
  if (id[3] !== undefined && Number(id[3]) !== countMines(rows))
    throw faultAt(
      line,
      phrase('the ID says {mines, plural, one {# mine} other {# mines}}, but holds {found}', {
        mines: Number(id[3]),
        found: countMines(rows),
      }),
    );
  if (column === undefined) return importedBoard(rows);

  const first = Number(row) * width + Number(column);
  if (Number(column) >= width || Number(row) >= height)
    throw faultAt(line, phrase('the first cell is off the board'));
  if (isMine(first)) throw faultAt(line, phrase('the ID is damaged: its first cell is a mine'));
  return importedBoard(rows, first);
}

function readBitmap(line: TextLine, hex: string, cells: number): Uint8Array {
  const digits = Math.ceil(cells / 4);
  const [stray] = /[^\da-f]/u.exec(hex) ?? [];
  if (stray)
    throw faultAt(
      line,
      phrase('the ID is damaged or cut off: {text} is not a hex digit', { text: quote(stray) }),
    );
  if (hex.length !== digits) {
    throw faultAt(
      line,
      phrase(
        'the ID is {isShort, select, true {cut off} other {too long}}: its board takes {digits, plural, one {# hex digit} other {# hex digits}}, not {found}',
        { isShort: hex.length < digits, digits, found: hex.length },
      ),
    );
  }
  return hexToBytes(digits % 2 === 0 ? hex : `${hex}0`);
}

/** Each half is masked with hashes of the other, so that no part of an ID gives a mine away. */
function unmask(bitmap: Uint8Array, cells: number): void {
  const front = bitmap.subarray(0, bitmap.length >> 1);
  const back = bitmap.subarray(front.length);
  xorWithHashes(back, front);
  back[back.length - 1]! &= 0xff << (bitmap.length * 8 - cells);
  xorWithHashes(front, back);
}

function xorWithHashes(target: Uint8Array, seed: Uint8Array): void {
  for (let block = 0; block * sha1.outputLen < target.length; block++) {
    const hash = sha1(concatBytes(seed, utf8ToBytes(String(block))));
    const part = target.subarray(block * hash.length, (block + 1) * hash.length);
    part.set(part.map((byte, index) => byte ^ hash[index]!));
  }
}
