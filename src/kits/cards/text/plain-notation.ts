// For a game with no notation of its own: `7H:3`, `7H:cell2`, `7H:home`, `draw` and `finish`. `7H:6S` goes onto a
// card, or pairs with it. Where like cards could make one move, `7H@4:3` is the one in column 4, and `7H@4.2:3` the
// second from the top there.
import { BadInput } from '../../../core/bad-input.ts';
import { phrase } from '../../../core/language.ts';
import { type Card, faceOf } from '../card.ts';
import type { Input, Move, Step } from '../moves.ts';
import type { Terms } from '../patience.ts';
import { isPileName, kindOf, numberOf, type PileName, pileShowing } from '../piles.ts';
import type { Position } from '../position.ts';
import { homeFor, refuseMove } from '../refuse.ts';
import { playWords, whyNot, withoutRemarks } from './solutions.ts';
import type { Notation } from '../solving.ts';
import { readCards } from './typed-cards.ts';

const MOST_CHARACTERS = 50_000;

const PLACE = String.raw`home|waste|stock|reserve|(?:cell|place)?\d+`;
const MOVE = new RegExp(String.raw`^([^:@]{2,3})(?:@(${PLACE})(?:\.([1-8]))?)?:(?:(${PLACE})|([^:@]{2,3}))$`);
const HOLDS_A_MOVE =
  /[CDHS♠-♧❤\d]\s*(?:@\w|:\s*(?:\d|home|cell|place|waste|stock|[ATJQK][CDHS♠-♧❤]))|^(?:draw|finish)\b/i;

export function plainNotation<T extends Terms>(): Notation<T> {
  return { writeBoard, writeMoves, readMoves };
}

/** People count columns, cells and places from 1. */
function placeOf(pile: PileName): string {
  const kind = kindOf(pile);
  if (kind === 'foundation') return 'home';
  if (kind === 'column') return String(numberOf(pile) + 1);
  return kind === 'cell' || kind === 'place' ? `${kind}${numberOf(pile) + 1}` : kind;
}

function writeBoard({ piles }: Position): string {
  return piles
    .filter(({ down, up }) => down.length + up.length > 0)
    .map(({ name, down, up }) => {
      const cards = [...down.map((card) => `(${faceOf(card)})`), ...up.map(faceOf)];
      return `${placeOf(name)}: ${cards.join(' ')}\n`;
    })
    .join('');
}

function writeMoves(start: Position, inputs: readonly Input[]): string {
  // One input may make many moves, and the words for each depend on the position just before it.
  const [position, before] = [start.copy(), start.copy()];
  const words = inputs.flatMap((input) => {
    position.apply(input);
    if (input.kind === 'finish') return ['finish'];
    return position.steps.flatMap((step) => {
      if (step.kind === 'turn-up' || (step.kind === 'move' && step.forced)) return [];
      if (step.kind !== 'move') {
        before.apply({ kind: 'draw' });
        return 'draw';
      }
      const move = moveOf(before, step);
      const word = `${cardWord(before, move)}:${targetWord(before, move.to, step.partner)}`;
      before.apply({ kind: 'move', ...move });
      return word;
    });
  });
  return `${words.join(' ')}\n`;
}

function moveOf({ piles }: Position, { card, to, partner }: Extract<Step, { kind: 'move' }>): Move {
  return { card, to: partner ? pileShowing(piles, partner)!.name : to };
}

function cardWord(position: Position, { card, to }: Move): string {
  const face = faceOf(card);
  if (legalMoves(position, showing(position, face), placeOf(to)).length < 2) return face;
  const from = placeOf(pileShowing(position.piles, card)!.name);
  const depth = showing(position, face, from).indexOf(card) + 1;
  return `${face}@${from}${depth > 1 ? `.${depth}` : ''}`;
}

/** A pair is named by both its cards, unless that could mean another. */
function targetWord(position: Position, to: PileName, partner: Card | undefined): string {
  return partner && showing(position, faceOf(partner)).length === 1 ? faceOf(partner) : placeOf(to);
}

/** The face-up cards of one face, anywhere or in one place. Those of a pile come from the top down. */
function showing({ piles }: Position, face: Card, place?: string): Card[] {
  return piles
    .filter(({ name }) => place === undefined || placeOf(name) === place)
    .flatMap(({ up }) => up.filter((card) => faceOf(card) === face).toReversed());
}

/** Where one of these cards could go, if `target` is a place, or the face of a pile's top card. */
function movesTo(position: Position, cards: readonly Card[], target: string): Move[] {
  if (target === 'home')
    return cards.map((card) => ({ card, to: homeFor(position.patience, position.scene(), card) }));
  const piles = position.piles.filter(
    ({ name, up }) => placeOf(name) === target || (up.length > 0 && faceOf(up.at(-1)!) === target),
  );
  return cards.flatMap((card) => piles.map(({ name }) => ({ card, to: name })));
}

function legalMoves(position: Position, cards: readonly Card[], target: string): Move[] {
  const scene = position.scene();
  return movesTo(position, cards, target).filter((move) => !refuseMove(position.patience, scene, move));
}

function readMoves(start: Position, text: string): Input[] {
  const words = withoutRemarks(text, MOST_CHARACTERS, HOLDS_A_MOVE)
    .split(':')
    .map((part) => part.trim())
    .join(':')
    .split(/[\s,;"'‘’“”]+/)
    .filter(Boolean);
  return playWords(start, words, readMove);
}

function readMove(position: Position, word: string): Input {
  const inputs = inputsOf(position, word.toLowerCase());
  if (!inputs) throw new BadInput(phrase('it is not a move. Write one such as 7H:3 or AS:home'));
  if (inputs.length > 1)
    throw new BadInput(phrase('it could be more than one move. Say where from and where to, as in 7H@4:3'));
  if (!inputs[0]) throw new BadInput(whyNot('card-not-free'));
  return inputs[0];
}

/** The legal inputs that a word could mean, or else one that is not, so that the rules can say why. */
function inputsOf(position: Position, word: string): Input[] | undefined {
  if (word === 'draw' || word === 'finish') return [{ kind: word }];
  const [, typed = '', from, depth = '1', place, onto = ''] = MOVE.exec(word) ?? [];
  const [face] = readCards(typed);
  const target = place?.replace(/(?<!\d)0+/, '') ?? readCards(onto)[0];
  if (!face || !target) return undefined;

  const found = showing(position, face, from);
  const cards = from ? found.slice(Number(depth) - 1, Number(depth)) : found;
  const legal = legalMoves(position, cards, target);
  const moves = legal.length > 0 ? legal : movesTo(position, cards, target).slice(0, 1);
  if (moves.length > 0) return moves.map((move) => ({ kind: 'move', ...move }));
  // No such card is in sight, or there is no such pile.
  const [, kind = 'column', number] = /^(cell|place)?(\d+)$/.exec(target) ?? [];
  const to = number ? `${kind}-${Number(number) - 1}` : target;
  return isPileName(to) ? [{ kind: 'move', card: cards[0] ?? face, to }] : number ? undefined : [];
}
