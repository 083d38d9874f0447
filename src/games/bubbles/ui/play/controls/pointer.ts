import type { Seat } from '../../../../../core/contract.ts';
import { claimDrags } from '../../../../../ui/element.ts';
import type { Point } from '../../../../../ui/viewport/camera.ts';
import { CANNON_Y, cannonX } from '../../../rules/flight.ts';
import { FIELD } from '../../../rules/grid.ts';
import type { Controller } from './controller.ts';
import type { Screen } from '../screen.ts';

/** Each finger holds the cannon in whose half it came down, wherever it goes from there. */
export function watchPointers(
  field: HTMLElement,
  screen: Screen,
  controller: Controller,
  ended: AbortSignal,
): void {
  const holds = new Map<number, Seat>();
  const seatAt = ({ x }: Point): Seat => controller.seatOn(x < FIELD.width / 2 ? 'left' : 'right');

  function point(seat: Seat, at: Point): void {
    const { view, cannon } = screen.postOf(seat);
    const { x, y } = view.toBoard(at);
    const across = x - cannonX(view.seats.length, cannon);
    controller.aimRoughly(seat, (Math.atan2(Math.max(0, CANNON_Y - y), across) * 1800) / Math.PI);
  }

  function down(event: PointerEvent): void {
    const at = screen.stage.toField(event);
    if (event.button !== 0 || [...holds.values()].includes(seatAt(at))) return;
    field.setPointerCapture(event.pointerId);
    holds.set(event.pointerId, seatAt(at));
    point(seatAt(at), at);
  }

  function move(event: PointerEvent): void {
    const at = screen.stage.toField(event);
    const seat = holds.get(event.pointerId);
    if (seat !== undefined) point(seat, at);
    // A mouse on its way to the toolbar would otherwise lay the cannon flat.
    else if (event.pointerType === 'mouse' && at.y < CANNON_Y) point(seatAt(at), at);
  }

  /** Only a press that began on the field fires, so the touch that resumes a game cannot. */
  function up(event: PointerEvent): void {
    const seat = holds.get(event.pointerId);
    const at = screen.stage.toField(event);
    holds.delete(event.pointerId);
    if (seat === undefined || event.type !== 'pointerup' || at.y > CANNON_Y) return;
    point(seat, at);
    void controller.fire(seat);
  }

  const options = { signal: ended };
  claimDrags(field, ended);
  field.addEventListener('pointerdown', down, options);
  field.addEventListener('pointermove', move, options);
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const)
    field.addEventListener(type, up, options);
  field.addEventListener('contextmenu', (event) => event.preventDefault(), options);
}
