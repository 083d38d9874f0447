import * as z from 'zod/mini';
import { BadInput } from '../../../core/bad-input.ts';
import { phrase, type Phrase } from '../../../core/language.ts';
import { listOfAtMost, parser, wholeNumber } from '../../../core/parser.ts';
import { type Cell, LAST_CELL, MAX_SIDE, neighbours, type Size } from './grid.ts';
import { sizeOf } from './minefield.ts';

/** What the first click is promised: no mine; no mine beside it either; or that, and no guess afterwards. */
export type StartRule = 'safe' | 'opening' | 'no-guess';
export const START_RULES: readonly StartRule[] = ['safe', 'opening', 'no-guess'];

/** What wins: opening every safe cell, or flagging every mine as well. */
export type FinishRule = 'open' | 'flag';
export const FINISH_RULES: readonly FinishRule[] = ['open', 'flag'];

export type Setup = {
  /** Top to bottom: `*` is a mine and `.` a safe cell. */
  readonly rows: readonly string[];
  /** An imported board was not dealt here and promises nothing. */
  readonly start: StartRule | 'imported';
  /** The cell that must be opened first, so that everyone who plays this board starts alike. */
  readonly first: Cell | null;
  readonly finish: FinishRule;
};

const parseFields = parser(
  z.object({
    rows: listOfAtMost(MAX_SIDE),
    start: z.enum([...START_RULES, 'imported']),
    first: z.nullable(wholeNumber(0, LAST_CELL)),
    finish: z.enum(FINISH_RULES),
  }),
);

export function parseSetup(raw: unknown): Setup {
  const fields = parseFields(raw);
  const rows = parseRows(fields.rows);
  const { start, first } = fields;
  if (first !== null) {
    const cells = rows.join('');
    if (first >= cells.length) throw new BadInput(phrase('the first cell is off the board'), ['first']);
    if (keptClear(sizeOf(rows), first, start).some((cell) => cells[cell] === '*')) {
      throw new BadInput(phrase('there is a mine where the {start} start allows none', { start }), ['first']);
    }
  }
  return { ...fields, rows };
}

/** The cells that a start keeps free of mines. */
export function keptClear(size: Size, first: Cell, start: Setup['start']): Cell[] {
  return start === 'opening' || start === 'no-guess' ? [first, ...neighbours(size, first)] : [first];
}

function parseRows(raw: readonly unknown[]): string[] {
  if (raw.length === 0) throw new BadInput(phrase('the board has no rows'), ['rows']);
  let width: number | undefined;
  return raw.map((row, index) => {
    const fault = (problem: Phrase): BadInput => new BadInput(problem, ['rows', index]);
    if (typeof row !== 'string' || !/^[*.]+$/.test(row))
      throw fault(phrase('row {row} should be made of "*" and "."', { row: index }));
    if (row.length > MAX_SIDE)
      throw fault(phrase('row {row} is wider than {most} cells', { row: index, most: MAX_SIDE }));
    width ??= row.length;
    if (row.length !== width)
      throw fault(
        phrase('row {row} has {cells} cells, but row 0 has {width}', {
          row: index,
          cells: row.length,
          width,
        }),
      );
    return row;
  });
}

export function importedBoard(rows: readonly string[], first: Cell | null = null): Setup {
  return { rows, start: 'imported', first, finish: 'open' };
}
