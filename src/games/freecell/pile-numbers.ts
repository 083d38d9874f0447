// The solver and the notation both number the piles: the eight columns, the four cells, and then home.
import type { Faces, PileName } from '../../kits/cards/piles.ts';
import { numberedDeal } from './rules/numbered-deals.ts';

export const FIRST_CELL = 8;
export const HOME = 12;

/** Home has no one name: that depends on the card. */
export const PILE_NAMES = Array.from({ length: HOME }, (_, pile): PileName =>
  pile < FIRST_CELL ? `column-${pile}` : `cell-${pile - FIRST_CELL}`,
);
const NUMBERS = new Map(PILE_NAMES.map((name, pile) => [name, pile]));

export function pileNumber(name: PileName): number {
  return NUMBERS.get(name) ?? HOME;
}

/** All that the solver and the notation need of a deal: a pile that is left out is empty. */
export function dealtPiles(deal: number): Faces[] {
  return numberedDeal(deal).map((up, pile) => ({ name: PILE_NAMES[pile]!, up }));
}
