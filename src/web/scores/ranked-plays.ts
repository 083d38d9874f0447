// A player's own wins in a game's further rankings.
import { type Ranking, type Rankings, rankBy, sumOfRanks } from '../../core/rankings.ts';
import { compareRanks } from '../../core/result.ts';
import type { PlayStore } from '../base/storage/play-store.ts';
import type { Summary } from '../base/storage/saved-play.ts';
import { highScores } from '../play/records/records.ts';

/** The page stays alive between batches. */
const BATCH = 100;

/** Each win's ranks, by the win's id and then the ranking's. A win never changes, so its recording is read once. */
const known = new Map<string, Readonly<Record<string, readonly number[] | undefined>>>();

/** The wins in these tables that have a place in the ranking, with that as their `rank`. */
export async function rankedPlays(
  store: Pick<PlayStore, 'get'>,
  plays: readonly Summary[],
  tables: readonly string[],
  { all }: Rankings,
  by: Ranking,
): Promise<Summary[]> {
  const wins = tables.flatMap((table) => highScores(plays, table));
  async function learn({ id, score }: Summary): Promise<void> {
    const recording = known.has(id) ? undefined : (await store.get(id))?.play.recording;
    if (recording)
      known.set(id, Object.fromEntries(all.map((each) => [each.id, rankBy(each, recording, score)])));
  }
  for (let from = 0; from < wins.length; from += BATCH)
    await Promise.all(wins.slice(from, from + BATCH).map(learn));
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
