// The solver and the notation both number the piles: the eight columns, the four cells, and then home.
import type { Faces, PileName } from '../../../kits/cards/piles.ts';
import { numberedDeal } from './numbered-deals.ts';

export const FIRST_CELL = 8;
export const HOME = 12;

/** Home has no one name: that depends on the card. */
export const PILE_NAMES = Array.from({ length: HOME }, (_, pile): PileName =>
  pile < FIRST_CELL ? `column-${pile}` : `cell-${pile - FIRST_CELL}`,
);
/** Read off the name's length and last character, since writing out a solution asks at every move. */
export function pileNumber(name: PileName): number {
  const digit = name.charCodeAt(name.length - 1) - '0'.charCodeAt(0);
  return name.length === 'column-0'.length
    ? digit
    : name.length === 'cell-0'.length
      ? FIRST_CELL + digit
      : HOME;
}

/** All that the solver and the notation need of a deal: a pile that is left out is empty. */
export function dealtPiles(deal: number): Faces[] {
  return numberedDeal(deal).map((up, pile) => ({ name: PILE_NAMES[pile]!, up }));
}
