import { type Laws, scramble } from '../laws.ts';

/** Rules take the weights of the game that they are most like. */
const FAMILIES = ['cells', 'castle', 'yukon', 'klondike', 'thieves', 'simon', 'scorpion', 'spider'] as const;

/** What orders the search. They change how soon it finds a verdict, and never which. */
export type Weights = { readonly [Name in keyof typeof FITTED]: number };

/** A column for each family, fitted to the least work on its games' deals. Where those have no use for one, it is a guess. */
// prettier-ignore
const FITTED = {
  // The way here: each move, each 8 visits to a position with the same cards buried, and each doubling of their number.
  move:            [   24,   11,   12,    4,    5,   11,    7,    5],
  rutVisit:        [  188,  113,   73,   29,   87,  126,   71,   98],
  rutDoubled:      [   32,  163,   69,   43,   74,  162,   90,  138],
  // The most by which chance changes a cost.
  noise:           [    7,   30,   51,  196,   81,   31,   14,  193],
  // Each card in a column or a cell, each rank of it, each that is face down, and each in the reserve or the talon.
  card:            [   78,   95,  148,  118,   78,    3,    7,   10],
  cardRank:        [  -13,    7,    2,   -5,   -2,   18,   -2,   19],
  hidden:          [  100,  100,  434,  351,  100,  100,  116,  136],
  inReserve:       [  300,  300,  300,  391,  300,  300,  300,  300],
  inTalon:         [  200,  200,  200,  187,  509,  200,  200,  200],
  // A card at the bottom of a column: a king, or else each rank that it is short of one.
  floorKing:       [  118, -160,  229,  -92,  -29,  177,   94,    3],
  floorRank:       [   -2,   22,   33,   19,    7,    9,   11,    6],
  // A card that fits on the one under it: in another suit, over a lower rank, and a gain for each card of the run so far.
  offSuit:         [    0,  123,    0,    0,    0,  313,    0,  407],
  fitsOverLower:   [   97,   35,   27,   84,   25,  -21,   33,    4],
  longRun:         [    2,   11,   -6,   10,    8,    7,   -4,   11],
  // One that does not fit: in itself, each rank of it, each card under it, the first in its column, on a lower rank, a king.
  misfit:          [  192,  140,  307,  312,   -1,   39,  357,   96],
  misfitRank:      [    8,    2,   -4,  -22,   18,   14,    4,    3],
  misfitDepth:     [   -6,  -26,    0,  -12,    4,   -1,    0,    2],
  firstMisfit:     [ -233,  -41,   66, -105,   24,   58,  170, -163],
  rises:           [  -62,    3,   46,   67,  161,   70,   22,   -5],
  misfitKing:      [   32,   29, -283,  -14,   82,   67,   22,  136],
  // The same over any lower rank, each rank between them, and over one or more cards that it could lie on.
  overLower:       [   16,  -36,   76,    1,  -25,   53,   41,   56],
  overLowerBy:     [    1,   19,   -5,   12,    2,    4,   -1,    0],
  overParent:      [  132,   21,  127,  410,  -36,  167,   46,   32],
  overParents:     [  100,   39,   26,  -23,  339,   62,  100,  -72],
  // Any card over a lower one of its suit.
  overOwnSuit:     [  173,    6,   25,   47,   45,   -6,   22,    7],
  // Each rank that the lowest foundation lacks, and each card over one that is wanted at home: any, or for that foundation.
  lowestOut:       [   76,   85,  265,  162,   40,  100,  100,  100],
  coverNext:       [   57,   45,   -1,   20,   50,   30,   30,   30],
  coverLowest:     [   39,   56,   19,   22,   99,   30,   30,   30],
  // Gains for each free cell and each space, costs for having so few in all, and each rank of a card in a cell.
  freeCell:        [  307,  200,  200,  200,  200,  200,  200,  200],
  space:           [  123,  503,   68,  234,  498,  418,  173,  207],
  noRoom:          [  288,  482,  261,  249,  308,  240,  166,  245],
  roomForOne:      [   24,   26,  208,   98,   78, -104,   80, -128],
  roomForTwo:      [   10, -113, -308,  -49, -134, -225,  -92,   24],
  cellRank:        [   13,   10,   10,   10,   10,   10,   10,   10],
  // Each kind of step, and each further part of a run that moves in parts.
  home:            [  179, -191, -352, -186, -115, -100, -100, -100],
  build:           [ -177,  118, -145,  127,   65,   15, -143,   18],
  toSpace:         [ -227,   50, -311,    2, -203,  188,  100,   95],
  toCell:          [    3,    0,    0,    0,    0,    0,    0,    0],
  fromCell:        [  -13,    0,    0,    0,    0,    0,    0,    0],
  fromTalon:       [    0,    0,    0,  111,   -8,    0,    0,    0],
  fromHome:        [  300,  300,  300,  209,  300,  300,  300,  300],
  deal:            [    0,    0,    0,    0,  -25,    0,    0,    0],
  part:            [   33,  -52,   10,   10,   83,  -15,   10,   27],
  // Breaking a run that moves together, or one that does not, and parking a card that fits elsewhere.
  split:           [  199,  150,  140,   56,  150,  674,   30,  521],
  unstack:         [   50,  282,   50,   50,   43,   46,   50,   -6],
  parkNeedlessly:  [  262,   45,   25,  367,  306,  200,    5,  225],
  // A gain for taking from the same column again, and a cost for taking from the one just added to.
  keepDigging:     [  162,  360,  -36,  126,  146,   88,  -81,   99],
  moveAgain:       [  246,   84,   -1,  262,  301,  -31,  136, -102],
  // Gains for uncovering a card that can go home, be built, or take another, and for laying one that can take another.
  freesHomeward:   [  349,  319,  297,  365,  296,  200,  200,  200],
  freesMover:      [  252,  418,  224,   65,   71,  370,  125,  209],
  freesPlace:      [  233,   10,   56,  303,  -13,  326,  224,  125],
  splitFreesPlace: [   -8,   35, -313,  199,  -25,   95,  -30,  191],
  makesPlace:      [  293,  100,  100,  146,  361,  100,  100,  100],
};

const WEIGHTS = FAMILIES.map((_, family): Weights => {
  const entries = Object.entries(FITTED).map(([name, row]) => [name, row[family]]);
  return Object.fromEntries(entries);
});

export function weightsFor(laws: Laws): Weights {
  return WEIGHTS[FAMILIES.indexOf(familyOf(laws))]!;
}

/** Each weight, from none of it to twice as much. */
export function scattered(weights: Weights, salt: number): Weights {
  const changed = Object.entries(weights).map(([name, weight], index) => [
    name,
    (weight * (scramble(salt * 64 + index + 1) & 255)) >> 7,
  ]);
  return { ...weights, ...Object.fromEntries(changed) };
}

/** Whether a search that has gone wrong can shuffle the same cards almost without end. */
export function bogsDown(laws: Laws): boolean {
  return ['yukon', 'klondike'].includes(familyOf(laws));
}

function familyOf({ rules: { foundations, stock, cells }, build }: Laws): (typeof FAMILIES)[number] {
  const movesAny = build?.groups === 'any';
  if (foundations.kind === 'whole-suits') return movesAny ? 'scorpion' : stock ? 'spider' : 'simon';
  if (movesAny) return 'yukon';
  if (stock?.to === 'waste') return stock.passes === null ? 'klondike' : 'thieves';
  return cells.count > 0 ? 'cells' : 'castle';
}
