// Whoever knows a picture's id may fetch it. Nothing lists them, so a visitor learns only those that a scene names.
import { Readable } from 'node:stream';
import type { FastifyRequest } from 'fastify';
import { MAX_PICTURE_BYTES } from '../../core/pictures/ids.ts';
import { namedPicture, packed, packIds, pictureIds, unpacked } from '../../protocol/pictures.ts';
import type { Club } from '../base/club.ts';
import { type Api, atMost, bytesOf, INTERNAL, PLAYER, playerOf, UPLOAD } from '../base/http/api.ts';
import { found } from '../base/refused.ts';
import { clearPictures } from '../base/storage/picture-uses.ts';
import { isOutage } from '../base/storage/trouble.ts';
import { addPicture, lackingOf, noteWanted, PIECE_BYTES, pictureInPieces, smallPictures } from './rows.ts';
import { LARGE_ANSWER } from '../base/http/in-flight.ts';

/** A minute, from one address. */
const MOST_UPLOADS = 600;
const CLEARING_MS = { first: 60_000, later: 60 * 60 * 1000 };

export function addPictureRoutes(api: Api, club: Club): void {
  addSending(api, club);
  addFetching(api, club);
  keepClearing(api, club);
}

function addSending(api: Api, club: Club): void {
  const { store, workers } = club;
  const onRequest = atMost(api, club, MOST_UPLOADS);
  async function keep(
    request: FastifyRequest,
    files: readonly Uint8Array[],
  ): Promise<{ id: string; isNew: boolean }[]> {
    const playerId = playerOf(request).id;
    const judged = await workers.run(playerId, 'judgePictures', files);
    return store.write(async (queries) => {
      const kept = [];
      for (const [index, { id, type }] of judged.entries())
        kept.push({ id, isNew: await addPicture(queries, playerId, { id, type, bytes: files[index]! }) });
      return kept;
    });
  }

  api.post(
    '/pictures',
    {
      ...UPLOAD,
      bodyLimit: MAX_PICTURE_BYTES,
      onRequest,
      schema: {
        summary: 'Store the PNG, JPEG, GIF or WebP file that is the body, for a level to name',
        security: PLAYER,
        response: { 200: namedPicture, 201: namedPicture },
      },
    },
    async (request, reply) => {
      const { id, isNew } = (await keep(request, [bytesOf(request)]))[0]!;
      return reply.code(isNew ? 201 : 200).send({ id });
    },
  );

  api.post(
    '/pictures/packs',
    {
      ...UPLOAD,
      onRequest,
      schema: {
        ...INTERNAL,
        summary: 'Store a pack of pictures',
        security: PLAYER,
        response: { 200: packIds },
      },
    },
    async (request) => ({ ids: (await keep(request, unpacked(bytesOf(request)))).map(({ id }) => id) }),
  );

  api.post(
    '/pictures/offers',
    {
      schema: {
        ...INTERNAL,
        summary: 'Which of these pictures must be sent',
        security: PLAYER,
        body: pictureIds,
        response: { 200: pictureIds },
      },
    },
    ({ body }) =>
      store.write(async (queries) => {
        await noteWanted(queries, body.ids);
        return { ids: await lackingOf(queries, body.ids) };
      }),
  );
}

function addFetching(api: Api, { store }: Club): void {
  api.get(
    '/pictures/:id',
    { config: { answerBytes: PIECE_BYTES }, schema: { summary: 'A picture', params: namedPicture } },
    async ({ params }, reply) => {
      const { type, size, pieces } = found(await pictureInPieces(store.read, params.id), 'picture');
      return reply
        .type(type)
        .header('content-security-policy', "default-src 'none'; sandbox")
        .header('cache-control', 'private, max-age=31536000, immutable')
        .header('content-length', size)
        .send(Readable.from(pieces, { objectMode: false }));
    },
  );

  api.post(
    '/pictures/requests',
    {
      config: LARGE_ANSWER,
      schema: { ...INTERNAL, summary: 'A pack of those of these pictures that fit in one', body: packIds },
    },
    async ({ body }, reply) =>
      reply
        .type('application/octet-stream')
        .send(Buffer.from(packed(await smallPictures(store.read, body.ids)).buffer)),
  );
}

function keepClearing(api: Api, { store, log }: Club): void {
  const clear = (): void => {
    timer = setTimeout(clear, CLEARING_MS.later).unref();
    store
      .write((queries) => clearPictures(queries, Date.now()))
      .catch(
        (error: unknown) => isOutage(error) || log.error({ err: error }, 'pictures could not be cleared'),
      );
  };
  let timer = setTimeout(clear, CLEARING_MS.first).unref();
  api.addHook('onClose', async () => clearTimeout(timer));
}
