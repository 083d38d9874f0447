import * as z from 'zod/mini';
import { phrase } from '../../core/language.ts';
import { parser } from '../../core/parser.ts';
import { tidyCode } from '../../protocol/codes.ts';
import { code } from '../../protocol/fields.ts';
import { MOST_IN_SERIES, type SeriesList, seriesUp } from '../../protocol/series.ts';
import type { Club } from '../base/club.ts';
import { type Api, INTERNAL, PLAYER, playerOf } from '../base/http/api.ts';
import { converse } from '../base/http/sockets.ts';
import { Refused } from '../base/refused.ts';
import type { MatchRegistry } from '../matches/registry.ts';
import { Audience } from './audience.ts';
import { change, checkRunning, readSeries } from './running.ts';

const named = z.object({ code });
const parseUp = parser(seriesUp);
const MOST_LISTED = 20;

export function addSeriesRoutes(api: Api, club: Club, registry: MatchRegistry): void {
  const needs = { club, registry };
  addJoining(api, club);

  api.get(
    '/series',
    { schema: { ...INTERNAL, summary: 'The latest series of races, the newest first' } },
    async (): Promise<SeriesList> => {
      const all = club.store.read.selectFrom('series').selectAll();
      const rows = await all.orderBy('createdAt', 'desc').limit(MOST_LISTED).execute();
      return {
        series: rows.map(({ endedAt, ...row }) => ({
          ...row,
          name: JSON.parse(row.name),
          isOver: endedAt !== null,
        })),
      };
    },
  );

  api.get(
    '/series/:code',
    { schema: { ...INTERNAL, summary: 'A series, with its leaderboard', params: named } },
    ({ params }) => readSeries(needs, tidyCode(params.code)),
  );

  const audiences = new Map<string, Audience>();
  api.get(
    '/series/:code/socket',
    { websocket: true, schema: { ...INTERNAL, params: named } },
    (raw, { params }) => {
      const series = tidyCode(params.code);
      converse(raw, club, parseUp, (socket) => ({
        hear() {
          if (!audiences.has(series)) audiences.set(series, new Audience(needs, series));
          audiences.get(series)!.add(socket);
        },
        end() {
          if (audiences.get(series)?.drop(socket)) audiences.delete(series);
        },
      }));
    },
  );
}

function addJoining(api: Api, club: Club): void {
  api.put(
    '/series/:code/me',
    { schema: { ...INTERNAL, summary: 'Join a series', security: PLAYER, params: named } },
    async (request, reply) => {
      const [seriesCode, playerId] = [tidyCode(request.params.code), playerOf(request).id];
      await change(club, seriesCode, async (queries) => {
        await checkRunning(queries, seriesCode);
        const players = queries.selectFrom('seriesPlayers').select('playerId');
        const joined = await players.where('seriesCode', '=', seriesCode).execute();
        if (joined.some((row) => row.playerId === playerId)) return;
        if (joined.length >= MOST_IN_SERIES.players)
          throw new Refused(
            409,
            phrase('a series can have {players} players', { players: MOST_IN_SERIES.players }),
          );
        await queries.insertInto('seriesPlayers').values({ seriesCode, playerId }).execute();
      });
      return reply.code(204).send();
    },
  );

  api.delete(
    '/series/:code/me',
    { schema: { ...INTERNAL, summary: 'Leave a series. Your points stay', security: PLAYER, params: named } },
    async (request, reply) => {
      const own = { seriesCode: tidyCode(request.params.code), playerId: playerOf(request).id };
      await change(club, own.seriesCode, (queries) =>
        queries
          .deleteFrom('seriesPlayers')
          .where((row) => row.and(own))
          .execute(),
      );
      return reply.code(204).send();
    },
  );
}
