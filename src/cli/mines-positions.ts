// Reads the positions that `mines odds` is asked about.
import * as z from 'zod/mini';
import { about, BadInput, quote } from '../core/bad-input.ts';
import { parser, wholeNumber } from '../core/parser.ts';
import { MAX_SIDE } from '../games/mines/rules/grid.ts';
import type { Seen } from '../games/mines/solver/odds.ts';

export type FoundPosition = Seen & {
  readonly name: string | undefined;
  /** The line of the file that holds a row. */
  readonly lineOf: (row: number) => number;
};

/** What people, spreadsheets and programs put between cells. */
const BETWEEN = /[\s,;|"'`]|\uFE0F/g;
const PLAIN = /^[0-8?]*$/;
const COVERED = /[?#.·f!⚑🚩]/giu;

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
  if (text.includes('{')) return objectsIn(text).map(({ source, line }) => readObject(source, line, mines));

  const lines = text
    .split('\n')
    .flatMap((row, index) => (cellsOf(row) === '' ? [] : [{ row, line: index + 1 }]));
  if (lines.length === 0) throw new BadInput('it is empty');
  const lineOf = (row: number): number => lines[row]!.line;
  const grid = readRows(
    lines.map(({ row }) => row),
    lineOf,
  );
  if (mines === undefined) throw new BadInput('a grid does not give the number of mines. Add --mines N');
  return [{ ...grid, mines, name: undefined, lineOf }];
}

/** Objects may be one to a line, spread over lines, or in a list. */
function objectsIn(text: string): { source: string; line: number }[] {
  const objects: { source: string; line: number }[] = [];
  let line = 1;
  let depth = 0;
  let start = { index: 0, line };
  for (const { 0: token, index } of text.matchAll(
    /"[^"\n\\]*(?:\\.[^"\n\\]*){0,1000}"|[\n{}]|[^\s,[\]{}"]+|"/g,
  )) {
    if (token === '\n') line++;
    else if (token === '{' && depth++ === 0) start = { index, line };
    else if (depth === 0)
      throw new BadInput(`line ${line}: ${quote(token)} is not a position, which starts with "{"`);
    else if (token === '}' && --depth === 0)
      objects.push({ source: text.slice(start.index, index + 1), line: start.line });
  }
  if (depth > 0) throw new BadInput(`line ${start.line}: the position that starts here is cut off`);
  return objects;
}

function readObject(source: string, line: number, givenMines: number | undefined): FoundPosition {
  const fields = fieldsOf(source, line);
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
    lineOf: () => line,
  };
}

function fieldsOf(source: string, line: number): ReturnType<typeof parseFields> {
  try {
    return parseFields(JSON.parse(source));
  } catch (error) {
    const fault =
      error instanceof SyntaxError ? new BadInput('the position that starts here is not valid JSON') : error;
    throw about(`line ${line}`, [], fault);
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
