import { quote } from '../../../../core/bad-input.ts';
import { faultAt, type TextLine } from '../../../../core/files/lines.ts';
import { phrase } from '../../../../core/language.ts';
import { MAX_SIDE } from '../../rules/grid.ts';
import { layMinefield } from '../../rules/minefield.ts';
import { importedBoard, type Setup } from '../../rules/setup.ts';

const MINE = /[*x×m💣]/giu;
const STRAY = /[^*x×m💣.·o_\-0-8]/iu;
/** What people, spreadsheets and programs put between cells. */
const BETWEEN = /[\s,;|"'`“”[\]]/g;

export function readGrid(lines: readonly TextLine[]): Setup {
  const filled = lines.filter(({ text }) => text.replaceAll(BETWEEN, '') !== '');
  const typed = typedRows(filled);
  if (typed.length === 0)
    throw faultAt(lines[0]!, phrase('there are no cells: write * for a mine and . for a safe cell'));
  // With nothing but 0 and 1 there is no mine for a 1 to count, so it is one.
  if (typed.every((row) => /^[01]+$/.test(row)))
    return importedBoard(typed.map((row) => row.replaceAll('1', '*').replaceAll('0', '.')));

  const rows = typed.map((row) => row.replaceAll(/[^*]/g, '.'));
  const gapped = filled.find(({ text }) => text.search(BETWEEN) >= 0);
  if (gapped && !rows.join('').includes('.'))
    throw faultAt(gapped, phrase('a gap is not a cell: write . for each safe cell'));
  checkNumbers(filled, typed, rows);
  return importedBoard(rows);
}

export function writeGrid({ rows }: Setup): string {
  return `${rows.join('\n')}\n`;
}

/** One character for each cell, with every mine as `*`. */
function typedRows(lines: readonly TextLine[]): string[] {
  let width: number | undefined;
  return lines.map((line, index) => {
    const cells = line.text.replaceAll(BETWEEN, '');
    const [stray] = STRAY.exec(cells) ?? [];
    if (stray)
      throw faultAt(
        line,
        phrase('{text} is not a cell: write * for a mine and . for a safe cell', { text: quote(stray) }),
      );
    const row = cells.replaceAll(MINE, '*');
    if (index >= MAX_SIDE || row.length > MAX_SIDE)
      throw faultAt(line, phrase('a board has at most {most} cells a side', { most: MAX_SIDE }));
    width ??= row.length;
    if (row.length !== width)
      throw faultAt(
        line,
        phrase('this row has {cells, plural, one {# cell} other {# cells}}, but the first has {width}', {
          cells: row.length,
          width,
        }),
      );
    return row;
  });
}

/** A 0 stands for any safe cell, but another number that is wrong shows a mine in the wrong place. */
function checkNumbers(lines: readonly TextLine[], typed: readonly string[], rows: readonly string[]): void {
  const { width, numbers } = layMinefield(rows);
  for (const [row, cells] of typed.entries()) {
    for (const { 0: digit, index: column } of cells.matchAll(/[1-8]/g)) {
      const mines = numbers[row * width + column]!;
      if (mines !== Number(digit))
        throw faultAt(
          lines[row]!,
          phrase('the {digit} in column {column} touches {mines, plural, one {# mine} other {# mines}}', {
            digit,
            column,
            mines,
          }),
        );
    }
  }
}
