import type { Point } from '../../../../ui/viewport/camera.ts';
import { watchTouches } from '../../../../ui/viewport/touch.ts';
import type { BoardView } from '../board/board-view.ts';
import type { Controller, Tool } from './controller.ts';

/** A click this soon after a button or a finger came up is that same gesture. */
const ECHO_MS = 100;

export function watchFingers(board: BoardView, controller: Controller, signal: AbortSignal): void {
  function use(tool: Tool, point: Point): void {
    const cell = board.aim(point);
    if (cell === undefined) return;
    board.grid.moveCursor(cell, false);
    controller.use(tool, cell);
  }

  watchTouches(
    board.viewport,
    {
      press(point) {
        const cell = point && board.cellAt(point);
        controller.press(cell, cell !== undefined && controller.isOpen(cell));
      },
      tap: (point) => use(controller.tool.value, point),
      longPress(point) {
        // The finger hides the cell, so the player needs to feel that the press has counted.
        if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(15);
        use(controller.tool.value === 'open' ? 'flag' : 'open', point);
      },
    },
    signal,
  );

  // Screen readers and voice control may click a cell with no press before it.
  let releasedAt = -Infinity;
  const released = (event: MouseEvent): void => {
    if (board.cellAt(board.viewport.pointOf(event)) !== undefined) releasedAt = event.timeStamp;
  };
  const clicked = (event: MouseEvent): void => {
    const cell = board.grid.cellOf(event.target);
    if (cell === undefined || event.detail > 0 || event.timeStamp - releasedAt < ECHO_MS) return;
    controller.use(controller.tool.value, cell);
  };
  const { element } = board.viewport;
  element.addEventListener('pointerup', released, { signal });
  element.addEventListener('mouseup', released, { signal });
  element.addEventListener('click', clicked, { signal });
}
