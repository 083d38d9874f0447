import { claimDrags } from '../../../../../ui/element.ts';
import type { Point } from '../../../../../ui/viewport/camera.ts';
import { CANNON } from '../../../rules/field.ts';
import { FIELD } from '../../../rules/objects.ts';
import { type Controller, withinReach } from './controller.ts';

/** In pixels. A mouse that moves less than this has only trembled, in a click or beside a fine aim. */
const TREMBLE = 8;
/** A mouse that rests for so long means its aim, which then stays when it goes off to a button. */
const REST_MS = 350;

/** Straight at a point, with no allowance for gravity. A point above the cannon gives the nearer limit. */
export function aimAt({ x, y }: Point): number {
  return withinReach((Math.atan2(x - CANNON.x, y - CANNON.y) * 1800) / Math.PI);
}

function isInField({ x, y }: Point): boolean {
  return x >= 0 && x <= FIELD.width && y >= 0 && y <= FIELD.height;
}

/** Any pointer aims by dragging, which never fires. A mouse also aims by pointing into the field, and fires with a click there. */
export function watchPointer(
  field: HTMLElement,
  toField: (event: MouseEvent) => Point,
  aim: { peek(): number },
  controller: Controller,
  ended: AbortSignal,
): void {
  /** Where the mouse last turned the cannon, and to what. */
  let pointed: (Point & { readonly aim: number }) | undefined;
  let click: PointerEvent | undefined;
  let resting: ReturnType<typeof setTimeout> | undefined;
  const isNear = (event: PointerEvent, to: Point): boolean =>
    Math.hypot(event.x - to.x, event.y - to.y) < TREMBLE;
  /** Whether the wheel, a key or a hint has taken over since. */
  const isOverruled = (event: PointerEvent): boolean =>
    pointed !== undefined && pointed.aim !== aim.peek() && isNear(event, pointed);

  function leave(): void {
    clearTimeout(resting);
    pointed = undefined;
    controller.glance();
  }

  function hover(event: PointerEvent): void {
    if (!isInField(toField(event))) return leave();
    if (isOverruled(event)) return;
    const to = aimAt(toField(event));
    pointed = { x: event.x, y: event.y, aim: to };
    controller.glance(to);
    clearTimeout(resting);
    resting = setTimeout(() => aim.peek() === to && controller.aim(to), REST_MS);
  }

  function move(event: PointerEvent): void {
    if (click && isNear(event, click)) return;
    click = undefined;
    if (field.hasPointerCapture(event.pointerId)) controller.aim(aimAt(toField(event)));
    else if (event.pointerType === 'mouse') hover(event);
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    field.setPointerCapture(event.pointerId);
    click = event.pointerType === 'mouse' && isInField(toField(event)) ? event : undefined;
    if (click) hover(event);
    else move(event);
  }

  function release(): void {
    if (click) controller.launch();
    click = undefined;
  }

  function roll(event: WheelEvent): void {
    if (event.ctrlKey) return;
    event.preventDefault();
    controller.turn(Math.sign(event.deltaY || event.deltaX));
  }

  const options = { signal: ended };
  claimDrags(field, ended);
  field.addEventListener('pointerdown', press, options);
  field.addEventListener('pointermove', move, options);
  field.addEventListener('pointerup', release, options);
  field.addEventListener('pointercancel', () => (click = undefined), options);
  field.addEventListener('pointerleave', leave, options);
  field.addEventListener('wheel', roll, { ...options, passive: false });
  ended.addEventListener('abort', () => clearTimeout(resting));
}
