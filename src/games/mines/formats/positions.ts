// Reads the positions that `mines odds` is asked about.
import * as z from 'zod/mini';
import { about, BadInput, quote } from '../../../core/bad-input.ts';
import { type FoundObject, objectsIn } from '../../../core/files/json-objects.ts';
import { parser, wholeNumber } from '../../../core/parser.ts';
import { MAX_SIDE } from '../rules/grid.ts';
import type { Seen } from '../solver/odds.ts';
import { everyLine } from './lines.ts';

export type FoundPosition = Seen & {
  readonly name: string | undefined;
  /** The line of the file that holds each row, or the one on which its JSON starts. */
  readonly lines: readonly number[];
};

/** What people, spreadsheets and programs put between cells. */
const BETWEEN = /[\s,;|"'`]|\uFE0F/g;
const PLAIN = /^[0-8?]*$/;
const COVERED = /[?#.·f!⚑🚩]/giu;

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

/** Any number of JSON objects, or one text grid. `mines` overrides what a position says. */
export function readPositions(text: string, mines: number | undefined): FoundPosition[] {
  if (text.includes('{'))
    return Array.from(objectsIn(text, 'position', LONGEST_OBJECT), (object) => readObject(object, mines));

  const lines: { row: string; line: number }[] = [];
  // One row too many is enough to refuse it.
  for (const { text: row, number: line } of everyLine(text))
    if (cellsOf(row) !== '' && lines.push({ row, line }) > MAX_SIDE) break;
  if (lines.length === 0) throw new BadInput('it is empty');
  const lineOf = (row: number): number => lines[row]!.line;
  const grid = readRows(
    lines.map(({ row }) => row),
    lineOf,
  );
  if (mines === undefined) throw new BadInput('a grid does not give the number of mines. Add --mines N');
  return [{ ...grid, mines, name: undefined, lines: lines.map(({ line }) => line) }];
}

function readObject(object: FoundObject, givenMines: number | undefined): FoundPosition {
  const { line } = object;
  const fields = fieldsOf(object);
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

function fieldsOf({ fields, line }: FoundObject): ReturnType<typeof parseFields> {
  try {
    return parseFields(fields);
  } catch (error) {
    throw about(`line ${line}`, [], error);
  }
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
