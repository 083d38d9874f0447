import { found } from '../base/refused.ts';
import { scrubSoon } from '../base/storage/removals.ts';
import type { Store } from '../base/storage/store.ts';
import { noteTakedown } from '../base/storage/takedowns.ts';
import { takeTurn } from './lists.ts';
import { tell } from './notices.ts';

export async function removeMatch(store: Store, code: string): Promise<void> {
  await store.write(async (queries) => {
    const matches = queries.selectFrom('matches').select(['game', 'hostId']).where('code', '=', code);
    const { game, hostId } = found(await matches.executeTakeFirst(), 'match');
    const places = await queries.selectFrom('places').select('playerId').where('matchCode', '=', code).execute();
    for (const playerId of new Set([hostId, ...places.map((place) => place.playerId)])) {
      await takeTurn();
      if (playerId) await tell(queries, playerId, { kind: 'match-removed', game });
    }
    await noteTakedown(queries, 'match', code);
    await queries.deleteFrom('matches').where('code', '=', code).execute();
    await scrubSoon(queries);
  });
  store.peers.tellAll('match changed', code);
}
