// The bubbles that a duel's rival sends. Nothing here is left to chance, so a page can foresee it all.
import { type Bubble, type Content, EMPTY } from './bubbles.ts';
import { CONTACT, TICKS_PER_SECOND } from './flight.ts';
import { type Cell, DIAMETER, type Grid, RADIUS } from './grid.ts';
import type { Parcel } from './scene.ts';

/** The warning is far longer than any round trip, so nothing that the rival does reaches a board unforeseen. */
export const PARCEL_TICKS = { warning: 2 * TICKS_PER_SECOND, apart: 8 } as const;
/** Parcels rise so many lanes apart, which spreads them over all the lanes. */
const LANE_STRIDE = 3;

/** `last` is the one before it in the queue. */
export function newParcel(grid: Grid, bubble: Bubble, ticks: number, last: Parcel | undefined): Parcel {
  return {
    bubble,
    lane: (last ? last.lane + LANE_STRIDE : ticks) % grid.columns,
    at: Math.max(ticks + PARCEL_TICKS.warning, (last?.at ?? 0) + PARCEL_TICKS.apart),
  };
}

/** It settles under the lowest bubble in its lane. If that would be over the line, it is lost. */
export function cellFor(grid: Grid, contents: readonly Content[], { lane }: Parcel): Cell | undefined {
  const x = grid.left + RADIUS + lane * DIAMETER;
  const met = grid.cells.findLast((cell) => contents[cell] !== EMPTY && Math.abs(grid.x(cell) - x) < CONTACT);
  const cell = grid.nearestOpen(contents, x, met === undefined ? RADIUS : grid.y(met) + CONTACT);
  return cell !== undefined && grid.rowOf(cell) < grid.safeRows ? cell : undefined;
}
