// Who may use the host's routes, and how someone comes to. Only a host's own token counts: not the operator's, and not where a
// request comes from, since a proxy's come from this very machine.
import * as z from 'zod/mini';
import { phrase } from '../../core/language.ts';
import type { Club } from '../base/club.ts';
import { ANYONE_OR_PLAYER, type Api, INTERNAL, PLAYER } from '../base/http/api.ts';
import { dismiss } from '../base/http/tokens.ts';
import { Refused } from '../base/refused.ts';
import { addDevice } from '../players/devices.ts';
import { giveHostTheirName } from '../players/names.ts';
import { addPlayer, parsePlayerName } from '../players/players.ts';
import { checkHostKey, hostsOf, useHostKey } from './keys.ts';

/** In the schema of each route under /host. Without it a route is given no player, and so refuses even a host. */
export const FOR_HOSTS = { ...INTERNAL, security: PLAYER };

/** Whatever `addRoutes` adds lies under /host, and is refused to all others before its body is read. */
export function addForHosts(api: Api, { store }: Club, addRoutes: (host: Api) => void): void {
  const plugin = async (host: Api): Promise<void> => {
    host.addHook('onRequest', async ({ player }) => {
      if (!(await hostsOf(store.read)).some(({ id }) => id === player?.id))
        throw new Refused(403, phrase('only the host can do that'));
    });
    addRoutes(host);
  };
  void api.register(plugin, { prefix: '/host' });
}

export function addHostsDoor(api: Api, { store }: Club): void {
  const text = z.string().check(z.maxLength(200));
  api.post(
    '/hosts',
    {
      schema: {
        ...INTERNAL,
        summary:
          'Become a host, by the key of a link. With no token it makes a profile, even if sign-up is closed',
        security: ANYONE_OR_PLAYER,
        body: z.object({ key: text, name: z.optional(text) }),
      },
    },
    async ({ body, player }) => {
      // A stranger's guess must not cost a write.
      await checkHostKey(store.read, body.key);
      const { host, renamed } = await store.write(async (queries) => {
        await useHostKey(queries, body.key);
        const added = player ? undefined : await addPlayer(queries, parsePlayerName(body.name ?? ''));
        const own = added ? { ...added, ...(await addDevice(queries, added)) } : player!;
        await queries.updateTable('players').set({ isHost: 1 }).where('id', '=', own.id).execute();
        const others = await giveHostTheirName(queries, own.id);
        const { name } = (await hostsOf(queries)).find(({ id }) => id === own.id)!;
        return { host: { ...own, name }, renamed: others };
      });
      for (const id of [host.id, ...renamed]) dismiss(store, id);
      return host;
    },
  );
}
