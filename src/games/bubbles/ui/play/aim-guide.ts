import type { Seat } from '../../../../core/contract.ts';
import { EDGE, line, shape } from '../../../../ui/canvas/brush.ts';
import { disc, ring } from '../../../../ui/canvas/pen.ts';
import { type Picture, pictures, type Surface } from '../../../../ui/canvas/picture.ts';
import type { Board } from '../../rules/board.ts';
import { ROCKET } from '../../rules/bubbles.ts';
import { CANNON_Y } from '../../rules/flight.ts';
import { RADIUS } from '../../rules/grid.ts';
import { type Trace, trace } from '../../rules/trace.ts';
import { LOOKS } from '../paint/bubbles.ts';
import { BARREL } from '../paint/cannon.ts';
import { DANGER } from '../paint/court.ts';

/** A flat shot would cover the foot of the field with dots. */
const MOST_TICKS = 150;
/** Nobody fires the moment that they decide to, so the guide also looks this many ticks ahead. */
const REACTION_TICKS = [10, 20];

const DOT = pictures<string>('dot', 22, 22, (pen, tone) => {
  disc(pen, 0, 0, 10, `${tone}44`);
  disc(pen, 0, 0, 6.5, tone);
  disc(pen, -1, -1, 3, '#fff');
});
const LANDING = pictures<string>('landing', 64, 64, (pen, tone) => {
  disc(pen, 0, 0, RADIUS - 4, `${tone}44`);
  pen.setLineDash([9, 9.15]);
  ring(pen, 0, 0, RADIUS - 4, 4, tone);
});
export const RING = pictures<string>('hoop', 96, 96, (pen, tone) => ring(pen, 0, 0, 40, 9, tone));
// Red alone would not tell these from a red bubble's guide.
const CROSS: Picture = {
  key: 'cross',
  width: 64,
  height: 64,
  paint(pen) {
    line(pen, 'M-19-19l38 38m0-38l-38 38', 18, '#fff');
    line(pen, 'M-19-19l38 38m0-38l-38 38', 11, DANGER);
  },
};
const CAUTION: Picture = {
  key: 'caution',
  width: 64,
  height: 60,
  paint(pen) {
    shape(pen, 'M0-25L28 23H-28z', '#ffc928', 4);
    line(pen, 'M0-8V6M0 15v.1', 6, EDGE);
  },
};

/** `meets` is where the chainsaw would have the shot: `now`, or if it were fired a moment later. */
export type Forecast = Trace & {
  readonly meets?: { readonly x: number; readonly y: number; readonly now: boolean };
};

export function forecast(board: Board, cannon: Seat, aim: number): Forecast {
  const traced = trace(board, cannon, aim);
  if (traced.end === 'sawn') return { ...traced, meets: { ...traced.path.at(-1)!, now: true } };
  for (const wait of board.grid.hasSaw ? REACTION_TICKS : []) {
    const { path, end } = trace(board, cannon, aim, wait);
    if (end === 'sawn') return { ...traced, meets: { ...path.at(-1)!, now: false } };
  }
  return traced;
}

export function paintGuide(
  on: Surface,
  { grid, cannons }: Board,
  cannon: Seat,
  { path, cell, meets }: Forecast,
): void {
  const { loaded } = cannons[cannon]!;
  const tone = meets?.now ? DANGER : loaded === ROCKET ? '#ffffff' : LOOKS[loaded].light;
  for (const { x, y } of dotsOf(path)) on.put(DOT(tone), x, y);
  if (cell !== undefined && path.length <= MOST_TICKS) on.put(LANDING(tone), grid.x(cell), grid.y(cell));
  if (meets) on.put(meets.now ? CROSS : CAUTION, meets.x, meets.y);
}

/** Rings for the guide's dots to fall into. They stay when the chainsaw crosses them. */
export function paintHint(on: Surface, board: Board, cannon: Seat, aim: number): void {
  for (const wait of [0, 90, 180, 270]) {
    const { path, end } = trace(board, cannon, aim, wait);
    if (end === 'sawn') continue;
    for (const { x, y } of dotsOf(path)) on.put(RING('#ffe27a'), x, y, { size: 0.32 });
    return;
  }
}

function dotsOf(path: Trace['path']): Trace['path'] {
  return path
    .slice(0, MOST_TICKS)
    .filter(({ x, y }, tick) => tick % 2 === 0 && Math.hypot(x - path[0]!.x, y - CANNON_Y) > BARREL + 10);
}
