// What the host's lists share.
import { setImmediate } from 'node:timers/promises';
import * as z from 'zod/mini';
import { wholeText } from '../../protocol/fields.ts';

export const PAGE = 50;

export const paging = z.object({
  search: z.prefault(z.string().check(z.maxLength(100)), ''),
  skip: wholeText(0, 1_000_000, 0),
});

/** For `like`. The text has been folded, and so has none of the signs that mean something there. */
export function holding(folded: string): string {
  return `%${folded}%`;
}

/** SQLite answers at once, so a long run of queries would otherwise keep the thread from all else. */
export function takeTurn(): Promise<void> {
  return setImmediate();
}
