import { checkWhole, hasCode } from './errors.ts';
import type { Port } from './port.ts';
import { BITS_PER_WORD, type Received } from './words.ts';

export type Listening = {
  /** Milliseconds of silence that end a message. The default is 25, or three words if they take longer. */
  readonly gap?: number;
  readonly signal?: AbortSignal;
};

/** Yields what a port receives, and an empty list when it then falls silent or ends for any reason. */
export async function* burstsOf(port: Port, { gap, signal }: Listening): AsyncGenerator<Received[], void> {
  const usual = Math.max(25, Math.ceil((3000 * BITS_PER_WORD) / port.baud));
  const timeout = checkWhole('gap', gap ?? usual, 1, 60_000) / 2;
  const soon = (): Promise<Received[]> =>
    port.read({ timeout, signal }).catch((error: unknown) => {
      if (hasCode(error, 'timeout')) return [];
      throw error;
    });

  try {
    for (;;) {
      let received = await port.read({ signal });
      while (received.length > 0) {
        yield received;
        // The gap is awaited in halves: after a busy spell, a timer fires before waiting input is seen.
        received = await soon();
        if (received.length === 0) received = await soon();
      }
      yield [];
    }
  } catch (error) {
    yield [];
    if (!hasCode(error, 'closed')) throw error;
  }
}
