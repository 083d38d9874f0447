import type { Seat } from '../../../core/contract.ts';
import { Board } from '../rules/board.ts';
import type { Design } from '../rules/design.ts';
import type { Plan, Player } from './players.ts';
import type { Report } from './report.ts';
import { clearsChainsaw, settle } from './timing.ts';

export type Played = { readonly board: Board; readonly shots: Report['shots'] };

/** In ticks. Two moments this close are both clear only if all between them are, as the chainsaw is wide. */
const GLANCE = 4;

/** Plays one game to its end under the real rules. Two cannons take turns, so that their shots never meet. */
export function playOut(design: Design, seed: number, player: Player): Played {
  const board = Board.dealt(design, seed);
  const shots: Report['shots'][number][] = [];
  const readyAt = board.cannons.map(() => player.pause());
  while (board.status === 'playing') {
    const seat = readyAt.indexOf(Math.min(...readyAt));
    if (!runTo(board, readyAt[seat]!)) break;
    const plan = player.plan(board, seat);
    if (!runTo(board, board.ticks + waitFor(board, seat, plan))) break;
    shots.push({ seat, aim: plan.aim, tick: board.ticks });
    board.fire(seat, plan.aim);
    readyAt[seat] = board.ticks + player.pause();
    settle(board);
  }
  return { board, shots };
}

/** Returns whether the game is still on. */
function runTo(board: Board, tick: number): boolean {
  while (board.ticks < tick && board.status === 'playing') board.tick();
  return board.status === 'playing';
}

/** The ticks until the middle of the first spell in which the way is clear for long enough. */
export function waitFor(board: Board, seat: Seat, { aim, margin }: Plan): number {
  if (margin === 0 || !board.grid.hasSaw) return 0;
  let clearSince = 0;
  for (let wait = 0; wait < board.ticksLeft; wait += GLANCE) {
    if (!clearsChainsaw(board, seat, aim, wait)) clearSince = wait + GLANCE;
    else if (wait - clearSince >= margin) return Math.floor((clearSince + wait) / 2);
  }
  return board.ticksLeft;
}
