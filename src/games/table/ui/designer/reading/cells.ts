// A spreadsheet as its program puts it on the clipboard, with tabs, or saves it, with commas or semicolons.
import { BadInput } from '../../../../../core/bad-input.ts';
import { t } from '../../../../../core/language.ts';

export const DELIMITERS = ['\t', ';', ',', '|'] as const;

/** Every row is kept, so that a message can give the number that the spreadsheet shows. */
export function cellsOf(pasted: string, delimiter: string): string[][] {
  const text = pasted.replace(/^\uFEFF?(?:"?sep=."?\r?\n)?/, '').replaceAll(/\r\n?/g, '\n');
  const rows: string[][] = [[]];
  const isEnd = (at: number): boolean => at >= text.length || text[at] === delimiter || text[at] === '\n';
  for (let at = 0; at <= text.length; at++) {
    const row = rows.at(-1)!;
    const from = at;
    while (text[at] === ' ') at++;
    const close = text[at] === '"' ? closingQuote(text, at) : -1;
    let after = close + 1;
    if (close >= 0) while (text[after] === ' ') after++;
    if (close >= 0 && isEnd(after)) {
      row.push(text.slice(at + 1, close).replaceAll('""', '"'));
      at = after;
    } else {
      // On the clipboard, a cell such as "Old" Guard comes just as it was typed.
      if (text[at] === '"' && close < 0 && delimiter !== '\t')
        throw new BadInput(
          t('{cell}: its quotation mark is never closed', { cell: placeOf(rows.length - 1, row.length) }),
        );
      while (!isEnd(at)) at++;
      row.push(text.slice(from, at));
    }
    if (text[at] === '\n') rows.push([]);
  }
  return rows;
}

function closingQuote(text: string, open: number): number {
  let at = text.indexOf('"', open + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

/** A, B… Z, AA, from 0. */
export function columnLetters(column: number): string {
  return (
    (column >= 26 ? columnLetters(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26))
  );
}

export function placeOf(row: number, column: number): string {
  return t('row {row}, column {column}', { row: row + 1, column: columnLetters(column) });
}

/** Cells that are parted by tabs, or else by bars. Short rows are made up to the longest. */
export function chartRows(text: string): string[][] {
  const parted = text.includes('\t') ? cellsOf(text, '\t') : text.split('\n').map((line) => line.split('|'));
  const rows = parted
    .map((cells) => cells.map((cell) => cell.replaceAll(/\s+/g, ' ').trim()))
    .filter((cells) => cells.some(Boolean));
  const width = rows.reduce((most, cells) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
  return rows.map((cells) => Array.from({ length: width }, (_, column) => cells[column] ?? ''));
}

/** A whole workbook counts too, so that its maker can be told what to do with it. */
export function isSpreadsheet({ name }: { name: string }): boolean {
  return /\.[ct]sv$/i.test(name) || isWorkbook({ name });
}

export function isWorkbook({ name }: { name: string }): boolean {
  return /\.(xls[xmb]?|ods|numbers)$/i.test(name);
}
