import type { Face } from '../../../kits/cards/card.ts';

/** The address of a court card's figure. The published table has figures of its own: its build replaces this file. */
export function figureAddress(face: Face): string {
  return `cards/${face}.svg`;
}
