// The board text of fc-solve, read in whatever way people type it.
import { about, BadInput } from '../../../core/bad-input.ts';
import { aboutLine, onLine, type TextLine } from '../../../core/files/lines.ts';
import { phrase } from '../../../core/language.ts';
import type { Card } from '../../../kits/cards/card.ts';
import { type Faces, pileNamed, pilesOfKind } from '../../../kits/cards/piles.ts';
import { plainText, readCards, typedLines, wordsOf } from '../../../kits/cards/text/typed-cards.ts';
import { type Board, checkBoard, foundationUnder } from '../rules/setup.ts';
import { labelDisplay } from './display.ts';
import { allCells, FOUNDATIONS, FREE_CELLS, readCells, readFoundations } from './headers.ts';
import { readJsonBoard } from './json-board.ts';
import { type CardLine, NO_CARD, readTableau } from './tableau.ts';

const MOST_CHARACTERS = 20_000;

/** A colon, `3:`, `3.` or `Column 3`. */
const COLUMN_LABEL = /^[\s"']*(?:(?:column|col|cascade|pile|stack)\.? *\d\d?\b[:.)]?|\d\d?[:.)]|:)/i;
const ROW_LABEL = /^[\s"']*row *\d+[:.)]?/i;

/** Leaves out the foundations and the cells while they are empty. */
export function writeBoard(piles: readonly Faces[]): string {
  const home = (['H', 'C', 'D', 'S'] as const).map(
    (suit) => `${suit}-${pileNamed(piles, `foundation-${suit}`)?.up.at(-1)?.[0] ?? 0}`,
  );
  const cells = pilesOfKind(piles, 'cell').map(({ up }) => up[0] ?? '-');
  const columns = pilesOfKind(piles, 'column').map(({ up }) => up);
  const headers = [
    ...(home.some((height) => !height.endsWith('0')) ? [['Foundations:', ...home]] : []),
    ...(cells.some((card) => card !== '-') ? [['Freecells:', ...cells]] : []),
  ];
  return [...headers, ...columns.map((cards) => [':', ...cards])]
    .map((words) => `${words.join(' ')}\n`)
    .join('');
}

/** What a line turned out to be. Words that are not cards may be a title, or a slip. */
type Part = { readonly number: number; readonly cards: readonly Card[] } & (
  | { readonly kind: 'foundations'; readonly tops: readonly Card[] }
  | { readonly kind: 'cells'; readonly cells: readonly (Card | null)[] }
  | ({ readonly kind: 'tableau' } & CardLine)
  | { readonly kind: 'words'; readonly fault: unknown }
);

export function readBoard(text: string): Board {
  const lines = typedLines(text, MOST_CHARACTERS);
  return readJsonBoard(plainText(text)) ?? readTypedBoard(labelDisplay(lines));
}

function readTypedBoard(typed: readonly TextLine[]): Board {
  const parts = typed.flatMap((line) => onLine(line, () => readLine(line)) ?? []);
  const home = onlyOne(parts.filter((part) => part.kind === 'foundations'))?.tops ?? [];
  const cells = allCells(onlyOne(parts.filter((part) => part.kind === 'cells'))?.cells ?? []);
  const lines = parts.filter((part) => part.kind === 'tableau');
  try {
    checkBoard({ columns: lines.map(({ cards }) => cards), cells, home });
  } catch (error) {
    throw located(error, parts);
  }
  return { columns: readTableau(lines), cells, home };
}

function readLine({ number, text }: TextLine): Part | undefined {
  if (isHeader(FOUNDATIONS, text)) {
    const tops = readFoundations(text.replace(FOUNDATIONS, ''));
    return { kind: 'foundations', number, tops, cards: tops.flatMap(foundationUnder) };
  }
  if (isHeader(FREE_CELLS, text)) {
    const cells = readCells(text.replace(FREE_CELLS, ''));
    return { kind: 'cells', number, cells, cards: cells.filter((card) => card !== null) };
  }

  const rest = text.replace(COLUMN_LABEL, '').replace(ROW_LABEL, '');
  const unmarked = rest.replaceAll(NO_CARD, ' ');
  try {
    const cards = readCards(unmarked);
    // A bare number may be a row's as well as a column's.
    const isColumn = cards.length === 0 || (COLUMN_LABEL.test(text) && !/^[\s"']*\d/.test(text));
    const isGap = COLUMN_LABEL.test(text) || wordsOf(rest).join('') === '-';
    return cards.length > 0 || isGap
      ? { kind: 'tableau', number, text: rest, cards, isColumn, isRow: ROW_LABEL.test(text) }
      : undefined;
  } catch (fault) {
    const words = wordsOf(unmarked);
    if (2 * words.filter(isCards).length > words.length) throw fault;
    return { kind: 'words', number, cards: [], fault };
  }
}

/** `FreeCell: game 617` is a title, and `Freecells: none` may as well be. */
function isHeader(label: RegExp, text: string): boolean {
  const isProse = (word: string): boolean => /^\p{L}{4,}$/u.test(word) && !isCards(word);
  return label.test(text) && !wordsOf(text.replace(label, '')).some(isProse);
}

function isCards(word: string): boolean {
  try {
    return readCards(word).length > 0;
  } catch {
    return false;
  }
}

function onlyOne<P extends Part>([first, second]: readonly P[]): P | undefined {
  if (second)
    throw new BadInput(
      phrase(
        'line {line}: the {kind, select, cells {cells} other {foundations}} are already on line {earlier}',
        { line: second.number, kind: second.kind, earlier: first?.number },
      ),
    );
  return first;
}

/** Points at the likeliest cause of a deck that is not whole. */
function located(error: unknown, parts: readonly Part[]): unknown {
  const typed = parts.flatMap(({ number, cards }) => cards.map((card) => ({ card, number })));
  if (typed.length === 0) return new BadInput(phrase('there are no cards in it'));

  const seen = new Map<Card, number>();
  for (const { card, number } of typed) {
    const earlier = seen.get(card);
    if (earlier)
      return about(
        earlier === number
          ? phrase('line {line}', { line: number })
          : phrase('line {first} and line {second}', { first: earlier, second: number }),
        [],
        error,
      );
    seen.set(card, number);
  }
  const slip = parts.find(
    ({ kind, number }) => kind === 'words' && number > typed[0]!.number && number < typed.at(-1)!.number,
  );
  return slip?.kind === 'words' ? aboutLine(slip, slip.fault) : error;
}
