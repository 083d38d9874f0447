import { sql } from 'kysely';
import type { Rankings } from '../../core/contract.ts';
import type { Club } from '../base/club.ts';
import { enterRanks, holdTable, type TableKey } from '../base/storage/bests.ts';
import type { Engine } from '../base/storage/engine.ts';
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

  async #rankTheRest(game: string, table: string, { version }: Rankings): Promise<void> {
    const { store, workers } = this.#club;
    const key = { game, tableName: JSON.stringify(table) };
    const unranked = store.read
      .selectFrom('wins')
      .select((win) => [
        'recordingId as id',
        win
          .selectFrom('recordings')
          .select(sql<number>`octet_length(body)`.as('bytes'))
          .whereRef('id', '=', 'recordingId')
          .as('bytes'),
      ])
      .where((row) => row.and(key))
      .where('rankedIn', '<', version)
      // Or PostgreSQL, whose statistics still say that most are unranked, would scan them all to find none.
      .orderBy('rankedIn')
      .limit(BATCH.rows);
    for (let some = await unranked.execute(); some.length > 0; some = await unranked.execute()) {
      let taken = 0;
      const ids = some
        .filter(({ bytes }, index) => (taken += bytes ?? 0) <= BATCH.bytes || index === 0)
        .map(({ id }) => id);
      const stored = store.read
        .selectFrom('recordings')
        .select(['id', 'feat', 'body'])
        .where('id', 'in', ids);
      const ranked = await workers.run(OWNER, 'rankStored', game, await stored.execute());
      await store.write((queries) => keepRanks(queries, store.engine, key, ids, ranked, version));
    }
  }
}

async function keepRanks(
  queries: Queries,
  engine: Engine,
  table: TableKey,
  ids: readonly string[],
  ranked: readonly Ranked[],
  version: number,
): Promise<void> {
  await holdTable(queries, table);
  // Some may have been removed meanwhile.
  const held = await queries
    .selectFrom('wins')
    .select('recordingId')
    .where('recordingId', 'in', ids)
    .execute();
  const kept = new Set(held.map(({ recordingId }) => recordingId));
  const cells = ranked
    .filter(({ recordingId }) => kept.has(recordingId))
    .flatMap(({ recordingId, ranking, rank }) => [
      recordingId,
      ranking,
      version,
      rank ? standingOf(rank) : null,
      rank ? JSON.stringify(rank) : null,
    ]);
  await queries.deleteFrom('ranks').where('recordingId', 'in', ids).execute();
  await engine.insertMany(queries, 'ranks', ['recordingId', 'ranking', 'version', 'standing', 'rank'], cells);
  await enterRanks(queries, ids, version);
}
