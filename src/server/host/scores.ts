import * as z from 'zod/mini';
import { id } from '../../protocol/fields.ts';
import type { Club } from '../base/club.ts';
import type { Api } from '../base/http/api.ts';
import { found } from '../base/refused.ts';
import { remove } from '../base/storage/removals.ts';
import { noteTakedown } from '../base/storage/takedowns.ts';
import { tellOfRemoval } from '../scores/recordings.ts';
import { removeTable } from '../scores/removing.ts';
import { FOR_HOSTS } from './access.ts';
import { tell } from '../players/notices.ts';

const MOST_TABLES = 500;

export function addScoreCare(host: Api, { store }: Club): void {
  host.get(
    '/tables/:game',
    {
      schema: {
        ...FOR_HOSTS,
        summary: 'A game’s score tables, with the daily ones, and the latest to be won first',
        params: z.object({ game: id }),
      },
    },
    async ({ params }) => {
      const tables = store.read.selectFrom('scoreTables').select('tableName').where('game', '=', params.game);
      const rows = await tables
        .where('players', '>', 0)
        .orderBy('wonAt', 'desc')
        .limit(MOST_TABLES)
        .execute();
      return { tables: rows.map(({ tableName }) => JSON.parse(tableName)) };
    },
  );

  host.delete(
    '/tables/:game',
    {
      schema: {
        ...FOR_HOSTS,
        summary: 'Remove every score in a table, or all of one player’s there',
        params: z.object({ game: id }),
        querystring: z.object({ table: z.string().check(z.maxLength(200)), player: z.optional(id) }),
      },
    },
    async ({ params: { game }, query: { table, player } }) => {
      // A write may be run twice, so it cannot itself keep count of who has been told.
      const losers = new Set<string>();
      const removed = await removeTable(store, game, table, {
        playerId: player,
        alongside: async (queries, scores) => {
          if (scores.length > 0)
            await noteTakedown(queries, 'recording', ...scores.map(({ digest }) => digest));
          for (const { playerId } of scores) losers.add(playerId);
        },
      });
      await Promise.all(
        [...losers].map((loser) =>
          store.write((queries) => tell(queries, loser, { kind: 'score-removed', game })),
        ),
      );
      return { removed };
    },
  );

  host.delete(
    '/scores/:id',
    {
      schema: {
        ...FOR_HOSTS,
        summary: 'Remove a recording, with its partners’. Nobody can send that play again',
        params: z.object({ id }),
      },
    },
    async ({ params }, reply) => {
      const recordings = store.read.selectFrom('recordings');
      const entry = await recordings
        .select(['digest', 'game'])
        .where('id', '=', params.id)
        .executeTakeFirst();
      const { digest, game } = found(entry, 'recording');
      await store.write((queries) => noteTakedown(queries, 'recording', digest));
      for (const copy of await recordings.select(['id', 'playerId']).where('digest', '=', digest).execute()) {
        await store.write(async (queries) => {
          if (await remove(queries, 'score', copy.id))
            await tell(queries, copy.playerId, { kind: 'score-removed', game });
        });
        tellOfRemoval(store, copy.playerId);
      }
      return reply.code(204).send();
    },
  );
}
