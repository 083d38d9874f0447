import { Refused } from '../refused.ts';
import type { Queries } from './schema.ts';

export const MAX_STORED_BYTES = 256 * 1024 * 1024;

/** Counts what a player keeps here, and refuses to let that pass the limit. Negative bytes are given back. */
export async function charge(
  queries: Queries,
  playerId: string,
  bytes: number,
  limit = MAX_STORED_BYTES,
): Promise<void> {
  const charged = await queries
    .updateTable('players')
    .set((row) => ({ storedBytes: row('storedBytes', '+', bytes) }))
    .where('id', '=', playerId)
    .returning('storedBytes')
    .executeTakeFirst();
  if (charged && bytes > 0 && charged.storedBytes > limit)
    throw new Refused(413, `a player may keep ${MAX_STORED_BYTES / 1024 / 1024} MB on this server`);
}
