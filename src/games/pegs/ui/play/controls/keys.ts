import { isForField } from '../../../../../ui/canvas/controls.ts';
import type { Room } from '../../../../../ui/contract.ts';
import { POWERS } from '../../../rules/setup.ts';
import { type Controller, sweep } from './controller.ts';

const COARSE_STEP = 50;

/** `field` has the focus. The keys also work from the toolbar's buttons. */
export function watchKeys(
  field: HTMLElement,
  controller: Controller,
  canPick: boolean,
  room: Room,
  ended: AbortSignal,
): void {
  let repeats = 0;
  const press = (event: KeyboardEvent): void => {
    if (!isForField(event, field)) return;
    const way = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    repeats = event.repeat ? repeats + 1 : 0;
    if (way) controller.turn(way * (event.shiftKey ? COARSE_STEP : sweep(repeats)));
    const launches = event.key === ' ' || event.key === 'Enter';
    if (way || launches) event.preventDefault();
    if (event.repeat) return;
    const power = POWERS[Number(event.key) - 1];
    if (launches) controller.launch();
    if (power && canPick) controller.pick(power);
    if (event.key.toUpperCase() === 'F') controller.hurry(true);
    if (event.key.toUpperCase() === 'H' && room.shortcuts()) controller.hint();
  };
  const options = { signal: ended };
  addEventListener('keydown', press, options);
  addEventListener('keyup', ({ key }) => key.toUpperCase() === 'F' && controller.hurry(false), options);
  addEventListener('blur', () => controller.hurry(false), options);
}
