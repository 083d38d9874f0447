import type { Seat } from '../../../../core/contract.ts';
import { disc, type Pen, ring } from '../../../../ui/canvas/pen.ts';
import type { Board } from '../../rules/board.ts';
import { ROCKET } from '../../rules/bubbles.ts';
import { CANNON_Y } from '../../rules/flight.ts';
import { RADIUS } from '../../rules/grid.ts';
import { type Trace, trace } from '../../rules/trace.ts';
import { LOOKS } from '../paint/bubbles.ts';
import { BARREL } from '../paint/machines.ts';

/** A flat shot would cover the foot of the field with dots. */
const MOST_TICKS = 150;
export const DANGER = '#ff4d4d';

export function paintGuide(pen: Pen, board: Board, seat: Seat, aim: number): void {
  const { grid, cannons } = board;
  const { path, end, cell } = trace(board, seat, aim);
  const { loaded } = cannons[seat]!;
  const tone = end === 'sawn' ? DANGER : loaded === ROCKET ? '#fff' : LOOKS[loaded].light;
  for (const { x, y } of dotsOf(path)) disc(pen, x, y, 5, tone);
  if (cell !== undefined && path.length <= MOST_TICKS)
    ring(pen, grid.x(cell), grid.y(cell), RADIUS - 5, 4, tone);
  if (end !== 'sawn') return;
  // Red alone would not tell it from a red bubble's guide.
  const { x, y } = path.at(-1)!;
  Object.assign(pen, { strokeStyle: DANGER, lineWidth: 9 });
  pen.stroke(new Path2D(`M${x - 17} ${y - 17}l34 34m0-34l-34 34`));
}

/** Rings for the guide's dots to fall into. They stay when the chainsaw crosses them. */
export function paintHint(pen: Pen, board: Board, seat: Seat, aim: number): void {
  for (const wait of [0, 90, 180, 270]) {
    const { path, end } = trace(board, seat, aim, wait);
    if (end === 'sawn') continue;
    for (const { x, y } of dotsOf(path)) ring(pen, x, y, 11, 3, '#ffe27a');
    return;
  }
}

function dotsOf(path: Trace['path']): Trace['path'] {
  return path
    .slice(0, MOST_TICKS)
    .filter(({ x, y }, tick) => tick % 2 === 0 && Math.hypot(x - path[0]!.x, y - CANNON_Y) > BARREL + 10);
}
