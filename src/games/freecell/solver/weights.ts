// What the search takes each feature of a position or a step to cost, or to gain. They steer it and no more: any
// numbers give true verdicts. These were fitted by an evolution strategy on deals above 2,000,000, each set as a
// whole, so one number alone means little and some have an unlikely sign.

export type Weights = Readonly<{
  /** Each move so far, apart from those home. */
  move: number;
  /** Each earlier position with the same cards buried, and each doubling of their number. */
  rutVisit: number;
  rutDoubled: number;
  /** Each doubling of the number of positions seen after as many moves. */
  breadthDoubled: number;

  /** Each card that is not home, and each again in the suit that is furthest behind. */
  cardOut: number;
  lowestOut: number;
  /** Each card lying over one that is wanted next: in any suit, the one behind, and the easiest to reach. */
  coverNext: number;
  coverLowest: number;
  coverNearest: number;

  /** Each run that lies on other cards, each rank of its highest card, and each card over a lower rank. */
  run: number;
  runRank: number;
  blocker: number;
  /** Each rank by which a run at the bottom of a column falls short of a king. */
  floorRank: number;
  /** A buried card that lies over a lower one of its suit, or over one or both of those it could lie on. */
  overOwnSuit: number;
  overParent: number;
  overBothParents: number;

  /** Gains for each free cell, each gap, and the first gap. */
  freeCell: number;
  gap: number;
  firstGap: number;
  /** Having so few free cells and gaps in all. */
  noRoom: number;
  roomForOne: number;
  roomForTwo: number;
  /** Each rank of a card in a cell. */
  cellRank: number;

  /** Each kind of step. */
  home: number;
  build: number;
  toGap: number;
  cellToColumn: number;
  cellToGap: number;
  /** Breaking a run, adding a card to one that lies on others, and putting in a cell a card that fits elsewhere. */
  split: number;
  buries: number;
  parkNeedlessly: number;
  /** A gain for taking from the same column again. */
  keepDigging: number;
  /** Gains for uncovering a card that can go home safely, go home, be built, take a run, or take from a cell. */
  freesSafe: number;
  freesHomeward: number;
  freesMover: number;
  freesPlace: number;
  freesPlaceForCell: number;
  /** A gain for bringing down from a cell a card that another there can lie on. */
  makesPlace: number;
  /** Where a step gains more than this, parking is not considered, and so the search is not complete. */
  goodStep: number;
}>;

/** More than any step gains. */
const NEVER = 1_000_000;

/** Fitted to do the least work on a typical deal. */
// prettier-ignore
export const HASTY: Weights = {
  move: 60, rutVisit: 11, rutDoubled: 111, breadthDoubled: 68,
  cardOut: 116, lowestOut: 161, coverNext: 48, coverLowest: 48, coverNearest: 16,
  run: 137, runRank: 10, blocker: 16, floorRank: 17, overOwnSuit: 2, overParent: 26, overBothParents: 151,
  freeCell: 379, gap: 277, firstGap: 246, noRoom: 472, roomForOne: 349, roomForTwo: 77, cellRank: 24,
  home: -185, build: 30, toGap: -187, cellToColumn: -100, cellToGap: 115, split: 224,
  buries: -5, parkNeedlessly: 314, keepDigging: 319, freesSafe: 512, freesHomeward: 300, freesMover: 371,
  freesPlace: 270, freesPlaceForCell: 260, makesPlace: 277, goodStep: 399,
};

/** Fitted to the few deals that a hasty search does not win. */
// prettier-ignore
export const THOROUGH: Weights = {
  move: 43, rutVisit: 78, rutDoubled: 30, breadthDoubled: 58,
  cardOut: 215, lowestOut: 534, coverNext: 67, coverLowest: 51, coverNearest: -9,
  run: 11, runRank: 29, blocker: -23, floorRank: 14, overOwnSuit: -194, overParent: -19, overBothParents: -24,
  freeCell: 420, gap: 620, firstGap: 203, noRoom: 589, roomForOne: 240, roomForTwo: -128, cellRank: 13,
  home: -244, build: -6, toGap: -172, cellToColumn: -379, cellToGap: 147, split: 446,
  buries: -30, parkNeedlessly: 349, keepDigging: 531, freesSafe: 597, freesHomeward: 383, freesMover: 511,
  freesPlace: 310, freesPlaceForCell: 410, makesPlace: 403, goodStep: NEVER,
};

/** Fitted to find short solutions. */
// prettier-ignore
export const SHORT: Weights = {
  move: 226, rutVisit: 49, rutDoubled: -11, breadthDoubled: 24,
  cardOut: 62, lowestOut: 72, coverNext: 9, coverLowest: 50, coverNearest: 45,
  run: 67, runRank: 8, blocker: 42, floorRank: 20, overOwnSuit: 99, overParent: 13, overBothParents: -91,
  freeCell: 124, gap: 84, firstGap: -18, noRoom: 302, roomForOne: 169, roomForTwo: 89, cellRank: 2,
  home: -704, build: 11, toGap: -103, cellToColumn: 30, cellToGap: -8, split: 20,
  buries: 6, parkNeedlessly: 257, keepDigging: 126, freesSafe: 335, freesHomeward: 297, freesMover: 111,
  freesPlace: 29, freesPlaceForCell: -6, makesPlace: 240, goodStep: NEVER,
};
