import { type Pile, pilesOfKind } from '../../piles.ts';
import { type Face, hasOneParent, type Laws } from '../laws.ts';

/**
 * Whether some cards wait for each other in a ring, which loses most deals of games like Scorpion.
 *
 * Under these rules each card but a king must end on its one parent, and can leave the card under it only by going there.
 * If each card of a ring lies straight on the parent of the one before, none can be the first to go.
 */
export function isDeadlocked(piles: readonly Pile[], laws: Laws): boolean {
  const { rules, spaces, king, faceOf } = laws;
  if (
    !hasOneParent(laws) ||
    rules.foundations.kind !== 'whole-suits' ||
    rules.cells.count > 0 ||
    spaces === 'any'
  )
    return false;

  const waitsFor = new Map<Face, Face>();
  for (const { down, up } of pilesOfKind(piles, 'column')) {
    const faces = [...down, ...up].map(faceOf);
    for (const [depth, cover] of faces.slice(1).entries()) {
      const child = faces[depth]! - 1;
      if (cover !== child && (cover & 15) !== king) waitsFor.set(child, cover);
    }
  }
  // No two cards wait for the same one, so each chain either ends or comes back to its start.
  return [...waitsFor].some(([start, first]) => {
    let face: Face | undefined = first;
    while (face !== undefined && face !== start) face = waitsFor.get(face);
    return face === start;
  });
}
