// What keys and gamepads share.

/** In tenths of a degree a second. */
export const FULL_RATE = 1000;
const FINE_RATE = 60;
/** A press shorter than this is one step. */
const TAP_MS = 130;
const SPEEDING_UP_MS = 450;
/** A stalled frame must not swing a cannon round. */
const LONGEST_FRAME_MS = 50;

export function sweepRate(heldMs: number, fine: boolean): number {
  if (heldMs < TAP_MS) return 0;
  return fine ? FINE_RATE : FULL_RATE * Math.min(1, 0.15 + (heldMs - TAP_MS) / SPEEDING_UP_MS);
}

/** Returns what starts it. It then calls `step` for each frame, until that returns false. */
export function whileActive(step: (seconds: number) => boolean, ended: AbortSignal): () => void {
  let lastAt: number | undefined;
  function frame(): void {
    const now = performance.now();
    const goesOn = !ended.aborted && step(Math.min(now - (lastAt ?? now), LONGEST_FRAME_MS) / 1000);
    lastAt = goesOn ? now : undefined;
    if (goesOn) requestAnimationFrame(frame);
  }
  return () => {
    if (lastAt === undefined) requestAnimationFrame(frame);
    lastAt ??= performance.now();
  };
}
