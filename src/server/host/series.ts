import * as z from 'zod/mini';
import { tidyCode } from '../../protocol/codes.ts';
import { code } from '../../protocol/fields.ts';
import { newRace, seriesStep } from '../../protocol/series.ts';
import type { Club } from '../base/club.ts';
import { type Api, playerOf } from '../base/http/api.ts';
import { found } from '../base/refused.ts';
import type { MatchRegistry } from '../matches/registry.ts';
import { parsePlayerName } from '../players/players.ts';
import { addRace, beginSeries, change, finishSeries, readSeries, takeStep } from '../series/running.ts';
import { FOR_HOSTS } from './access.ts';

const params = z.object({ code });

export function addSeriesCare(host: Api, club: Club, registry: MatchRegistry): void {
  const needs = { club, registry };

  host.post(
    '/series',
    {
      schema: {
        ...FOR_HOSTS,
        summary: 'Begin a series of races',
        body: z.object({ name: z.string().check(z.maxLength(200)) }),
      },
    },
    async ({ body }, reply) =>
      reply.code(201).send({ code: await beginSeries(club, parsePlayerName(body.name)) }),
  );

  host.post(
    '/series/:code/races',
    { schema: { ...FOR_HOSTS, summary: 'Add a race to it', params, body: newRace } },
    async (request) => {
      const [series, { game, level }] = [tidyCode(request.params.code), request.body];
      await addRace(club, playerOf(request), series, game, level);
      return readSeries(needs, series);
    },
  );

  host.post(
    '/series/:code/steps',
    {
      schema: {
        ...FOR_HOSTS,
        summary: 'Call the players to a race, start it, end it, or drop it with its points',
        params,
        body: seriesStep,
      },
    },
    async (request) => {
      const series = tidyCode(request.params.code);
      await takeStep(needs, playerOf(request), series, request.body);
      return readSeries(needs, series);
    },
  );

  host.post(
    '/series/:code/finish',
    { schema: { ...FOR_HOSTS, summary: 'Finish it. Its leaderboard stays', params } },
    async (request) => {
      await finishSeries(needs, tidyCode(request.params.code));
      return readSeries(needs, tidyCode(request.params.code));
    },
  );

  host.delete(
    '/series/:code',
    { schema: { ...FOR_HOSTS, summary: 'Remove it. Its matches and their scores stay', params } },
    async (request, reply) => {
      const series = tidyCode(request.params.code);
      await change(club, series, async (queries) =>
        found(
          await queries.deleteFrom('series').where('code', '=', series).returning('code').executeTakeFirst(),
          'series',
        ),
      );
      return reply.code(204).send();
    },
  );
}
