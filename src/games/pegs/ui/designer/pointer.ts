import type { Point } from '../../../../ui/viewport/camera.ts';
import { pull } from '../../../../ui/viewport/touch.ts';
import type { Easel } from './easel.ts';
import type { Editor, Press } from './editor.ts';

const LONG_PRESS_MS = 550;
/** In pixels: how far a press may wander and still be a tap, and how far from an object it may land. */
const MOUSE = { slop: 3, reach: 4 };
const FINGER = { slop: 8, reach: 18 };

type Gesture =
  | { readonly phase: 'idle' | 'spent' | 'editing' | 'viewing' }
  | { readonly phase: 'pressed'; readonly press: Press; readonly from: Point; readonly timer: number };

/** One pointer edits. Two fingers, the middle button, or a drag that edits nothing, move the view. */
export function watchPointer(easel: Easel, editor: Editor, signal: AbortSignal): void {
  const { viewport } = easel;
  const pointers = new Map<number, Point>();
  let gesture: Gesture = { phase: 'idle' };
  let pressedAt = 0;

  function become(next: Gesture): void {
    if (gesture.phase === 'pressed') clearTimeout(gesture.timer);
    gesture = next;
  }

  function erase(press: Press): void {
    become({ phase: 'spent' });
    editor.eraseAt(press);
  }

  function down(event: PointerEvent): void {
    viewport.element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, viewport.pointOf(event));
    easel.cursor.value = undefined;
    const press = {
      at: easel.toField(event),
      reach: sizesFor(event).reach / easel.scale,
      adds: event.shiftKey,
    };
    if (pointers.size > 1 || event.button === 1) {
      if (gesture.phase === 'editing') editor.cancel();
      become({ phase: 'viewing' });
    } else if (event.button === 2) {
      erase(press);
    } else {
      // A mouse often rests before a drag, so its long press counts only on release.
      const erases = event.pointerType !== 'mouse' && editor.keyAt(press) !== undefined;
      const timer = erases ? window.setTimeout(() => erase(press), LONG_PRESS_MS) : 0;
      pressedAt = event.timeStamp;
      become({ phase: 'pressed', press, from: viewport.pointOf(event), timer });
    }
  }

  function move(event: PointerEvent): void {
    if (gesture.phase === 'idle') return editor.reach(easel.toField(event));
    if (!pointers.has(event.pointerId)) return;
    const at = viewport.pointOf(event);
    if (
      gesture.phase === 'pressed' &&
      Math.hypot(at.x - gesture.from.x, at.y - gesture.from.y) > sizesFor(event).slop
    ) {
      become({ phase: editor.beginStroke(gesture.press) ? 'editing' : 'viewing' });
    }
    if (gesture.phase === 'editing') editor.reach(easel.toField(event));
    if (gesture.phase === 'viewing') pull(viewport, pointers, event);
    else if (gesture.phase === 'editing') pointers.set(event.pointerId, at);
  }

  function up(event: PointerEvent): void {
    if (!pointers.delete(event.pointerId) || pointers.size > 0) return;
    const ended = gesture;
    become({ phase: 'idle' });
    if (event.type === 'pointercancel') editor.cancel();
    else if (ended.phase === 'pressed') release(ended.press, event.timeStamp - pressedAt);
    else if (ended.phase === 'editing') editor.finish();
  }

  /** A slow tap on empty space is still a tap. */
  function release(press: Press, heldMs: number): void {
    if (heldMs >= LONG_PRESS_MS && editor.keyAt(press) !== undefined) editor.eraseAt(press);
    else editor.tap(press);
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
