// A player's own wins in a game's further rankings.
import type { Ranking, Rankings, Recording } from '../../core/contract.ts';
import { rankBy, sumOfRanks } from '../../core/rankings.ts';
import { compareRanks } from '../../core/result.ts';
import { openDatabase } from '../base/storage/database.ts';
import type { PlayStore } from '../base/storage/play-store.ts';
import type { Summary } from '../base/storage/saved-play.ts';
import { highScores } from '../play/records/records.ts';

/** The page stays alive between batches. */
const BATCH = 200;

/** Each win's ranks, by the win's id and then the ranking's. A win never changes, so its recording is read once. */
const known = new Map<string, Readonly<Record<string, readonly number[] | undefined>>>();

type Reader = (ids: readonly string[]) => Promise<(Recording | undefined)[]>;

/** One transaction for many is far quicker than the store's one each. The store has any that could not be saved. */
export function readerOf(store: PlayStore): Reader {
  async function readSaved(ids: readonly string[]): Promise<(Recording | undefined)[]> {
    const database = await openDatabase(() => undefined);
    const saved = database.transaction('recordings').store;
    return Promise.all(ids.map(async (id) => (await saved.get(id))?.recording)).finally(() =>
      database.close(),
    );
  }
  return async (ids) => {
    const saved = store.trouble.peek() ? [] : await readSaved(ids).catch(() => []);
    return Promise.all(ids.map(async (id, index) => saved[index] ?? (await store.get(id))?.play.recording));
  };
}

/** The wins in these tables that have a place in the ranking, with that as their `rank`. */
export async function rankedPlays(
  read: Reader,
  plays: readonly Summary[],
  tables: readonly string[],
  { all }: Rankings,
  by: Ranking,
): Promise<Summary[]> {
  const wins = tables.flatMap((table) => highScores(plays, table));
  const unknown = wins.filter(({ id }) => !known.has(id));
  while (unknown.length > 0) {
    const batch = unknown.splice(-BATCH);
    const recordings = await read(batch.map(({ id }) => id));
    for (const [index, { id, score }] of batch.entries()) {
      const recording = recordings[index];
      if (recording)
        known.set(id, Object.fromEntries(all.map((each) => [each.id, rankBy(each, recording, score)])));
    }
  }
  return wins.flatMap((win) => {
    const rank = known.get(win.id)?.[by.id];
    return rank ? { ...win, rank } : [];
  });
}

/** The sum of the bests in these tables: from when each first had one, and then whenever it was bettered. */
export function sumsOverTime(
  ranked: readonly Summary[],
  parts: readonly string[],
): { playedAt: number; rank: number[] }[] {
  const bests = new Map<string, readonly number[]>();
  return ranked
    .toSorted((a, b) => a.playedAt - b.playedAt)
    .flatMap(({ table, rank, playedAt }) => {
      const best = bests.get(table);
      if (best && compareRanks(rank!, best) >= 0) return [];
      bests.set(table, rank!);
      if (bests.size < parts.length) return [];
      return { playedAt, rank: sumOfRanks(parts.map((part) => bests.get(part)!)) };
    });
}

/** The further rankings in which a stored win stands first. */
export async function rankingsTopped(
  read: Reader,
  plays: readonly Summary[],
  { id, table }: Summary,
  rankings: Rankings,
): Promise<Ranking[]> {
  const topped: Ranking[] = [];
  for (const by of rankings.all.slice(1)) {
    const [best] = highScores(await rankedPlays(read, plays, [table], rankings, by), table);
    if (best?.id === id) topped.push(by);
  }
  return topped;
}
