import { FACES, type Face, FITS, type Laws } from '../laws.ts';

/**
 * Which suits' next card can go home at no risk, as a set. `lowest` has four bits for the height of each suit's lowest
 * foundation.
 *
 * Call a set of faces spare if each is all home, or could go home now in every copy, and if it holds every face that may
 * lie on one that is not all home. Take any winning line. Send the card home first, and thereafter send home any spare card
 * that the line would move. Only spare cards are ever put on spare cards, so each other move is still allowed, with at
 * least as many cells and spaces to help. So the game is still won. Three kinds of rules need more:
 *
 * - Where any group moves, a spare card may be carrying others. So all in the set but the card itself must be home.
 * - Where cards come back, those at home may be built on too, and one that the line takes back must not lie under a spare
 *   card. So the set holds whatever may lie on any of its faces, and every lower card of their suits.
 * - A deal to the columns, a space that the reserve fills, and a draw of several cards all depend on which cards have
 *   gone. The board does not ask about a card whose going could change one of those.
 */
export function safeSuits(laws: Laws, lowest: number): number {
  let suits = 0;
  for (let suit = 0; suit < 4; suit++) {
    const next = suit * 16 + ((lowest >> (4 * suit)) & 15) + 1;
    if (laws.faces.includes(next) && isSpare(laws, lowest, next)) suits |= 1 << suit;
  }
  return suits;
}

function isSpare({ rules: { foundations }, build, faces, links }: Laws, lowest: number, card: Face): boolean {
  const comeBack = foundations.kind === 'suits' && foundations.comeBack;
  /** 0 or less for a face that is all home, and 1 for one that is next. */
  const lead = (face: Face): number => (face & 15) - ((lowest >> (4 * (face >> 4))) & 15);
  const spare = new Set([card]);
  for (const face of spare) {
    if (lead(face) <= 0 && !comeBack) continue;
    for (const child of faces) {
      if (!(links[face * FACES + child]! & FITS)) continue;
      if (lead(child) > (build?.groups === 'any' ? 0 : 1)) return false;
      spare.add(child);
    }
    if (comeBack && (face & 15) > 1) spare.add(face - 1);
  }
  return true;
}
