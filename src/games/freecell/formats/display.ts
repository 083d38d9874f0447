// How fc-solve shows a position unless it is given -p. Nothing is labelled, and each place is four characters wide:
//
//      JS                     H-0 C-A D-A S-0
//     --- --- --- ---
//
//      --  --  --  --  --  --  --  --
//      AH  8S  2D  QS  4C  9H  2S  3D
//     10D      JD  7H
import { BadInput } from '../../../core/bad-input.ts';
import type { TextLine } from '../../../core/files/lines.ts';
import { phrase } from '../../../core/language.ts';
import { secondBoardAt, wordsOf } from '../../../kits/cards/text/typed-cards.ts';
import { COLUMNS } from '../rules/numbered-deals.ts';
import { DEAL_BY_ROWS } from './tableau.ts';

const PITCH = 4;
/** Where the foundations start on their line. */
const FOUNDATIONS_AT = 24;
const FOUNDATIONS = /(?:[HCDS]-(?:10|\w) ?){4}$/;
const CARD = /(?:10|[2-9ATJQK])[CDHS]/g;
const RULER = /^\s*--(?:\s+--)+$/;

/** Whether a line has nothing but cards as fc-solve spells them, if it has anything. */
export function isPrintedCards(text: string): boolean {
  return text.replaceAll(CARD, '').trim() === '';
}

/** The line with the cells and the foundations. */
export function startsDisplay(text: string): boolean {
  return FOUNDATIONS.test(text) && isPrintedCards(text.replace(FOUNDATIONS, ''));
}

/** The same lines, with a label on each that belongs to a display, and a dash in each of its empty places. */
export function labelDisplay(lines: readonly TextLine[]): TextLine[] {
  const start = lines.findIndex(({ text }) => startsDisplay(text));
  const ruler = start < 0 ? undefined : lines.slice(start).find(({ text }) => RULER.test(text));
  const second = lines.slice(start + 1).find(({ text }) => startsDisplay(text));
  if (second) throw secondBoardAt(second.number);
  const rows = ruler ? labelRows(ruler, lines.slice(ruler.number)) : new Map<number, string>();
  return lines.flatMap(({ number, text }, index) =>
    (index === start ? labelHead(text) : [rows.get(number) ?? text]).map((each) => ({ number, text: each })),
  );
}

function labelHead(text: string): string[] {
  const { 0: foundations, index } = FOUNDATIONS.exec(text)!;
  // The spaces before the first card are often lost in copying.
  const held = text.slice(0, index);
  const cells = placesOf(held, index - FOUNDATIONS_AT + PITCH - 1) ?? wordsOf(held);
  return [`Foundations: ${foundations}`, `Freecells: ${cells.join(' ')}`];
}

function labelRows(ruler: TextLine, below: readonly TextLine[]): Map<number, string> {
  const columns = wordsOf(ruler.text).length;
  if (columns !== COLUMNS)
    throw new BadInput(
      phrase('line {number}: there are {columns} columns, not {wanted}', {
        number: ruler.number,
        columns,
        wanted: COLUMNS,
      }),
    );
  const rows = below.filter(({ text }) => text !== '' && isPrintedCards(text));
  // A deal has no holes, so its spaces do not matter.
  if (rows.map(({ text }) => wordsOf(text).length).join() === DEAL_BY_ROWS) return new Map();
  return new Map(
    rows.map(({ number, text }) => {
      const places = /^\s+--(?: {2}--)+$/.test(ruler.text) && placesOf(text, ruler.text.indexOf('--') + 2);
      if (!places)
        throw new BadInput(
          phrase(
            'line {number}: the cards are not lined up under the dashes. Copy the board with its spaces',
            { number },
          ),
        );
      return [number, `Row ${number}: ${places.join(' ')}`];
    }),
  );
}

/** `firstEnd` is where a card in the first place would end. Undefined if a card lies between places. */
function placesOf(text: string, firstEnd: number): string[] | undefined {
  const places = Array.from({ length: COLUMNS }, () => '-');
  for (const { 0: card, index } of text.matchAll(CARD)) {
    const place = (index + card.length - firstEnd) / PITCH;
    if (!places[place]) return undefined;
    places[place] = card;
  }
  return places;
}
