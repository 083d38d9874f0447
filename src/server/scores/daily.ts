import { phrase } from '../../core/language.ts';
import { BadInput } from '../../core/bad-input.ts';
import { checkDay, dailyTable, type Day, latestDayOnEarth } from '../../core/daily.ts';
import type { Workers } from '../base/work/workers.ts';
import type { Judged } from './judged.ts';

/** Dealing can take a second. This grows by at most one digest for each game and day. */
const dealt = new Map<string, string>();

/** Moves a play to its day's table, or throws `BadInput` if it is not that day's challenge. */
export async function judgeDaily(workers: Workers, owner: string, judged: Judged, day: Day): Promise<Judged> {
  checkDay(day, latestDayOnEarth(Date.now()));
  const key = `${judged.game} ${day}`;
  const setupDigest = dealt.get(key) ?? (await workers.run(owner, 'digestDaily', judged.game, day));
  dealt.set(key, setupDigest);
  if (judged.setupDigest !== setupDigest)
    throw new BadInput(phrase('it is not the challenge that this server deals for {day}', { day }));
  return { ...judged, table: dailyTable(day, setupDigest) };
}
