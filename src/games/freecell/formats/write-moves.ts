import { DECK, placeInDeck } from '../../../kits/cards/card.ts';
import type { Move } from '../../../kits/cards/moves.ts';
import type { Faces } from '../../../kits/cards/piles.ts';
import { HOME, pileNumber } from '../rules/pile-numbers.ts';

/** The sign of each pile in standard notation. */
export const SIGNS = '12345678abcdh';
const PAIRS = SIGNS.split('').map((from) => SIGNS.split('').map((to) => from + to));

const MOVES_TO_A_LINE = 10;

/** Legal moves in extended notation, a word for each. */
export function spellMoves(piles: readonly Faces[], moves: readonly Move[]): string[] {
  // For each card: its pile, and how many cards lie under it.
  const pileOf = DECK.map(() => HOME);
  const levelOf = DECK.map(() => 0);
  const sizes = PAIRS.map(() => 0);
  for (const { name, up } of piles) {
    const pile = pileNumber(name);
    for (const card of up) {
      const place = placeInDeck(card);
      pileOf[place] = pile;
      levelOf[place] = sizes[pile]!++;
    }
  }

  return moves.map((move) => {
    const moved = placeInDeck(move.card);
    const from = pileOf[moved]!;
    const to = pileNumber(move.to);
    const bottom = levelOf[moved]!;
    const under = sizes[to]!;
    const count = sizes[from]! - bottom;
    // The rest of a run is lower in rank, and so earlier in the deck.
    for (let place = moved, left = count; left > 0 && place >= 0; place--) {
      if (pileOf[place] !== from || levelOf[place]! < bottom) continue;
      pileOf[place] = to;
      levelOf[place]! += under - bottom;
      left--;
    }
    sizes[from] = bottom;
    sizes[to] = under + count;
    return wordFor(from, to, count, under === 0);
  });
}

export function wordFor(from: number, to: number, count: number, fillsGap: boolean): string {
  return fillsGap && count > 1 ? `${PAIRS[from]![to]}v${count.toString(16)}` : PAIRS[from]![to]!;
}

export function inLines(words: readonly string[]): string {
  const endsLine = (index: number): boolean =>
    (index + 1) % MOVES_TO_A_LINE === 0 || index === words.length - 1;
  return words.map((word, index) => word + (endsLine(index) ? '\n' : ' ')).join('');
}
