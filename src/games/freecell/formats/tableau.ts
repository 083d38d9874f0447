// A tableau is typed with a line for each column, as fc-solve has it, or with a line for each row, as it looks.
import { BadInput } from '../../../core/bad-input.ts';
import { faultAt } from '../../../core/files/lines.ts';
import { phrase } from '../../../core/language.ts';
import { isRun } from '../../../kits/cards/building.ts';
import type { Card } from '../../../kits/cards/card.ts';
import { readCards } from '../../../kits/cards/text/typed-cards.ts';
import { COLUMNS } from '../rules/numbered-deals.ts';

/** A mark that stands where there is no card. */
export const NO_CARD = /(?<![^\s,;:|"'])[-–—_.*·]+(?![^\s,;|"'])/g;

export type CardLine = {
  readonly number: number;
  readonly text: string;
  readonly cards: readonly Card[];
  /** It starts with a colon or a name, or stands for a gap, so it cannot be a row. */
  readonly isColumn: boolean;
  readonly isRow: boolean;
};

/** The places along a row. A column that has already ended leaves a hole. */
type Row = readonly (Card | undefined)[];

const DEALT = [7, 7, 7, 7, 6, 6, 6, 6];
export const DEAL_BY_ROWS = '8,8,8,8,8,8,4';
/** The one deal of another width that has eight rows. */
const SEVEN_COLUMNS_BY_ROWS = '7,7,7,7,7,7,7,3';

/**
 * Where the text does not show all eight columns, it may be the board of another game. Then it is taken only if it
 * could come about in play.
 */
export function readTableau(lines: readonly CardLine[]): Card[][] {
  const lists = lines.map(({ cards }) => [...cards]);
  const shape = lists.map(({ length }) => length).join();
  const [saysColumns, saysRows] = [lines.some(({ isColumn }) => isColumn), lines.some(({ isRow }) => isRow)];
  if (shape === DEALT.join() && !saysRows) return lists;
  if (shape === DEAL_BY_ROWS && !saysColumns) return turned(lists);
  if (shape === '52') {
    throw faultAt(
      lines[0]!,
      phrase('52 cards on one line could be rows or columns. Break them into lines, one for each column'),
    );
  }

  const rows = saysColumns ? undefined : asRows(lines);
  // A hole is the sure sign of rows.
  const hasHole = rows?.some((row) => row.lastIndexOf(undefined) >= rows[0]!.findIndex(Boolean));
  if (rows && (hasHole || saysRows || (lines.length !== COLUMNS && isRuled(lines)))) {
    const showsAll = isRuled(lines) || rows[0]!.length === COLUMNS;
    return showsAll ? turned(rows) : likely(turned(rows), lines);
  }
  if (saysRows) throw misshapen(lines);
  // Eight lines are columns, as they are to fc-solve, unless only rows could come about in play.
  if (lines.length === COLUMNS) {
    if (rows && !couldArise(lists) && couldArise(turned(rows))) return turned(rows);
    return rows && shape === SEVEN_COLUMNS_BY_ROWS ? likely(lists, lines) : lists;
  }
  if (rows && (lines.length > COLUMNS || rows[0]?.length === COLUMNS)) return likely(turned(rows), lines);
  if (lines.length > COLUMNS) throw misshapen(lines);

  // To fc-solve, a blank line is a gap.
  const first = lines[0]?.number ?? 0;
  const eight = Array.from({ length: COLUMNS }, (_, pile) => pile);
  if (lines.at(-1)?.number === first + COLUMNS - 1)
    return eight.map((pile) => lists[lines.findIndex(({ number }) => number === first + pile)] ?? []);
  if (rows && lines.length > 0) {
    if (!couldArise(lists) && !couldArise(turned(rows))) throw misshapen(lines);
    throw faultAt(
      lines[0]!,
      phrase(
        'these could be rows or columns. Start each column with a colon, or write - where a row has no card',
      ),
    );
  }
  const isSpread = lines.every(({ number }) => number < first + COLUMNS);
  return likely(
    eight.map(
      (pile) => lists[isSpread ? lines.findIndex(({ number }) => number === first + pile) : pile] ?? [],
    ),
    lines,
  );
}

function likely(columns: Card[][], lines: readonly CardLine[]): Card[][] {
  if (!couldArise(columns)) throw misshapen(lines);
  return columns;
}

function misshapen(lines: readonly CardLine[]): BadInput {
  const longest = Math.max(...lines.map(({ cards }) => cards.length));
  const values = { columns: COLUMNS, lines: lines.length, longest, tooMany: lines.length > COLUMNS };
  return faultAt(
    lines[COLUMNS] ?? lines[0] ?? { number: 1 },
    phrase(
      '{tooMany, select, true {there are only {columns} columns} other {there are {columns} columns}} in FreeCell, but this board has {lines, plural, one {# line} other {# lines}} of up to {longest, plural, one {# card} other {# cards}}. Write - for an empty column, or where a row has no card',
      values,
    ),
  );
}

/** Whether every line has a card or a mark for each column. */
function isRuled(lines: readonly CardLine[]): boolean {
  const marks = lines.map(({ text }) => text.match(NO_CARD)?.length ?? 0);
  return lines.length > 0 && lines.every(({ cards }, row) => marks[row] === COLUMNS - cards.length);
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
  const hasMarks = isRuled(lines);
  const placed = lines
    .map(({ text }) => (hasMarks ? markedPlaces(text) : placesIn(text, pitch)))
    .map((row) => row.slice(0, row.findLastIndex(Boolean) + 1));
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

function markedPlaces(text: string): Row {
  return text
    .split(NO_CARD)
    .flatMap((cards, index) => [...(index > 0 ? [undefined] : []), ...readCards(cards)]);
}

function placesIn(text: string, pitch: number): Row {
  const fields = /[\t,;|]/.test(text) ? text.split(/[\t,;|]/) : alignedFields(text, pitch);
  return fields.flatMap((field): Row => {
    const cards = readCards(field.replaceAll(NO_CARD, ''));
    return cards.length > 0 ? cards : [undefined];
  });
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
