// Each player's best in each table, and how many players each table has. Whatever adds, ranks or deletes a recording
// keeps them right in the same transaction, so reading a table never looks at its other recordings.
import { type RawBuilder, sql } from 'kysely';
import { FILL_BESTS } from './migrations/8-bests.ts';
import type { Queries, Schema } from './schema.ts';

/** In place of a ranking's id, for a table's own order. */
export const OWN_ORDER = '';

export type TableKey = Pick<Schema['recordings'], 'game' | 'tableName'>;

/** Call it once a recording with a standing has been added. */
export async function enterWin(
  queries: Queries,
  { id, game, tableName, proof, playerId, createdAt }: Omit<Schema['recordings'], 'body'>,
): Promise<void> {
  await holdTable(queries, { game, tableName }, createdAt);
  await queries.insertInto('wins').values({ recordingId: id, game, tableName, rankedIn: -1 }).execute();
  const own = queries.selectFrom('bests').select('proof');
  const had = await own
    .where((row) => row.and({ game, tableName, ranking: OWN_ORDER, playerId }))
    .where('proof', 'in', ['replayed', 'refereed'])
    .execute();
  await offer(queries, inOwnOrder(sql`id = ${id}`));
  if (had.some((best) => best.proof === proof)) return;
  await queries
    .updateTable('scoreTables')
    .set((row) => ({ [proof]: row(proof, '+', 1), players: row('players', '+', had.length > 0 ? 0 : 1) }))
    .where((row) => row.and({ game, tableName }))
    .execute();
}

/** Call it once these recordings have new rows in `ranks`. Their table must be held. */
export async function enterRanks(queries: Queries, ids: readonly string[], version: number): Promise<void> {
  await queries.updateTable('wins').set({ rankedIn: version }).where('recordingId', 'in', ids).execute();
  await queries
    .deleteFrom('bests')
    .where('recordingId', 'in', ids)
    .where('ranking', '!=', OWN_ORDER)
    .execute();
  await offer(queries, inRankings(sql`id in (${sql.join(ids)})`));
}

/** The only way to delete recordings. A best that goes leaves its place to its player's next. */
export async function deleteRecordings(queries: Queries, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  const wins = queries.selectFrom('wins').select(['game', 'tableName']).distinct();
  const tables = await wins.where('recordingId', 'in', ids).execute();
  for (const table of tables) await holdTable(queries, table);
  const lost = await queries
    .selectFrom('bests')
    .select(['game', 'tableName', 'proof', 'playerId'])
    .distinct()
    .where('recordingId', 'in', ids)
    .execute();
  await queries.deleteFrom('recordings').where('id', 'in', ids).execute();
  for (const { game, tableName, proof, playerId } of lost) {
    const own = sql`game = ${game} and "tableName" = ${tableName} and proof = ${proof} and "playerId" = ${playerId}`;
    await offer(queries, inOwnOrder(own));
    await offer(queries, inRankings(own));
  }
  for (const table of tables) await recount(queries, table);
}

/** Keeps other processes from changing a table's bests until the transaction ends. */
export async function holdTable(queries: Queries, table: TableKey, wonAt = 0): Promise<void> {
  const later = sql<number>`case when excluded."wonAt" > "scoreTables"."wonAt"
    then excluded."wonAt" else "scoreTables"."wonAt" end`;
  await queries
    .insertInto('scoreTables')
    .values({ ...table, replayed: 0, refereed: 0, players: 0, wonAt })
    .onConflict((conflict) => conflict.columns(['game', 'tableName']).doUpdateSet({ wonAt: later }))
    .execute();
}

/** After recordings have been stored behind its back, as by a restore. */
export async function refillBests(queries: Queries): Promise<void> {
  for (const table of ['ranks', 'wins', 'bests', 'scoreTables'] as const)
    await queries.deleteFrom(table).execute();
  for (const statement of FILL_BESTS) await sql.raw(statement).execute(queries);
}

async function recount(queries: Queries, { game, tableName }: TableKey): Promise<void> {
  const inTable = sql`game = ${game} and "tableName" = ${tableName}`;
  const bests = sql`from bests where ${inTable} and ranking = ${OWN_ORDER}`;
  await sql`update "scoreTables" set
      replayed = (select count(*) ${bests} and proof = 'replayed'),
      refereed = (select count(*) ${bests} and proof = 'refereed'),
      players = (select count(distinct "playerId") ${bests}),
      "wonAt" = coalesce((select max("createdAt") from recordings where ${inTable} and standing is not null), 0)
    where ${inTable}`.execute(queries);
  await sql`delete from "scoreTables" where ${inTable} and players = 0`.execute(queries);
}

/** The first of some recordings of one player in one table. */
function inOwnOrder(which: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`select game, "tableName", proof, '', "playerId", id, 0, standing, null, "createdAt", digest
    from recordings where ${which} and standing is not null order by standing, "createdAt", id limit 1`;
}

/** Each player's first in each ranking, of some recordings in one table. */
function inRankings(which: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`select game, "tableName", proof, ranking, "playerId", id, version, standing, rank, "createdAt", digest
    from (
      select game, "tableName", proof, ranking, "playerId", id, version, ranks.standing, rank, "createdAt", digest,
          row_number() over (
            partition by proof, ranking, "playerId" order by version desc, ranks.standing, "createdAt", id) as try
        from recordings join ranks on "recordingId" = id
        where ${which} and recordings.standing is not null and ranks.standing is not null) as tries
    where try = 1`;
}

/** Of two equal results, the earlier stays. One that a later version of the rankings has measured comes before both. */
async function offer(queries: Queries, rows: RawBuilder<unknown>): Promise<void> {
  await sql`insert into bests (
      game, "tableName", proof, ranking, "playerId", "recordingId", version, standing, rank, "createdAt", digest)
    ${rows}
    on conflict (game, "tableName", ranking, proof, "playerId") do update set
      "recordingId" = excluded."recordingId", version = excluded.version, standing = excluded.standing,
      rank = excluded.rank, "createdAt" = excluded."createdAt", digest = excluded.digest
    where (-excluded.version, excluded.standing, excluded."createdAt", excluded."recordingId")
      < (-bests.version, bests.standing, bests."createdAt", bests."recordingId")`.execute(queries);
}
