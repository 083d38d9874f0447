import * as lawful from '../laws.ts';
import type { Face, Laws } from '../laws.ts';
import type { Board } from './board.ts';
import type { Stacks } from './stacks.ts';
import type { Weights } from './weights.ts';

/** What can be seen of the position in hand, and a guess at how far it is from a win. Sets of faces have two words. */
export type Outlook = {
  /** `salt` varies the guesses a little, so that a fresh search goes another way. */
  begin(laws: Laws, weights: Weights, salt: number): void;
  /** Fills in the fields, and returns the cost of all but the room. */
  assess(moves: number): number;
  /** The cost of having only so many free cells and spaces. */
  readonly cramp: (cells: number, spaces: number) => number;
  isWon: boolean;
  /** The empty columns, as a set. */
  spaces: number;
  freeCells: number;
  /** How many cards the stock and the waste have. */
  inTalon: number;
  /** The faces that can go home by themselves, that some column would take, and that head a run or wait in a cell. */
  readonly homeward: Int32Array;
  readonly wanted: Int32Array;
  readonly loose: Int32Array;
  /** For each column: its top face, and the cost of each card that lies over one that is wanted at home. */
  readonly tops: Uint8Array;
  readonly urgency: Int32Array;
};

export function createOutlook(board: Board, stacks: Stacks): Outlook {
  const { MATCHES, scramble } = lawful;
  const { children, cost: costOf, faces, length, links, misfits, ordered, top, under } = stacks;
  const { row, bytes } = board;
  const homeward = new Int32Array(2);
  const wanted = new Int32Array(2);
  const loose = new Int32Array(2);
  const tops = new Uint8Array(128);
  const urgency = new Int32Array(128);
  const cramps = new Int32Array(16 * 32);
  /** How often the search has been where the same cards are buried. Chance collisions do no harm. */
  const ruts = new Uint16Array(1 << 16);
  const outlook: Outlook = {
    begin,
    assess,
    cramp: (cells, spaces) => cramps[(cells << 5) | spaces]!,
    isWon: false,
    spaces: 0,
    freeCells: 0,
    inTalon: 0,
    homeward,
    wanted,
    loose,
    tops,
    urgency,
  };
  let laws: Laws;
  let weights: Weights;
  let salt = 0;
  let hasSuits = false;
  let hasWaste = false;
  let hasColumns = false;
  let talonMustGo = false;

  function begin(newLaws: Laws, newWeights: Weights, newSalt: number): void {
    [laws, weights, salt] = [newLaws, newWeights, newSalt];
    const { foundations, stock, tableau, win } = laws.rules;
    hasSuits = foundations.kind === 'suits';
    hasWaste = stock?.to === 'waste';
    hasColumns = tableau.kind === 'columns';
    talonMustGo = win === 'all-home';
    ruts.fill(0);
    const tight = [weights.noRoom, weights.roomForOne, weights.roomForTwo];
    for (let cells = 0; cells <= board.cells; cells++) {
      for (let spaces = 0; spaces < 32; spaces++) {
        const room = cells + (laws.spaces === 'any' ? spaces : 0);
        cramps[(cells << 5) | spaces] =
          (tight[room] ?? 0) - cells * weights.freeCell - spaces * weights.space;
      }
    }
  }

  function assess(moves: number): number {
    const lowest = lookAtHome();
    let cost = Math.imul(13 - lowest, weights.lowestOut) + Math.imul(moves, weights.move);
    let cards = bytes[board.reserveAt]!;
    cost += Math.imul(cards, weights.inReserve);
    let rut = salt & 0x1ff_ffff;
    let spaces = 0;
    wanted[0] = wanted[1] = loose[0] = loose[1] = 0;
    for (let pile = 0; pile < board.piles; pile++) {
      const stack = row[pile]!;
      const face = (tops[pile] = top(stack));
      urgency[pile] = 0;
      if (stack === 0) {
        spaces |= 1 << pile;
        continue;
      }
      cards++;
      cost += costOf(stack);
      rut = (rut + misfits(stack)) & 0x1ff_ffff;
      wanted[0] |= children[2 * face]!;
      wanted[1] |= children[2 * face + 1]!;
      let head = stack;
      for (let above = ordered(stack); above > 1; above--) head = under(head);
      loose[top(head) >> 5]! |= 1 << top(head);
      if (hasSuits) cost += costOfCover(pile, lowest);
    }

    let at = board.cellsAt;
    for (; at < board.homeAt && bytes[at] !== 0; at++) {
      const face = bytes[at]!;
      loose[face >> 5]! |= 1 << face;
      cost += weights.card + Math.imul(face & 15, weights.cellRank);
    }
    const drawn = bytes[board.drawnAt]!;
    outlook.inTalon = hasWaste ? board.leftBefore(board.talonSize) : board.talonSize - drawn;
    if (hasWaste) cost += Math.imul(outlook.inTalon, weights.inTalon);
    outlook.spaces = hasColumns ? spaces : 0;
    outlook.freeCells = board.homeAt - at;
    outlook.isWon = cards === 0 && at === board.cellsAt && !(talonMustGo && outlook.inTalon > 0);
    for (let word = board.piles; word < board.talonEnd; word++) rut = (rut + scramble(~row[word]!)) | 0;
    return cost + costOfRut(scramble((rut + drawn) | 0));
  }

  /** Returns the height of the lowest foundation. */
  function lookAtHome(): number {
    homeward[0] = homeward[1] = 0;
    if (!hasSuits) {
      if (laws.rules.foundations.kind !== 'whole-suits') lookAtOnePile();
      return 13;
    }
    let lowest = 13;
    for (let suit = 0, at = board.homeAt; suit < 4; suit++) {
      for (let copy = 0; copy < board.copies; copy++) {
        const height = bytes[at++]!;
        homeward[suit >> 1]! |= 2 << (suit * 16 + height);
        lowest = Math.min(lowest, height);
      }
    }
    return lowest;
  }

  function lookAtOnePile(): void {
    for (const face of laws.faces)
      if ((face & 15) === laws.alone || links[(bytes[board.homeAt]! << 6) | face]! & MATCHES)
        homeward[face >> 5]! |= 1 << face;
  }

  /** The cost of what lies on the cards of a column that are wanted at home. */
  function costOfCover(pile: number, lowest: number): number {
    const whole = length(row[pile]!);
    let cost = 0;
    for (
      let stack = row[pile]!;
      (faces(stack, 0) & homeward[0]!) | (faces(stack, 1) & homeward[1]!);
      stack = under(stack)
    ) {
      const face: Face = top(stack);
      if (!((homeward[face >> 5]! >> face) & 1)) continue;
      const perCard = weights.coverNext + ((face & 15) === lowest + 1 ? weights.coverLowest : 0);
      urgency[pile]! += perCard;
      cost += Math.imul(perCard, whole - length(stack));
    }
    return cost;
  }

  /**
   * A search that has gone wrong would shuffle the same loose cards in every possible way. So ground that is well trodden
   * costs more and more, until an earlier turning looks better.
   */
  function costOfRut(rut: number): number {
    const visits = ruts[rut >>> 16]!;
    ruts[rut >>> 16] = Math.min(0xffff, visits + 1);
    const trodden =
      Math.imul(32 - Math.clz32(visits), weights.rutDoubled) +
      (Math.imul(Math.min(visits, 255), weights.rutVisit) >> 3);
    return trodden + (Math.imul(rut & 255, weights.noise) >> 8);
  }

  return outlook;
}
