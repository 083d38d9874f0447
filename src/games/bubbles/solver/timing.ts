// When a computer player may fire.
import type { Seat } from '../../../core/contract.ts';
import type { Board } from '../rules/board.ts';
import { ROCKET } from '../rules/bubbles.ts';
import { fly, newShot, SAW, RELOAD_TICKS } from '../rules/flight.ts';
import { RADIUS } from '../rules/grid.ts';
import type { Scene } from '../rules/scene.ts';

/** Ticks between a computer partner's shots. At full speed it would clear a board before a person had fired three times. */
const PAUSE = { usual: 90, whenAhead: 240 } as const;

export function isPausing({ cannons, ticks }: Scene, seat: Seat): boolean {
  const { fired, readyAt } = cannons[seat]!;
  const isAhead = cannons.some((other) => other.fired < fired);
  return fired > 0 && ticks < readyAt - RELOAD_TICKS + (isAhead ? PAUSE.whenAhead : PAUSE.usual);
}

/** Whether a lone shot, fired after `wait` ticks, would get past the chainsaw. */
export function clearsChainsaw({ grid, design, ticks }: Board, seat: Seat, aim: number, wait = 0): boolean {
  if (!grid.hasSaw) return true;
  const shots = [newShot(design.cannons, seat, aim, ROCKET, ticks + wait)];
  for (let now = ticks + wait; shots[0]!.y > SAW.y - SAW.radius - RADIUS; now++) {
    const [meeting] = fly(grid, [], shots, now);
    if (meeting) return meeting.kind !== 'sawn';
  }
  return true;
}

/** Runs a board on until nothing is in the air, and returns it. */
export function settle(board: Board): Board {
  while (board.shots.length > 0 && board.status === 'playing') board.tick();
  return board;
}
