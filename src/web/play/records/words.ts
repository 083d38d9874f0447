import { t } from '../../../core/language.ts';
import { dayInWords, today } from '../../base/days.ts';
import type { Label, Summary } from '../../base/storage/saved-play.ts';

/** Where a play's deal came from, for a line in a list. */
export function originOf({ challenge, daily }: Label): string | undefined {
  if (!daily) return challenge ? 'challenge' : undefined;
  return daily.day === today() ? 'daily' : `daily of ${dayInWords(daily.day, { dateStyle: 'medium' })}`;
}

/** What to say of a table that has no high score. */
export function whyNoRecord(plays: readonly Summary[]): string {
  const wins = plays.filter(({ won }) => won);
  const sources = wins
    .filter(({ assisted }) => !assisted)
    .map(({ daily, challenge }) =>
      daily ? 'in a daily challenge' : challenge ? 'from a friend’s link' : 'on a board of your own',
    );
  if (sources.length === 0)
    return wins.length === 0
      ? t('No record yet. Win without help to set one.')
      : t('Only a win without help sets a record.');
  return `A win ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(new Set(sources))} sets no record here.`;
}
