// A profile may be far too large to delete in one write, during which nobody else could make a move.
import { sql } from 'kysely';
import type { Club } from '../base/club.ts';
import { dismiss } from '../base/http/tokens.ts';
import { deleteRecordings } from '../base/storage/bests.ts';
import { BEING_DELETED, homeOf, noteRemoval, remove } from '../base/storage/removals.ts';
import type { Queries } from '../base/storage/schema.ts';
import type { Store } from '../base/storage/store.ts';
import { isOutage } from '../base/storage/trouble.ts';

/** In one write. */
const MOST = { rows: 200, bytes: 2_000_000 };
const RESUME_MS = 60_000;

/** The tables in which a player may have much: the columns that tell their rows apart, and the size of each. */
const BULK = [
  ['recordings', 'id', 'octet_length(body)'],
  ['belongings', 'revision', 'bytes'],
  ['levels', 'id', 'bytes + octet_length(solution)'],
  ['submissions', 'id', 'bytes + octet_length(solution)'],
  ['links', 'code', 'octet_length(target)'],
  ['chat', 'number', '0'],
  ['maps', 'id', 'bytes'],
] as const;

/**
 * Deletes a player and all that is theirs. Resolves to false if there was none. The first write signs them out for good,
 * and from then on a server finishes the work even if this process dies.
 */
export async function deleteProfile(store: Store, playerId: string): Promise<boolean> {
  const isBegun = await store.write(async (queries) => {
    if (!(await homeOf(queries, playerId))) return false;
    await queries.updateTable('players').set({ recoveryHash: null }).where('id', '=', playerId).execute();
    for (const table of ['devices', 'linkCodes'] as const)
      await queries.deleteFrom(table).where('playerId', '=', playerId).execute();
    await noteRemoval(queries, BEING_DELETED, playerId, Date.now());
    return true;
  });
  if (isBegun) await finish(store, playerId);
  return isBegun;
}

/** Finishes the deletions that were cut short: now, and then now and again. Returns what stops that. */
export function resumeDeletions({ store, log }: Pick<Club, 'store' | 'log'>): () => void {
  let isStopped = false;
  const resume = async (before: number): Promise<void> => {
    try {
      const begun = store.read.selectFrom('removals').select('id').where('kind', '=', BEING_DELETED);
      for (const { id } of await begun.where('removedAt', '<', before).execute()) await finish(store, id);
    } catch (error) {
      if (!isOutage(error) && !isStopped) log.error({ err: error }, 'a profile could not be deleted');
    }
  };
  void resume(Date.now());
  const timer = setInterval(() => void resume(Date.now() - RESUME_MS), RESUME_MS).unref();
  return () => {
    isStopped = true;
    clearInterval(timer);
  };
}

async function finish(store: Store, playerId: string): Promise<void> {
  while (await store.write((queries) => deleteSome(queries, playerId)));
  dismiss(store, playerId);
}

/** Resolves to false once all is gone. */
async function deleteSome(queries: Queries, playerId: string): Promise<boolean> {
  for (const [table, key, size] of BULK) {
    const own = sql`from ${sql.id(table)} where "playerId" = ${playerId}`;
    // A best would be replaced by the next as it went, so those go last.
    const picks =
      table === 'recordings'
        ? [sql`and not exists (select 1 from bests where "recordingId" = id)`, sql``]
        : [sql``];
    for (const pick of picks) {
      const some = sql<{ key: string; bytes: number }>`
        select ${sql.id(key)} as key, ${sql.raw(size)} as bytes ${own} ${pick} limit ${MOST.rows}`;
      let bytes = 0;
      const keys = (await some.execute(queries)).rows
        .filter((row, index) => (bytes += row.bytes) <= MOST.bytes || index === 0)
        .map((row) => row.key);
      if (keys.length === 0) continue;
      if (table === 'recordings') await deleteRecordings(queries, keys);
      else await sql`delete ${own} and ${sql.id(key)} in (${sql.join(keys)})`.execute(queries);
      return true;
    }
  }
  await remove(queries, 'player', playerId);
  await queries.deleteFrom('removals').where('kind', '=', BEING_DELETED).where('id', '=', playerId).execute();
  return false;
}
