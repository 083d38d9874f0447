import type { Seat } from '../../../core/contract.ts';
import type { Board } from '../rules/board.ts';
import { ROCKET } from '../rules/bubbles.ts';
import { fly, newShot, SAW } from '../rules/flight.ts';
import { RADIUS } from '../rules/grid.ts';

/** Whether a lone shot, fired after `wait` ticks, would get past the chainsaw. */
export function clearsChainsaw({ grid, design, ticks }: Board, seat: Seat, aim: number, wait = 0): boolean {
  const shots = [newShot(design.cannons, seat, aim, ROCKET, ticks + wait)];
  for (let now = ticks + wait; shots[0]!.y > SAW.y - SAW.radius - RADIUS; now++) {
    const [meeting] = fly(grid, [], shots, now);
    if (meeting) return meeting.kind !== 'sawn';
  }
  return true;
}
