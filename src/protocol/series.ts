// A series of races, with one leaderboard.
import * as z from 'zod/mini';
import { id, json, type Person, whole } from './fields.ts';

export const MOST_IN_SERIES = { races: 20, players: 100 } as const;
/** What winning the game is worth, on top of a point for each racer who is left behind. */
export const POINTS_FOR_FINISHING = 2;

export const newRace = z.object({ game: id, level: json });

/** The race is named, so that a second press, or a second host, cannot act on the next. */
export const seriesStep = z.object({
  do: z.enum(['call', 'start', 'end', 'drop']),
  race: whole(1, 1_000_000),
});
export type SeriesStep = z.infer<typeof seriesStep>;

export type SeriesRace = {
  /** It names the race, and rises through the series. */
  readonly number: number;
  readonly game: string;
  readonly table: string;
  /** It is `planned` until the host calls it, and again if it is called off. */
  readonly phase: 'planned' | 'gathering' | 'playing' | 'over';
  /** The code of its match. */
  readonly match: string | null;
  /** While it is gathering or being played. */
  readonly racers: number;
};

export type SeriesStanding = {
  /** From 1. Those who are level share one. */
  readonly place: number;
  readonly player: Person;
  readonly points: number;
  /** For each race, in order. Null where they have no result. */
  readonly results: readonly ({ readonly place: number; readonly points: number } | null)[];
};

export type SeriesView = {
  readonly code: string;
  readonly name: string;
  readonly createdAt: number;
  readonly isOver: boolean;
  readonly races: readonly SeriesRace[];
  readonly standings: readonly SeriesStanding[];
  /** The ids of those who have joined, and so are led from race to race. */
  readonly joined: readonly string[];
};

export type SeriesList = {
  readonly series: readonly Pick<SeriesView, 'code' | 'name' | 'createdAt' | 'isOver'>[];
};

export const seriesUp = z.object({ type: z.literal('hello') });
export type SeriesUp = z.infer<typeof seriesUp>;
export type SeriesDown = { readonly type: 'series'; readonly series: SeriesView };
