// How often one address may ask. A whole class may be behind that address.
import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Club } from '../club.ts';
import { Refused } from '../refused.ts';
import { phrase, type Phrase } from '../../../core/language.ts';

const timeWindow = '1 minute';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Whether this request is left out of the count, because it costs little and must always be answered. */
    isUncounted?: (request: FastifyRequest) => boolean;
  }
}

/** The `config` of a route whose requests are never counted. */
export const UNCOUNTED = { isUncounted: (): boolean => true };

export async function limitRequests(app: FastifyInstance, { settings }: Club): Promise<void> {
  if (settings.rateLimit === 0) return;
  await app.register(rateLimit, {
    global: false,
    max: settings.rateLimit,
    timeWindow,
    allowList: (request) => request.routeOptions.config.isUncounted?.(request) ?? false,
  });
  // One hook, rather than one for each route, also counts the requests that match none.
  app.addHook('onRequest', app.rateLimit());
}

/** Throws past the limit. With `increment` false, this request is held to the limit without adding to the count. */
type Limit = (request: FastifyRequest, reply: FastifyReply, manner: { increment: boolean }) => Promise<void>;

/** So many a minute from one address, on top of the limit for all requests. */
export function limitOf(
  api: Pick<FastifyInstance, 'createRateLimit'>,
  { settings }: Club,
  max: number,
): Limit {
  const count = settings.rateLimit > 0 ? api.createRateLimit({ max, timeWindow }) : undefined;
  return async (request, reply, manner) => {
    const counted = await count?.(request, manner);
    if (!counted || counted.isAllowed || !counted.isExceeded) return;
    reply.header('retry-after', counted.ttlInSeconds);
    throw new Refused(
      429,
      phrase('too many tries. Wait for {seconds, plural, one {# second} other {# seconds}}', {
        seconds: counted.ttlInSeconds,
      }),
    );
  };
}

/** So many a day from one address. It answers 403, since a page that is told 429 waits and tries again. */
export function dailyLimitOf(
  api: Pick<FastifyInstance, 'createRateLimit'>,
  { settings }: Club,
  max: number,
  refusal: Phrase,
): (request: FastifyRequest) => Promise<void> {
  const count = settings.rateLimit > 0 ? api.createRateLimit({ max, timeWindow: '1 day' }) : undefined;
  return async (request) => {
    const counted = await count?.(request);
    if (counted && !counted.isAllowed && counted.isExceeded) throw new Refused(403, refusal);
  };
}

/** A household on IPv6 has a whole range of addresses, which count as one. */
export function addressOf({ ip }: { readonly ip: string | undefined }): string {
  return normalizeIP(ip ?? '');
}
