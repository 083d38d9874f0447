// What the host has done to something of a player's. It is kept until one of their devices has shown it.
import type { Notice } from '../../protocol/host.ts';
import type { Queries } from '../base/storage/schema.ts';

const MOST_KEPT = 20;

export async function tell(queries: Queries, playerId: string, notice: Notice): Promise<void> {
  const kept = await queries
    .selectFrom('players')
    .leftJoin('notices', 'playerId', 'id')
    .select('number')
    .where('id', '=', playerId)
    .orderBy('number', 'desc')
    .execute();
  // They have just been deleted.
  if (!kept[0]) return;
  const oldest = kept[MOST_KEPT - 1]?.number;
  if (oldest) await forget(queries, playerId, oldest);
  await queries
    .insertInto('notices')
    .values({
      playerId,
      number: Math.max(Date.now(), (kept[0].number ?? 0) + 1),
      notice: JSON.stringify(notice),
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function forget(queries: Queries, playerId: string, upTo: number): Promise<void> {
  await queries.deleteFrom('notices').where('playerId', '=', playerId).where('number', '<=', upTo).execute();
}
