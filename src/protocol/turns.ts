// The socket on which a player's pages learn which matches wait for them. Times are by the server's clock.
import * as z from 'zod/mini';

export const turnsUp = z.object({ type: z.literal('hello'), token: z.string().check(z.maxLength(200)) });
export type TurnsUp = z.infer<typeof turnsUp>;

export type Turn = {
  readonly code: string;
  readonly game: string;
  readonly number: number;
  /** Null if the turn has no deadline. */
  readonly due: { readonly at: number; readonly warnAt: number } | null;
};

/** Each has them all. */
export type TurnsDown = { readonly type: 'turns'; readonly now: number; readonly turns: readonly Turn[] };
