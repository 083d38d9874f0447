import { sql } from 'kysely';
import type { Rankings } from '../../core/contract.ts';
import type { Club } from '../base/club.ts';
import type { Queries } from '../base/storage/schema.ts';
import { standingOf } from './judged.ts';
import type { Ranked } from './jobs.ts';

/** It takes turns with the players' uploads. */
const OWNER = 'rankings';
/** Recordings can be megabytes each, so few are held at once. */
const BATCH = { rows: 200, bytes: 4_000_000 };

/**
 * Ranks recordings when their table is asked for. So one that was uploaded, refereed, synced, restored or left by an
 * earlier release enters a ranking in the same way.
 */
export class Ranker {
  readonly #club: Pick<Club, 'store' | 'workers'>;
  /** By table. Those who ask together go in turn, and the later find the work done. */
  readonly #turns = new Map<string, Promise<void>>();

  constructor(club: Pick<Club, 'store' | 'workers'>) {
    this.#club = club;
  }

  /** Resolves once all that the table holds now has been ranked. */
  catchUp(game: string, table: string, rankings: Rankings): Promise<void> {
    const key = `${game} ${table}`;
    const rank = (): Promise<void> => this.#rankTheRest(game, table, rankings);
    const turn = (this.#turns.get(key) ?? Promise.resolve()).then(rank, rank);
    this.#turns.set(key, turn);
    return turn.finally(() => this.#turns.get(key) === turn && this.#turns.delete(key));
  }

  async #rankTheRest(game: string, table: string, { version, all }: Rankings): Promise<void> {
    const { store, workers } = this.#club;
    const unranked = await store.read
      .selectFrom('recordings')
      .select(['id', sql<number>`octet_length(body)`.as('bytes')])
      .where((row) => row.and({ game, tableName: JSON.stringify(table) }))
      .where('standing', 'is not', null)
      .where((row) =>
        row.not(
          row.exists(
            row
              .selectFrom('ranks')
              .select('version')
              .whereRef('recordingId', '=', 'recordings.id')
              .where('ranking', '=', all[0].id)
              .where('version', '>=', version),
          ),
        ),
      )
      .execute();
    while (unranked.length > 0) {
      const ids = takeBatch(unranked);
      const stored = store.read
        .selectFrom('recordings')
        .select(['id', 'feat', 'body'])
        .where('id', 'in', ids);
      const ranked = await workers.run(OWNER, 'rankStored', game, await stored.execute());
      await store.write((queries) => keepRanks(queries, ids, ranked, version));
    }
  }
}

function takeBatch(waiting: { id: string; bytes: number }[]): string[] {
  const ids: string[] = [];
  for (let taken = 0; waiting.length > 0 && ids.length < BATCH.rows && taken < BATCH.bytes;) {
    const { id, bytes } = waiting.pop()!;
    ids.push(id);
    taken += bytes;
  }
  return ids;
}

async function keepRanks(
  queries: Queries,
  ids: readonly string[],
  ranked: readonly Ranked[],
  version: number,
): Promise<void> {
  // This changes nothing, but in either database it holds the recordings against a removal or another process.
  const held = await queries
    .updateTable('recordings')
    .set((row) => ({ createdAt: row.ref('createdAt') }))
    .where('id', 'in', ids)
    .returning('id')
    .execute();
  const rows = ranked
    .filter(({ recordingId }) => held.some(({ id }) => id === recordingId))
    .map(({ rank, ...key }) => ({
      ...key,
      version,
      standing: rank ? standingOf(rank) : null,
      rank: rank ? JSON.stringify(rank) : null,
    }));
  if (rows.length === 0) return;
  await queries.deleteFrom('ranks').where('recordingId', 'in', ids).execute();
  await queries.insertInto('ranks').values(rows).execute();
}
