import { useLayoutEffect } from 'preact/hooks';
import type { LocalPlay } from './local-play.ts';

/** A clock with longer steps than this is driven by a timer, and not by frames. */
const SLOW_STEP_MS = 100;

/** Drives a game for as long as it moves by itself. A game at rest costs no frames. */
export function useTicks(local: LocalPlay): void {
  const running = local.running.value;
  useLayoutEffect(() => {
    if (!running) return undefined;
    const stepMs = local.play.game.rules[0].clock?.stepMs ?? 0;
    let id: number;
    const wait = (): void => {
      id =
        stepMs > SLOW_STEP_MS
          ? window.setTimeout(tick, stepMs - (local.time % stepMs))
          : requestAnimationFrame(tick);
    };
    const tick = (): void => {
      wait();
      local.tick();
    };
    wait();
    return () => (stepMs > SLOW_STEP_MS ? clearTimeout(id) : cancelAnimationFrame(id));
  }, [local, running]);
}
