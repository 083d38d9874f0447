import * as z from 'zod/mini';
import { about } from '../../core/bad-input.ts';
import { phrase } from '../../core/language.ts';
import { id } from '../../protocol/fields.ts';
import { MOST_CARDS, type PlayerList, type SignInCard, PAGE } from '../../protocol/host.ts';
import type { Club } from '../base/club.ts';
import type { Api } from '../base/http/api.ts';
import { dismiss } from '../base/http/tokens.ts';
import { found, Refused } from '../base/refused.ts';
import type { Queries } from '../base/storage/schema.ts';
import { noteTakedown } from '../base/storage/takedowns.ts';
import { deleteProfile } from '../players/deletion.ts';
import { newRecoveryCode } from '../players/devices.ts';
import { likenessOf } from '../players/likeness.ts';
import { addPlayer, parsePlayerName, renamePlayer } from '../players/players.ts';
import { FOR_HOSTS } from './access.ts';
import { hostsOf } from './keys.ts';
import { holding, paging } from './lists.ts';
import { tell } from '../players/notices.ts';
import type { Store } from '../base/storage/store.ts';

const SCORES_AT_ONCE = 200;

const named = z.object({ id });
const name = z.string().check(z.maxLength(200));
const someOf = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniArray<Item> =>
  z.array(item).check(z.minLength(1), z.maxLength(MOST_CARDS));

async function playerRow(
  queries: Queries,
  playerId: string,
): Promise<{ name: string; chosenName: string | null; isHost: number; fromElsewhere: number }> {
  const players = queries.selectFrom('players').select(['name', 'chosenName', 'isHost', 'fromElsewhere']);
  return found(await players.where('id', '=', playerId).executeTakeFirst(), 'player');
}

export function addPlayerCare(host: Api, club: Club): void {
  const { store } = club;
  addCards(host, club);

  host.get(
    '/players',
    {
      schema: {
        ...FOR_HOSTS,
        summary: 'The players, or those whose names hold some letters',
        querystring: z.extend(paging, { order: z.prefault(z.enum(['name', 'new', 'size']), 'name') }),
      },
    },
    async ({ query: { search, skip, order } }): Promise<PlayerList> => {
      const rows = await store.read
        .selectFrom('players')
        .select(['id', 'name', 'createdAt', 'storedBytes', 'isHost', 'fromElsewhere'])
        .where('likeness', 'like', holding(likenessOf(search)))
        .$if(order !== 'name', (all) => all.orderBy(order === 'new' ? 'createdAt' : 'storedBytes', 'desc'))
        .orderBy('spelling')
        .offset(skip)
        .limit(PAGE + 1)
        .execute();
      const players = rows.slice(0, PAGE).map(({ isHost, fromElsewhere, ...player }) => ({
        ...player,
        isHost: isHost === 1,
        isFromElsewhere: fromElsewhere === 1,
      }));
      return { players, more: rows.length > PAGE };
    },
  );

  host.patch(
    '/players/:id',
    {
      schema: {
        ...FOR_HOSTS,
        summary: 'Rename a player, who cannot then take the old name back',
        params: named,
        body: z.object({ name }),
      },
    },
    async ({ params: { id: playerId }, body, player }) => {
      const chosen = parsePlayerName(body.name);
      const shown = await store.write(async (queries) => {
        const old = await playerRow(queries, playerId);
        const given = await renamePlayer(queries, playerId, chosen);
        if (playerId === player?.id || given === old.name) return given;
        const lost = likenessOf(old.chosenName ?? old.name);
        const barredName = lost === likenessOf(chosen) ? null : lost;
        await queries.updateTable('players').set({ barredName }).where('id', '=', playerId).execute();
        await tell(queries, playerId, { kind: 'renamed', name: given });
        return given;
      });
      dismiss(store, playerId);
      return { id: playerId, name: shown };
    },
  );

  host.delete(
    '/players/:id',
    { schema: { ...FOR_HOSTS, summary: 'Remove a player, with all that is theirs', params: named } },
    async ({ params }, reply) => {
      await store.write(async (queries) => {
        if ((await playerRow(queries, params.id)).isHost)
          throw new Refused(409, phrase('a host cannot be removed while they are a host'));
        await noteTakedown(queries, 'player', params.id);
      });
      await takeScoresDown(store, params.id);
      await deleteProfile(store, params.id);
      return reply.code(204).send();
    },
  );

  host.delete(
    '/hosts/:id',
    { schema: { ...FOR_HOSTS, summary: 'Make a host an ordinary player again', params: named } },
    async ({ params }, reply) => {
      await store.write(async (queries) => {
        await playerRow(queries, params.id);
        await queries.updateTable('players').set({ isHost: 0 }).where('id', '=', params.id).execute();
        if ((await hostsOf(queries)).length === 0)
          throw new Refused(
            409,
            phrase('the club would have no host. First make another, with “pastimery host-link”'),
          );
      });
      return reply.code(204).send();
    },
  );
}

/** Their device keeps their games, and would otherwise enter them again for its next profile. */
async function takeScoresDown(store: Store, playerId: string): Promise<void> {
  const own = store.read
    .selectFrom('recordings')
    .select(['id', 'digest', 'standing'])
    .where('playerId', '=', playerId);
  const after = (last: string): ReturnType<typeof own.execute> =>
    own.where('id', '>', last).orderBy('id').limit(SCORES_AT_ONCE).execute();
  for (let some = await after(''); some.length > 0; some = await after(some.at(-1)!.id)) {
    // One with no standing may be a copy of someone else's.
    const digests = some.flatMap(({ digest, standing }) => (standing === null ? [] : digest));
    if (digests.length > 0) await store.write((queries) => noteTakedown(queries, 'recording', ...digests));
  }
}

/** A card bears a recovery code, which the server can show only as it makes it. */
function addCards(host: Api, { store }: Club): void {
  host.post(
    '/players',
    {
      schema: {
        ...FOR_HOSTS,
        summary: 'Add players, all or none, even if sign-up is closed',
        body: z.object({ names: someOf(name) }),
      },
    },
    async ({ body }, reply) => {
      const names = body.names.map((typed, index) => {
        try {
          return parsePlayerName(typed);
        } catch (error) {
          throw about(phrase('name {number}', { number: index + 1 }), ['names', index], error);
        }
      });
      const cards = await store.write(async (queries) => {
        const added: SignInCard[] = [];
        for (const each of names) added.push(await addPlayer(queries, each));
        return added;
      });
      return reply.code(201).send({ cards });
    },
  );

  host.post(
    '/cards',
    {
      schema: {
        ...FOR_HOSTS,
        summary: 'New sign-in cards. Their old codes stop working, and their devices stay signed in',
        body: z.object({ ids: someOf(id) }),
      },
    },
    ({ body }) =>
      store.write(async (queries) => {
        const cards: SignInCard[] = [];
        for (const playerId of new Set(body.ids)) {
          const player = await playerRow(queries, playerId);
          // Or one host could keep a way in through another's profile.
          if (player.isHost)
            throw new Refused(409, phrase('a host makes their own code, on their profile page'));
          if (player.fromElsewhere)
            throw new Refused(
              409,
              phrase('the profile of {name} is at another server', { name: player.name }),
            );
          cards.push({
            id: playerId,
            name: player.name,
            recoveryCode: await newRecoveryCode(queries, playerId),
          });
        }
        return { cards };
      }),
  );
}
