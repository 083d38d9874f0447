// Who may do what with a map. A secret is its owner's token, or the key of one of its links.
import { phrase } from '../../core/language.ts';
import type { Role } from '../../protocol/maps.ts';
import { found, Refused } from '../base/refused.ts';
import { hashOf } from '../base/secrets.ts';
import type { Queries } from '../base/storage/schema.ts';

export type Rights = {
  readonly role: Role;
  /** The owner's name, or the link's label. */
  readonly name: string;
  readonly map: { readonly id: string; readonly playerId: string; readonly origin: string };
};

const RANKS: readonly Role[] = ['viewer', 'editor', 'owner'];

/** Throws unless the secret gives at least the `needed` role. */
export async function rightsOf(
  queries: Queries,
  id: string,
  secret: string | undefined,
  needed: Role,
): Promise<Rights> {
  const hash = hashOf(secret ?? '');
  const row = await queries
    .selectFrom('maps')
    .innerJoin('players', 'players.id', 'maps.playerId')
    .leftJoin('devices', (join) =>
      join.onRef('devices.playerId', '=', 'maps.playerId').on('tokenHash', '=', hash),
    )
    .leftJoin('mapLinks', (join) => join.onRef('mapId', '=', 'maps.id').on('keyHash', '=', hash))
    .select(['maps.playerId', 'origin', 'name', 'tokenHash', 'role', 'label'])
    .where('maps.id', '=', id)
    .executeTakeFirst();
  const { playerId, origin, name, tokenHash, label, ...link } = found(row, 'map on this server');
  const role = tokenHash ? 'owner' : link.role;
  if (!secret)
    throw new Refused(
      401,
      phrase('this needs the owner’s token or a link’s key, as "Authorization: Bearer"'),
    );
  if (!role) throw new Refused(403, phrase('the link has been withdrawn, or is not for this map'));
  if (RANKS.indexOf(role) < RANKS.indexOf(needed))
    throw new Refused(
      403,
      needed === 'owner'
        ? phrase('only the map’s owner may do that')
        : phrase('the link is only for viewing'),
    );
  return { role, name: tokenHash ? name : JSON.parse(label!), map: { id, playerId, origin } };
}

export function checkSameMap({ origin }: Pick<Rights['map'], 'origin'>, theirs: string): void {
  if (origin !== theirs)
    throw new Refused(409, phrase('that is another map. Only maps that began as one can be merged'));
}
