import * as z from 'zod/mini';
import { clocksText } from '../../maps/document/clocks.ts';
import { LARGEST_IMAGE } from '../../maps/document/hex-map.ts';
import { checkFrame, LARGEST_HEXMAP, statedDocumentSize } from '../../maps/document/hexmap-file.ts';
import { access, hexEdits, ownMaps, pull, pulled, push } from '../../protocol/maps.ts';
import type { Club } from '../base/club.ts';
import {
  type Api,
  atMost,
  bytesOf,
  INTERNAL,
  MAP_KEY,
  PLAYER,
  playerOf,
  tokenOf,
  UPLOAD,
} from '../base/http/api.ts';
import { found } from '../base/refused.ts';
import { hashOf, newId, newToken } from '../base/secrets.ts';
import { named, only, rightsIn } from './guard.ts';
import { clocksOfMap, historyFull, LARGEST_HISTORY, rowsBeyond } from './history.ts';
import { imagesOf, readImage } from './images.ts';
import { type MapKeeper, removeMap } from './keeper.ts';
import { addLinkRoutes } from './link-routes.ts';
import { addLiveRoute } from './live.ts';
import { checkSameMap } from './rights.ts';
import { bufferOf, clocksFrom, difference, isLarge } from './rows.ts';
import { addViewRoutes, sendBytes, sendGzippedJson, Views } from './views.ts';
import { LARGE_ANSWER } from '../base/http/in-flight.ts';
import { handedOver } from '../base/work/workers.ts';

/** Of whole maps and of images: a minute, from one address. */
const MOST_UPLOADS = 60;
/** A longer answer is put together by a worker. */
const MOST_ROWS_AT_ONCE = 50;

const ofMap = { security: MAP_KEY, params: named };
const image = {
  security: MAP_KEY,
  params: z.extend(named, { hash: z.string().check(z.regex(/^[\da-f]{64}$/)) }),
};

export function addMapRoutes(api: Api, club: Club, keeper: MapKeeper): void {
  const limit = atMost(api, club, MOST_UPLOADS);
  const views = new Views(keeper);
  addOwning(api, keeper, limit);
  addSyncing(api, keeper);
  addImages(api, keeper, views, limit);
  addJsonEdits(api, keeper);
  addViewRoutes(api, keeper, views);
  addLinkRoutes(api, club.store);
  addLiveRoute(api, club, keeper, views);
}

type Limit = ReturnType<typeof atMost>;

function addOwning(api: Api, keeper: MapKeeper, limit: Limit): void {
  const { store } = keeper;
  api.post(
    '/maps',
    {
      ...UPLOAD,
      bodyLimit: LARGEST_HEXMAP,
      onRequest: limit,
      schema: {
        summary: 'Put a map here. The body is a .hexmap file',
        security: PLAYER,
        response: { 201: named },
      },
    },
    async (request, reply) => {
      const playerId = playerOf(request).id;
      // Before it is copied to a worker.
      checkFrame(bytesOf(request));
      // It would only exhaust a worker. A file's document has a list of deletions too, which is not kept here.
      if (statedDocumentSize(bytesOf(request)) > 1.25 * LARGEST_HISTORY) throw historyFull();
      const { origin, title, edit, images } = await keeper.work(
        playerId,
        'readMapFile',
        handedOver(bytesOf(request)),
      );
      const map = { id: newId(), playerId, origin, createdAt: Date.now() };
      await keeper.add(map, { edit, title });
      try {
        for (const [hash, bytes] of images) await keeper.addImage(map, hash, bytes);
      } catch (error) {
        await removeMap(store, map.id);
        throw error;
      }
      return reply.code(201).send({ id: map.id });
    },
  );

  api.get(
    '/maps',
    { schema: { summary: 'Your maps, the latest first', security: PLAYER, response: { 200: ownMaps } } },
    async (request) => {
      const own = store.read.selectFrom('maps').where('playerId', '=', playerOf(request).id);
      const rows = await own.select(['id', 'title', 'editedAt']).orderBy('editedAt', 'desc').execute();
      return { maps: rows.map((row) => ({ ...row, title: JSON.parse(row.title) })) };
    },
  );

  api.get(
    '/maps/:id/access',
    {
      onRequest: only(store, 'viewer'),
      schema: { ...ofMap, ...INTERNAL, summary: 'What you may do with a map', response: { 200: access } },
    },
    (request) => ({ role: rightsIn(request).role }),
  );

  api.delete(
    '/maps/:id',
    { onRequest: only(store, 'owner'), schema: { ...ofMap, summary: 'Take a map of yours off the server' } },
    async ({ params }, reply) => {
      await removeMap(store, params.id);
      return reply.code(204).send();
    },
  );
}

