import * as z from 'zod/mini';
import { CODE_LENGTHS, tidyCode } from '../../protocol/codes.ts';
import { code, id, type Person, wholeText } from '../../protocol/fields.ts';
import { libraryLevel, linkTarget, publication, libraryList } from '../../protocol/library.ts';
import { recording } from '../../protocol/scores.ts';
import type { Club } from '../base/club.ts';
import {
  ANYONE_OR_PLAYER,
  type Api,
  atMost,
  bytesOf,
  INTERNAL,
  PLAYER,
  playerOf,
  sendJsonText,
  UPLOAD,
} from '../base/http/api.ts';
import { found } from '../base/refused.ts';
import { codeFor } from '../base/secrets.ts';
import { charge, ENTRY_BYTES } from '../base/storage/quota.ts';
import { remove } from '../base/storage/removals.ts';
import { describeLevels, levelId, publish, searchLevels } from './levels.ts';
import { checkGameIsOn } from '../base/storage/switches.ts';
import { checkNotTakenDown } from '../base/storage/takedowns.ts';
import {
  addSubmission,
  describeSubmission,
  dropSubmission,
  maySeeSubmission,
  mustWait,
} from './submissions.ts';
import { LARGE_ANSWER } from '../base/http/in-flight.ts';

const published = z.object({ id: z.string() });
const named = z.object({ id: code });
/** A minute, from one address. */
const MOST_PLAYS = 120;

export function addLibraryRoutes(api: Api, club: Club): void {
  addReading(api, club);
  addPublishing(api, club);
  addShortLinks(api, club);
}

function addReading(api: Api, club: Club): void {
  const { store } = club;
  api.get(
    '/levels',
    {
      config: LARGE_ANSWER,
      schema: {
        ...INTERNAL,
        summary: 'Search the library, by words from the names of a level and its maker',
        querystring: z.object({
          game: z.optional(id),
          maker: z.optional(id),
          search: z.optional(z.string().check(z.maxLength(100))),
          order: z.prefault(z.enum(['new', 'popular']), 'new'),
          skip: wholeText(0, 1_000_000, 0),
          limit: wholeText(1, 100, 24),
        }),
        response: { 200: libraryList },
      },
    },
    async ({ query }, reply) => sendJsonText(reply, await searchLevels(store.read, query)),
  );

  api.get(
    '/me/submissions',
    { schema: { ...INTERNAL, summary: 'Your levels that wait for the host', security: PLAYER } },
    async (request) => {
      const own = store.read.selectFrom('submissions').where('playerId', '=', playerOf(request).id);
      const rows = await own.select(['id', 'name']).orderBy('createdAt').execute();
      return { levels: rows.map((row) => ({ ...row, name: JSON.parse(row.name) })) };
    },
  );

  /** For a level that is not in the library. It throws unless that is waiting, and this visitor may see it. */
  async function checkIsWaiting(level: string, asker: Person | undefined): Promise<void> {
    if (await maySeeSubmission(store.read, level, asker?.id)) return;
    await checkNotTakenDown(store.read, 'level', level);
    found(undefined, 'level');
  }

  api.get(
    '/levels/:id',
    {
      config: LARGE_ANSWER,
      schema: {
        ...INTERNAL,
        summary: 'A published level. Its maker and the host can see one that is waiting too',
        security: ANYONE_OR_PLAYER,
        params: named,
        response: { 200: libraryLevel },
      },
    },
    async ({ params, player }, reply) => {
      const level = tidyCode(params.id);
      const [listed] = await describeLevels(store.read, [level]);
      if (!listed) await checkIsWaiting(level, player);
      return sendJsonText(reply, found(listed ?? (await describeSubmission(store.read, level)), 'level'));
    },
  );

  api.get(
    '/levels/:id/solution',
    {
      config: LARGE_ANSWER,
      schema: {
        ...INTERNAL,
        summary: 'The recording that it was published with',
        security: ANYONE_OR_PLAYER,
        params: named,
        response: { 200: recording },
      },
    },
    async ({ params, player }, reply) => {
      const level = tidyCode(params.id);
      const rowIn = (table: 'levels' | 'submissions'): Promise<{ solution: string } | undefined> =>
        store.read.selectFrom(table).select('solution').where('id', '=', level).executeTakeFirst();
      const listed = await rowIn('levels');
      if (!listed) await checkIsWaiting(level, player);
      return sendJsonText(reply, found(listed ?? (await rowIn('submissions')), 'level').solution);
    },
  );

  api.post(
    '/levels/:id/plays',
    {
      onRequest: atMost(api, club, MOST_PLAYS),
      schema: { ...INTERNAL, summary: 'Count one play of it', params: named },
    },
    async ({ params }, reply) => {
      const counted = await store.write((queries) =>
        queries
          .updateTable('levels')
          .set((row) => ({ plays: row('plays', '+', 1) }))
          .where('id', '=', tidyCode(params.id))
          .returning('plays')
          .executeTakeFirst(),
      );
      found(counted, 'level');
      return reply.code(204).send();
    },
  );
}

