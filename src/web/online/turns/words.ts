import { t } from '../../../core/language.ts';
import { type Site, titleOf } from '../../base/site.ts';
import type { Waiting } from './waiting.ts';

const [MINUTE_MS, HOUR_MS] = [60_000, 3_600_000];

/** For one turn that is late, or for any number that are not. */
export function wordOf(site: Pick<Site, 'boxes'>, turns: readonly Waiting[]): string {
  const { game: id, isLate, leftMs = 0 } = turns[0]!;
  const game = titleOf(site, id);
  if (turns.length > 1)
    return t('It is your turn in {count, plural, one {# match} other {# matches}}.', { count: turns.length });
  if (!isLate) return t('It is your turn in {game}.', { game });
  return leftMs > HOUR_MS
    ? t('Your turn in {game} ends within {count, plural, one {an hour} other {# hours}}.', {
        game,
        count: Math.ceil(leftMs / HOUR_MS),
      })
    : t('Your turn in {game} ends within {count, plural, one {a minute} other {# minutes}}.', {
        game,
        count: Math.ceil(leftMs / MINUTE_MS),
      });
}
