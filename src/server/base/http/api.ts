// What all routes under /api share: schemas that check them and describe them, who is asking, and their limits.
import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifyReply,
  FastifyRequest,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
  RouteOptions,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { phrase } from '../../../core/language.ts';
import { MAX_UPLOAD_BYTES, type Person } from '../../../protocol/fields.ts';
import type { Club } from '../club.ts';
import { sameSecret } from '../secrets.ts';
import { limitOf } from './rates.ts';
import { playerWith } from './tokens.ts';
import { Refused } from '../refused.ts';
import { readBody } from './in-flight.ts';

export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

declare module 'fastify' {
  interface FastifyRequest {
    /** Set if the route's `security` takes a player's token, and one came. */
    player: Person | undefined;
  }
  interface FastifyContextConfig {
    /** The body is left as bytes, for a worker to read and to check against the route's schema. */
    upload?: true;
  }
}

/** A route's `security`, which is both what the description says and what is enforced. */
export const PLAYER = [{ player: [] }];
export const ANYONE_OR_PLAYER: Record<string, []>[] = [{}, { player: [] }];
export const OPERATOR = [{ operator: [] }];
/** The owner's token, or the key of a link. It depends on the map, so the route must check it. */
export const MAP_KEY: Record<string, []>[] = [{ player: [] }, { mapKey: [] }];
export const ANYONE_OR_MAP_KEY = [{}, ...MAP_KEY];

/** In the schema of a route that only our own pages and commands call. Any other is in the manual, and promised. */
export const INTERNAL = { tags: ['internal'], 'x-internal': true } as const;

/** The options of a route whose body may be large. */
export const UPLOAD = { bodyLimit: MAX_UPLOAD_BYTES, config: { upload: true } } as const;

const SMALL_UPLOAD_BYTES = 64 * 1024;

export async function addApi(app: FastifyInstance, club: Club, addRoutes: (api: Api) => void): Promise<void> {
  const routes: RouteOptions[] = [];
  app.addHook('onRoute', (route) => void routes.push(route));
  let description: Promise<unknown> | undefined;
  const describe = (): Promise<unknown> =>
    (description ??= import('./description.ts').then(({ describeRoutes }) =>
      describeRoutes(routes, club.settings),
    ));

  const plugin = async (api: Api): Promise<void> => {
    readBodies(api);
    api.decorateRequest('player', undefined);
    // Before the body is read, so that a stranger cannot make the server hold one.
    api.addHook('onRequest', async (request, reply) => {
      reply.header('cache-control', 'no-store');
      await identify(request, reply, club);
      // A small one may only delete, or repeat what is here.
      if (
        request.routeOptions.config.upload &&
        Number(request.headers['content-length']) > SMALL_UPLOAD_BYTES
      )
        await club.store.disk.requireRoom();
    });
    api.get('/openapi.json', { schema: { summary: 'This description' } }, describe);
    addRoutes(api);
  };
  await app.register(plugin, { prefix: `${club.settings.basePath}api` });
}

function readBodies(api: Api): void {
  // People's programs often send JSON under another name, or none.
  const readJson = api.getDefaultJsonParser('error', 'error');
  api.removeAllContentTypeParsers();
  api.addContentTypeParser('*', (request, stream, done) => {
    readBody(request, stream).then((body) => {
      if (request.routeOptions.config.upload) done(null, body);
      else if (body.length === 0) done(null, undefined);
      else void readJson(request, body.toString(), done);
    }, done);
  });
}

export function tokenOf(request: FastifyRequest): string | undefined {
  return /^bearer +(\S+) *$/i.exec(request.headers.authorization ?? '')?.[1];
}

export function isOperator(request: FastifyRequest, { settings }: Club): boolean {
  return settings.operatorToken !== undefined && sameSecret(tokenOf(request) ?? '', settings.operatorToken);
}

async function identify(request: FastifyRequest, reply: FastifyReply, club: Club): Promise<void> {
  const security = request.routeOptions.schema?.security;
  const token = tokenOf(request);
  if (!security || (security === ANYONE_OR_PLAYER && token === undefined)) return;
  if (security === ANYONE_OR_MAP_KEY || (security === MAP_KEY && token !== undefined)) return;
  if (security === OPERATOR) {
    if (isOperator(request, club)) return;
  } else if (token !== undefined) {
    request.player = await playerWith(club.store.read, token);
    if (request.player) return;
  }
  reply.header('www-authenticate', 'Bearer');
  // Only programs are told this.
  const whose =
    security === OPERATOR
      ? 'the operator’s'
      : security === MAP_KEY
        ? 'a link’s key or the owner’s'
        : 'a player’s';
  throw new Refused(
    401,
    token === undefined
      ? `this needs ${whose} token, as "Authorization: Bearer"`
      : phrase('this token is not known here'),
  );
}

/** For a route whose `security` is `PLAYER`. */
export function playerOf({ player }: FastifyRequest): Person {
  if (!player) throw new Error('This route does not ask for a player');
  return player;
}

/** For an `UPLOAD` route. */
export function bytesOf({ body }: { readonly body: unknown }): Uint8Array {
  if (!Buffer.isBuffer(body)) throw new Refused(400, phrase('the request has no body'));
  return body;
}

/** Sends JSON that is stored as text, without reading it first. */
export function sendJsonText(reply: FastifyReply, text: string | Buffer): FastifyReply {
  return reply.type('application/json; charset=utf-8').send(text);
}

/** A route's `onRequest`, which counts every request to it against a limit of its own. */
export function atMost(
  api: Api,
  club: Club,
  max: number,
): (request: FastifyRequest, reply: FastifyReply) => Promise<void> {
  const limit = limitOf(api, club, max);
  return (request, reply) => limit(request, reply, { increment: true });
}
