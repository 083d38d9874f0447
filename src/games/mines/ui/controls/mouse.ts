import type { Room } from '../../../../ui/contract.ts';
import type { Point } from '../../../../ui/viewport/camera.ts';
import type { Cell } from '../../rules/grid.ts';
import type { BoardView } from '../board/board-view.ts';
import { type Button, type ButtonChange, type Held, stepButtons } from './buttons.ts';
import type { Controller } from './controller.ts';

const BUTTONS: readonly Button[] = ['left', 'middle', 'right'];
/** Fast players click on the move, so a press must travel this many pixels, and a whole cell, to become a drag. */
const SHORTEST_DRAG = 24;

type Gesture = { phase: 'clicking'; held: Held; from: Point } | { phase: 'dragging'; at: Point };

const IDLE: Gesture = { phase: 'clicking', held: 'none', from: { x: 0, y: 0 } };

/** Mouse events, not pointer events: those report no second button going down. */
export function watchMouse(board: BoardView, controller: Controller, room: Room, signal: AbortSignal): void {
  const { viewport } = board;
  let gesture = IDLE;

  function leftChords(cell: Cell): boolean {
    return controller.isOpen(cell) && room.option('clickChords');
  }

  function showPointer(point: Point): void {
    const cell = board.cellAt(point);
    const held = gesture.phase === 'clicking' ? gesture.held : 'spent';
    if (held === 'left') controller.press(cell, cell !== undefined && leftChords(cell));
    else if (held === 'both' || held === 'middle') controller.press(cell, true);
    else board.hover(held === 'none' ? cell : undefined);
  }

  function step(change: ButtonChange, point: Point): void {
    if (gesture.phase !== 'clicking') return;
    const [held, click] = stepButtons(gesture.held, change);
    gesture = { phase: 'clicking', held, from: point };
    const cell = click && board.aim(point);
    if (cell !== undefined) {
      if (click === 'chord' || (click === 'open' && leftChords(cell))) controller.chord(cell);
      else if (click === 'flag' || controller.tool.value === 'flag') controller.flag(cell);
      else controller.open(cell);
    }
  }

  function down(event: MouseEvent): void {
    const button = BUTTONS[event.button];
    if (!button) return;
    // Stops the middle button's auto-scroll. It also stops the focus from moving, so that is done here.
    event.preventDefault();
    const point = viewport.pointOf(event);
    board.grid.moveCursor(board.cellAt(point) ?? board.grid.cursor, true);
    // A release can be missed, outside the window. With one button down now, none was down before.
    if ((event.buttons & (event.buttons - 1)) === 0) gesture = IDLE;
    // Ctrl and click is the right button of a Mac.
    step(`${button === 'left' && event.ctrlKey ? 'right' : button} down`, point);
    showPointer(point);
  }

  function move(event: MouseEvent): void {
    const point = viewport.pointOf(event);
    if (gesture.phase === 'clicking' && (gesture.held === 'left' || gesture.held === 'middle')) {
      const travelled = Math.hypot(point.x - gesture.from.x, point.y - gesture.from.y);
      if (viewport.camera.zoomedIn && travelled > Math.max(SHORTEST_DRAG, viewport.camera.scale)) {
        gesture = { phase: 'dragging', at: gesture.from };
      }
    }
    if (gesture.phase === 'dragging') {
      const { at } = gesture;
      viewport.move((camera) => camera.panBy({ x: point.x - at.x, y: point.y - at.y }));
      gesture.at = point;
    }
    showPointer(point);
  }

  function up(event: MouseEvent): void {
    const button = BUTTONS[event.button];
    if (!button || gesture === IDLE) return;
    const point = viewport.pointOf(event);
    step(`${button} up`, point);
    if (event.buttons === 0) gesture = IDLE;
    showPointer(point);
  }

  function cancel(): void {
    gesture = IDLE;
    board.hover(undefined);
  }

  const { element } = viewport;
  element.addEventListener('mousedown', down, { signal });
  element.addEventListener('mousemove', (event) => gesture === IDLE && move(event), { signal });
  element.addEventListener('mouseleave', () => gesture === IDLE && cancel(), { signal });
  // A press is followed wherever it goes.
  addEventListener('mousemove', (event) => gesture !== IDLE && move(event), { signal });
  addEventListener('mouseup', up, { signal });
  addEventListener('blur', cancel, { signal });
  element.addEventListener('wheel', cancel, { passive: true, signal });
}
