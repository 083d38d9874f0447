// Frozen Bubble's level files: 10 lines to a level, of 8 and 7 cells in turn, with blank lines between levels.
import { BadInput, quote } from '../../../core/bad-input.ts';
import { phrase } from '../../../core/language.ts';
import { COLOURS, EMPTY } from '../rules/bubbles.ts';
import { type Choices, type Design, IMPORTED, SECONDS } from '../rules/design.ts';

const { rows: ROWS, columns: COLUMNS } = IMPORTED;
const MOST_LEVELS = 1000;
/** Room for the most levels, spaced as Frozen Bubble spaces them. */
export const MAX_FROZEN_BUBBLE_BYTES = 1024 * 1024;

/** Those of Frozen Bubble 2.2's game for one player. */
const ITS_RULES: Choices = { clock: false, chainsaw: false, rockets: false, ceiling: 9, hurry: true };

type CellRow = { readonly number: number; readonly cells: readonly string[] };

/** Reads every level, or throws `BadInput` naming the first faulty line. Cells count from 1, as lines do. */
export function readFrozenBubble(text: string): Design[] {
  if (text.length > MAX_FROZEN_BUBBLE_BYTES)
    throw new BadInput(phrase('it is larger than the limit of 1 MB'));
  const designs: Design[] = [];
  for (const lines of paragraphsOf(text)) {
    if (designs.length === MOST_LEVELS)
      throw new BadInput(
        phrase('line {number}: a file may hold at most {most} levels', {
          number: lines[0]!.number,
          most: MOST_LEVELS,
        }),
      );
    designs.push(readLevel(lines, designs.length + 1));
  }
  if (designs.length === 0) throw new BadInput(phrase('it holds no levels'));
  return designs;
}

function* paragraphsOf(text: string): Generator<CellRow[]> {
  let lines: CellRow[] = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    // A byte-order mark counts as white space.
    const cells = line.match(/\S+/g);
    if (cells) lines.push({ number: index + 1, cells });
    else if (lines.length > 0) {
      yield lines;
      lines = [];
    }
  }
  if (lines.length > 0) yield lines;
}

function readLevel(lines: readonly CellRow[], level: number): Design {
  const rows = lines.slice(0, ROWS).map(readRow);
  if (lines.length > ROWS)
    throw new BadInput(
      phrase('line {number}: level {level} has its {rows} rows, so a blank line must follow', {
        number: lines[ROWS]!.number,
        level,
        rows: ROWS,
      }),
    );
  if (lines.length < ROWS)
    throw new BadInput(
      phrase('line {number}: level {level} ends after {count} of its {rows} rows', {
        number: lines.at(-1)!.number,
        level,
        count: lines.length,
        rows: ROWS,
      }),
    );
  return {
    name: `Imported ${level}`,
    grid: 'staggered',
    cannons: 1,
    seconds: SECONDS.usual,
    rows,
    ...ITS_RULES,
  };
}

function readRow({ number, cells }: CellRow, row: number): string {
  const contents = cells.map((cell, index) => {
    if (/^[0-7-]$/.test(cell)) return cell === '-' ? EMPTY : COLOURS[Number(cell)]!;
    throw new BadInput(
      phrase('line {number}, cell {cell}: {text} is neither "-" nor a colour from 0 to 7', {
        number,
        cell: index + 1,
        text: quote(cell),
      }),
    );
  });
  const wanted = COLUMNS - (row % 2);
  if (cells.length !== wanted)
    throw new BadInput(
      phrase('line {number}: row {row} of a level has {wanted} cells, but this has {count}', {
        number,
        row: row + 1,
        wanted,
        count: cells.length,
      }),
    );
  return contents.join('');
}
