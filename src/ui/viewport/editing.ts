import type { Point } from './camera.ts';
import { Swipe } from './touch.ts';
import type { Viewport } from './viewport.ts';

/** `at` and `reach`, which is how far from a thing the press may land, are in the camera's units. */
export type Press = { readonly at: Point; readonly reach: number; readonly adds: boolean };

/** What a designer, or a player who moves pieces, does with a pointer. */
export interface Editing {
  /** Whether a finger can fling the board. A touch that catches it then only stops it. */
  readonly flings?: boolean;
  pressed?(press: Press, event: PointerEvent): void;
  tap(press: Press): void;
  /** Whether there is something here for a long press, or the right button, to erase. */
  canErase(press: Press): boolean;
  erase(press: Press): void;
  /** Returns false if a drag from here edits nothing. */
  beginStroke(press: Press): boolean;
  /** The pointer has moved, in a stroke or not. */
  reach(at: Point, event: PointerEvent): void;
  finish(): void;
  cancel(): void;
}

const LONG_PRESS_MS = 550;
/** In pixels: how far a press may wander and still be a tap, and how far from an object it may land. */
const MOUSE = { slop: 3, reach: 4 };
const FINGER = { slop: 8, reach: 18 };

type Gesture =
  | { readonly phase: 'idle' | 'spent' | 'editing' }
  | { readonly phase: 'viewing'; readonly swipe: Swipe }
  | { readonly phase: 'pressed'; readonly press: Press; readonly from: Point; readonly timer: number };

/** One pointer edits. Two fingers, the middle button, or a drag that edits nothing, move the view. */
export function watchEditing(viewport: Viewport, editing: Editing, signal: AbortSignal): void {
  const pointers = new Map<number, Point>();
  let gesture: Gesture = { phase: 'idle' };
  let pressedAt = 0;
  const toBoard = (event: PointerEvent): Point => viewport.camera.toBoard(viewport.pointOf(event));

  function become(next: Gesture): void {
    if (gesture.phase === 'pressed') clearTimeout(gesture.timer);
    gesture = next;
  }

  function erase(press: Press): void {
    become({ phase: 'spent' });
    editing.erase(press);
  }

  function down(event: PointerEvent): void {
    viewport.element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, viewport.pointOf(event));
    const reach = sizesFor(event).reach / viewport.camera.scale;
    const press = { at: toBoard(event), reach, adds: event.shiftKey };
    editing.pressed?.(press, event);
    if (pointers.size > 1 || event.button === 1 || viewport.camera.flung) {
      if (gesture.phase === 'editing') editing.cancel();
      if (viewport.camera.flung) viewport.camera.settle();
      become({ phase: 'viewing', swipe: new Swipe(viewport, event) });
    } else if (event.button === 2) {
      erase(press);
    } else {
      // A mouse often rests before a drag, so its long press counts only on release.
      const erases = event.pointerType !== 'mouse' && editing.canErase(press);
      const timer = erases ? window.setTimeout(() => erase(press), LONG_PRESS_MS) : 0;
      pressedAt = event.timeStamp;
      become({ phase: 'pressed', press, from: viewport.pointOf(event), timer });
    }
  }

  function move(event: PointerEvent): void {
    if (gesture.phase === 'idle') return editing.reach(toBoard(event), event);
    if (!pointers.has(event.pointerId)) return;
    const at = viewport.pointOf(event);
    if (
      gesture.phase === 'pressed' &&
      Math.hypot(at.x - gesture.from.x, at.y - gesture.from.y) > sizesFor(event).slop
    ) {
      const edits = editing.beginStroke(gesture.press);
      become(edits ? { phase: 'editing' } : { phase: 'viewing', swipe: new Swipe(viewport, event) });
    }
    if (gesture.phase === 'editing') editing.reach(toBoard(event), event);
    if (gesture.phase === 'viewing') gesture.swipe.pull(pointers, event);
    else if (gesture.phase === 'editing') pointers.set(event.pointerId, at);
  }

  function up(event: PointerEvent): void {
    if (!pointers.delete(event.pointerId) || pointers.size > 0) return;
    const ended = gesture;
    become({ phase: 'idle' });
    if (event.type === 'pointercancel') editing.cancel();
    else if (ended.phase === 'pressed') release(ended.press, event.timeStamp - pressedAt);
    else if (ended.phase === 'editing') editing.finish();
    else if (ended.phase === 'viewing' && editing.flings && event.pointerType === 'touch')
      ended.swipe.release(event);
  }

  /** A slow tap on empty space is still a tap. */
  function release(press: Press, heldMs: number): void {
    if (heldMs >= LONG_PRESS_MS && editing.canErase(press)) editing.erase(press);
    else editing.tap(press);
  }

  const { element } = viewport;
  element.addEventListener('pointerdown', down, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerup', up, { signal });
  element.addEventListener('pointercancel', up, { signal });
  element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  signal.addEventListener('abort', () => become({ phase: 'idle' }));
}

function sizesFor({ pointerType }: PointerEvent): typeof MOUSE {
  return pointerType === 'touch' ? FINGER : MOUSE;
}
