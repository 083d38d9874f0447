import { clamp } from '../../../../core/maths.ts';
import type { Margin } from '../../../../ui/canvas/stage.ts';
import type { Extent, Framing } from '../../../../ui/viewport/camera.ts';
import type { Design } from '../../rules/design.ts';
import { FIELD, gridOf } from '../../rules/grid.ts';
import { FRAME } from '../paint/court.ts';

/** The room round one field, and where each board stands in its units, by side. */
export type Layout = { readonly margin: Margin; readonly places: readonly Framing[] };

/** Any smaller, and a rival's bubbles could not be told apart on a phone. */
const LEAST_RIVAL = 0.38;
const WIDEST_GAP = 110;

/**
 * The boards are centred on the field. In a duel, the side that `leads` stands on the left and keeps its size, while
 * the rival's shrinks to fit. Two people at one device have no leader, and boards of one size.
 */
export function layOut(design: Design, host: Extent, leads: number | undefined): Layout {
  const grid = gridOf(design);
  const wide = grid.right - grid.left + 2 * FRAME.wall + 10;
  const [head, foot] = [4 + (design.mode ? FRAME.rack : FRAME.beam), FRAME.foot];
  const round = (width: number): Margin => ({ side: (width - FIELD.width) / 2, head, foot });
  if (design.mode !== 'duel') return { margin: round(wide), places: [{ x: 0, y: 0, scale: 1 }] };

  const room = (host.width * (head + FIELD.height + foot)) / Math.max(1, host.height);
  const scale = leads === undefined ? 1 : clamp(room / wide - 1, LEAST_RIVAL, 1);
  const gap = clamp((room - wide * (1 + scale)) / 3, 0, WIDEST_GAP);
  const width = wide * (1 + scale) + gap;
  const left = { x: (wide - width) / 2, y: 0, scale: 1 };
  const right = { x: (FIELD.width * (1 - scale) + width - wide * scale) / 2, y: head * (scale - 1), scale };
  return { margin: round(width), places: leads === 1 ? [right, left] : [left, right] };
}
