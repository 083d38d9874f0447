// A map as JSON or as a file, for other programs.
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { EUROPE } from '../../maps/europe/file.ts';
import { mapDetails, mapHexes } from '../../protocol/maps.ts';
import { ANYONE_OR_MAP_KEY, type Api } from '../http/api.ts';
import { takesGzip } from '../http/gzip.ts';
import { Refused } from '../http/refused.ts';
import { hashOf } from '../players/secrets.ts';
import { named, only, rightsIn } from './guard.ts';
import { clocksOfMap, rowsBeyond } from './history.ts';
import { imagesOf, readImage } from './images.ts';
import type { Shown, View } from './jobs.ts';
import type { MapKeeper } from './keeper.ts';
import type { Rights } from './rights.ts';
import { bufferOf } from './rows.ts';

const KEPT = { views: 200, bytes: 16 * 1024 * 1024 };

export function addViewRoutes(api: Api, keeper: MapKeeper): void {
  const views = new Views(keeper);
  const guard = only(keeper.store, 'viewer');
  const isEurope = ({ params }: FastifyRequest): boolean => named.safeParse(params).data?.id === EUROPE;
  const onRequest = async (request: FastifyRequest): Promise<void> =>
    isEurope(request) ? undefined : guard(request);

  async function send(request: FastifyRequest, reply: FastifyReply, view: View): Promise<FastifyReply> {
    const shown = await views.of(isEurope(request) ? undefined : rightsIn(request).map, view);
    if ('missing' in shown) throw new Refused(404, shown.missing);
    // It is weak because the body may or may not be gzipped.
    reply.headers({
      etag: `W/"${shown.tag}"`,
      'cache-control': isEurope(request) ? 'no-cache' : 'private, no-cache',
    });
    reply.header('vary', 'accept-encoding, authorization');
    const known = request.headers['if-none-match'];
    if (known === '*' || known?.includes(`"${shown.tag}"`)) return reply.code(304).send();
    return view.of === 'file'
      ? sendBytes(reply, shown.body, 'map.hexmap')
      : sendGzippedJson(request, reply, shown.body);
  }

  const schema = { security: ANYONE_OR_MAP_KEY, params: named };
  api.get(
    '/maps/:id',
    {
      onRequest,
      schema: { ...schema, summary: 'A map’s details. "europe" is built in', response: { 200: mapDetails } },
    },
    async (request, reply) => send(request, reply, { of: 'details' }),
  );
  api.get(
    '/maps/:id/base',
    { onRequest, schema: { ...schema, summary: 'The hexes of its base', response: { 200: mapHexes } } },
    async (request, reply) => send(request, reply, { of: 'base' }),
  );
  api.get(
    '/maps/:id/variants/:name',
    {
      onRequest,
      schema: {
        ...schema,
        summary: 'The hexes of one variant, with the base under them',
        params: z.extend(named, { name: z.string() }),
        response: { 200: mapHexes },
      },
    },
    async (request, reply) => send(request, reply, { of: 'variant', name: request.params.name }),
  );
  api.get(
    '/maps/:id/file',
    { onRequest, schema: { ...schema, summary: 'All of it, as a .hexmap file' } },
    async (request, reply) => send(request, reply, { of: 'file' }),
  );
}

/** With no map, Europe. */
export async function showMap(keeper: MapKeeper, map: Rights['map'] | undefined, view: View): Promise<Shown> {
  if (!map) return keeper.work(EUROPE, 'showMap', undefined, [], view);
  const { read } = keeper.store;
  const images: Uint8Array[] = [];
  for (const hash of view.of === 'file' ? await imagesOf(read, map.id) : [])
    images.push(...[(await readImage(read, map.id, hash)) ?? []].flat());
  return keeper.work(map.playerId, 'showMap', await rowsBeyond(read, map.id), images, view);
}

/** Keeps the latest, and makes each once however many ask for it together. */
class Views {
  readonly #keeper: MapKeeper;
  readonly #kept = new Map<string, { readonly shown: Promise<Shown>; bytes: number }>();

  constructor(keeper: MapKeeper) {
    this.#keeper = keeper;
  }

  async of(map: Rights['map'] | undefined, view: View): Promise<Shown> {
    const { read } = this.#keeper.store;
    const state = map && [
      map.id,
      await clocksOfMap(read, map.id),
      view.of === 'file' && (await imagesOf(read, map.id)),
    ];
    const key = hashOf(JSON.stringify([state, view]));
    const entry = this.#kept.get(key) ?? { shown: showMap(this.#keeper, map, view), bytes: 0 };
    this.#kept.delete(key);
    this.#kept.set(key, entry);
    try {
      const shown = await entry.shown;
      entry.bytes = 'body' in shown ? shown.body.length : 0;
      let bytes = 0;
      for (const [index, [each, kept]] of [...this.#kept].toReversed().entries())
        if ((bytes += kept.bytes) > KEPT.bytes || index >= KEPT.views) this.#kept.delete(each);
      return shown;
    } catch (error) {
      this.#kept.delete(key);
      throw error;
    }
  }
}

export async function sendGzippedJson(
  request: FastifyRequest,
  reply: FastifyReply,
  body: Uint8Array,
): Promise<FastifyReply> {
  reply.type('application/json; charset=utf-8');
  return takesGzip(request)
    ? reply.header('content-encoding', 'gzip').send(bufferOf(body))
    : reply.send(await promisify(gunzip)(body));
}

/** As a download, so that no browser takes what a visitor sent for a page of this site. */
export function sendBytes(reply: FastifyReply, bytes: Uint8Array, name: string): FastifyReply {
  return reply
    .type('application/octet-stream')
    .header('content-disposition', `attachment; filename="${name}"`)
    .send(bufferOf(bytes));
}
