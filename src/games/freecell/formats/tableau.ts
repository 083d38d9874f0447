// A tableau is typed with a line for each column, as fc-solve has it, or with a line for each row, as it looks.
import { BadInput } from '../../../core/bad-input.ts';
import { isRun } from '../../../kits/cards/building.ts';
import type { Card } from '../../../kits/cards/card.ts';
import { readCards } from '../../../kits/cards/typed-cards.ts';
import { COLUMNS } from '../rules/numbered-deals.ts';

/** A mark that stands where there is no card. */
export const NO_CARD = /(?<![^\s,;:|"'])[-–—_.*·]+(?![^\s,;|"'])/g;

export type CardLine = {
  readonly number: number;
  readonly text: string;
  readonly cards: readonly Card[];
  /** It starts with a colon or a name, or stands for a gap, so it cannot be a row. */
  readonly isColumn: boolean;
};

/** The places along a row. A column that has already ended leaves a hole. */
type Row = readonly (Card | undefined)[];

const DEALT = [7, 7, 7, 7, 6, 6, 6, 6];
const DEAL_BY_ROWS = '8,8,8,8,8,8,4';

export function readTableau(lines: readonly CardLine[]): Card[][] {
  const lists = lines.map(({ cards }) => [...cards]);
  const shape = lists.map(({ length }) => length).join();
  if (shape === DEALT.join()) return lists;
  if (shape === DEAL_BY_ROWS) return turned(lists);

  const rows = lines.some(({ isColumn }) => isColumn) ? undefined : asRows(lines);
  // A hole is the sure sign of rows.
  if (rows?.some((row) => row.lastIndexOf(undefined) >= rows[0]!.findIndex(Boolean))) return turned(rows);
  // Eight lines are columns, as they are to fc-solve, unless only rows could come about in play.
  if (lines.length === COLUMNS)
    return rows && !couldArise(lists) && couldArise(turned(rows)) ? turned(rows) : lists;
  if (rows && (lines.length > COLUMNS || rows[0]?.length === COLUMNS)) return turned(rows);
  if (lines.length > COLUMNS) {
    throw new BadInput(
      `line ${lines[COLUMNS]!.number}: there are only ${COLUMNS} columns. If these are rows, write - where one has no card`,
    );
  }

  // To fc-solve, a blank line is a gap.
  const first = lines[0]?.number ?? 0;
  const spread = Array.from(
    { length: COLUMNS },
    (_, pile) => lists[lines.findIndex(({ number }) => number === first + pile)],
  );
  const span = (lines.at(-1)?.number ?? 0) - first + 1;
  if (rows && lines.length > 0 && span !== COLUMNS) {
    throw new BadInput(
      `line ${first}: these could be rows or columns. Start each column with a colon, or write - where a row has no card`,
    );
  }
  const columns = spread.filter(Boolean).length === lines.length ? spread : lists;
  return Array.from({ length: COLUMNS }, (_, pile) => columns[pile] ?? []);
}

/** Whether every card beyond those dealt to its column fits on the one before. */
function couldArise(columns: readonly (readonly Card[])[]): boolean {
  return columns.every((cards, pile) => isRun(cards.slice(DEALT[pile]! - 1)));
}

function turned(rows: readonly Row[]): Card[][] {
  return Array.from({ length: COLUMNS }, (_, pile) => rows.flatMap((row) => row[pile] ?? []));
}

/** The lines as rows, unless that would make too many columns or leave a card with nothing under it. */
function asRows(lines: readonly CardLine[]): Row[] | undefined {
  const pitch = pitchOf(lines[0]?.text ?? '');
  const placed = lines.map(({ text }) => placesIn(text, pitch));
  // An indent, a table's border or a spreadsheet's empty first column is no gap.
  const blank = Math.min(...placed.map((row) => row.findIndex(Boolean)));
  const margin = Math.max(0, Math.min(blank, (placed[0]?.length ?? 0) - COLUMNS));
  const rows = placed.map((row) => row.slice(margin));

  const stands = rows.every((row, depth) =>
    row.every((card, pile) => !card || depth === 0 || rows[depth - 1]![pile]),
  );
  return stands && rows.every(({ length }) => length <= COLUMNS) ? rows : undefined;
}

/** A card or a mark, with any space that was typed inside it. */
const ENTRY = /(?:10|[^\s_.*·–—-]) +(?:10|\S)(?!\S)|\S+/g;

/** How many characters a column is wide. The first row is the fullest, so most of its cards are neighbours. */
function pitchOf(firstRow: string): number {
  const starts = [...firstRow.matchAll(ENTRY)].map(({ index }) => index);
  const widths = starts.slice(1).map((start, index) => start - starts[index]!);
  return widths.toSorted((a, b) => a - b)[(widths.length - 1) >> 1] ?? Infinity;
}

function placesIn(text: string, pitch: number): Row {
  const fields = /[\t,;|]/.test(text) ? text.split(/[\t,;|]/) : alignedFields(text, pitch);
  const row = fields.flatMap((field): Row => {
    const cards = readCards(field.replaceAll(NO_CARD, ''));
    return cards.length > 0 ? cards : [undefined];
  });
  return row.slice(0, row.findLastIndex(Boolean) + 1);
}

/** Where cards are lined up with spaces, a long stretch of them is a hole. */
function alignedFields(text: string, pitch: number): string[] {
  const fields: string[] = [];
  let previous: number | undefined;
  for (const { 0: entry, index } of text.matchAll(ENTRY)) {
    const holes =
      previous === undefined ? Math.floor((index + 1) / pitch) : Math.round((index - previous) / pitch) - 1;
    for (let hole = 0; hole < holes; hole++) fields.push('');
    fields.push(entry);
    previous = index;
  }
  return fields;
}
