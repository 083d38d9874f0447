import * as z from 'zod/mini';
import { tidyCode } from '../../protocol/codes.ts';
import { code, wholeText } from '../../protocol/fields.ts';
import { type ListedMatches, PAGE } from '../../protocol/host.ts';
import type { Club } from '../base/club.ts';
import type { Api } from '../base/http/api.ts';
import { found } from '../base/refused.ts';
import { scrubSoon } from '../base/storage/removals.ts';
import type { Queries } from '../base/storage/schema.ts';
import type { Store } from '../base/storage/store.ts';
import { noteTakedown } from '../base/storage/takedowns.ts';
import { deleteMatch } from '../matches/stored/stored-moves.ts';
import { likenessOf } from '../players/likeness.ts';
import { FOR_HOSTS } from './access.ts';
import { holding, paging } from './lists.ts';
import { tell } from '../players/notices.ts';
import { subjectOfLine } from './reports.ts';

const named = z.object({ code });

export function addMatchCare(host: Api, { store }: Club): void {
  host.get(
    '/matches',
    {
      schema: {
        ...FOR_HOSTS,
        summary: 'The matches, the newest first, or those with some code or player',
        querystring: paging,
      },
    },
    ({ query }) => listMatches(store.read, query),
  );

  host.delete(
    '/matches/:code',
    { schema: { ...FOR_HOSTS, summary: 'Remove a match, with its chat. Its scores stay', params: named } },
    async ({ params }, reply) => {
      await removeMatch(store, tidyCode(params.code));
      return reply.code(204).send();
    },
  );

  host.delete(
    '/matches/:code/chat',
    { schema: { ...FOR_HOSTS, summary: 'Remove all that has been said in a match', params: named } },
    async ({ params }, reply) => {
      await removeLines(store, tidyCode(params.code));
      return reply.code(204).send();
    },
  );

  host.delete(
    '/matches/:code/chat/:number',
    {
      schema: {
        ...FOR_HOSTS,
        summary: 'Remove one message',
        params: z.object({ code, number: wholeText(0, Number.MAX_SAFE_INTEGER, 0) }),
      },
    },
    async ({ params }, reply) => {
      await removeLines(store, tidyCode(params.code), params.number);
      return reply.code(204).send();
    },
  );
}

/** Its referee then lets its guests go, and as they come again they are told why. */
async function removeMatch(store: Store, matchCode: string): Promise<void> {
  await store.write(async (queries) => {
    const matches = queries.selectFrom('matches').select(['game', 'hostId']).where('code', '=', matchCode);
    const { game, hostId } = found(await matches.executeTakeFirst(), 'match');
    const places = await queries
      .selectFrom('places')
      .select('playerId')
      .where('matchCode', '=', matchCode)
      .execute();
    for (const playerId of new Set([hostId, ...places.map((place) => place.playerId)])) {
      if (playerId) await tell(queries, playerId, { kind: 'match-removed', game });
    }
    await noteTakedown(queries, 'match', matchCode);
    await deleteMatch(queries, matchCode);
    await scrubSoon(queries);
  });
  store.peers.tellAll(`changed ${matchCode}`, null);
}

/** A line stays in its place with no text, so that readers can see that it has been removed. */
async function removeLines(store: Store, matchCode: string, number?: number): Promise<void> {
  await store.write(async (queries) => {
    const matches = queries.selectFrom('matches').select('game').where('code', '=', matchCode);
    const { game } = found(await matches.executeTakeFirst(), 'match');
    const lines = await queries
      .updateTable('chat')
      .set({ text: '""' })
      .where('matchCode', '=', matchCode)
      .where('text', '!=', '""')
      .$if(number !== undefined, (all) => all.where('number', '=', number!))
      .returning('playerId')
      .execute();
    await queries
      .deleteFrom('reports')
      .where('matchCode', '=', matchCode)
      .$if(number !== undefined, (all) => all.where('subject', '=', subjectOfLine(matchCode, number!)))
      .execute();
    await scrubSoon(queries);
    for (const playerId of new Set(lines.map((line) => line.playerId))) {
      await tell(queries, playerId, { kind: 'message-removed', game });
    }
  });
  store.peers.tellAll(`changed ${matchCode}`, null);
}

async function listMatches(
  queries: Queries,
  { search, skip }: z.infer<typeof paging>,
): Promise<ListedMatches> {
  const people = queries
    .selectFrom('players')
    .select('id')
    .where('likeness', 'like', holding(likenessOf(search)));
  const theirs = queries.selectFrom('places').select('matchCode').where('playerId', 'in', people);
  const rows = await queries
    .selectFrom('matches')
    .select(['code', 'game', 'tableName', 'phase', 'createdAt'])
    // One that was called off shows nothing to anyone.
    .where((row) => row.or([row('phase', '!=', 'over'), row('startedAt', 'is not', null)]))
    .$if(search.trim() !== '', (all) =>
      all.where((row) => row.or([row('code', '=', tidyCode(search)), row('code', 'in', theirs)])),
    )
    .orderBy('createdAt', 'desc')
    .offset(skip)
    .limit(PAGE + 1)
    .execute();
  const codes = ['', ...rows.map((row) => row.code)];
  const places = await queries
    .selectFrom('places')
    .innerJoin('players', 'id', 'playerId')
    .select(['matchCode', 'name'])
    .where('matchCode', 'in', codes)
    .orderBy('place')
    .execute();
  const chatty = await queries
    .selectFrom('matches')
    .select('code')
    .where('code', 'in', codes)
    .where((row) => row.exists(row.selectFrom('chat').select('number').whereRef('matchCode', '=', 'code')))
    .execute();
  const matches = rows.slice(0, PAGE).map(({ tableName, ...match }) => ({
    ...match,
    table: JSON.parse(tableName),
    players: places.flatMap(({ matchCode, name }) => (matchCode === match.code ? name : [])),
    hasChat: chatty.some((each) => each.code === match.code),
  }));
  return { matches, more: rows.length > PAGE };
}
