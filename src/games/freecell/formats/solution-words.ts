// Finds the moves in a solution, among its titles, remarks and positions.
import { BadInput } from '../../../core/bad-input.ts';
import type { TextLine } from '../../../core/files/lines.ts';
import { phrase } from '../../../core/language.ts';
import { typedLines, wordsOf } from '../../../kits/cards/text/typed-cards.ts';
import { COLUMNS } from '../rules/numbered-deals.ts';
import { CELLS } from '../rules/setup.ts';
import { isPrintedCards, startsDisplay } from './display.ts';
import { FOUNDATIONS, FREE_CELLS } from './headers.ts';
import { SIGNS } from './write-moves.ts';

/** Room for a position after every move. */
const MOST_CHARACTERS = 1_000_000;
const MOST_MOVES = 20_000;

export const MOVE = /^([1-8a-d])[-–>→]*([1-8a-dh])(?:v([1-9a-d]))?\.?$/i;
/** fc-solve's own wording, in which stacks and cells count from 0. */
const WORDED =
  /^move (a|\d+) cards? from (stack|freecell) (\d+) to (?:(stack|freecell) (\d+)|the foundations?)\.?$/;
const LOOKS_WORDED = /\bfrom (?:stack|freecell)\b|^move (?:a|\d+) cards?\b/;

/** A move as it was written and the line that it is on, with its standard notation if it is a move at all. */
export type Word = TextLine & { readonly standard: string };

type MoveLine = { readonly isProse: boolean; readonly words: readonly Word[] };

/** Passes over titles and remarks before and after the moves, a label such as `Solution:`, and numbering. */
export function wordsIn(text: string): Word[] {
  const all = typedLines(text, MOST_CHARACTERS);
  const lines = withoutPositions(all).map(readLine);
  const first = lines.findIndex(({ isProse }) => !isProse);
  const last = lines.findLastIndex(({ isProse }) => !isProse);
  const words = lines.slice(first, last + 1).flatMap((line) => line.words);
  if (words.length > MOST_MOVES)
    throw new BadInput(phrase('it is longer than the limit of {most} moves', { most: MOST_MOVES }));
  if (words.length > 0) return words;
  throw new BadInput(
    all.some(startsPosition)
      ? phrase('there are positions in it, but no moves. fc-solve prints those if it is given -m')
      : phrase('there are no moves in it'),
  );
}

function readLine({ number, text: line }: TextLine): MoveLine {
  const unnumbered = line.replaceAll(/(?<!\S)\d+[.)](?=\s+\S)/g, '');
  const sentence = wordsOf(unnumbered).join(' ');
  if (LOOKS_WORDED.test(sentence.toLowerCase()))
    return { isProse: false, words: [{ number, text: sentence, standard: inStandard(sentence) }] };

  const unlabelled = unnumbered.replace(/^[\s"]*(?:move\s*:|\p{L}{3}[^:]*:(?=\s*\S+[\s,;]+\S))/iu, '');
  const words = wordsOf(unlabelled).filter((word) => /[\p{L}\d]/u.test(word));
  const isProse =
    /\p{L}{3}/u.test(line) && 2 * words.filter((word) => MOVE.test(word)).length <= words.length;
  return {
    isProse: isProse || words.length === 0,
    words: words.map((word) => ({ number, text: word, standard: word })),
  };
}

function inStandard(sentence: string): string {
  const [, count, fromKind, from, toKind, to] = WORDED.exec(sentence.toLowerCase()) ?? [];
  if (!count) return '';
  const cards = count === 'a' ? 1 : Number(count);
  return `${signOf(fromKind!, from!)}${toKind ? signOf(toKind, to!) : 'h'}v${cards.toString(16)}`;
}

function signOf(kind: string, index: string): string {
  const signs = kind === 'stack' ? SIGNS.slice(0, COLUMNS) : SIGNS.slice(COLUMNS, COLUMNS + CELLS);
  return signs[Number(index)] ?? '?';
}

function startsPosition({ text }: TextLine): boolean {
  return startsDisplay(text) || FOUNDATIONS.test(text) || FREE_CELLS.test(text) || /^\s*:/.test(text);
}

/** `2D` is both a card and a move. It is a card in the lines of a position, and wherever moves are sentences. */
function withoutPositions(lines: readonly TextLine[]): TextLine[] {
  const isWorded = lines.some(({ text }) => LOOKS_WORDED.test(text.trim().toLowerCase()));
  let place: 'outside' | 'head' | 'rows' = 'outside';
  return lines.filter((line) => {
    const { text } = line;
    if (/^\s*:/.test(text)) {
      place = 'outside';
      return !isPrintedCards(text.replace(':', ''));
    }
    if (startsPosition(line)) place = 'head';
    else if (/^[\s-]*$/.test(text)) place = place === 'head' ? 'head' : 'outside';
    else if ((place !== 'outside' || isWorded) && isPrintedCards(text)) place = 'rows';
    else place = 'outside';
    return place === 'outside';
  });
}
