// The cells and the foundations of a board as text.
import { BadInput, quote } from '../../../core/bad-input.ts';
import { phrase } from '../../../core/language.ts';
import { type Card, suitOf } from '../../../kits/cards/card.ts';
import { readCards } from '../../../kits/cards/text/typed-cards.ts';
import { CELLS } from '../rules/setup.ts';
import { NO_CARD } from './tableau.ts';

export const FOUNDATIONS = /^[\s,;|"']*(?:foundations?|founds?|home)(?![a-z])["\s]*[:=]?/i;
export const FREE_CELLS = /^[\s,;|"']*(?:free ?cells|free ?cell(?= *:)|cells|fc)(?![a-z])["\s]*[:=]?/i;
/** fc-solve prints each cell four characters wide, and an empty one as spaces. */
const PRINTED_CELLS = /^(?: {2}\S\S| 10\S| {4})+$/;

/** `H-6 C-A D-0`, or just the top cards. */
export function readFoundations(text: string): Card[] {
  const joined = text.replaceAll(/(?<=[CDHS♠-♧❤])[-–—=](?=\w)| [-–—=] (?=(?:10|\w)\b)/gi, '');
  const tops = readCards(joined.replaceAll(/[CDHS♠-♧❤]0/gi, ' ').replaceAll(NO_CARD, ' '));
  const again = tops.find((top, index) => tops.findIndex((other) => suitOf(other) === suitOf(top)) < index);
  if (again)
    throw new BadInput(phrase('{card} is a second top card for the same foundation', { card: quote(again) }));
  return tops.toSorted((a, b) => (suitOf(a) < suitOf(b) ? -1 : 1));
}

export function readCells(text: string): (Card | null)[] {
  const marked = PRINTED_CELLS.test(text)
    ? text.replaceAll(/.{4}/g, (cell) => (cell.trim() ? cell : ' -'))
    : text;
  const cells = marked
    .split(NO_CARD)
    .flatMap((cards, index) => [...(index > 0 ? [null] : []), ...readCards(cards)]);
  if (cells.slice(CELLS).some(Boolean))
    throw new BadInput(phrase('there are only {cells} cells', { cells: CELLS }));
  return cells;
}

export function allCells(held: readonly (Card | null)[]): (Card | null)[] {
  return Array.from({ length: CELLS }, (_, cell) => held[cell] ?? null);
}
