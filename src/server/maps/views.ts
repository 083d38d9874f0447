// A map as JSON or as a file, for other programs.
import { createGunzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { phrase } from '../../core/language.ts';
import { EUROPE } from '../../maps/europe/file.ts';
import { mapDetails, mapHexes, reader } from '../../protocol/maps.ts';
import { ANYONE_OR_MAP_KEY, type Api } from '../base/http/api.ts';
import { takesGzip } from '../base/http/gzip.ts';
import { Refused } from '../base/refused.ts';
import { hashOf } from '../base/secrets.ts';
import type { Queries } from '../base/storage/schema.ts';
import { named, only, rightsIn } from './guard.ts';
import { clocksOfMap, rowsBeyond } from './history.ts';
import { imagesOf, readImage } from './images.ts';
import type { Listed, Shown, View } from './jobs.ts';
import type { MapKeeper } from './keeper.ts';
import type { Rights } from './rights.ts';
import { bufferOf } from './rows.ts';
import { LARGE_ANSWER } from '../base/http/in-flight.ts';
import { LARGEST_HEXMAP } from '../../maps/document/hexmap-file.ts';

const KEPT = { views: 200, bytes: 16 * 1024 * 1024 };

export function addViewRoutes(api: Api, keeper: MapKeeper, views: Views): void {
  const guard = only(keeper.store, 'viewer');
  const isEurope = ({ params }: FastifyRequest): boolean => named.safeParse(params).data?.id === EUROPE;
  const onRequest = async (request: FastifyRequest): Promise<void> =>
    isEurope(request) ? undefined : guard(request);

  async function send(request: FastifyRequest, reply: FastifyReply, view: View): Promise<FastifyReply> {
    const rights = isEurope(request) ? undefined : rightsIn(request);
    const wanted = reader.parse(request.query).for;
    if (wanted === 'referee' && rights?.role === 'viewer')
      throw new Refused(403, phrase('the link is only for viewing'));
    const shown = await views.of(
      rights && wanted === 'players' ? { ...rights, role: 'viewer' } : rights,
      view,
    );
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

  const schema = { security: ANYONE_OR_MAP_KEY, params: named, querystring: reader };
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
    {
      onRequest,
      config: LARGE_ANSWER,
      schema: { ...schema, summary: 'The hexes of its base', response: { 200: mapHexes } },
    },
    async (request, reply) => send(request, reply, { of: 'base' }),
  );
  api.get(
    '/maps/:id/variants/:name',
    {
      config: LARGE_ANSWER,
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
    {
      config: { answerBytes: LARGEST_HEXMAP },
      onRequest,
      schema: { ...schema, summary: 'A .hexmap file. The players’ has no history and no secrets' },
    },
    async (request, reply) => send(request, reply, { of: 'file' }),
  );
}

/** From the whole map with its history, so it is not for viewers. */
export async function showMap(keeper: MapKeeper, map: Rights['map'], view: View): Promise<Shown> {
  const { read } = keeper.store;
  const images = await readImages(read, map.id, view.of === 'file' ? await imagesOf(read, map.id) : []);
  return keeper.work(map.playerId, 'showMap', { rows: await rowsBeyond(read, map.id) }, images, view);
}

async function readImages(queries: Queries, mapId: string, hashes: readonly string[]): Promise<Buffer[]> {
  const images: Buffer[] = [];
  for (const hash of hashes) images.push(...[(await readImage(queries, mapId, hash)) ?? []].flat());
  return images;
}

export class Views {
  readonly #keeper: MapKeeper;
  readonly #records = new Latest<Listed>();
  readonly #answers = new Latest<Shown>();

  constructor(keeper: MapKeeper) {
    this.#keeper = keeper;
  }

  /** Everything that a viewer is sent is made from this. */
  async shownRecords({ id, playerId }: Rights['map']): Promise<Listed> {
    const { store, work } = this.#keeper;
    return this.#records.get(id, await clocksOfMap(store.read, id), async () =>
      work(playerId, 'shownRecords', await rowsBeyond(store.read, id)),
    );
  }

  /** With no rights, Europe. */
  async of(rights: Rights | undefined, view: View): Promise<Shown> {
    const { store, work } = this.#keeper;
    if (!rights) return this.#answers.get(view, '', () => work(EUROPE, 'showMap', 'europe', [], view));
    const { map, role } = rights;
    const images = view.of === 'file' ? await imagesOf(store.read, map.id) : [];
    if (role !== 'viewer') {
      const state = [await clocksOfMap(store.read, map.id), images];
      return this.#answers.get([map.id, view], state, () => showMap(this.#keeper, map, view));
    }
    const { body, origin, guide } = await this.shownRecords(map);
    const shownImages = images.filter((hash) => hash === guide);
    return this.#answers.get([map.id, view, role], [origin, shownImages], async () =>
      work(map.playerId, 'showMap', { shown: body }, await readImages(store.read, map.id, shownImages), view),
    );
  }
}

/** Keeps the latest of each thing, and makes it once however many ask for it together. */
class Latest<T extends Shown | Listed> {
  readonly #kept = new Map<string, { readonly state: string; readonly made: Promise<T>; bytes: number }>();

  async get(thing: unknown, version: unknown, make: () => Promise<T>): Promise<T> {
    const [key, state] = [hashOf(JSON.stringify(thing)), hashOf(JSON.stringify(version))];
    const known = this.#kept.get(key);
    const entry = known?.state === state ? known : { state, made: make(), bytes: 0 };
    this.#kept.delete(key);
    this.#kept.set(key, entry);
    try {
      const made = await entry.made;
      entry.bytes = 'body' in made ? made.body.length : 0;
      let bytes = 0;
      for (const [index, [each, kept]] of [...this.#kept].toReversed().entries())
        if ((bytes += kept.bytes) > KEPT.bytes || index >= KEPT.views) this.#kept.delete(each);
      return made;
    } catch (error) {
      if (this.#kept.get(key) === entry) this.#kept.delete(key);
      throw error;
    }
  }
}

/** It is unpacked only as fast as it is read. */
export function sendGzippedJson(
  request: FastifyRequest,
  reply: FastifyReply,
  body: Uint8Array,
): FastifyReply {
  reply.type('application/json; charset=utf-8');
  // Gzip ends with it.
  const unpackedSize = bufferOf(body).readUInt32LE(body.length - 4);
  return takesGzip(request)
    ? reply.header('content-encoding', 'gzip').send(bufferOf(body))
    : reply.header('content-length', unpackedSize).send(createGunzip().end(body));
}

/** As a download, so that no browser takes what a visitor sent for a page of this site. */
export function sendBytes(reply: FastifyReply, bytes: Uint8Array, name: string): FastifyReply {
  return reply
    .type('application/octet-stream')
    .header('content-disposition', `attachment; filename="${name}"`)
    .send(bufferOf(bytes));
}