function addSyncing(api: Api, keeper: MapKeeper): void {
  const { store } = keeper;
  api.post(
    '/maps/:id/sync',
    {
      // The answer is history.
      onRequest: only(store, 'editor'),
      config: LARGE_ANSWER,
      schema: {
        ...ofMap,
        ...INTERNAL,
        summary: 'What your copy lacks, and what the server’s does',
        body: pull,
        response: { 200: pulled },
      },
    },
    async (request, reply) => {
      const { map } = rightsIn(request);
      checkSameMap(map, request.body.origin);
      const [theirs, ours] = [
        clocksFrom(request.body.clocks),
        clocksFrom(await clocksOfMap(store.read, map.id)),
      ];
      const behind = new Map<number, number>();
      for (const [client, clock] of theirs)
        if (clock > (ours.get(client) ?? 0)) behind.set(client, ours.get(client) ?? 0);
      const rows = await rowsBeyond(store.read, map.id, theirs);
      const rest = { behind: clocksText(behind), images: await imagesOf(store.read, map.id) };
      if (rows.length > MOST_ROWS_AT_ONCE || isLarge({ size: rows.reduce((sum, { size }) => sum + size, 0) }))
        return sendGzippedJson(
          request,
          reply,
          await keeper.work(map.playerId, 'answerPull', rows, theirs, rest),
        );
      return { ...rest, update: bufferOf(difference(rows, theirs)).toString('base64') };
    },
  );

  api.post(
    '/maps/:id/updates',
    {
      ...UPLOAD,
      bodyLimit: LARGEST_HISTORY,
      onRequest: only(store, 'editor'),
      schema: { ...ofMap, ...INTERNAL, summary: 'Send edits. The body is a Yjs update', querystring: push },
    },
    async (request, reply) => {
      const { map } = rightsIn(request);
      checkSameMap(map, request.query.origin);
      const edit = await keeper.check(map, bytesOf(request));
      await keeper.save({ map, secret: tokenOf(request), edit, title: request.query.title });
      return reply.code(204).send();
    },
  );
}

function addImages(api: Api, keeper: MapKeeper, views: Views, limit: Limit): void {
  const { store } = keeper;
  api.get(
    '/maps/:id/images/:hash',
    {
      onRequest: only(store, 'viewer'),
      config: { answerBytes: LARGEST_IMAGE },
      schema: { ...image, ...INTERNAL, summary: 'A guide image, by its SHA-256' },
    },
    async (request, reply) => {
      const [{ map, role }, { hash }] = [rightsIn(request), request.params];
      // The others belong to named versions, lost a clash, or have been replaced.
      const isShown = role !== 'viewer' || (await views.shownRecords(map)).guide === hash;
      const bytes = isShown ? await readImage(store.read, map.id, hash) : undefined;
      return sendBytes(reply, found(bytes, 'image'), hash);
    },
  );
  api.put(
    '/maps/:id/images/:hash',
    {
      ...UPLOAD,
      bodyLimit: LARGEST_IMAGE,
      onRequest: [limit, only(store, 'editor')],
      schema: { ...image, ...INTERNAL, summary: 'Send a guide image' },
    },
    async (request, reply) => {
      await keeper.addImage(rightsIn(request).map, request.params.hash, bytesOf(request));
      return reply.code(204).send();
    },
  );
}

function addJsonEdits(api: Api, keeper: MapKeeper): void {
  const { store } = keeper;
  // A new Yjs client for each request would soon swell the clocks. So each secret has one for as long as this process
  // runs, and its requests take turns.
  const salt = newToken();
  const turns = new Map<number, Promise<unknown>>();
  api.post(
    '/maps/:id/edits',
    {
      ...UPLOAD,
      onRequest: only(store, 'editor'),
      schema: {
        ...ofMap,
        summary: 'Change hexes, all or none',
        body: hexEdits,
        response: { 200: z.object({ changed: z.number() }) },
      },
    },
    (request) => {
      const [{ map, name }, secret, json] = [rightsIn(request), tokenOf(request), bytesOf(request)];
      const client = Number.parseInt(hashOf(`${salt} ${map.id} ${secret}`).slice(0, 8), 16);
      const edited = async (): Promise<{ changed: number }> => {
        const { edit, changed } = await keeper.work(
          map.playerId,
          'editMap',
          await rowsBeyond(store.read, map.id),
          json,
          client,
          name,
        );
        if (changed > 0) await keeper.save({ map, secret, edit, ownClient: client });
        return { changed };
      };
      const turn = (turns.get(client) ?? Promise.resolve())
        .then(edited, edited)
        .finally(() => turns.get(client) === turn && turns.delete(client));
      turns.set(client, turn);
      return turn;
    },
  );
}
