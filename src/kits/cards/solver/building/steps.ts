import * as lawful from '../laws.ts';
import type { Face, Laws } from '../laws.ts';
import * as packed from '../step.ts';
import type { Step } from '../step.ts';
import type { Agenda } from './agenda.ts';
import type { Board } from './board.ts';
import type { Mover } from './mover.ts';
import { runsStayWhole, swapsCanWait } from './needless-moves.ts';
import type { Outlook } from './outlook.ts';
import type { Stack, Stacks } from './stacks.ts';
import type { Weights } from './weights.ts';

/**
 * Offers the moves of cards from the position in hand, each with a guess at the cost of where it leads. Most are never
 * taken, so none is tried out. All legal moves are there, but for those that only change the order of the cells or, where
 * that makes no difference, of the columns, and for those that are proved needless. That makes a search complete.
 */
export type Steps = {
  begin(laws: Laws, weights: Weights): void;
  /** From the tableau, the cells, the reserve and the foundations. `last` led to this position. */
  offerAll(cost: number, last: Step): void;
  /** Every move of one card that is in no column, but for pairs. */
  offerCard(from: number, detail: number, face: Face, cost: number): void;
  /** Each way to fill a space from a column, to be followed by a deal if it was the last. */
  offerFillings(cost: number, costOfDeal: (pile: number, stack: Stack) => number): void;
};

