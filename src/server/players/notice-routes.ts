import * as z from 'zod/mini';
import { id, wholeText } from '../../protocol/fields.ts';
import { noticeList } from '../../protocol/host.ts';
import type { Club } from '../base/club.ts';
import { type Api, INTERNAL, PLAYER, playerOf } from '../base/http/api.ts';
import { isTakenDown } from '../base/storage/takedowns.ts';
import { forget } from './notices.ts';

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
