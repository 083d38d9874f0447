// What other pages show of the daily challenges, once the player has tried one.
import { Flame } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../core/language.ts';
import type { Summary } from '../base/storage/saved-play.ts';
import { today, useToday } from '../base/days.ts';
import { diaryOf, gamesWon, isWonInTime, streaks } from './results.ts';
import { streakWords } from './words.ts';

/** For the home page. */
export function Progress({ plays, games }: { plays: readonly Summary[]; games: number }): VNode {
  const [diary, day] = [diaryOf(plays), useToday()];
  const { current } = streaks(diary, day);
  return (
    <>
      {t('{count} of {total} won today', { count: gamesWon(diary, day).size, total: games })}
      {current > 0 && ` · ${streakWords(current)}`}
    </>
  );
}

/** For the end screen. The store may not have heard yet that `play` is over. */
export function DailyVerdict({ play, others }: { play: Summary; others: readonly Summary[] }): VNode {
  const { current } = streaks(diaryOf([play, ...others.filter(({ id }) => id !== play.id)]), today());
  if (isWonInTime(play) && current > 0) {
    return (
      <p class="verdict triumph">
        <Flame size={20} />
        {t('Daily challenge won!')} {streakWords(current)}
      </p>
    );
  }
  return (
    <p class="verdict">
      {play.won ? t('Won, and marked on your calendar.') : t('This one can be won. Try it again?')}
    </p>
  );
}