function addPublishing(api: Api, { store, workers }: Club): void {
  api.post(
    '/levels',
    {
      ...UPLOAD,
      schema: {
        ...INTERNAL,
        summary: 'Publish the level that a recording wins. With 202, it waits for the host',
        security: PLAYER,
        body: publication,
        response: { 200: published, 201: published, 202: published },
      },
    },
    async (request, reply) => {
      const playerId = playerOf(request).id;
      const { remixOf, ...proved } = await workers.run(playerId, 'provePublication', bytesOf(request), true);
      const about = {
        playerId,
        remixOf: remixOf ? levelId(proved.game, remixOf) : null,
      };
      const level = levelId(proved.game, proved.table);
      const status = await store.write(async (queries) => {
        await checkGameIsOn(queries, proved.game);
        await checkNotTakenDown(queries, 'level', level);
        if (!(await mustWait(queries, level, playerId)))
          return (await publish(queries, proved, about)) ? 201 : 200;
        await addSubmission(queries, level, proved, about);
        return 202;
      });
      return reply.code(status).send({ id: level });
    },
  );

  api.delete(
    '/levels/:id',
    {
      schema: {
        ...INTERNAL,
        summary: 'Take one of your levels out of the library',
        security: PLAYER,
        params: named,
      },
    },
    async (request, reply) => {
      const own = { id: tidyCode(request.params.id), playerId: playerOf(request).id };
      await store.write(async (queries) => {
        const rowIn = (table: 'levels' | 'submissions'): Promise<object | undefined> =>
          queries
            .selectFrom(table)
            .select('id')
            .where((all) => all.and(own))
            .executeTakeFirst();
        if (await rowIn('submissions')) return dropSubmission(queries, own.id);
        found(await rowIn('levels'), 'level of yours');
        return remove(queries, 'level', own.id);
      });
      return reply.code(204).send();
    },
  );
}

function addShortLinks(api: Api, { store }: Club): void {
  api.post(
    '/links',
    {
      schema: {
        ...INTERNAL,
        summary: 'Shorten a link to a page of this site. It is then at /s/CODE',
        security: PLAYER,
        body: linkTarget,
        response: { 200: z.object({ code: z.string() }) },
      },
    },
    (request) => {
      const [playerId, { target }] = [playerOf(request).id, request.body];
      return store.write(async (queries) => {
        // Asking again gives the same code. Should that be another link's, the next in line is tried.
        for (let attempt = 0; ; attempt++) {
          const row = {
            code: codeFor(`${playerId} ${attempt} ${target}`, CODE_LENGTHS.link),
            playerId,
            target,
          };
          const added = await queries
            .insertInto('links')
            .values({ ...row, createdAt: Date.now() })
            .onConflict((conflict) => conflict.column('code').doNothing())
            .returning('code')
            .executeTakeFirst();
          if (added) await charge(queries, playerId, ENTRY_BYTES + Buffer.byteLength(target));
          const own =
            added ??
            (await queries
              .selectFrom('links')
              .select('code')
              .where((all) => all.and(row))
              .executeTakeFirst());
          if (own) return own;
        }
      });
    },
  );

  api.get(
    '/links/:code',
    {
      schema: {
        ...INTERNAL,
        summary: 'Where a short link leads',
        params: z.object({ code }),
        response: { 200: linkTarget },
      },
    },
    async ({ params }) => {
      const row = await store.read
        .selectFrom('links')
        .select('target')
        .where('code', '=', tidyCode(params.code))
        .executeTakeFirst();
      return found(row, 'link');
    },
  );
}
