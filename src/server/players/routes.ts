import { Readable } from 'node:stream';
import * as z from 'zod/mini';
import { phrase } from '../../core/language.ts';
import { code, person, wholeText } from '../../protocol/fields.ts';
import {
  belongings,
  changed,
  changes,
  linkCode,
  profile,
  RECOVERY_CHECK_DIGITS,
  signedIn,
  signedUp,
} from '../../protocol/players.ts';
import type { Club } from '../base/club.ts';
import {
  type Api,
  bytesOf,
  INTERNAL,
  PLAYER,
  playerOf,
  sendJsonText,
  tokenOf,
  UPLOAD,
} from '../base/http/api.ts';
import { dailyLimitOf, limitOf } from '../base/http/rates.ts';
import { found, Refused } from '../base/refused.ts';
import { belongingsAfter, changeBelongings } from './belongings.ts';
import { deleteProfile, resumeDeletions } from './deletion.ts';
import { addDevice, kindOfCode, newLinkCode, newRecoveryCode, signIn, signOut } from './devices.ts';
import { dismiss } from '../base/http/tokens.ts';
import { exportProfile } from './profile-export.ts';
import { addPlayer, parsePlayerName, renamePlayer } from './players.ts';
import { readSwitches } from '../base/storage/switches.ts';
import { likenessOf } from './likeness.ts';
import { LARGE_ANSWER } from '../base/http/in-flight.ts';
import { addNoticeRoutes } from './notice-routes.ts';

const named = z.object({ name: z.string().check(z.maxLength(200)) });
/** From one address. Three classes may sign up in a day, each at once; guessing codes must be hopeless. */
const MOST = { signUpsADay: 120, wrongCodes: 30 };
/** An export holds one thing at a time, which may be a whole map. */
const EXPORT_BYTES = 32 * 1024 * 1024;

export function addPlayerRoutes(api: Api, club: Club): void {
  addDoors(api, club);
  addProfile(api, club);
  addBelongings(api, club);
  addNoticeRoutes(api, club);
  const stopResuming = resumeDeletions(club);
  api.addHook('onClose', async () => stopResuming());
}

function addDoors(api: Api, club: Club): void {
  const { store, settings } = club;
  const limitSignUps = dailyLimitOf(
    api,
    club,
    MOST.signUpsADay,
    phrase('one address may make {most} profiles a day. Ask whoever runs this server for a code', {
      most: MOST.signUpsADay,
    }),
  );
  api.post(
    '/players',
    {
      schema: {
        summary: 'Sign up. The token and the code are shown only once',
        body: named,
        response: { 201: signedUp },
      },
    },
    async (request, reply) => {
      if (settings.signUp === 'closed' || (await readSwitches(store.read)).signUp === 'closed')
        throw new Refused(403, phrase('sign-up is closed. Ask whoever runs this server for a code'));
      const name = parsePlayerName(request.body.name);
      await store.disk.requireRoom();
      await limitSignUps(request);
      const player = await store.write(async (queries) => {
        const added = await addPlayer(queries, name);
        return { ...added, ...(await addDevice(queries, added)) };
      });
      return reply.code(201).send(player);
    },
  );

  const limitGuesses = limitOf(api, club, MOST.wrongCodes);
  api.post(
    '/devices',
    {
      schema: {
        ...INTERNAL,
        summary: 'Sign in with a link code or a recovery code',
        body: z.object({ code }),
        response: { 201: signedIn },
      },
    },
    async (request, reply) => {
      const typed = request.body.code;
      const kind = await kindOfCode(store.read, typed);
      // Past the limit, a right link code must look like a wrong one. A recovery code is too long to guess at all.
      if (kind !== 'recovery') await limitGuesses(request, reply, { increment: kind === undefined });
      const player = kind && (await store.write((queries) => signIn(queries, typed)));
      if (!player) throw new Refused(403, phrase('that code is wrong, used up or out of date'));
      return reply.code(201).send(player);
    },
  );

  api.delete(
    '/me/devices/:which',
    {
      schema: {
        ...INTERNAL,
        summary: 'Sign out this device, or all the others',
        security: PLAYER,
        params: z.object({ which: z.enum(['this', 'others']) }),
      },
    },
    async (request, reply) => {
      const { id } = playerOf(request);
      await store.write((queries) => signOut(queries, id, tokenOf(request)!, request.params.which));
      dismiss(store, id);
      return reply.code(204).send();
    },
  );

  api.post(
    '/me/link-code',
    {
      schema: {
        ...INTERNAL,
        summary: 'A code that signs in one more device',
        security: PLAYER,
        response: { 200: linkCode },
      },
    },
    (request) => store.write((queries) => newLinkCode(queries, playerOf(request).id)),
  );

  api.post(
    '/me/recovery-code',
    {
      schema: {
        ...INTERNAL,
        summary: 'Replace the recovery code',
        security: PLAYER,
        response: { 200: z.object({ recoveryCode: z.string() }) },
      },
    },
    async (request) => ({
      recoveryCode: await store.write((queries) => newRecoveryCode(queries, playerOf(request).id)),
    }),
  );
}

