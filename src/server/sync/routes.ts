import * as z from 'zod/mini';
import { type Api, INTERNAL, OPERATOR } from '../base/http/api.ts';
import { mapParcel, mapSummary } from '../maps/exchange.ts';
import type { Installation } from './installation.ts';
import { digests, kind, MAX_SYNC_BYTES, parcel, receipt, shipment, stamps } from './parcels.ts';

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
  api.post('/sync/give', about('fetch some things', z.object({ kind, keys }), shipment), ({ body }) =>
    here.give(body.kind, body.keys),
  );
  api.post(
    '/sync/take',
    about('hand some things over', z.object({ parcels: z.array(parcel) }), receipt),
    ({ body }) => here.take(body.parcels),
  );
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
