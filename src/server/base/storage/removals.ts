import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { deleteRecordings } from './bests.ts';
import { writeFact } from './facts.ts';
import { clearPictures } from './picture-uses.ts';
import { charge, MAP_LINK_BYTES } from './quota.ts';
import type { Queries } from './schema.ts';

export const REMOVABLE = ['player', 'score', 'level', 'map'] as const;
type Removable = (typeof REMOVABLE)[number];

const TABLES = { player: 'players', level: 'levels', map: 'maps' } as const;

/** The removal of a player whose home is elsewhere. It holds at this installation, and no sync carries it. */
const TURNED_AWAY = 'player from elsewhere';

/** A player whose deletion has begun, and must be finished. No sync carries it. */
export const BEING_DELETED = 'player being deleted';

const removing = new WeakSet<Queries>();

/** Whether `remove` has deleted anything in this transaction. */
export function hasRemoved(transaction: Queries): boolean {
  return removing.has(transaction);
}

/** Has what this transaction deletes or overwrites cleared from the database's files. */
export async function scrubSoon(queries: Queries): Promise<void> {
  removing.add(queries);
  await writeFact(queries, 'last removal', randomUUID());
}

/** Deletes something with all that belongs to it, and remembers that. Resolves to whether it was there. */
export async function remove(queries: Queries, kind: Removable, id: string): Promise<boolean> {
  if (kind === 'score') return (await removeScores(queries, [id])) > 0;
  if (kind === 'player') await deleteRecordingsOf(queries, id);
  const charged = await chargeFor(queries, kind, id);
  const noted = kind === 'player' && (await homeOf(queries, id)) === 'elsewhere' ? TURNED_AWAY : kind;
  const gone = await queries
    .deleteFrom(TABLES[kind])
    .where('id', '=', id)
    .returning('createdAt')
    .executeTakeFirst();
  if (!gone) return false;
  await scrubSoon(queries);
  // It may have come from an installation whose clock is ahead, which would take it for newer than its removal.
  await noteRemoval(queries, noted, id, Math.max(Date.now(), gone.createdAt));
  if (charged) await charge(queries, charged.playerId, -charged.bytes);
  if (kind === 'player') await clearPictures(queries, Date.now());
  return true;
}

/** As `remove`, for a few scores at once. Resolves to how many were there. */
export async function removeScores(queries: Queries, ids: readonly string[]): Promise<number> {
  if (ids.length === 0) return 0;
  const gone = await queries
    .selectFrom('recordings')
    .select(['id', 'playerId', 'createdAt', sql<number>`octet_length(body)`.as('bytes')])
    .where('id', 'in', ids)
    .execute();
  if (gone.length === 0) return 0;
  await deleteRecordings(queries, ids);
  await scrubSoon(queries);
  for (const { id, playerId, createdAt, bytes } of gone) {
    await noteRemoval(queries, 'score', id, Math.max(Date.now(), createdAt));
    await charge(queries, playerId, -bytes);
  }
  return gone.length;
}

async function deleteRecordingsOf(queries: Queries, playerId: string): Promise<void> {
  const some = queries.selectFrom('recordings').select('id').where('playerId', '=', playerId).limit(500);
  for (let rows = await some.execute(); rows.length > 0; rows = await some.execute())
    await deleteRecordings(
      queries,
      rows.map(({ id }) => id),
    );
}

/** Where a player's profile was made. Undefined if there is no such player here. */
export async function homeOf(queries: Queries, playerId: string): Promise<'here' | 'elsewhere' | undefined> {
  const players = queries.selectFrom('players').select('fromElsewhere');
  const player = await players.where('id', '=', playerId).executeTakeFirst();
  return player && (player.fromElsewhere ? 'elsewhere' : 'here');
}

export async function isPlayerRemoved(queries: Queries, playerId: string): Promise<boolean> {
  const removals = queries
    .selectFrom('removals')
    .select('id')
    .where('kind', 'in', ['player', TURNED_AWAY, BEING_DELETED]);
  return (await removals.where('id', '=', playerId).executeTakeFirst()) !== undefined;
}

/** What its owner gets back. A map's history is charged in blocks, which `removeMap` gives back. */
async function chargeFor(
  queries: Queries,
  kind: Removable,
  id: string,
): Promise<{ playerId: string; bytes: number } | undefined> {
  if (kind !== 'level' && kind !== 'map') return undefined;
  const bytes =
    kind === 'level'
      ? sql<number>`bytes + octet_length(solution)`
      : sql<number>`${sql.lit(MAP_LINK_BYTES)} * (select count(*) from "mapLinks" where "mapId" = ${id})`;
  return queries
    .selectFrom(TABLES[kind])
    .select(['playerId', bytes.as('bytes')])
    .where('id', '=', id)
    .executeTakeFirst();
}

/** Such a row is a sign of damage, which nothing else would come across. */
export async function hasUnknownRemoval(queries: Queries): Promise<boolean> {
  const unknown = queries
    .selectFrom('removals')
    .select('id')
    .where('kind', 'not in', [...REMOVABLE, TURNED_AWAY, BEING_DELETED]);
  return (await unknown.limit(1).executeTakeFirst()) !== undefined;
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
