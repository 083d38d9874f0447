import { boxRound, type Point } from '../../../../kits/hex/index.ts';
import type { BoardView } from './board-view.ts';
import { boxOverlay, type Overlay } from './overlays.ts';
import { idsIn } from './stacks.ts';

/** What a pointer does from a press until it is let go. */
export type Stroke = { reach(event: PointerEvent): void; finish(): void; cancel(): void };

/** Draws a box from a point, and selects the pieces that are in it at the end. */
export function boxStroke(
  view: BoardView,
  from: Point,
  paint: (overlay: Overlay | undefined) => void,
  select: (ids: readonly number[]) => void,
): Stroke {
  let box = boxRound([from]);
  return {
    reach(event) {
      box = boxRound([from, view.pointOf(event)]);
      paint(boxOverlay(box));
    },
    finish() {
      paint(undefined);
      select(view.stacks.within(box).flatMap(idsIn));
    },
    cancel: () => paint(undefined),
  };
}
