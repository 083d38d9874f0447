// Series of races in the database.
import type { SeriesRace, SeriesView } from '../../protocol/series.ts';
import { found } from '../base/refused.ts';
import type { Queries } from '../base/storage/schema.ts';
import { standingsOf } from './points.ts';

/** There is at most one. */
export async function runningSeries(queries: Queries): Promise<{ code: string; name: string } | undefined> {
  const running = queries.selectFrom('series').select(['code', 'name']).where('endedAt', 'is', null);
  const row = await running.executeTakeFirst();
  return row && { code: row.code, name: JSON.parse(row.name) };
}

/** `isDue` says that its match is over, and its points have yet to be given. Until then it counts as being played. */
export async function racesOf(queries: Queries, code: string): Promise<(SeriesRace & { isDue: boolean })[]> {
  const rows = await queries
    .selectFrom('seriesRaces as race')
    .leftJoin('matches', 'matches.code', 'matchCode')
    .select([
      'number',
      'race.game',
      'race.tableName',
      'isScored',
      'matches.code as match',
      'phase',
      'startedAt',
    ])
    .select((row) =>
      row
        .selectFrom('places')
        .select(({ fn }) => fn.count<number>('playerId').as('count'))
        .whereRef('places.matchCode', '=', 'race.matchCode')
        .as('racers'),
    )
    .where('seriesCode', '=', code)
    .orderBy('number')
    .execute();
  return rows.map(({ number, game, tableName, isScored, match, phase, startedAt, racers }) => {
    const race = { number, game, table: JSON.parse(tableName), match, racers: racers ?? 0, isDue: false };
    if (isScored) return { ...race, phase: 'over' };
    if (phase === null || (phase === 'over' && startedAt === null))
      return { ...race, phase: 'planned', match: null, racers: 0 };
    return phase === 'over' ? { ...race, phase: 'playing', isDue: true } : { ...race, phase };
  });
}

export async function seriesView(
  queries: Queries,
  code: string,
  races: readonly SeriesRace[],
): Promise<SeriesView> {
  const series = await queries.selectFrom('series').selectAll().where('code', '=', code).executeTakeFirst();
  const { name, createdAt, endedAt } = found(series, 'series');
  const joined = await queries
    .selectFrom('seriesPlayers')
    .innerJoin('players', 'id', 'playerId')
    .select(['id', 'name'])
    .where('seriesCode', '=', code)
    .orderBy('id')
    .execute();
  const results = await queries
    .selectFrom('seriesResults')
    .innerJoin('players', 'id', 'playerId')
    .select(['id', 'name', 'number', 'place', 'points'])
    .where('seriesCode', '=', code)
    .execute();
  return {
    code,
    name: JSON.parse(name),
    createdAt,
    isOver: endedAt !== null,
    races,
    standings: standingsOf(
      races.map(({ number }) => number),
      endedAt === null ? joined : [],
      results,
    ),
    joined: joined.map(({ id }) => id),
  };
}
