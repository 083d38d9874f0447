import { BadInput } from '../../../core/bad-input.ts';
import { phrase } from '../../../core/language.ts';
import { rankOf } from '../../../kits/cards/card.ts';
import type { Input, Step } from '../../../kits/cards/moves.ts';
import {
  homeOf,
  kindOf,
  numberOf,
  pileNamed,
  type PileName,
  pileShowing,
  pilesOfKind,
} from '../../../kits/cards/piles.ts';
import type { Position } from '../../../kits/cards/position.ts';
import type { Notation } from '../../../kits/cards/solving.ts';
import { playWords, withoutRemarks } from '../../../kits/cards/text/solutions.ts';
import { readCards } from '../../../kits/cards/text/typed-cards.ts';
import type { KlondikeTerms } from '../rules/scoring.ts';

const MOST_CHARACTERS = 100_000;
const MOVE = /^([^:]+):([1-7wf])[->]*([1-7f])$/i;

/** `D` draws or turns the waste over. `4C:65` moves 4C from column 6 to 5; `w` is the waste, `f` a foundation. */
export const notation: Notation<KlondikeTerms> = { writeBoard, writeMoves, readMoves };

/** The position must be as it was dealt. */
function writeBoard({ piles, terms }: Position): string {
  const columns = pilesOfKind(piles, 'column').map(({ down, up }) => [...down, ...up].join(' '));
  const stock = pileNamed(piles, 'stock')!.down.toReversed().join(' ');
  return [`Draw: ${terms.draw}`, ...columns, `Stock: ${stock}`, ''].join('\n');
}

function writeMoves(start: Position, inputs: readonly Input[]): string {
  const position = start.copy();
  const words: string[] = [];
  for (const input of inputs) {
    if (input.kind === 'finish') words.push(...finishByHand(position.copy()));
    position.apply(input);
    if (input.kind !== 'finish') words.push(...position.steps.flatMap(wordsFor));
  }
  return words.join(' ');
}

/**
 * Auto-finish takes cards straight from the stock, which no move can say, so this draws for them. Only the lowest
 * cards go, in the order that they come to the top, which is how the rules judge that the win is certain.
 */
function finishByHand(position: Position): string[] {
  const words: string[] = [];
  while (position.status === 'playing') {
    const out = position.piles.filter(({ name }) => kindOf(name) !== 'foundation');
    const lowest = Math.min(...out.flatMap(({ down, up }) => [...down, ...up]).map(rankOf));
    const card = out.map(({ up }) => up.at(-1)).find((top) => top && rankOf(top) === lowest);
    const refusal = position.attempt(card ? { kind: 'move', card, to: homeOf(card) } : { kind: 'draw' });
    if (refusal) throw new Error(`The win was not certain (${refusal})`);
    words.push(...position.steps.flatMap(wordsFor));
  }
  return words;
}

function wordsFor(step: Step): string[] {
  if (step.kind === 'move') return [`${step.card}:${letterOf(step.from)}${letterOf(step.to)}`];
  return step.kind === 'turn-up' ? [] : ['D'];
}

function letterOf(pile: PileName): string {
  return kindOf(pile) === 'column' ? String(numberOf(pile) + 1) : pile[0]!;
}

function readMoves(start: Position, text: string): Input[] {
  const words = withoutRemarks(text, MOST_CHARACTERS, /:\s*[1-7wf][->]*[1-7f]\b|^D\b/i)
    .split(/[\s,;|"']+/)
    .join(' ')
    .replaceAll(/ ?: ?/g, ':')
    .split(' ')
    .filter(Boolean);
  return playWords(start, words, readMove);
}

function readMove({ piles }: Position, word: string): Input {
  if (word.toUpperCase() === 'D') return { kind: 'draw' };
  const [, name = '', from, to] = MOVE.exec(word) ?? [];
  const [card, another] = readCards(name);
  if (!card || another || !from || !to)
    throw new BadInput(phrase('it is not a move. Write one such as 4C:65, AD:wf or D'));
  const pile = pileShowing(piles, card);
  if (!pile || letterOf(pile.name) !== from.toLowerCase()) {
    throw new BadInput(
      phrase(
        '{card} is not face up in {from, select, w {the waste} f {its foundation} other {column {from}}}',
        { card, from: from.toLowerCase() },
      ),
    );
  }
  return { kind: 'move', card, to: to.toLowerCase() === 'f' ? homeOf(card) : `column-${Number(to) - 1}` };
}
