// What the notations for moves share.
import { about, BadInput, quote } from '../../../core/bad-input.ts';
import { type Phrase, phrase } from '../../../core/language.ts';
import type { Input, Refusal } from '../moves.ts';
import type { Position } from '../position.ts';
import { typedLines } from './typed-cards.ts';

/** Each is true in any game. */
const WHY_NOT: Partial<Record<Refusal | 'game-over', Phrase>> = {
  'card-not-free': phrase('that card is covered'),
  'no-such-pile': phrase('there is no such pile'),
  'same-pile': phrase('that card is there already'),
  'not-a-run': phrase('those cards are not a run'),
  'not-next-down': phrase('a card must lie on the next rank up'),
  'not-next-rank': phrase('that card is not of the next rank'),
  'same-colour': phrase('a card must lie on the other colour'),
  'other-suit': phrase('a card must lie on its own suit'),
  'not-next-up': phrase('that card cannot go home yet'),
  'one-at-a-time': phrase('only one card can go there'),
  'not-a-pair': phrase('those cards are not a pair'),
  'kings-only': phrase('only a king fills a gap'),
  'cell-full': phrase('that cell is full'),
  'run-too-long': phrase('there is not room to move so long a run'),
  'stock-empty': phrase('there is nothing left to draw'),
  'no-passes-left': phrase('there are no passes left'),
  'game-over': phrase('the game is already over'),
};

export function whyNot(refusal: Refusal | 'game-over'): Phrase {
  return WHY_NOT[refusal] ?? phrase('the rules do not allow it');
}

/**
 * A solution in plain characters, without its comments, and without the titles and remarks before and after its moves.
 * A line in which `move` finds anything is no remark, so a move with a slip in it is not passed over.
 */
export function withoutRemarks(text: string, mostCharacters: number, move: RegExp): string {
  const lines = typedLines(text, mostCharacters).map((line) => line.text.trim());
  const holdsMoves = (line: string): boolean =>
    move.test(line) || (/[\p{L}\d]/u.test(line) && !(/\p{L}{4}/u.test(line) && /\s/.test(line)));
  return lines.slice(lines.findIndex(holdsMoves), lines.findLastIndex(holdsMoves) + 1).join('\n');
}

/** Plays a word for each move, and returns the inputs. A fault names the first word that cannot be read or played. */
export function playWords(
  start: Position,
  words: readonly string[],
  read: (position: Position, word: string) => Input,
): Input[] {
  if (words.length === 0) throw new BadInput(phrase('there are no moves in it'));
  const position = start.copy();
  return words.map((word, index) => {
    try {
      const input = read(position, word);
      const refusal = position.attempt(input);
      if (refusal) throw new BadInput(whyNot(refusal));
      return input;
    } catch (error) {
      throw about(phrase('move {number}, {text}', { number: index + 1, text: quote(word) }), [], error);
    }
  });
}
