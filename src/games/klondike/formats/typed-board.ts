import { BadInput } from '../../../core/bad-input.ts';
import { aboutLine, onLine } from '../../../core/files/lines.ts';
import { phrase } from '../../../core/language.ts';
import type { Card } from '../../../kits/cards/card.ts';
import { checkWholeDeck } from '../../../kits/cards/deck.ts';
import { plainText, readCards } from '../../../kits/cards/text/typed-cards.ts';
import { checkBoard, COLUMNS } from '../rules/setup.ts';
import { readDraw, type StatedBoard } from './fields.ts';

/** What a spreadsheet or a quoted message leaves at either end of a line. */
const EDGE = /[\s,;|"'>]/;
const HEADING = /^(draw|stock|talon|deck)(?![a-z])[\s:=,;"'-]*(.*)$/i;
const NUMBERING = /^(?:(?:column|col|pile|row)\s*\d\s*[:.)]?|\d\s*[:.)])/i;
const ANY_CARD = /(?<![a-z\d])(?:10|[1-9TJQKA])[CDHS](?![a-z\d])|[♠-♧]/i;

type CardRow = { readonly number: number; readonly cards: Card[]; readonly isColumn?: boolean };

/**
 * Seven lines of cards, a `Stock:` line and perhaps a `Draw:` line, in any order. The seven are the columns, or
 * else the rows as seen on the table, which get shorter instead of longer.
 */
export function readTypedBoard(text: string): StatedBoard {
  const lines: CardRow[] = [];
  let stock: CardRow | undefined;
  let draw: 1 | 3 | undefined;
  for (const [index, raw] of plainText(text).split('\n').entries()) {
    const number = index + 1;
    const line = trimmed(raw);
    const [, heading, rest = ''] = HEADING.exec(line) ?? [];
    onLine({ number }, () => {
      if (heading?.toLowerCase() === 'draw') {
        if (draw) throw new BadInput(phrase('the draw is given twice'));
        draw = readDraw(rest);
      } else if (heading) {
        if (stock) throw new BadInput(phrase('the stock is given twice'));
        stock = { number, cards: cardsOn(rest) };
      } else if (!isRemark(line)) {
        const cards = cardsOn(line.replace(NUMBERING, ''));
        // A stock may start under its heading, and one that comes last may run over several lines.
        const runsOn =
          stock?.cards.length === 0 || (lines[COLUMNS - 1]?.number ?? Infinity) < (stock?.number ?? 0);
        if (runsOn) stock?.cards.push(...cards);
        else if (cards.length > 0) lines.push({ number, cards, isColumn: /^(col|pile)/i.test(line) });
      }
    });
  }
  if (!stock) throw new BadInput(phrase('there is no line that starts with "Stock:"'));
  const board = { columns: columnsOf(lines), stock: stock.cards };
  try {
    checkWholeDeck([...board.columns.flat(), ...board.stock]);
  } catch (error) {
    const line = lineOfRepeat([...lines, stock]);
    throw line ? aboutLine(line, error) : error;
  }
  try {
    checkBoard(board);
  } catch (error) {
    const column = error instanceof BadInput ? Number(error.path[1]) : 0;
    throw aboutLine(lines[column]!, error);
  }
  return draw ? { ...board, draw } : board;
}

function trimmed(line: string): string {
  let [start, end] = [0, line.length];
  while (start < end && EDGE.test(line[start]!)) start++;
  while (start < end && EDGE.test(line[end - 1]!)) end--;
  return line.slice(start, end);
}

/** A comment, a rule across the page, or a title: words, and no card among them. */
function isRemark(line: string): boolean {
  return /^(#|\/\/|[-=_`]{3}|sep=)/.test(line) || (/\p{L}{4}/u.test(line) && !ANY_CARD.test(line));
}

/** Some programs put face-down cards in angle brackets. */
function cardsOn(line: string): Card[] {
  return readCards(line.replaceAll(/[<>]/g, ' '));
}

function columnsOf(lines: readonly CardRow[]): Card[][] {
  if (lines.length !== COLUMNS) {
    const extra = lines[COLUMNS];
    const fault = new BadInput(
      phrase('there should be {columns} lines of columns, not {count}', {
        columns: COLUMNS,
        count: lines.length,
      }),
    );
    throw extra ? aboutLine(extra, fault) : fault;
  }
  const piles = lines.map(({ cards }) => cards);
  if (!lines.every(({ cards, isColumn }, row) => !isColumn && cards.length === COLUMNS - row)) return piles;
  return piles.map((_, column) => piles.slice(0, column + 1).map((cards, row) => cards[column - row]!));
}

function lineOfRepeat(lines: readonly CardRow[]): CardRow | undefined {
  const seen = new Set<Card>();
  return lines
    .toSorted((one, other) => one.number - other.number)
    .find(({ cards }) => cards.some((card) => seen.size === seen.add(card).size));
}
