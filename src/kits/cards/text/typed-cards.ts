import { BadInput, quote } from '../../../core/bad-input.ts';
import { checkCharacters, faultAt, type TextLine } from '../../../core/files/lines.ts';
import { phrase } from '../../../core/language.ts';
import { type Card, isFace } from '../card.ts';

/** Whatever people and spreadsheets put between cards, or round them. */
const BETWEEN = /[\s,;:|"'`‘’“”()[\]]+/;
/** Byte-order marks, zero-width spaces, and the selectors that turn a suit symbol into an emoji. */
const INVISIBLE = /\p{Cf}|\p{Variation_Selector}/gu;

const RANK = '10|[1-9TJQKA]';
const SUIT = '[CDHS♣♧♦♢♥♡❤♠♤]';
const CARD = new RegExp(`(${RANK})(${SUIT})|(${SUIT})(${RANK})`, 'gi');
const HALF_A_CARD = new RegExp(`^(${RANK}|${SUIT})$`, 'i');

const SPELLINGS: Readonly<Record<string, string>> = {
  '1': 'A',
  '10': 'T',
  '♣': 'C',
  '♧': 'C',
  '♦': 'D',
  '♢': 'D',
  '♥': 'H',
  '♡': 'H',
  '❤': 'H',
  '♠': 'S',
  '♤': 'S',
};

/** Takes out what cannot be seen, and turns full-width letters and odd spaces into plain ones. */
export function plainText(text: string): string {
  return text.normalize('NFKC').replaceAll(INVISIBLE, '');
}

/** The lines of a board or a solution, in plain characters and without comments, which start with # or //. */
export function typedLines(text: string, mostCharacters: number): TextLine[] {
  checkCharacters(text, mostCharacters);
  return plainText(text)
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/)
    .map((line, index) => ({ number: index + 1, text: line.replace(/(#|\/\/).*/, '').trimEnd() }));
}

export function wordsOf(text: string): string[] {
  return text.split(BETWEEN).filter(Boolean);
}

export function secondBoardAt(line: number): BadInput {
  return faultAt({ number: line }, phrase('a second board starts here. Give one at a time'));
}

/** Reads a line of cards as people type them: `TD`, `10d`, `10♦`, `♦10` and `10 ♦` are all the same card. */
export function readCards(line: string): Card[] {
  const words = wordsOf(plainText(line));
  const cards: Card[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index]!;
    const found = cardsIn(HALF_A_CARD.test(word) ? word + (words[++index] ?? '') : word);
    if (!found)
      throw new BadInput(
        phrase('{word} is not a card. Write a rank and a suit, such as TD or 10♦', { word: quote(word) }),
      );
    for (const card of found) cards.push(card);
  }
  return cards;
}

/** Cards may be typed with nothing between them, but then the word must hold nothing else. */
function cardsIn(word: string): Card[] | undefined {
  if (word.replaceAll(CARD, '') !== '') return undefined;
  return [...word.matchAll(CARD)]
    .map(([, rank, suit, suitFirst, rankLast]) => spell(rank ?? rankLast!) + spell(suit ?? suitFirst!))
    .filter(isFace);
}

function spell(typed: string): string {
  return SPELLINGS[typed] ?? typed.toUpperCase();
}
