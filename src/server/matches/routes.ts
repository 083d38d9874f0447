import * as z from 'zod/mini';
import { phrase } from '../../core/language.ts';
import { parser } from '../../core/parser.ts';
import { tidyCode } from '../../protocol/codes.ts';
import { code, id, json } from '../../protocol/fields.ts';
import {
  action,
  chatLine,
  invitation,
  matchList,
  type MatchUp,
  visitorView,
  up,
} from '../../protocol/matches.ts';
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
import { found, Refused } from '../base/refused.ts';
import { converse } from '../base/http/sockets.ts';
import { newId } from '../base/secrets.ts';
import { lineOf } from './match/chat.ts';
import { despiteFailures } from './referee/dealing.ts';
import type { MatchRegistry } from './registry.ts';
import { matchesOf } from './list.ts';
import { visit } from './one-request.ts';
import { addMatch, chatOf, namesOf, phaseOf } from './stored/rows.ts';
import { attend } from './socket.ts';
import { turnsUp } from '../../protocol/turns.ts';
import { followTurns } from './turns.ts';
import { LARGE_ANSWER } from '../base/http/in-flight.ts';

const named = z.object({ code });
const refused = z.object({ message: z.string(), refusal: z.string() });
const parseTurnsUp = parser(turnsUp);
const explainUp = parser(up);
/** Being ready to explain a fault costs more than the check itself. */
const parseUp = (raw: unknown): MatchUp => up.safeParse(raw).data ?? explainUp(raw);
/** New matches a minute from one address, and unfinished ones for one host. */
const MOST = { invitations: 120, hosted: 200 };
const LARGE_VIEW_BYTES = 256 * 1024;

export function addMatchRoutes(api: Api, club: Club, registry: MatchRegistry): void {
  addInvitations(api, club);

  api.get('/me/turns', { websocket: true, schema: INTERNAL }, (raw) =>
    converse(raw, club, parseTurnsUp, (socket) => followTurns(socket, club)),
  );

  api.get('/matches/:code/socket', { websocket: true, schema: { params: named } }, (raw, { params }) =>
    converse(raw, club, parseUp, (socket) => attend(socket, club, registry, tidyCode(params.code))),
  );

  api.get(
    '/matches/:code',
    {
      schema: {
        summary: 'A match, with your own scene. With wait=turn, it waits up to 25 s for your turn or the end',
        security: ANYONE_OR_PLAYER,
        params: named,
        querystring: z.object({ wait: z.optional(z.literal('turn')) }),
        response: { 200: visitorView },
      },
    },
    async (request, reply) => {
      const look = async (awaitsTurn: boolean): Promise<Buffer> =>
        (await visit(registry, tidyCode(request.params.code), request.player, { awaitsTurn })).view;
      // A large view is not kept while it waits for memory, but asked for again.
      const viewOrSize = await look(request.query.wait !== undefined).then((view) =>
        view.length > LARGE_VIEW_BYTES ? view.length : view,
      );
      if (typeof viewOrSize !== 'number') return sendJsonText(reply, viewOrSize);
      await api.waitForShare(request, reply, viewOrSize);
      return sendJsonText(reply, await look(false));
    },
  );

  api.get(
    '/matches/:code/chat',
    {
      config: LARGE_ANSWER,
      schema: {
        summary: 'What has been said in a match, the oldest first',
        params: named,
        response: { 200: z.object({ lines: z.array(chatLine) }) },
      },
    },
    async ({ params }) => {
      const [{ read }, match] = [club.store, tidyCode(params.code)];
      found(await phaseOf(read, match), 'match');
      const rows = await chatOf(read, match);
      const names = await namesOf(read, [...new Set(rows.map(({ playerId }) => playerId))]);
      return { lines: rows.map((row) => lineOf(row, names)) };
    },
  );

  api.post(
    '/matches/:code/inputs',
    {
      schema: {
        summary: 'Make a move. One that is sent again with the same id is made only once',
        security: PLAYER,
        params: named,
        body: z.object({ input: json, id: z.exactOptional(id) }),
        response: { 200: visitorView, 403: refused, 409: refused, 422: refused },
      },
    },
    async ({ params, body, player }, reply) => {
      const message = { type: 'input', id: newId(), ...body } as const;
      const visited = await visit(registry, tidyCode(params.code), player, { message });
      const refusal = visited.answer?.refusal;
      if (refusal === undefined) return sendJsonText(reply, visited.view);
      const status = refusal === 'no-seat' ? 403 : refusal.startsWith('malformed') ? 422 : 409;
      return reply.code(status).send({ message: `the move is refused (${refusal})`, refusal });
    },
  );

  api.post(
    '/matches/:code/actions',
    {
      schema: {
        summary: 'Take a place, start, chat, give up, and so on',
        security: PLAYER,
        params: named,
        body: action,
        response: { 200: visitorView },
      },
    },
    async ({ params, body, player }, reply) => {
      const visited = await visit(registry, tidyCode(params.code), player, {
        message: { type: 'act', id: newId(), action: body },
      });
      if (visited.answer?.refusal !== undefined)
        throw new Refused(409, visited.answer.phrase ?? visited.answer.refusal);
      return sendJsonText(reply, visited.view);
    },
  );
}

function addInvitations(api: Api, club: Club): void {
  const { store, workers, settings } = club;
  api.post(
    '/matches',
    {
      ...UPLOAD,
      onRequest: atMost(api, club, MOST.invitations),
      schema: {
        summary: 'Deal a match, and take its first place. A game with one seat makes a race',
        security: PLAYER,
        body: invitation,
        response: { 201: z.object({ code: z.string() }) },
      },
    },
    async (request, reply) => {
      const hostId = playerOf(request).id;
      const hosted = store.read
        .selectFrom('matches')
        .select('code')
        .where('hostId', '=', hostId)
        .where('phase', '!=', 'over');
      if (settings.rateLimit > 0 && (await hosted.limit(MOST.hosted).execute()).length >= MOST.hosted)
        throw new Refused(
          409,
          phrase('you have {most} unfinished matches. End some first', { most: MOST.hosted }),
        );
      const { dealt, terms } = await despiteFailures(() =>
        workers.run(hostId, 'dealInvitation', bytesOf(request)),
      );
      return reply
        .code(201)
        .send({ code: await store.write((queries) => addMatch(queries, dealt, terms, hostId)) });
    },
  );

  api.get(
    '/me/matches',
    {
      schema: {
        summary: 'Your matches, with those that wait for you first',
        security: PLAYER,
        response: { 200: matchList },
      },
    },
    (request) => matchesOf(store.read, playerOf(request).id),
  );
}
