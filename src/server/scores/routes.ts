import * as z from 'zod/mini';
import { phrase } from '../../core/language.ts';
import { quote } from '../../core/bad-input.ts';
import type { Rankings } from '../../core/contract.ts';
import { id, wholeText } from '../../protocol/fields.ts';
import * as scores from '../../protocol/scores.ts';
import type { Club } from '../base/club.ts';
import {
  ANYONE_OR_PLAYER,
  type Api,
  bytesOf,
  INTERNAL,
  PLAYER,
  playerOf,
  sendJsonText,
  UPLOAD,
} from '../base/http/api.ts';
import { found, Refused } from '../base/refused.ts';
import { remove } from '../base/storage/removals.ts';
import { judgeDaily } from './daily.ts';
import { Ranker } from './ranker.ts';
import { addUpload, tellOfRemoval } from './recordings.ts';
import { sumTable } from './sums.ts';
import { scoreTable, tablesOf } from './tables.ts';
import { LARGE_ANSWER } from '../base/http/in-flight.ts';

const stored = z.object({ id: z.string() });
/** An id that cannot be one of ours is not found, like any other. */
const named = z.object({ id: z.string().check(z.regex(/^[^\0]*$/)) });

function checkRanking(
  game: string,
  rankings: Rankings | undefined,
  by: string,
): asserts rankings is Rankings {
  const ids = rankings?.all.map((ranking) => ranking.id) ?? [];
  if (ids.includes(by)) return;
  const asked = { game, name: quote(by) };
  throw new Refused(
    400,
    ids.length > 0
      ? phrase('{game} has no ranking called {name}. There are: {names}', { ...asked, names: ids.join(', ') })
      : phrase('{game} has no ranking called {name}. Leave out "by"', asked),
  );
}

export function addScoreRoutes(api: Api, { store, workers, loadGame }: Club): void {
  const ranker = new Ranker({ store, workers });
  // The tables of a game that is no longer hosted can still be read.
  const rankingsOf = async (game: string): Promise<Rankings | undefined> =>
    (await loadGame(game).catch(() => undefined))?.rankings?.();

  api.post(
    '/recordings',
    {
      ...UPLOAD,
      schema: {
        summary: 'Store a recording. It is replayed, and an unassisted win enters its table',
        description:
          'With `day` (2026-03-29) it must be that day’s challenge, and enters that day’s table instead.',
        security: PLAYER,
        querystring: z.object({ day: z.optional(z.string()) }),
        body: scores.recording,
        response: { 200: stored, 201: stored },
      },
    },
    async (request, reply) => {
      const player = playerOf(request);
      const { day } = request.query;
      const replayed = await workers.run(player.id, 'judgeUpload', bytesOf(request));
      const judged = day === undefined ? replayed : await judgeDaily(workers, player.id, replayed, day);
      const added = await store.write((queries) => addUpload(queries, player.id, judged));
      return reply.code(added.isNew ? 201 : 200).send({ id: added.id });
    },
  );

  api.get(
    '/recordings/:id',
    {
      config: LARGE_ANSWER,
      schema: { summary: 'A recording', params: named, response: { 200: scores.recording } },
    },
    async ({ params }, reply) => {
      const row = await store.read
        .selectFrom('recordings')
        .select('body')
        .where('id', '=', params.id)
        .executeTakeFirst();
      return sendJsonText(reply, found(row, 'recording').body);
    },
  );

  api.delete(
    '/recordings/:id',
    {
      schema: {
        ...INTERNAL,
        summary: 'Remove one of your recordings, and its score',
        security: PLAYER,
        params: named,
      },
    },
    async (request, reply) => {
      const own = { id: request.params.id, playerId: playerOf(request).id };
      await store.write(async (queries) => {
        const row = await queries
          .selectFrom('recordings')
          .select('id')
          .where((all) => all.and(own))
          .executeTakeFirst();
        found(row, 'recording of yours');
        await remove(queries, 'score', own.id);
      });
      tellOfRemoval(store, own.playerId);
      return reply.code(204).send();
    },
  );

  api.get(
    '/scores/:game/tables',
    {
      schema: {
        summary: 'A game’s high-score tables',
        params: z.object({ game: id }),
        response: { 200: scores.tableList },
      },
    },
    async ({ params: { game } }) => {
      const { all = [], sums = [] } = (await rankingsOf(game)) ?? {};
      return {
        ...(await tablesOf(store.read, game)),
        rankings: all.map((ranking) => ranking.id),
        sums: sums.map(({ table, parts }) => ({ table, parts: [...parts] })),
      };
    },
  );

  api.get(
    '/scores/:game',
    {
      schema: {
        summary: 'One high-score table',
        security: ANYONE_OR_PLAYER,
        params: z.object({ game: id }),
        querystring: z.object({
          table: z.string().check(z.maxLength(200)),
          by: z.optional(z.string().check(z.maxLength(200))),
          proof: z.prefault(scores.proof, 'replayed'),
          limit: wholeText(1, 100, 20),
        }),
        response: { 200: scores.scoreTable },
      },
    },
    async ({ params: { game }, query, player }) => {
      const rankings = await rankingsOf(game);
      const sum = rankings?.sums.find(({ table }) => table === query.table);
      const by = query.by ?? (sum && rankings?.all[0].id);
      if (by !== undefined) {
        checkRanking(game, rankings, by);
        for (const table of sum?.parts ?? [query.table]) await ranker.catchUp(game, table, rankings);
      }
      const asked = { ...query, game, by };
      return sum ? sumTable(store.read, sum, asked, player?.id) : scoreTable(store.read, asked, player?.id);
    },
  );
}
