// What the host has done to something of a player's. It is kept until one of their devices has shown it.
import * as z from 'zod/mini';
import { id, wholeText } from '../../protocol/fields.ts';
import { type Notice, noticeList } from '../../protocol/host.ts';
import type { Club } from '../base/club.ts';
import { type Api, INTERNAL, PLAYER, playerOf } from '../base/http/api.ts';
import type { Queries } from '../base/storage/schema.ts';
import { isTakenDown } from '../base/storage/takedowns.ts';

const MOST_KEPT = 20;

export async function tell(queries: Queries, playerId: string, notice: Notice): Promise<void> {
  const kept = await queries
    .selectFrom('players')
    .leftJoin('notices', 'playerId', 'id')
    .select('number')
    .where('id', '=', playerId)
    .orderBy('number', 'desc')
    .execute();
  // They have just been deleted.
  if (!kept[0]) return;
  const oldest = kept[MOST_KEPT - 1]?.number;
  if (oldest) await forget(queries, playerId, oldest);
  await queries
    .insertInto('notices')
    .values({
      playerId,
      number: Math.max(Date.now(), (kept[0].number ?? 0) + 1),
      notice: JSON.stringify(notice),
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function forget(queries: Queries, playerId: string, upTo: number): Promise<void> {
  await queries.deleteFrom('notices').where('playerId', '=', playerId).where('number', '<=', upTo).execute();
}

export function addNoticeRoutes(api: Api, { store }: Club): void {
  api.get(
    '/me/notices',
    {
      schema: {
        ...INTERNAL,
        summary: 'What the host has done to something of yours',
        security: PLAYER,
        response: { 200: noticeList },
      },
    },
    async (request) => {
      const own = store.read.selectFrom('notices').where('playerId', '=', playerOf(request).id);
      const rows = await own.select(['number', 'notice']).orderBy('number').execute();
      return { notices: rows.map(({ number, notice }) => ({ number, notice: JSON.parse(notice) })) };
    },
  );

  api.delete(
    '/me/notices',
    {
      schema: {
        ...INTERNAL,
        summary: 'Forget those that you have been shown',
        security: PLAYER,
        querystring: z.object({ upTo: wholeText(0, Number.MAX_SAFE_INTEGER, 0) }),
      },
    },
    async (request, reply) => {
      await store.write((queries) => forget(queries, playerOf(request).id, request.query.upTo));
      return reply.code(204).send();
    },
  );

  api.get(
    '/players/:id/removal',
    {
      schema: {
        ...INTERNAL,
        summary: 'Whether the host removed a profile, for a device that has been signed out',
        params: z.object({ id }),
      },
    },
    async ({ params }) => ({ byHost: await isTakenDown(store.read, 'player', params.id) }),
  );
}
