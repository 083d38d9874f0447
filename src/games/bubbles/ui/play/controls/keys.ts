import type { Room } from '../../../../../ui/contract.ts';
import { isAtTheTable, isForField } from '../../../../../ui/canvas/controls.ts';
import type { Controller, CannonSide } from './controller.ts';
import { sweepRate, whileActive } from './steering.ts';

/** By their place on the keyboard, whatever its layout. 0 fires. */
const KEYS: Readonly<Record<string, readonly [CannonSide, way: -1 | 0 | 1]>> = {
  KeyA: ['left', -1],
  KeyD: ['left', 1],
  KeyW: ['left', 0],
  Space: ['left', 0],
  ArrowLeft: ['right', -1],
  ArrowRight: ['right', 1],
  ArrowUp: ['right', 0],
  Enter: ['right', 0],
  NumpadEnter: ['right', 0],
};
/** In tenths of a degree. */
const STEP = { usual: 5, fine: 1 };

/** A keyboard repeats only the key pressed last, so two players' held keys are followed frame by frame. */
export function watchKeys(field: HTMLElement, controller: Controller, room: Room, ended: AbortSignal): void {
  const held = new Map<string, number>();
  let fine = false;

  const steer = whileActive((seconds) => {
    for (const [code, since] of isAtTheTable(field) ? held : []) {
      const [side, way] = KEYS[code]!;
      controller.turn(controller.seatOn(side), way * seconds * sweepRate(performance.now() - since, fine));
    }
    return held.size > 0;
  }, ended);

  function down(event: KeyboardEvent): void {
    fine = event.shiftKey;
    if (!isForField(event, field)) return;
    if (event.key.toUpperCase() === 'H' && !event.repeat && room.shortcuts()) void controller.hint();
    const [side, way] = KEYS[event.code] ?? [];
    if (side === undefined || way === undefined) return;
    event.preventDefault();
    if (event.repeat) return;
    if (way === 0) return void controller.fire(controller.seatOn(side));
    controller.turn(controller.seatOn(side), way * (fine ? STEP.fine : STEP.usual));
    held.set(event.code, performance.now());
    steer();
  }

  function up(event: KeyboardEvent): void {
    fine = event.shiftKey;
    held.delete(event.code);
  }

  addEventListener('keydown', down, { signal: ended });
  addEventListener('keyup', up, { signal: ended });
  addEventListener('blur', () => held.clear(), { signal: ended });
}
