import { t } from '../../../core/language.ts';
import { listed } from '../../../core/words.ts';
import { dayInWords, today } from '../../base/days.ts';
import type { Label, Summary } from '../../base/storage/saved-play.ts';

/** Where a play's deal came from, for a line in a list. */
export function originOf({ challenge, daily }: Label): string | undefined {
  if (!daily) return challenge ? t('challenge') : undefined;
  return daily.day === today()
    ? t('daily')
    : t('daily of {date}', { date: dayInWords(daily.day, { dateStyle: 'medium' }) });
}

/** What to say of a table that has no high score. */
export function whyNoRecord(plays: readonly Summary[]): string {
  const wins = plays.filter(({ won }) => won);
  const sources = wins
    .filter(({ assisted }) => !assisted)
    .map(({ daily, challenge }) =>
      daily ? t('in a daily challenge') : challenge ? t('from a friend’s link') : t('on a board of your own'),
    );
  if (sources.length === 0)
    return wins.length === 0
      ? t('No record yet. Win without help to set one.')
      : t('Only a win without help sets a record.');
  return t('A win {where} sets no record here.', { where: listed([...new Set(sources)], 'disjunction') });
}
