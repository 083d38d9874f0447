import type { Board } from '../rules/board.ts';

/** Runs a board on until nothing is in the air, and returns it. */
export function settle(board: Board): Board {
  while (board.shots.length > 0 && board.status === 'playing') board.tick();
  return board;
}
