import type { MatchList } from '../../protocol/matches.ts';
import type { Queries } from '../base/storage/schema.ts';

const MOST_LISTED = 200;

/** All that a player has a place in or hosts: the unfinished ones first, and of those the ones that wait for them. */
export async function matchesOf(queries: Queries, playerId: string): Promise<MatchList> {
  const codes = queries
    .selectFrom('places')
    .select('matchCode as code')
    .where('playerId', '=', playerId)
    .union(queries.selectFrom('matches').select('code').where('hostId', '=', playerId));
  const rows = await queries
    .selectFrom('matches')
    .leftJoin('places', (join) => join.onRef('matchCode', '=', 'code').on('playerId', '=', playerId))
    .select(['code', 'game', 'tableName', 'phase', 'awaited', 'gaveUp', 'hasNews', 'deadline', 'createdAt'])
    .where('code', 'in', codes)
    .where((row) => row.or([row('phase', '!=', 'over'), row('startedAt', 'is not', null)]))
    .orderBy((row) =>
      row
        .case()
        .when(row.and({ awaited: 1, gaveUp: 0 }))
        .then(row.lit(0))
        .else(row.lit(1))
        .end(),
    )
    .orderBy((row) => row('phase', '=', 'over'))
    .orderBy((row) => row.fn.coalesce('hasNews', row.lit(0)), 'desc')
    .orderBy('createdAt', 'desc')
    .limit(MOST_LISTED)
    .execute();
  if (rows.length === 0) return { matches: [] };
  const places = await queries
    .selectFrom('places')
    .leftJoin('players', 'id', 'playerId')
    .select(['matchCode', 'playerId', 'name', 'gaveUp'])
    .where(
      'matchCode',
      'in',
      rows.map(({ code }) => code),
    )
    .orderBy('place')
    .execute();
  return {
    matches: rows.map(({ tableName, awaited, gaveUp, hasNews, ...row }) => {
      const others = places.filter((place) => place.matchCode === row.code && place.playerId !== playerId);
      return {
        ...row,
        table: JSON.parse(tableName),
        yourTurn: awaited === 1 && gaveUp === 0,
        ...(hasNews === 1 && { hasNews: true as const }),
        others: others.flatMap(({ name }) => name ?? []),
        gone: others.filter((place) => place.gaveUp).map(({ name }) => name),
        role: gaveUp === null ? 'host' : gaveUp ? 'gave-up' : 'player',
      };
    }),
  };
}
