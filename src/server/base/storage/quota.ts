import { Refused } from '../refused.ts';
import { refuseBytes } from './disk.ts';
import type { Queries } from './schema.ts';
import { phrase } from '../../../core/language.ts';

export const MAX_STORED_BYTES = 256 * 1024 * 1024;
/** What a recording, a level or a link costs besides its body. It is not given back, as its removal is remembered. */
export const ENTRY_BYTES = 400;
export const MAP_LINK_BYTES = 300;

/**
 * Counts what a player keeps here. It refuses to let that pass the limit, or fill the disk. Negative bytes are given
 * back.
 */
export async function charge(queries: Queries, playerId: string, bytes: number): Promise<void> {
  const refusal = bytes > 0 && (await refuseBytes(queries, bytes));
  if (refusal) throw refusal;
  const storedBytes = await chargeAnyway(queries, playerId, bytes);
  if (bytes > 0 && (storedBytes ?? 0) > MAX_STORED_BYTES) throw quotaFull();
}

/** For what must be kept whether or not there is room. Resolves to the player's total, unless they have been deleted. */
export async function chargeAnyway(
  queries: Queries,
  playerId: string,
  bytes: number,
): Promise<number | undefined> {
  const charged = await queries
    .updateTable('players')
    .set((row) => ({ storedBytes: row('storedBytes', '+', bytes) }))
    .where('id', '=', playerId)
    .returning('storedBytes')
    .executeTakeFirst();
  return charged?.storedBytes;
}

export function quotaFull(): Refused {
  return new Refused(
    413,
    phrase('a player may keep {limit} MB on this server', { limit: MAX_STORED_BYTES / 1024 / 1024 }),
  );
}
