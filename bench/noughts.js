// Noughts and crosses without end: a full board is wiped. It is as small as a game of turns can be, so that what is
// measured or tested is the server. `serve --game` loads it, and the benchmark gives boardgame.io the same rules.

/** @typedef {{ cells: (number | null)[], moves: number }} Board */

/** @returns {Board} */
export function emptyBoard() {
  return { cells: Array.from({ length: 9 }, () => null), moves: 0 };
}

/**
 * @param {Board} board
 * @param {number} seat
 * @param {number} cell
 */
export function mark(board, seat, cell) {
  board.cells[cell] = seat;
  if (++board.moves % 9 === 0) board.cells.fill(null);
}

/** @type {import('../src/core/contract.ts').Rules<null, number, Board & { seat: number | null }, Board>} */
const rules = {
  version: 1,
  parseSetup: () => null,
  parseInput(cell) {
    if (typeof cell === 'number' && Number.isInteger(cell) && cell >= 0 && cell < 9) return cell;
    throw Object.assign(new Error('it should be a cell from 0 to 8'), { name: 'BadInput', path: [] });
  },
  seats: () => 2,
  start: emptyBoard,
  scene: ({ cells, moves }, seat) => ({ cells: [...cells], moves, seat }),
  refuse: ({ cells, moves, seat }, cell) =>
    moves % 2 !== seat ? 'not-your-turn' : cells[cell] === null ? undefined : 'taken',
  apply: mark,
  outcome: () => undefined,
};

export const game = {
  id: 'noughts',
  rules: [rules],
  undo: false,
  oneTry: false,
  levels: { only: null },
  parseLevel: () => null,
  deal: () => null,
  levelOf: () => null,
  table: () => 'all',
  rank: () => undefined,
};
