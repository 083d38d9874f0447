// Everything here follows from the stored plays. None of it deals, so a win outlives a change to a generator.
import type { GameListing } from '../../core/contract.ts';
import { addDays, type Day } from '../../core/daily.ts';
import { grouped } from '../../core/lists.ts';
import { compareRanks } from '../../core/result.ts';
import { today as dayAt } from '../base/days.ts';
import { inProgress, type Summary } from '../base/storage/saved-play.ts';

/** Each day's plays, the earliest first. */
export type Diary = ReadonlyMap<Day, readonly Summary[]>;

export function diaryOf(plays: readonly Summary[]): Diary {
  const dailies = plays.filter(({ daily }) => daily).toSorted((a, b) => a.playedAt - b.playedAt);
  return grouped(dailies, ({ daily }) => daily!.day);
}

/** How one game's challenge stands on one day. */
export type Standing = {
  readonly tries: readonly Summary[];
  /** The best win that needed no help, or else the first. */
  readonly win: Summary | undefined;
  readonly unfinished: Summary | undefined;
};

export function standingOn(diary: Diary, day: Day, gameId: string): Standing {
  const tries = diary.get(day)?.filter(({ game }) => game === gameId) ?? [];
  const [best] = tries
    .filter(({ won, rank }) => won && rank)
    .toSorted((a, b) => compareRanks(a.rank!, b.rank!));
  return { tries, win: best ?? tries.find(({ won }) => won), unfinished: tries.findLast(inProgress) };
}

export function gamesWon(diary: Diary, day: Day): Set<string> {
  return new Set(diary.get(day)?.flatMap(({ won, game }) => (won ? game : [])));
}

/**
 * The ids of the games that make a day complete. Releases reach players on different dates, so a game that was added
 * counts from the date on which this player first tried any that came with it. On a day before that, it counts if won.
 */
export function gamesCounted(
  diary: Diary,
  games: readonly Pick<GameListing, 'id' | 'dailyAddedIn'>[],
  today: Day,
): (day: Day) => string[] {
  const releaseOf = new Map(games.map(({ id, dailyAddedIn }) => [id, dailyAddedIn]));
  const firstTried = new Map<string | undefined, number>();
  for (const { game, playedAt } of [...diary.values()].flat()) {
    const release = releaseOf.get(game);
    firstTried.set(release, Math.min(playedAt, firstTried.get(release) ?? Infinity));
  }
  return (day) => {
    const won = gamesWon(diary, day);
    const hadCome = (release: string): boolean =>
      day >= today || (firstTried.has(release) && day >= dayAt(new Date(firstTried.get(release)!)));
    return games
      .filter(({ id, dailyAddedIn }) => !dailyAddedIn || hadCome(dailyAddedIn) || won.has(id))
      .map(({ id }) => id);
  };
}

export function isWonInTime({ won, daily, playedAt }: Summary): boolean {
  return won && daily !== undefined && playedAt < daily.dueAt;
}

export function keepsStreak(diary: Diary, day: Day): boolean {
  return diary.get(day)?.some(isWonInTime) ?? false;
}

/** Today does not end a streak until it is over. After a flight west, a streak may even reach past today. */
export function streaks(
  diary: Diary,
  today: Day,
  until: Day = addDays(today, 1),
): { current: number; longest: number } {
  let [run, current, longest] = [0, 0, 0];
  let last: Day | undefined;
  for (const day of [...diary.keys()].filter((one) => keepsStreak(diary, one)).toSorted()) {
    run = last === addDays(day, -1) ? run + 1 : 1;
    last = day;
    longest = Math.max(longest, run);
    if (day >= addDays(today, -1) && day <= until) current = run;
  }
  return { current, longest };
}