export function createSteps(
  board: Board,
  stacks: Stacks,
  mover: Mover,
  outlook: Outlook,
  agenda: Agenda,
): Steps {
  const { FITS, JOINS, lowestBit, countBits } = lawful;
  const { CELL, HOME, RESERVE, TALON, THEN_DEAL, sourceOf, stepOf, targetOf } = packed;
  const { children, cost: costOf, costOfPutting, links, movable, ordered, top, under } = stacks;
  const { cramp, homeward, loose, tops, urgency, wanted } = outlook;
  const { offer } = agenda;
  const { row, bytes } = board;
  let laws: Laws;
  let weights: Weights;
  /** The heights that a space takes, as a set. */
  let spaceTakes = 0;
  let spaceTakesWaste = false;
  let movesAny = false;
  let movesByCells = false;
  let movesInParts = false;
  let cellsHelp = false;
  let spacesHelp = false;
  let comeBack = false;
  let skipsSwaps = false;
  let keepsRuns = false;

  // The position in hand.
  let cells = 0;
  let spaces = 0;
  /** The spaces worth trying, as a set, and whether their order matters. */
  let openSpaces = 0;
  let dealsLater = false;

  function begin(newLaws: Laws, newWeights: Weights): void {
    [laws, weights] = [newLaws, newWeights];
    const { build, rules } = laws;
    spaceTakes = laws.spaces === 'any' ? -1 : laws.spaces === 'kings' ? 1 << laws.king : 0;
    spaceTakesWaste = laws.spaces === 'waste';
    movesAny = build?.groups === 'any';
    movesByCells = build?.groups === 'run-by-cells';
    // As a shortcut, an ordered run is moved at once where the rules could move it in parts. Under these rules nothing
    // happens on the way: no space is filled, and a whole suit can be made only by the last part.
    movesInParts =
      (build?.groups === 'one-card' || build?.groups === 'suit-run') &&
      build.direction !== 'either' &&
      !build.wrap &&
      !rules.reserve?.fillsSpaces;
    skipsSwaps = swapsCanWait(laws);
    keepsRuns = runsStayWhole(laws);
    cellsHelp = build?.groups !== 'suit-run';
    spacesHelp = laws.spaces === 'any';
    comeBack = rules.foundations.kind === 'suits' && rules.foundations.comeBack;
  }

  function offerAll(cost: number, last: Step): void {
    cells = outlook.freeCells;
    spaces = countBits(outlook.spaces);
    dealsLater = mover.dealsLater();
    openSpaces = dealsLater ? outlook.spaces : outlook.spaces & -outlook.spaces;
    for (let pile = 0; pile < board.piles; pile++) {
      if (row[pile] === 0 || !mover.isFree(pile)) continue;
      const habit =
        pile === sourceOf(last) ? -weights.keepDigging : pile === targetOf(last) ? weights.moveAgain : 0;
      if (keepsRuns) fromWholeRun(pile, cost + habit);
      else fromColumn(pile, cost + habit);
    }
    for (let at = board.cellsAt; at < board.homeAt - cells; at++) {
      const face = bytes[at]!;
      offerCard(
        CELL,
        face,
        face,
        cost + weights.fromCell - weights.card - Math.imul(face & 15, weights.cellRank),
      );
    }
    const inReserve = bytes[board.reserveAt]!;
    if (inReserve > 0) offerCard(RESERVE, 1, board.reserve[inReserve - 1]!, cost - weights.inReserve);
    if (comeBack) fromHome(cost + weights.fromHome);
  }

  function fromColumn(from: number, here: number): void {
    const whole = row[from]!;
    const inOrder = ordered(whole);
    const most = movesInParts ? inOrder : movable(whole);
    const room = (cellsHelp ? cells + 1 : 1) << (spacesHelp ? spaces : 0);
    // A space that is filled is no help on the way.
    const roomIntoSpace = spacesHelp ? room >> 1 : room;
    let parts = 1;
    for (let count = 1, head = whole; count <= most && parts <= room; count++, head = under(head)) {
      const face = top(head);
      const rest = under(head);
      const link = links[(top(rest) << 6) | face]!;
      const toSpace =
        openSpaces !== 0 && fitsSpace(face) && parts <= roomIntoSpace && (rest !== 0 || dealsLater);
      if (count === 1 || toSpace || has(wanted, face)) {
        const gain = Math.imul(count, urgency[from]!) + worthOfUncovering(rest, count < inOrder, link);
        const cost = here + costOf(rest) - costOf(head) - gain + Math.imul(parts - 1, weights.part);
        const spacesAfter = rest === 0 ? Math.min(31, spaces + 1) : spaces;
        const step = stepOf(from, count, 0);
        if (count === 1) park(step, face, cost, spacesAfter);
        const isIdleSwap = skipsSwaps && count < inOrder && !has(homeward, top(rest));
        if (has(wanted, face) && !isIdleSwap) toColumns(step, face, count, cost + cramp(cells, spacesAfter));
        if (toSpace) fill(step, face, cost + cramp(cells, spacesAfter - 1));
      }
      if (movesByCells || (!movesAny && !(link & JOINS))) parts++;
    }
  }

  /** Under such rules, a card that fits at home has already gone there. */
  function fromWholeRun(from: number, here: number): void {
    const whole = row[from]!;
    const count = ordered(whole);
    if (count > cells + 1 && (movesByCells || count > movable(whole))) return;
    let head = whole;
    for (let above = count; above > 1; above--) head = under(head);
    const face = top(head);
    const rest = under(head);
    const gain = Math.imul(count, urgency[from]!) + worthOfUncovering(rest, false, 0);
    const cost = here + costOf(rest) - costOf(head) - gain + Math.imul(count - 1, weights.part);
    const spacesAfter = rest === 0 ? spaces + 1 : spaces;
    const step = stepOf(from, count, 0);
    if (has(wanted, face)) return toColumns(step, face, count, cost + cramp(cells, spacesAfter));
    if (openSpaces !== 0 && fitsSpace(face) && rest !== 0)
      fill(step, face, cost + cramp(cells, spacesAfter - 1));
    if (count > cells) return;
    const inCells = Math.imul(count - 1, weights.card) - costOf(whole) + costOf(head);
    toCell(step, face, cost + inCells + cramp(cells - count, spacesAfter));
  }

  function worthOfUncovering(rest: Stack, isInRun: boolean, link: number): number {
    const face = top(rest);
    const home = has(homeward, face) ? weights.freesHomeward : 0;
    const place = (children[2 * face]! & loose[0]!) | (children[2 * face + 1]! & loose[1]!) ? 1 : 0;
    if (isInRun)
      return (
        home + Math.imul(place, weights.splitFreesPlace) - (link & JOINS ? weights.split : weights.unstack)
      );
    return home + Math.imul(place, weights.freesPlace) + (has(wanted, face) ? weights.freesMover : 0);
  }

  function offerCard(from: number, detail: number, face: Face, cost: number): void {
    const step = stepOf(from, detail, 0);
    const cellsAfter = from === CELL ? cells + 1 : cells;
    if (from !== HOME && has(homeward, face))
      offer(step | (HOME << 14), cost + weights.home + cramp(cellsAfter, spaces));
    if (from !== CELL && cells > 0) toCell(step, face, cost + cramp(cells - 1, spaces));
    const asPlace =
      (children[2 * face]! & loose[0]!) | (children[2 * face + 1]! & loose[1]!) ? weights.makesPlace : 0;
    if (has(wanted, face)) toColumns(step, face, 1, cost - asPlace + cramp(cellsAfter, spaces));
    if (openSpaces !== 0 && (fitsSpace(face) || (spaceTakesWaste && from === TALON)))
      fill(step, face, cost - asPlace + cramp(cellsAfter, spaces - 1));
  }

  function fromHome(cost: number): void {
    for (let index = 0; index < 4 * board.copies; index++) {
      const height = bytes[board.homeAt + index]!;
      const face = ((index / board.copies) << 4) | height;
      if (height > 0) offerCard(HOME, face, face, cost);
    }
  }

  /** A column's top card goes home, or to a cell. */
  function park(step: Step, face: Face, cost: number, spacesAfter: number): void {
    if (has(homeward, face)) offer(step | (HOME << 14), cost + weights.home + cramp(cells, spacesAfter));
    if (cells > 0) toCell(step, face, cost + cramp(cells - 1, spacesAfter));
  }

  function toCell(step: Step, face: Face, cost: number): void {
    const needless = has(wanted, face) ? weights.parkNeedlessly : 0;
    offer(
      step | (CELL << 14),
      cost + weights.toCell + weights.card + Math.imul(face & 15, weights.cellRank) + needless,
    );
  }

  function toColumns(step: Step, face: Face, count: number, cost: number): void {
    for (let to = 0; to < board.piles; to++) {
      if (!(links[(tops[to]! << 6) | face]! & FITS) || to === sourceOf(step)) continue;
      offer(
        step | (to << 14),
        cost + weights.build + costOfPutting(row[to]!, face) + Math.imul(count, urgency[to]!),
      );
    }
  }

  function fill(step: Step, face: Face, cost: number): void {
    const inSpace =
      weights.toSpace + costOfPutting(0, face) + (has(wanted, face) ? weights.parkNeedlessly : 0);
    for (let left = openSpaces; left !== 0; left &= left - 1)
      offer(step | (lowestBit(left) << 14), cost + inSpace);
  }

  function offerFillings(cost: number, costOfDeal: (pile: number, stack: Stack) => number): void {
    const to = lowestBit(outlook.spaces);
    for (let from = 0; from < board.piles; from++) {
      const whole = row[from]!;
      const count = movesByCells ? 1 : movable(whole);
      let head = whole;
      for (let above = count; above > 1; above--) head = under(head);
      const rest = under(head);
      if (rest === 0 || !fitsSpace(top(head))) continue;
      const moved = costOf(rest) - costOf(head) + costOfPutting(0, top(head));
      const dealt =
        costOfDeal(from, rest) - costOfDeal(from, whole) + costOfDeal(to, tops[from]!) - costOfDeal(to, 0);
      offer(stepOf(from, count, to) | THEN_DEAL, cost + moved + dealt);
    }
  }

  function has(faces: Int32Array, face: Face): boolean {
    return ((faces[face >> 5]! >> face) & 1) !== 0;
  }

  function fitsSpace(face: Face): boolean {
    return ((spaceTakes >> (face & 15)) & 1) !== 0;
  }

  return { begin, offerAll, offerCard, offerFillings };
}
