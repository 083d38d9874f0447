import type { Queries } from './schema.ts';

export const REMOVABLE = ['player', 'score', 'level', 'map'] as const;
type Removable = (typeof REMOVABLE)[number];

const TABLES = { player: 'players', score: 'recordings', level: 'levels', map: 'maps' } as const;

/** Deletes something with all that belongs to it, and remembers that. Resolves to whether it was there. */
export async function remove(queries: Queries, kind: Removable, id: string): Promise<boolean> {
  const gone = await queries
    .deleteFrom(TABLES[kind])
    .where('id', '=', id)
    .returning('createdAt')
    .executeTakeFirst();
  // It may have come from an installation whose clock is ahead, which would take it for newer than its removal.
  if (gone) await noteRemoval(queries, kind, id, Math.max(Date.now(), gone.createdAt));
  return gone !== undefined;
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
