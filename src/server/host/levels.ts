import * as z from 'zod/mini';
import { tidyCode } from '../../protocol/codes.ts';
import { code } from '../../protocol/fields.ts';
import { type LevelList, type ListedLevel, PAGE } from '../../protocol/host.ts';
import type { Club } from '../base/club.ts';
import type { Api } from '../base/http/api.ts';
import { found } from '../base/refused.ts';
import { remove } from '../base/storage/removals.ts';
import type { Queries } from '../base/storage/schema.ts';
import { noteTakedown } from '../base/storage/takedowns.ts';
import { fold, publish } from '../library/levels.ts';
import { dropSubmission } from '../library/submissions.ts';
import { likenessOf } from '../players/likeness.ts';
import { FOR_HOSTS } from './access.ts';
import { holding, paging } from './lists.ts';
import { tell } from '../players/notices.ts';

const named = z.object({ id: code });
const COLUMNS = [
  'own.id',
  'game',
  'own.name',
  'playerId',
  'players.name as makerName',
  'own.createdAt',
] as const;

type Row = { id: string; game: string; name: string; playerId: string; makerName: string; createdAt: number };

function listed({ id, game, name, playerId, makerName, createdAt }: Row): ListedLevel {
  return { id, game, name: JSON.parse(name), maker: { id: playerId, name: makerName }, at: createdAt };
}

/** The oldest first. */
export async function waitingLevels(queries: Queries): Promise<ListedLevel[]> {
  const all = queries.selectFrom('submissions as own').innerJoin('players', 'players.id', 'playerId');
  return (await all.select(COLUMNS).orderBy('own.createdAt').limit(PAGE).execute()).map(listed);
}

export function addLevelCare(host: Api, club: Club): void {
  const { store } = club;
  addApproval(host, club);

  host.get(
    '/levels',
    { schema: { ...FOR_HOSTS, summary: 'The library, the newest first', querystring: paging } },
    async ({ query: { search, skip } }): Promise<LevelList> => {
      const rows = await store.read
        .selectFrom('levels as own')
        .innerJoin('players', 'players.id', 'playerId')
        .select(COLUMNS)
        .where((row) =>
          row.or([
            row('words', 'like', holding(fold(search))),
            row('likeness', 'like', holding(likenessOf(search))),
          ]),
        )
        .orderBy('own.createdAt', 'desc')
        .orderBy('own.id')
        .offset(skip)
        .limit(PAGE + 1)
        .execute();
      return { levels: rows.slice(0, PAGE).map(listed), more: rows.length > PAGE };
    },
  );

  host.delete(
    '/levels/:id',
    { schema: { ...FOR_HOSTS, summary: 'Remove a level, which cannot be published again', params: named } },
    async ({ params }, reply) => {
      const id = tidyCode(params.id);
      await store.write(async (queries) => {
        const levels = queries.selectFrom('levels').select(['playerId', 'name']);
        const { playerId, name } = found(await levels.where('id', '=', id).executeTakeFirst(), 'level');
        await remove(queries, 'level', id);
        await noteTakedown(queries, 'level', id);
        await tell(queries, playerId, { kind: 'level-removed', id, name: JSON.parse(name) });
      });
      return reply.code(204).send();
    },
  );
}

function addApproval(host: Api, { store }: Club): void {
  host.post(
    '/submissions/:id',
    {
      schema: {
        ...FOR_HOSTS,
        summary: 'Publish a level that is waiting, or turn it down',
        params: named,
        body: z.object({ approve: z.boolean() }),
      },
    },
    async ({ params, body: { approve } }, reply) => {
      const id = tidyCode(params.id);
      await store.write(async (queries) => {
        const row = found(await dropSubmission(queries, id), 'level waiting');
        const [{ playerId, remixOf }, name] = [row, JSON.parse(row.name)];
        if (approve)
          await publish(queries, { ...row, name, table: JSON.parse(row.tableName) }, { playerId, remixOf });
        await tell(queries, playerId, { kind: approve ? 'level-approved' : 'level-declined', id, name });
      });
      return reply.code(204).send();
    },
  );
}
