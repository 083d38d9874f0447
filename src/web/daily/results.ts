// Everything here follows from the stored plays. None of it deals, so a win outlives a change to a generator.
import { addDays, type Day } from '../../core/daily.ts';
import { compareRanks } from '../../core/result.ts';
import { inProgress, type Summary } from '../base/storage/saved-play.ts';

/** Each day's plays, the earliest first. */
export type Diary = ReadonlyMap<Day, readonly Summary[]>;

export function diaryOf(plays: readonly Summary[]): Diary {
  const diary = new Map<Day, Summary[]>();
  for (const play of plays.filter(({ daily }) => daily).toSorted((a, b) => a.playedAt - b.playedAt)) {
    const { day } = play.daily!;
    if (!diary.get(day)?.push(play)) diary.set(day, [play]);
  }
  return diary;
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
