import type { Seat } from '../../../core/contract.ts';
import type { Board } from './board.ts';
import { EMPTY } from './bubbles.ts';
import { fly, newShot } from './flight.ts';
import type { Cell } from './grid.ts';

export type Trace = {
  /** Where the shot is at each tick, from the cannon. */
  readonly path: readonly { readonly x: number; readonly y: number }[];
  readonly end: 'touched' | 'sawn' | 'gone';
  /** With `touched`, where it settles. */
  readonly cell: Cell | undefined;
};

/** Flies a cannon's loaded bubble by the real code, as if it were fired after `wait` ticks and no other were in the air. */
export function trace(board: Board, seat: Seat, aim: number, wait = 0): Trace {
  const { grid, design, cannons } = board;
  const contents = [...board.contents];
  const shot = newShot(design.cannons, seat, aim, cannons[seat]!.loaded, board.ticks + wait);
  const path = [{ x: shot.x, y: shot.y }];
  for (let ticks = shot.firedAt; ; ticks++) {
    const meetings = fly(grid, contents, [shot], ticks);
    path.push({ x: shot.x, y: shot.y });
    for (const meeting of meetings) {
      if (meeting.kind === 'passed') contents[meeting.cell] = EMPTY;
      else
        return {
          path,
          end: meeting.kind,
          cell: meeting.kind === 'touched' ? grid.nearestOpen(contents, shot.x, shot.y) : undefined,
        };
    }
  }
}
