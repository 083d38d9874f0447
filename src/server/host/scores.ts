import * as z from 'zod/mini';
import { id } from '../../protocol/fields.ts';
import type { Club } from '../base/club.ts';
import type { Api } from '../base/http/api.ts';
import { found } from '../base/refused.ts';
import { remove } from '../base/storage/removals.ts';
import { noteTakedown } from '../base/storage/takedowns.ts';
import { tellOfRemoval } from '../scores/recordings.ts';
import { FOR_HOSTS } from './access.ts';
import { tell } from './notices.ts';

export function addScoreCare(host: Api, { store }: Club): void {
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
      const entry = await recordings.select(['digest', 'game']).where('id', '=', params.id).executeTakeFirst();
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