function addProfile(api: Api, club: Club): void {
  const { store } = club;
  api.get(
    '/me',
    { schema: { ...INTERNAL, summary: 'Your profile', security: PLAYER, response: { 200: profile } } },
    async (request) => {
      const row = await store.read
        .selectFrom('players')
        .innerJoin('devices', 'playerId', 'id')
        .select(({ fn }) => [
          'id',
          'name',
          'storedBytes',
          'isHost',
          'recoveryHash',
          'players.createdAt',
          fn.countAll<number>().as('devices'),
        ])
        .where('id', '=', playerOf(request).id)
        .groupBy('id')
        .executeTakeFirst();
      const { recoveryHash, isHost, ...player } = found(row, 'player');
      return {
        ...player,
        isHost: isHost === 1,
        recoveryCheck: recoveryHash?.slice(0, RECOVERY_CHECK_DIGITS) ?? '',
      };
    },
  );

  api.patch(
    '/me',
    {
      schema: {
        ...INTERNAL,
        summary: 'Change your name',
        security: PLAYER,
        body: named,
        response: { 200: person },
      },
    },
    async (request) => {
      const [{ id }, name] = [playerOf(request), parsePlayerName(request.body.name)];
      const shown = await store.write(async (queries) => {
        const own = queries.selectFrom('players').select('id').where('id', '=', id);
        if (await own.where('barredName', '=', likenessOf(name)).executeTakeFirst())
          throw new Refused(403, phrase('the host has taken that name away. Choose another'));
        return renamePlayer(queries, id, name);
      });
      dismiss(store, id);
      return { id, name: shown };
    },
  );

  api.delete(
    '/me',
    { schema: { ...INTERNAL, summary: 'Delete your profile and all that belongs to it', security: PLAYER } },
    async (request, reply) => {
      await deleteProfile(store, playerOf(request).id);
      return reply.code(204).send();
    },
  );

  api.get(
    '/me/export',
    {
      config: { answerBytes: EXPORT_BYTES },
      schema: {
        summary: 'All that the server holds of you',
        security: PLAYER,
        querystring: z.object({ skip: z.optional(z.enum(['unreadable'])) }),
      },
    },
    (request, reply) => {
      const pieces = exportProfile(club, playerOf(request), request.query.skip !== undefined);
      return reply
        .type('application/json; charset=utf-8')
        .header('content-disposition', 'attachment; filename="pastimery-profile.json"')
        .send(Readable.from(pieces, { objectMode: false }));
    },
  );
}

function addBelongings(api: Api, { store, workers }: Club): void {
  api.get(
    '/me/belongings',
    {
      config: LARGE_ANSWER,
      schema: {
        ...INTERNAL,
        summary: 'Your plays and levels that have changed since a revision',
        security: PLAYER,
        querystring: z.object({ after: wholeText(0, Number.MAX_SAFE_INTEGER, 0) }),
        response: { 200: belongings },
      },
    },
    async (request, reply) =>
      sendJsonText(reply, await belongingsAfter(store.read, playerOf(request).id, request.query.after)),
  );

  api.post(
    '/me/belongings',
    {
      ...UPLOAD,
      schema: {
        ...INTERNAL,
        summary: 'Store or delete plays and levels',
        security: PLAYER,
        body: changes,
        response: { 200: changed },
      },
    },
    async (request) => {
      const { id } = playerOf(request);
      const read = await workers.run(id, 'readChanges', bytesOf(request));
      return store.write((queries) => changeBelongings(queries, id, read));
    },
  );
}
