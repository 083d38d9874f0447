import * as z from 'zod/mini';
import { MAX_PICTURE_BYTES } from '../../core/pictures/ids.ts';
import { type Api, bytesOf, INTERNAL, OPERATOR, UPLOAD } from '../base/http/api.ts';
import { mapParcel, mapSummary } from '../maps/exchange.ts';
import type { Installation } from './installation.ts';
import {
  digests,
  kind,
  KINDS,
  MAX_SYNC_BYTES,
  packOf,
  parcel,
  PICTURES_A_PACK,
  picturesIn,
  receipt,
  shipment,
  stamps,
} from './parcels.ts';

const keys = z.array(z.string().check(z.regex(/^[\w -]{1,100}$/))).check(z.maxLength(5000));

/** Each route is one method of an `Installation`. */
export function addSyncRoutes(api: Api, here: Installation): void {
  const about = <Body, Answer>(
    summary: string,
    body: Body,
    answer: Answer,
  ): {
    bodyLimit: number;
    schema: { summary: string; security: typeof OPERATOR; body: Body; response: { 200: Answer } };
  } => ({
    bodyLimit: MAX_SYNC_BYTES,
    schema: { ...INTERNAL, summary: `Sync: ${summary}`, security: OPERATOR, body, response: { 200: answer } },
  });
  api.post('/sync/digests', about('a hash of each bucket', z.object({ kind }), digests), ({ body }) =>
    here.digests(body.kind),
  );
  api.post(
    '/sync/stamps',
    about('what is in some buckets', z.object({ kind, buckets: keys }), stamps),
    ({ body }) => here.stamps(body.kind, body.buckets),
  );
  const wanted = z.object({ kind: z.enum(KINDS.filter((each) => each !== 'pictures')), keys });
  api.post('/sync/give', about('fetch some things', wanted, shipment), async ({ body }) => {
    const { parcels, count } = await here.give(body.kind, body.keys);
    return { parcels: parcels.filter((each) => each.kind !== 'pictures'), count };
  });
  api.post(
    '/sync/take',
    about('hand some things over', z.object({ parcels: z.array(parcel) }), receipt),
    ({ body }) => here.take(body.parcels),
  );
  addPacks(api, here);
  api.get(
    '/sync/maps',
    {
      schema: {
        ...INTERNAL,
        summary: 'Sync: how far each map has got',
        security: OPERATOR,
        response: { 200: z.array(mapSummary) },
      },
    },
    () => here.maps(),
  );
  api.post(
    '/sync/give-map',
    about(
      'fetch the next part of a map',
      z.object({ ours: mapSummary, theirs: z.nullable(mapSummary) }),
      z.nullable(mapParcel),
    ),
    ({ body }) => here.giveMap(body.ours, body.theirs),
  );
  api.post('/sync/take-map', about('hand over a part of a map', mapParcel, receipt), ({ body }) =>
    here.takeMap(body),
  );
}

function addPacks(api: Api, here: Installation): void {
  const schema = { ...INTERNAL, security: OPERATOR };
  api.post(
    '/sync/give-pictures',
    {
      config: { answerBytes: MAX_PICTURE_BYTES },
      schema: { ...schema, summary: 'Sync: fetch a pack of pictures', body: z.object({ keys }) },
    },
    async ({ body }, reply) => {
      const { parcels } = await here.give('pictures', body.keys.slice(0, PICTURES_A_PACK));
      return reply.type('application/octet-stream').send(Buffer.from(packOf(parcels).buffer));
    },
  );
  api.post(
    '/sync/take-pictures',
    {
      ...UPLOAD,
      bodyLimit: MAX_SYNC_BYTES,
      schema: { ...schema, summary: 'Sync: hand over a pack of pictures', response: { 200: receipt } },
    },
    (request) => here.take(picturesIn(bytesOf(request))),
  );
}
