import { NineBitError } from './errors.ts';

export type Wait = {
  /** Milliseconds. Without it, there is no limit. */
  readonly timeout?: number;
  readonly signal?: AbortSignal;
};

/** A timer set for longer fires at once. */
export const LONGEST_TIMER = 2 ** 31 - 1;

export function checkWait({ timeout = Infinity, signal }: Wait): void {
  if (timeout !== Infinity && !(typeof timeout === 'number' && timeout >= 0 && timeout <= LONGEST_TIMER))
    throw new NineBitError('invalid', `timeout must be from 0 to ${LONGEST_TIMER} ms, not ${timeout}`);
  signal?.throwIfAborted();
}

/** Calls `stop` with the reason if the time runs out or the signal aborts. Returns its own clean-up. */
export function watch(
  { timeout = Infinity, signal }: Wait,
  what: string,
  stop: (reason: unknown) => void,
): () => void {
  const expire = (): void => stop(new NineBitError('timeout', `${what} timed out after ${timeout} ms`));
  const abort = (): void => stop(signal?.reason);
  const timer = timeout === Infinity ? undefined : setTimeout(expire, timeout);
  signal?.addEventListener('abort', abort);
  return () => {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  };
}

/** Waits until `begin` calls back, unless the signal aborts first. `begin` may return a clean-up. */
export async function until(
  signal: AbortSignal,
  begin: (done: () => void) => (() => void) | void,
): Promise<void> {
  signal.throwIfAborted();
  let done!: () => void;
  const over = new Promise<void>((resolve) => (done = resolve));
  const cleanUp = begin(done);
  signal.addEventListener('abort', done);
  await over;
  signal.removeEventListener('abort', done);
  cleanUp?.();
  signal.throwIfAborted();
}

/** Never wakes early, though a timer may. */
export async function sleep(ms: number, signal: AbortSignal): Promise<void> {
  const due = performance.now() + ms;
  for (let left = ms; left > 0; left = due - performance.now()) {
    await until(signal, (done) => {
      const timer = setTimeout(done, Math.ceil(left));
      return () => clearTimeout(timer);
    });
  }
}
