import { BadInput } from '../../../core/bad-input.ts';
import { phrase } from '../../../core/language.ts';
import { type Below, sample } from '../../../core/random.ts';
import type { Cell } from '../rules/grid.ts';
import { Budget, ODDS_WORK } from './logic/budget.ts';
import { deduce, learnFromRegions } from './logic/deduce.ts';
import { hasFiftyFifty } from './logic/fifty-fifty.ts';
import { BITS, type Dimensions, type Position, SAFE } from './logic/position.ts';
import { repair } from './repair.ts';
import { FastGame } from './logic/fast-game.ts';

/** Whole boards are drawn until this many cells have been. That is 1,000 Hard boards, and one in eight will do. */
const CELLS_TO_DRAW = 480_000;
const MOST_DRAWS = 2000;
/** Past both of these, a whole board hardly ever needs no guess, so none is drawn. */
const HOPELESS = { density: 0.3, mines: 100 };
/** Some seconds. A small board has run out of possibilities long before that. */
const MOST_WORK = 1_000_000_000;
const MOST_WORK_A_CELL = 2_000_000;
const CELL_WORK = 30;
/** Well below what a hint may spend, since a player who takes another route meets other positions. */
const STEP_WORK = ODDS_WORK / 20;
/** While a board is being repaired, the mine count is worth consulting only near the end. */
const FEW_MINES = 30;
/** A board that is still not right after so many rounds of repairs is thrown away. */
const MOST_ROUNDS = 60;

/**
 * Chooses among the `free` cells mines that can all be found by reasoning from the `first`. Drawing whole boards
 * makes every such layout equally likely. Boards too dense or too large for that are repaired instead.
 */
export function layWithoutGuesses(
  board: Dimensions,
  first: Cell,
  free: readonly Cell[],
  below: Below,
): Cell[] {
  const { width, height } = board;
  const budget = new Budget(Math.min(MOST_WORK, MOST_WORK_A_CELL * width * height));
  const fastGame = new FastGame(board);
  const begin = (mines: readonly Cell[]): void => {
    budget.spend(CELL_WORK * (width * height + 100));
    fastGame.begin(mines);
    fastGame.position.learn(first, SAFE);
  };

  const isHopeless = board.mines > Math.max(HOPELESS.mines, HOPELESS.density * width * height);
  const draws = isHopeless ? 0 : Math.min(MOST_DRAWS, CELLS_TO_DRAW / (width * height));
  for (let drawn = 0; drawn < draws && !budget.isSpent; drawn++) {
    const mines = sample(free, board.mines, below);
    if (hasFiftyFifty(fastGame.position, mines)) continue;
    begin(mines);
    if (clears(fastGame, budget)) return mines;
  }

  while (!budget.isSpent) {
    let mines = sample(free, board.mines, below);
    for (let round = 0; round < MOST_ROUNDS && !budget.isSpent; round++) {
      // A repair may spoil an earlier deduction, so only a round that needs none verifies the board.
      begin(mines);
      if (clearsInRepair(fastGame, budget)) return mines;
      do repair(fastGame, free, below);
      while (budget.spend(3 * width * height + 1000) && !clearsInRepair(fastGame, budget));
      mines = free.filter((cell) => fastGame.isMine[cell]);
    }
  }
  throw new BadInput(
    phrase(
      'no {width}×{height} board with {mines} mines was found that needs no guess. Use fewer mines, or choose another start',
      { width, height, mines: board.mines },
    ),
    ['mines'],
  );
}

/** Plays on as far as is certain. */
function clears(fastGame: FastGame, budget: Budget): boolean {
  const { position } = fastGame;
  for (;;) {
    fastGame.advanceByPairs();
    if (fastGame.isCleared) return true;
    const step = new Budget(STEP_WORK, budget);
    learnFromRegions(position, step);
    if (position.safe === 0 && mineCountMayTell(position)) deduce(position, step);
    if (position.safe === 0) return false;
  }
}

/** It cannot while more mines, and more safe cells, are left than all the numbers together could account for. */
function mineCountMayTell(position: Position): boolean {
  let mines = position.minesLeft;
  let safe = position.unknown - mines;
  for (const number of position.frontier()) {
    mines -= position.needs[number]!;
    safe -= BITS[position.around[number]!]! - position.needs[number]!;
  }
  return mines <= 0 || safe <= 0;
}

/** Where this stops decides which mines are moved, so a quicker way to reason would change what a seed deals. */
function clearsInRepair(fastGame: FastGame, budget: Budget): boolean {
  const { position } = fastGame;
  for (;;) {
    fastGame.advance();
    if (fastGame.isCleared) return true;
    const step = new Budget(STEP_WORK, budget);
    if (position.minesLeft <= FEW_MINES) deduce(position, step);
    else learnFromRegions(position, step);
    if (position.safe === 0) return false;
  }
}
