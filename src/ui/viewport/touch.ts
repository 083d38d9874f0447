import type { Point } from './camera.ts';
import type { Viewport } from './viewport.ts';

export interface Touches {
  /** A finger is resting here, or, with no point, no longer is. */
  press(point: Point | undefined): void;
  tap(point: Point): void;
  longPress(point: Point): void;
}

const LONG_PRESS_MS = 320;
/** How far a finger may wander, in pixels, and still be pressing. */
const SLOP = 10;
/** A finger that rested this long before lifting does not fling. */
const REST_MS = 80;

type Gesture =
  | { phase: 'idle' }
  | { phase: 'pressed'; at: Point; timer: number }
  | { phase: 'held' }
  | { phase: 'moving'; swipe: Swipe };

/** Tells taps and long presses from drags and pinches, which move the camera instead. A pen counts as a finger. */
export function watchTouches(viewport: Viewport, touches: Touches, signal: AbortSignal): void {
  const fingers = new Map<number, Point>();
  let gesture: Gesture = { phase: 'idle' };

  function become(next: Gesture): void {
    if (gesture.phase === 'pressed') {
      clearTimeout(gesture.timer);
      touches.press(undefined);
    }
    gesture = next;
  }

  function startMoving(event: PointerEvent): void {
    become({ phase: 'moving', swipe: new Swipe(viewport, event) });
  }

  function hold(at: Point): void {
    become({ phase: 'held' });
    touches.longPress(at);
  }

  function down(event: PointerEvent): void {
    if (event.pointerType === 'mouse') return;
    // Without this the browser would repeat the tap as mouse events.
    event.preventDefault();
    viewport.element.setPointerCapture(event.pointerId);
    const at = viewport.pointOf(event);
    fingers.set(event.pointerId, at);

    if (fingers.size > 1 || viewport.camera.flung) {
      // A touch that catches a moving board only stops it.
      viewport.move(() => startMoving(event));
    } else if (event.button === 2) {
      hold(at); // A pen's side button.
    } else {
      become({ phase: 'pressed', at, timer: window.setTimeout(() => hold(at), LONG_PRESS_MS) });
      touches.press(at);
    }
  }

  function move(event: PointerEvent): void {
    if (!fingers.has(event.pointerId)) return;
    const at = viewport.pointOf(event);
    if (gesture.phase === 'pressed' && Math.hypot(at.x - gesture.at.x, at.y - gesture.at.y) > SLOP) {
      startMoving(event);
    }
    if (gesture.phase === 'moving') gesture.swipe.pull(fingers, event);
  }

  function up(event: PointerEvent): void {
    if (!fingers.delete(event.pointerId) || fingers.size > 0) return;
    const ended = gesture;
    become({ phase: 'idle' });
    if (event.type === 'pointercancel') return;
    if (ended.phase === 'pressed') touches.tap(ended.at);
    if (ended.phase === 'moving') ended.swipe.release(event);
  }

  const { element } = viewport;
  element.addEventListener('pointerdown', down, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerup', up, { signal });
  element.addEventListener('pointercancel', up, { signal });
  element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  signal.addEventListener('abort', () => become({ phase: 'idle' }));
}

/** Fingers that move the board, and may fling it as they leave. */
export class Swipe {
  readonly #viewport: Viewport;
  #velocity: Point = { x: 0, y: 0 };
  #movedAt: number;

  constructor(viewport: Viewport, event: PointerEvent) {
    this.#viewport = viewport;
    this.#movedAt = event.timeStamp;
  }

  pull(fingers: Map<number, Point>, event: PointerEvent): void {
    const shift = pull(this.#viewport, fingers, event);
    const ms = Math.max(event.timeStamp - this.#movedAt, 8);
    const smoothed = (old: number, pixels: number): number =>
      fingers.size > 1 ? 0 : (old + pixels / ms) / 2;
    this.#velocity = { x: smoothed(this.#velocity.x, shift.x), y: smoothed(this.#velocity.y, shift.y) };
    this.#movedAt = event.timeStamp;
  }

  release(event: PointerEvent): void {
    if (event.timeStamp - this.#movedAt < REST_MS)
      this.#viewport.glide((camera) => camera.fling(this.#velocity));
  }
}

/** Moves one of the fingers that hold the board, and the board with it. Returns how far that slid it. */
function pull(viewport: Viewport, fingers: Map<number, Point>, event: PointerEvent): Point {
  const before = grip(fingers);
  fingers.set(event.pointerId, viewport.pointOf(event));
  const after = grip(fingers);
  const shift = { x: after.x - before.x, y: after.y - before.y };
  viewport.move((camera) => {
    if (before.spread > 0) camera.zoomBy(after.spread / before.spread, before);
    camera.panBy(shift);
  });
  return shift;
}

/** The middle of the first two fingers and the distance between them, which is 0 for one finger. */
function grip(fingers: ReadonlyMap<number, Point>): Point & { spread: number } {
  const [a = { x: 0, y: 0 }, b = a] = fingers.values();
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
}
