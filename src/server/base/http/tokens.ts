// Whose a token is. A socket is checked once, when it opens, so it must be told when its token may no longer be good.
import type { Person } from '../../../protocol/fields.ts';
import { hashOf } from '../secrets.ts';
import type { Queries } from '../storage/schema.ts';
import type { Store } from '../storage/store.ts';

export function playerWith(queries: Queries, token: string): Promise<Person | undefined> {
  return queries
    .selectFrom('devices')
    .innerJoin('players', 'players.id', 'playerId')
    .select(['id', 'name'])
    .where('tokenHash', '=', hashOf(token))
    .executeTakeFirst();
}

export function dismissalTopic(playerId: string): string {
  return `dismiss ${playerId}`;
}

/** Call it after a player has been deleted or renamed, or has signed a device out. */
export function dismiss({ peers }: Store, playerId: string): void {
  peers.tellAll(dismissalTopic(playerId), null);
}

/** The listener should close the socket in a way that makes its client connect again. */
export function onDismissal({ peers }: Store, playerId: string, listener: () => void): () => void {
  return peers.listen(dismissalTopic(playerId), listener);
}
