// What the routes of one map share.
import type { FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { id } from '../../protocol/fields.ts';
import type { Role } from '../../protocol/maps.ts';
import { tokenOf } from '../base/http/api.ts';
import { found } from '../base/refused.ts';
import type { Store } from '../base/storage/store.ts';
import { type Rights, rightsOf } from './rights.ts';

export const named = z.object({ id });
const granted = new WeakMap<FastifyRequest, Rights>();

/** An `onRequest` hook, so that a stranger cannot make the server hold a body. */
export function only(store: Store, role: Role): (request: FastifyRequest) => Promise<void> {
  return async (request) => {
    const mapId = found(named.safeParse(request.params).data, 'map on this server').id;
    granted.set(request, await rightsOf(store.read, mapId, tokenOf(request), role));
  };
}

export function rightsIn(request: FastifyRequest): Rights {
  const rights = granted.get(request);
  if (!rights) throw new Error('This route does not check rights');
  return rights;
}
