// A table's wins can be put in further orders than the game's `rank`, and the bests of several tables added up.
import type { Ranking, Recording } from './contract.ts';

/** Lower first, like any rank. Of two equal measures, the quicker play is the better. */
export function rankBy(ranking: Ranking, recording: Recording, score: number): number[] | undefined {
  const measure = ranking.measure(recording, score);
  if (measure === undefined) return undefined;
  return [ranking.best === 'most' ? -measure : measure, recording.until];
}

export function measureOf({ best }: Ranking, [first = 0]: readonly number[]): number {
  return best === 'most' ? -first : first;
}

export function showRank(by: Ranking, rank: readonly number[]): string {
  return by.show(measureOf(by, rank));
}

/** The rank of a sum, from those of its parts. A tie goes to whoever did better in the harder part. */
export function sumOfRanks(parts: readonly (readonly number[])[]): number[] {
  const firsts = parts.map(([first = 0]) => first);
  return [firsts.reduce((sum, first) => sum + first, 0), ...firsts.toReversed()];
}
