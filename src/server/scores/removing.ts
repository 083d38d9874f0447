import { removeScores } from '../base/storage/removals.ts';
import type { Queries } from '../base/storage/schema.ts';
import type { Store } from '../base/storage/store.ts';
import { tellOfRemoval } from './recordings.ts';

/** In one write, so that others' writes get in between. */
const AT_ONCE = 50;

type Removed = { readonly id: string; readonly playerId: string; readonly digest: string };
type Options = {
  readonly playerId?: string | undefined;
  readonly alongside?: (queries: Queries, removed: readonly Removed[]) => Promise<void>;
};

/**
 * Removes every score in a table, or one player's, and resolves to how many there were. `alongside` runs in each of its writes. If it is
 * cut short, what is left of the table is right, and it can be called again.
 */
export async function removeTable(
  store: Store,
  game: string,
  table: string,
  { playerId, alongside }: Options = {},
): Promise<number> {
  for (let count = 0; ;) {
    const removed = await store.write(async (queries) => {
      // Each player's worst go first, so that their best has to be looked for only once.
      const some = await queries
        .selectFrom('recordings')
        .select(['id', 'playerId', 'digest'])
        .where((row) => row.and({ game, tableName: JSON.stringify(table) }))
        .where('standing', 'is not', null)
        .$if(playerId !== undefined, (query) => query.where('playerId', '=', playerId!))
        .orderBy('proof', 'desc')
        .orderBy('playerId', 'desc')
        .orderBy('standing', 'desc')
        .limit(AT_ONCE)
        .execute();
      await alongside?.(queries, some);
      await removeScores(
        queries,
        some.map(({ id }) => id),
      );
      return some;
    });
    for (const loser of new Set(removed.map((score) => score.playerId))) tellOfRemoval(store, loser);
    count += removed.length;
    if (removed.length < AT_ONCE) return count;
  }
}
