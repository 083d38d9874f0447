// The rules under which some moves can be left out of a complete search, each with its proof.
import { hasOneParent, type Laws } from '../laws.ts';

/**
 * A swap moves the upper part of a run onto another card. Under these rules it is needed only to free a card for home.
 *
 * Call two cards twins if the same cards may lie on them. Here any two that can take one card are twins, so a swap goes
 * from twin to twin. Call two positions alike if they differ only in which twin a card of a column's top run lies on. They
 * have as many free twins of each kind, and the same cards can be lifted, so any move of one to a column can be made in the
 * other, and leaves them alike. Its target is not in the run that moves, as ranks go one way and do not wrap. That leaves
 * only the move home of a card that is free in one and covered in the other. There a twin is free, so one swap frees it.
 */
export function swapsCanWait({ build, rules: { cells, foundations, stock } }: Laws): boolean {
  const hasTwins =
    build?.groups === 'run' && build.suit !== 'other-suit' && build.direction !== 'either' && !build.wrap;
  return hasTwins && foundations.kind === 'suits' && cells.count === 0 && stock?.to !== 'columns';
}

/**
 * Under these rules a card in a cell may as well go straight onto its parent, and a run need only move whole, which may be
 * into the cells.
 *
 * Each card has one parent, which can take nothing else, and only a king fills a space. So the card is never in the way on
 * its parent, unless that is to move; and then the card's cell is still free to take it back. A card that is lifted off its
 * parent can go only to a cell or home, where it is always safe. So the one use of breaking a run is to move its first card,
 * and once the others have followed where they can, the whole run has moved, through no more cells than that needs.
 */
export function runsStayWhole(laws: Laws): boolean {
  const { build, spaces, king, rules } = laws;
  const { foundations, pack, stock, reserve } = rules;
  const goesHomeInOrder = foundations.kind === 'suits' && !foundations.comeBack && king === pack.ranks;
  return (
    hasOneParent(laws) && build?.groups !== 'any' && goesHomeInOrder && spaces !== 'any' && !stock && !reserve
  );
}
