import { DECK, placeInDeck } from '../../../kits/cards/card.ts';
import type { Move } from '../../../kits/cards/moves.ts';
import type { Faces, PileName } from '../../../kits/cards/piles.ts';

/** The signs of standard notation: the columns, the cells, and home. */
export const SIGNS = '12345678abcdh';
const FIRST_CELL = SIGNS.indexOf('a');
const HOME = SIGNS.indexOf('h');

/** The pile for each sign but the last. */
export const SIGNED_PILES = Array.from({ length: HOME }, (_, pile): PileName =>
  pile < FIRST_CELL ? `column-${pile}` : `cell-${pile - FIRST_CELL}`,
);
const PILE_NUMBERS = new Map(SIGNED_PILES.map((name, pile) => [name, pile]));
const PAIRS = SIGNS.split('').map((from) => SIGNS.split('').map((to) => from + to));

const MOVES_TO_A_LINE = 10;

/**
 * Legal moves in extended notation, a word for each. It follows the cards by itself, because asking the rules
 * would take far longer than solving a deal does.
 */
export function spellMoves(piles: readonly Faces[], moves: readonly Move[]): string[] {
  const stacks = PAIRS.map((): number[] => []);
  const pileOf = DECK.map(() => HOME);
  const put = (place: number, pile: number): void => {
    stacks[pile]!.push(place);
    pileOf[place] = pile;
  };
  for (const { name, up } of piles)
    for (const card of up) put(placeInDeck(card), PILE_NUMBERS.get(name) ?? HOME);

  return moves.map((move) => {
    const place = placeInDeck(move.card);
    const from = pileOf[place]!;
    const to = PILE_NUMBERS.get(move.to) ?? HOME;
    const source = stacks[from]!;
    const intoGap = stacks[to]!.length === 0;
    let count = 1;
    while (source[source.length - count] !== place && count < source.length) count++;
    for (let left = count; left > 0; left--) put(source[source.length - left]!, to);
    for (let left = count; left > 0; left--) source.pop();
    return intoGap && count > 1 ? `${PAIRS[from]![to]}v${count.toString(16)}` : PAIRS[from]![to]!;
  });
}

export function inLines(words: readonly string[]): string {
  const endsLine = (index: number): boolean =>
    (index + 1) % MOVES_TO_A_LINE === 0 || index === words.length - 1;
  return words.map((word, index) => word + (endsLine(index) ? '\n' : ' ')).join('');
}
