import { charge } from './quota.ts';
import type { Queries } from './schema.ts';

export const REMOVABLE = ['player', 'score', 'level', 'map'] as const;
type Removable = (typeof REMOVABLE)[number];

const TABLES = { player: 'players', score: 'recordings', level: 'levels', map: 'maps' } as const;

/** Deletes something with all that belongs to it, and remembers that. Resolves to whether it was there. */
export async function remove(queries: Queries, kind: Removable, id: string): Promise<boolean> {
  const charged = await chargeFor(queries, kind, id);
  const gone = await queries
    .deleteFrom(TABLES[kind])
    .where('id', '=', id)
    .returning('createdAt')
    .executeTakeFirst();
  // It may have come from an installation whose clock is ahead, which would take it for newer than its removal.
  if (gone) await noteRemoval(queries, kind, id, Math.max(Date.now(), gone.createdAt));
  if (gone && charged) await charge(queries, charged.playerId, -charged.bytes);
  return gone !== undefined;
}

/** What its owner gets back. A map is charged in blocks, which `removeMap` gives back. */
async function chargeFor(
  queries: Queries,
  kind: Removable,
  id: string,
): Promise<{ playerId: string; bytes: number } | undefined> {
  if (kind === 'score') {
    const uploads = queries.selectFrom('recordings').where('proof', '=', 'replayed');
    const row = await uploads.select(['playerId', 'body']).where('id', '=', id).executeTakeFirst();
    return row && { playerId: row.playerId, bytes: row.body.length };
  }
  if (kind !== 'level') return undefined;
  const levels = queries.selectFrom('levels').select(['playerId', 'bytes', 'solution']);
  const row = await levels.where('id', '=', id).executeTakeFirst();
  return row && { playerId: row.playerId, bytes: row.bytes + row.solution.length };
}

export async function noteRemoval(
  queries: Queries,
  kind: string,
  id: string,
  removedAt: number,
): Promise<void> {
  await queries
    .insertInto('removals')
    .values({ kind, id, removedAt })
    .onConflict((conflict) => conflict.columns(['kind', 'id']).doUpdateSet({ removedAt }))
    .execute();
}

export async function whenRemoved(queries: Queries, kind: string, id: string): Promise<number | undefined> {
  const row = await queries
    .selectFrom('removals')
    .select('removedAt')
    .where((removal) => removal.and({ kind, id }))
    .executeTakeFirst();
  return row?.removedAt;
}
