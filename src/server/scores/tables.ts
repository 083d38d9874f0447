import { type AliasableExpression, type RawBuilder, sql } from 'kysely';
import { DAILY_TABLES } from '../../core/daily.ts';
import type { Feat, ScoreEntry, Proof, ScoreTable, TableList } from '../../protocol/scores.ts';
import type { Queries, Schema } from '../base/storage/schema.ts';

const MOST_TABLES = 500;

/** All but the daily ones, which would soon crowd out the rest. */
export async function tablesOf(queries: Queries, game: string): Promise<Pick<TableList, 'tables'>> {
  const playersWith = (proof: Proof): RawBuilder<number> =>
    sql<number>`count(distinct case when proof = ${proof} then "playerId" end)`;
  const rows = await queries
    .selectFrom('recordings')
    .select(['tableName', playersWith('replayed').as('replayed'), playersWith('refereed').as('refereed')])
    .where('game', '=', game)
    .where('standing', 'is not', null)
    .where('tableName', 'not like', `"${DAILY_TABLES}%`)
    .groupBy('tableName')
    .orderBy(sql`count(distinct "playerId")`, 'desc')
    .orderBy(sql`max("createdAt")`, 'desc')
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

type Best = Pick<Schema['recordings'], 'id' | 'playerId' | 'digest' | 'feat' | 'createdAt' | 'standing'> & {
  /** Null in the table's own order, whose rank the feat has. */
  rank: string | null;
};

/** Each player's best. Of two equal results, that is the earlier. */
export function bestsOf(queries: Queries, { game, table, proof, by }: Asked): AliasableExpression<Best> {
  const inTable = queries
    .selectFrom('recordings')
    .select(['id', 'playerId', 'createdAt'])
    .where((row) => row.and({ game, tableName: JSON.stringify(table), proof }))
    .where('recordings.standing', 'is not', null);
  const ranked =
    by === undefined
      ? inTable.select(['standing', sql<string | null>`cast(null as text)`.as('rank')])
      : inTable
          .innerJoin('ranks', 'recordingId', 'id')
          .select(['ranks.standing', 'rank'])
          .where('ranking', '=', by)
          .where('ranks.standing', 'is not', null);
  const tries = queries
    .selectFrom(ranked.as('ranked'))
    .select(['id', 'standing', 'rank'])
    .select(
      sql<number>`row_number() over (partition by "playerId" order by standing, "createdAt", id)`.as('try'),
    );
  return queries
    .selectFrom(tries.as('tries'))
    .innerJoin('recordings', 'recordings.id', 'tries.id')
    .select(['recordings.id', 'playerId', 'digest', 'feat', 'createdAt', 'tries.standing', 'rank'])
    .where('try', '=', 1);
}

export function featOf({ feat, rank }: Pick<Best, 'feat' | 'rank'>): Feat {
  return { ...JSON.parse(feat), ...(rank !== null && { rank: JSON.parse(rank) }) };
}

/** Of two equal results the earlier stands higher, and partners in one play share a place. */
export async function scoreTable(queries: Queries, asked: Asked, askerId = ''): Promise<ScoreTable> {
  const { proof, limit } = asked;
  const rows = await queries
    .with('best', (query) =>
      query
        .selectFrom(bestsOf(queries, asked).as('bests'))
        .selectAll()
        // Partners' recordings of one play need not bear the same time.
        .select(sql<number>`min("createdAt") over (partition by digest)`.as('playedAt')),
    )
    .with('placed', (query) =>
      query
        .selectFrom('best')
        .select(['id', 'playerId', 'digest', 'feat', 'rank', 'createdAt'])
        .select(sql<number>`dense_rank() over (order by standing, "playedAt", digest)`.as('place'))
        .select(sql<number>`count(*) over ()`.as('total')),
    )
    .selectFrom('placed')
    .selectAll()
    .where((row) => row.or([row('place', '<=', limit), row('playerId', '=', askerId)]))
    .orderBy('place')
    .orderBy('id')
    .execute();
  if (!rows[0]) return { entries: [], mine: null, players: 0 };

  // A partner is named even if this was not their own best.
  const partners = await queries
    .selectFrom('recordings')
    .innerJoin('players', 'players.id', 'playerId')
    .select(['digest', 'players.id', 'name'])
    .where(
      'digest',
      'in',
      rows.map(({ digest }) => digest),
    )
    .where('proof', '=', proof)
    .where('standing', 'is not', null)
    .orderBy('players.createdAt')
    .execute();
  const entryOf = ({ place, id, digest, createdAt, ...ranked }: (typeof rows)[number]): ScoreEntry => ({
    place,
    recording: id,
    players: partners
      .filter((partner) => partner.digest === digest)
      .map(({ id: playerId, name }) => ({ id: playerId, name })),
    feat: featOf(ranked),
    at: createdAt,
  });
  const own = rows.find(({ playerId }) => playerId === askerId);
  return {
    entries: rows
      .filter(({ place }, index) => place <= limit && place !== rows[index - 1]?.place)
      .map(entryOf),
    mine: own ? entryOf(own) : null,
    players: rows[0].total,
  };
}
