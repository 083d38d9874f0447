// Reads the positions that `mines odds` is asked about.
import * as z from 'zod/mini';
import { BadInput, quote } from '../../../core/bad-input.ts';
import { type FoundObject, objectsIn } from '../../../core/files/json-objects.ts';
import { faultAt, onLine, type TextLine } from '../../../core/files/lines.ts';
import { phrase } from '../../../core/language.ts';
import { parser, wholeNumber } from '../../../core/parser.ts';
import { MAX_SIDE } from '../rules/grid.ts';
import type { Seen } from '../solver/coach/odds.ts';
import { everyLine } from './lines.ts';

export type FoundPosition = Seen & {
  readonly name: string | undefined;
  /** The line of the file that holds each row, or the one on which its JSON starts. */
  readonly lines: readonly number[];
};

/** What people, spreadsheets and programs put between cells. */
const BETWEEN = /[\s,;|"'`]|\uFE0F/g;
const PLAIN = /^[0-8?]*$/;
const COVERED = /[?#h.·f!⚑🚩]/giu;
/** A grid that has one of these for its covered cells uses a dot for an open blank. */
const COVER = /[?#h]/i;
const DOT = /[.·]/g;

/** The first line of JSMinesweeper's `.mine` files: the width, the height and the mines. */
export const POSITION_SIZE = /^(\d{1,5})[x×](\d{1,5})[x×](\d{1,5})$/i;

/** Room for the largest board with all its chances. */
const LONGEST_OBJECT = 4_000_000;

const parseFields = parser(
  z.object({
    name: z.optional(z.unknown()),
    width: z.optional(wholeNumber(1, MAX_SIDE)),
    height: z.optional(wholeNumber(1, MAX_SIDE)),
    mines: z.optional(wholeNumber(0, MAX_SIDE * MAX_SIDE)),
    rows: z.array(z.string()),
  }),
);

/** Any number of JSON objects, or one text grid, perhaps under its size. `mines` overrides what a position says. */
export function readPositions(text: string, mines: number | undefined): FoundPosition[] {
  if (text.includes('{'))
    return Array.from(objectsIn(text, phrase('position'), LONGEST_OBJECT), (object) =>
      readObject(object, mines),
    );

  return [readTyped(text, mines)];
}

function readTyped(text: string, givenMines: number | undefined): FoundPosition {
  const lines: TextLine[] = [];
  // A size, and one row too many, are enough to refuse it.
  for (const line of everyLine(text))
    if (!isComment(line) && cellsOf(line.text) !== '' && lines.push(line) > MAX_SIDE + 1) break;
  if (lines.length === 0) throw new BadInput('it is empty');
  const first = lines[0]!;
  const [, width, height, statedMines] =
    POSITION_SIZE.exec(first.text.replaceAll(BETWEEN, ''))?.map(Number) ?? [];
  if (width !== undefined) lines.shift();

  const hasOwnCover = lines.some((line) => COVER.test(line.text.normalize('NFKC')));
  const grid = readRows(
    lines.map((line) => (hasOwnCover ? line.text.normalize('NFKC').replaceAll(DOT, '0') : line.text)),
    (row) => (lines[row] ?? first).number,
  );
  refuseGaps(lines);
  if (width !== undefined && (width !== grid.width || height !== grid.height))
    throw faultAt(first, `the size is ${width}×${height}, but the rows make it ${grid.width}×${grid.height}`);
  const mines = givenMines ?? statedMines;
  if (mines === undefined) throw new BadInput('a grid does not give the number of mines. Add --mines N');
  return { ...grid, mines, name: undefined, lines: lines.map(({ number }) => number) };
}

/** `#` is a covered cell too, so it takes a word to make a comment of it. */
function isComment({ text }: TextLine): boolean {
  return (
    text.startsWith('//') || (text.startsWith('#') && /\p{L}{2}/u.test(text) && /[^\P{L}fh]/iu.test(text))
  );
}

/** A spreadsheet may leave an open blank empty. To pass over it would move the rest of its row. */
function refuseGaps(lines: readonly TextLine[]): void {
  const gapsOf = ({ text }: TextLine): string => {
    const filled = text.split(/[,;|\t]/).map((field) => Number(cellsOf(field) !== ''));
    return filled
      .slice(0, filled.lastIndexOf(1))
      .flatMap((isFilled, at) => (isFilled ? [] : at))
      .join();
  };
  const gaps = lines.map(gapsOf);
  if (new Set(gaps).size > 1)
    throw faultAt(lines[gaps.findIndex(Boolean)]!, 'a gap is not a cell: write 0 for an open blank');
}

function readObject(object: FoundObject, givenMines: number | undefined): FoundPosition {
  const { line } = object;
  const fields = onLine({ number: line }, () => parseFields(object.fields));
  const grid = readRows(fields.rows, () => line);
  const mines = givenMines ?? fields.mines;
  if (mines === undefined) throw new BadInput(`line ${line}: "mines" is missing. Add it, or --mines N`);
  for (const side of ['width', 'height'] as const) {
    if ((fields[side] ?? grid[side]) !== grid[side]) {
      throw new BadInput(`line ${line}: "${side}" is ${fields[side]}, but the rows make it ${grid[side]}`);
    }
  }
  return {
    ...grid,
    mines,
    name: typeof fields.name === 'string' ? fields.name : undefined,
    lines: [line],
  };
}

function readRows(typed: readonly string[], lineOf: (row: number) => number): Omit<Seen, 'mines'> {
  const width = cellsOf(typed[0] ?? '').length;
  if (width === 0) throw new BadInput(`line ${lineOf(0)}: the position has no cells`);
  const rows = typed.map((text, row) => {
    const fault = (problem: string): BadInput => new BadInput(`line ${lineOf(row)}: ${problem}`);
    const cells = cellsOf(text);
    const [stray] = /[^?0-8]/u.exec(cells) ?? [];
    if (stray)
      throw fault(`${quote(stray)} is not a cell: write 0 to 8 if it is open, and ? if it is covered`);
    if (row >= MAX_SIDE || cells.length > MAX_SIDE)
      throw fault(`a board has at most ${MAX_SIDE} cells a side`);
    if (cells.length !== width) throw fault(`row ${row} is ${cells.length} wide, but row 0 is ${width}`);
    return cells;
  });
  return { width, height: rows.length, rows };
}

function cellsOf(text: string): string {
  if (PLAIN.test(text)) return text;
  // An editor may have turned three dots into one character, which this turns back.
  return text.normalize('NFKC').replaceAll(BETWEEN, '').replaceAll(COVERED, '?');
}
