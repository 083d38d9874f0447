// What the host's lists share.
import * as z from 'zod/mini';
import { wholeText } from '../../protocol/fields.ts';

export const paging = z.object({
  search: z.prefault(z.string().check(z.maxLength(100)), ''),
  skip: wholeText(0, 1_000_000, 0),
});

/** For `like`. The text has been folded, and so has none of the signs that mean something there. */
export function holding(folded: string): string {
  return `%${folded}%`;
}
