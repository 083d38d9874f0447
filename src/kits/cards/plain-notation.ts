// For a game with no notation of its own: `7H:3`, `7H:cell2`, `7H:home`, `draw` and `finish`.
import { BadInput, quote } from '../../core/bad-input.ts';
import type { Input } from './moves.ts';
import type { Terms } from './patience.ts';
import { homeOf, isPileName, kindOf, type PileName } from './piles.ts';
import type { Position } from './position.ts';
import { withoutRemarks } from './remarks.ts';
import type { Notation } from './solving.ts';
import { readCards } from './typed-cards.ts';

const MOST_CHARACTERS = 50_000;

export function plainNotation<T extends Terms>(): Notation<T> {
  return { writeBoard, writeMoves, readMoves };
}

/** People count columns and cells from 1. */
function placeOf(pile: PileName): string {
  const kind = kindOf(pile);
  if (kind === 'foundation') return 'home';
  const number = Number(pile.split('-')[1]) + 1;
  return kind === 'column' ? String(number) : kind === 'cell' ? `cell${number}` : kind;
}

function writeBoard({ piles }: Position): string {
  return piles
    .filter(({ down, up }) => down.length + up.length > 0)
    .map(
      ({ name, down, up }) => `${placeOf(name)}: ${[...down.map((card) => `(${card})`), ...up].join(' ')}\n`,
    )
    .join('');
}

function writeMoves(start: Position, inputs: readonly Input[]): string {
  const position = start.copy();
  const words = inputs.flatMap((input) => {
    position.apply(input);
    if (input.kind === 'finish') return ['finish'];
    return position.steps.flatMap((step) =>
      step.kind === 'turn-up' ? [] : step.kind === 'move' ? `${step.card}:${placeOf(step.to)}` : 'draw',
    );
  });
  return `${words.join(' ')}\n`;
}

function readMoves(start: Position, text: string): Input[] {
  if (text.length > MOST_CHARACTERS) throw new BadInput(`it is longer than ${MOST_CHARACTERS} characters`);
  const position = start.copy();
  const words = withoutRemarks(text, /[CDHS♠-♧❤\d]\s*:\s*(?:\d|home|cell|waste|stock)|^(?:draw|finish)\b/i)
    .split(':')
    .map((part) => part.trim())
    .join(':')
    .split(/[\s,;"'‘’“”]+/)
    .filter(Boolean);
  if (words.length === 0) throw new BadInput('there are no moves in it');
  return words.map((word, index) => {
    const input = inputOf(word.toLowerCase());
    if (!input)
      throw new BadInput(`move ${index + 1}: ${quote(word)} is not a move, such as 7H:3 or AS:home`);
    const refusal = position.attempt(input);
    if (refusal) throw new BadInput(`move ${index + 1}: the rules do not allow ${quote(word)} (${refusal})`);
    return input;
  });
}

function inputOf(word: string): Input | undefined {
  if (word === 'draw' || word === 'finish') return { kind: word };
  const [, typed = '', place, cell, number] =
    /^([^:]{2,3}):(home|waste|stock|(cell)?(\d+))$/.exec(word) ?? [];
  const [card] = readCards(typed);
  if (!card) return undefined;
  const to = number ? `${cell ?? 'column'}-${Number(number) - 1}` : place === 'home' ? homeOf(card) : place;
  return isPileName(to) ? { kind: 'move', card, to } : undefined;
}
