import { type SelectQueryBuilder, sql } from 'kysely';
import { DAILY_TABLES } from '../../core/daily.ts';
import type { Feat, ScoreEntry, Proof, ScoreTable, TableList } from '../../protocol/scores.ts';
import { OWN_ORDER } from '../base/storage/bests.ts';
import type { Queries, Schema } from '../base/storage/schema.ts';

const MOST_TABLES = 500;

/** All but the daily ones, which would soon crowd out the rest. */
export async function tablesOf(queries: Queries, game: string): Promise<Pick<TableList, 'tables'>> {
  const rows = await queries
    .selectFrom('scoreTables')
    .select(['tableName', 'replayed', 'refereed'])
    .where('game', '=', game)
    .where('players', '>', 0)
    .where('tableName', 'not like', `"${DAILY_TABLES}%`)
    .orderBy('players', 'desc')
    .orderBy('wonAt', 'desc')
    .limit(MOST_TABLES)
    .execute();
  return { tables: rows.map(({ tableName, ...counts }) => ({ table: JSON.parse(tableName), ...counts })) };
}

export type Asked = {
  readonly game: string;
  readonly table: string;
  readonly proof: Proof;
  readonly limit: number;
  /** One of the game's rankings, in place of the table's own order. */
  readonly by?: string | undefined;
};

type Best = Pick<Schema['bests'], (typeof BEST)[number]>;
type Bests = SelectQueryBuilder<Schema, 'bests', object>;
const BEST = ['recordingId', 'playerId', 'standing', 'rank', 'createdAt', 'digest'] as const;

/** Each player's best. Of two equal results, that is the earlier. */
export function bestsOf(queries: Queries, { game, table, proof, by = OWN_ORDER }: Asked): Bests {
  return queries
    .selectFrom('bests')
    .where((row) => row.and({ game, tableName: JSON.stringify(table), ranking: by, proof }));
}

/** Returns what gives the feat of each of these bests, unless its recording has just been removed. */
export async function featsOf(
  queries: Queries,
  bests: readonly Pick<Best, 'recordingId'>[],
): Promise<(best: Pick<Best, 'recordingId' | 'rank'>) => Feat | undefined> {
  const ids = bests.map(({ recordingId }) => recordingId);
  const rows = await queries.selectFrom('recordings').select(['id', 'feat']).where('id', 'in', ids).execute();
  const feats = new Map(rows.map(({ id, feat }) => [id, feat]));
  return ({ recordingId, rank }) => {
    const feat = feats.get(recordingId);
    return feat && { ...JSON.parse(feat), ...(rank !== null && { rank: JSON.parse(rank) }) };
  };
}

/** Of two equal results the earlier stands higher, and partners in one play share a place. */
export async function scoreTable(queries: Queries, asked: Asked, askerId = ''): Promise<ScoreTable> {
  const bests = bestsOf(queries, asked);
  const top = await firstPlaces(bests, asked.limit);
  if (top.length === 0) return { entries: [], mine: null, players: 0 };
  const own = await bests.select(BEST).where('playerId', '=', askerId).executeTakeFirst();
  const shown = own ? [...top, own] : top;
  const featOf = await featsOf(queries, shown);
  // A partner is named even if this was not their own best.
  const partners = await queries
    .selectFrom('recordings')
    .innerJoin('players', 'players.id', 'playerId')
    .select(['digest', 'players.id', 'name'])
    .where(
      'digest',
      'in',
      shown.map(({ digest }) => digest),
    )
    .where('proof', '=', asked.proof)
    .where('standing', 'is not', null)
    .orderBy('players.createdAt')
    .execute();
  const entryOf = (best: Best, place: number): ScoreEntry | undefined => {
    const feat = featOf(best);
    const players = partners
      .filter(({ digest }) => digest === best.digest)
      .map(({ id, name }) => ({ id, name }));
    return feat && { place, recording: best.recordingId, players, feat, at: best.createdAt };
  };
  const { players } = await bests.select(sql<number>`count(*)`.as('players')).executeTakeFirstOrThrow();
  return {
    entries: top.flatMap((best, index) => entryOf(best, index + 1) ?? []),
    mine: (own && entryOf(own, await placeOf(bests, own))) ?? null,
    players,
  };
}

/** One best for each place. */
async function firstPlaces(bests: Bests, limit: number): Promise<Best[]> {
  const inOrder = bests
    .select(BEST)
    .orderBy('standing')
    .orderBy('createdAt')
    .orderBy('digest')
    .orderBy('recordingId');
  // It is not known how many are partners.
  for (let most = limit; ; most *= 4) {
    const rows = await inOrder.limit(most).execute();
    const places = new Map<string, Best>();
    for (const row of rows) if (!places.has(row.digest)) places.set(row.digest, row);
    if (places.size >= limit || rows.length < most) return [...places.values()].slice(0, limit);
  }
}

async function placeOf(bests: Bests, { standing, createdAt, digest }: Best): Promise<number> {
  // Partners' recordings of one play need not bear the same time.
  const partners = bests.select('createdAt').where((row) => row.and({ standing, digest }));
  const playedAt = (await partners.orderBy('createdAt').limit(1).executeTakeFirst())?.createdAt ?? createdAt;
  const { ahead } = await bests
    .select(sql<number>`count(distinct digest)`.as('ahead'))
    .where(sql<boolean>`(standing, "createdAt", digest) < (${standing}, ${playedAt}, ${digest})`)
    .executeTakeFirstOrThrow();
  return ahead + 1;
}
