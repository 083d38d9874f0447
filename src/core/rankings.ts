// A table's wins can be put in further orders than the game's `rank`, and the bests of several tables added up.
import type { Recording } from './contract.ts';

/** One way to order a table. Only a play that has a right to a record is put to it. */
export interface Ranking {
  readonly id: string;
  readonly name: string;
  readonly best: 'least' | 'most';
  /** Undefined if the play has no place here. It is asked of many plays at once, so it must not replay them. */
  measure(recording: Recording, score: number): number | undefined;
  /** A measure, or a sum of them, with its unit. */
  show(measure: number): string;
  /** What it takes to enter, in a sentence or two. Undefined if no play of this table can. */
  rule(table: string): string | undefined;
}

/** A table of each player's bests in other tables, added up. */
export type Sum = {
  readonly table: string;
  readonly name: string;
  /** The hardest last. */
  readonly parts: readonly string[];
};

export interface Rankings {
  /** Raise it when a measure changes, and a server measures its plays afresh. */
  readonly version: number;
  /** The first orders plays as `rank` does, and may admit fewer. A page shows it in sums, and the table itself elsewhere. */
  readonly all: readonly [Ranking, ...Ranking[]];
  readonly sums: readonly Sum[];
}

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
