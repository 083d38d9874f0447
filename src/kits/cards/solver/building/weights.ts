import type { Laws } from '../laws.ts';

/** What orders the search. They change how soon it finds a verdict, and never which. */
export type Weights = typeof USUAL;

// prettier-ignore
const USUAL = {
  // The way here: each move, each 8 visits to a position with the same cards buried, and each doubling of their number.
  move: 10, rutVisit: 40, rutDoubled: 60,
  // The most by which chance changes a cost, and how many cards of a talon with a waste make a stage.
  noise: 30, stageCards: 2,
  // Each card in a column or a cell, each rank of it, each that is face down, and each in the reserve or the talon.
  card: 100, cardRank: 0, hidden: 100, inReserve: 300, inTalon: 200,
  // A card at the bottom of a column: a king, or else each rank that it is short of one.
  floorKing: 0, floorRank: 10,
  // A card that fits on the one under it: in another suit, over a lower rank, or a gain for each card of the run so far.
  offSuit: 0, fitsOverLower: 20, longRun: 0,
  // One that does not fit: in itself, each rank of it, each card under it, the first in its column, on a lower rank, a king.
  misfit: 150, misfitRank: 5, misfitDepth: 0, firstMisfit: 0, rises: 20, misfitKing: 0,
  // The same over any lower rank, each rank between them, and over one or more cards that it could lie on.
  overLower: 40, overLowerBy: 5, overParent: 30, overParents: 100,
  // Any card over a lower one of its suit.
  overOwnSuit: 30,
  // Each rank that the lowest foundation lacks, and each card over one that is wanted at home: any, or for that foundation.
  lowestOut: 100, coverNext: 30, coverLowest: 30,
  // Gains for each free cell and each space, costs for having so few in all, and each rank of a card in a cell.
  freeCell: 200, space: 300, noRoom: 200, roomForOne: 100, roomForTwo: 30, cellRank: 10,
  // Each kind of step, and each further part of a run that moves in parts.
  home: -100, build: 0, toSpace: 0, toCell: 0, fromCell: 0, fromTalon: 0, fromHome: 300, deal: 0, part: 10,
  // Breaking a run that moves together, or one that does not, and parking a card that fits elsewhere.
  split: 150, unstack: 50, parkNeedlessly: 100,
  // A gain for taking from the same column again, and a cost for taking from the one just added to.
  keepDigging: 100, moveAgain: 100,
  // Gains for uncovering a card that can go home, be built, or take another, and for laying one that can take another.
  freesHomeward: 200, freesMover: 100, freesPlace: 100, splitFreesPlace: 0, makesPlace: 100,
};

const SUITS = {
  ...USUAL,
  card: 20,
  offSuit: 120,
  misfit: 250,
  overOwnSuit: 0,
  overLower: 0,
  overLowerBy: 0,
  overParent: 0,
  overParents: 0,
  fitsOverLower: 0,
  floorRank: 5,
  space: 150,
  noRoom: 100,
  roomForOne: 0,
  roomForTwo: 0,
  keepDigging: 30,
  freesMover: 60,
  freesPlace: 60,
  parkNeedlessly: 30,
};

export function weightsFor({ rules }: Laws): Weights {
  return rules.foundations.kind === 'whole-suits' ? SUITS : USUAL;
}
