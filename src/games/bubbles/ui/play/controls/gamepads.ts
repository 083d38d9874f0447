import { isAtTheTable } from '../../../../../ui/canvas/controls.ts';
import type { Controller } from './controller.ts';
import { FULL_RATE, sweepRate, whileActive } from './steering.ts';

/** Numbered as in the Gamepad standard's layout. */
const BUTTON = { lower: 0, trigger: 7, left: 14, right: 15 };
/** A stick at rest is seldom quite in the middle. */
const DEAD_ZONE = 0.15;

/** The first gamepad has the left cannon, and any other the right. */
export function watchGamepads(field: HTMLElement, controller: Controller, ended: AbortSignal): void {
  const memories = new Map<number, { firing: boolean; way: number; since: number }>();

  function obey(pad: Gamepad, order: number, seconds: number): void {
    const isDown = (button: number): boolean => pad.buttons[button]?.pressed ?? false;
    const firing = isDown(BUTTON.lower) || isDown(BUTTON.trigger);
    const way = Number(isDown(BUTTON.right)) - Number(isDown(BUTTON.left));
    // The press that makes a browser notice a gamepad is no shot.
    const before = memories.get(pad.index) ?? { firing, way, since: performance.now() };
    const since = way === before.way ? before.since : performance.now();
    memories.set(pad.index, { firing, way, since });
    if (!isAtTheTable(field)) return;

    const seat = controller.seatOn(order === 0 ? 'left' : 'right');
    const tilt = pad.axes[0] ?? 0;
    // Squared, so that a light push aims finely.
    const stick = Math.abs(tilt) > DEAD_ZONE ? tilt * Math.abs(tilt) * FULL_RATE : 0;
    const step = way === before.way ? 0 : way * 5;
    controller.turn(seat, step + seconds * (stick + way * sweepRate(performance.now() - since, false)));
    if (firing && !before.firing) void controller.fire(seat);
  }

  const poll = whileActive((seconds) => {
    const pads = connected();
    pads.forEach((pad, order) => obey(pad, order, seconds));
    return pads.length > 0;
  }, ended);
  addEventListener('gamepadconnected', poll, { signal: ended });
  poll();
}

/** Some browsers offer none over plain HTTP, or in another site's frame. */
function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}
