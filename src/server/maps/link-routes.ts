// The links by which an owner lets others edit or view a map. Only a hash of each key is stored.
import * as z from 'zod/mini';
import { phrase } from '../../core/language.ts';
import { trimmedName } from '../../core/words.ts';
import { id } from '../../protocol/fields.ts';
import { linkOrder, links, type Links, newLink } from '../../protocol/maps.ts';
import { type Api, MAP_KEY } from '../base/http/api.ts';
import { found, Refused } from '../base/refused.ts';
import { hashOf, newId, newToken } from '../base/secrets.ts';
import type { Queries } from '../base/storage/schema.ts';
import type { Store } from '../base/storage/store.ts';
import { named, only } from './guard.ts';
import { announce } from './news.ts';
import { charge, MAP_LINK_BYTES } from '../base/storage/quota.ts';

const MOST_LINKS = 100;

export function addLinkRoutes(api: Api, store: Store): void {
  const [onRequest, schema] = [only(store, 'owner'), { security: MAP_KEY, params: named }];
  api.get(
    '/maps/:id/links',
    { onRequest, schema: { ...schema, summary: 'The links to a map of yours', response: { 200: links } } },
    async ({ params }) => ({ links: await linksOf(store.read, params.id) }),
  );

  api.post(
    '/maps/:id/links',
    {
      onRequest,
      schema: {
        ...schema,
        summary: 'Make a link. Its key is shown only once',
        body: linkOrder,
        response: { 201: newLink },
      },
    },
    async ({ params, body: { role, label } }, reply) => {
      const [link, key] = [{ id: newId(), role, createdAt: Date.now() }, newToken()];
      await store.write(async (queries) => {
        if ((await linksOf(queries, params.id)).length >= MOST_LINKS)
          throw new Refused(413, phrase('a map may have {most} links', { most: MOST_LINKS }));
        const row = {
          ...link,
          mapId: params.id,
          keyHash: hashOf(key),
          label: JSON.stringify(trimmedName(label)),
        };
        await queries.insertInto('mapLinks').values(row).execute();
        await chargeOwner(queries, params.id, MAP_LINK_BYTES);
      });
      return reply.code(201).send({ ...link, label: trimmedName(label), key });
    },
  );

  api.delete(
    '/maps/:id/links/:link',
    { onRequest, schema: { ...schema, summary: 'Withdraw a link', params: z.extend(named, { link: id }) } },
    async ({ params }, reply) => {
      await store.write(async (queries) => {
        const gone = await queries
          .deleteFrom('mapLinks')
          .where((row) => row.and({ id: params.link, mapId: params.id }))
          .returning('id')
          .executeTakeFirst();
        found(gone, 'link');
        await chargeOwner(queries, params.id, -MAP_LINK_BYTES);
      });
      announce(store, params.id, { type: 'rights' });
      return reply.code(204).send();
    },
  );
}

async function chargeOwner(queries: Queries, mapId: string, bytes: number): Promise<void> {
  const map = await queries.selectFrom('maps').select('playerId').where('id', '=', mapId).executeTakeFirst();
  await charge(queries, found(map, 'map on this server').playerId, bytes);
}

export async function linksOf(queries: Queries, mapId: string): Promise<Links['links']> {
  const rows = await queries
    .selectFrom('mapLinks')
    .select(['id', 'role', 'label', 'createdAt'])
    .where('mapId', '=', mapId)
    .orderBy('createdAt')
    .execute();
  return rows.map((row) => ({ ...row, label: JSON.parse(row.label) }));
}
