import { t } from '../../../core/language.ts';
import type { Scene } from '../../../kits/cards/patience.ts';
import { DEAL_NAMES } from '../../../ui/cards/words/names.ts';
import { pointsInTime } from '../../../ui/cards/words/scores.ts';
import type { Feat } from '../../../ui/contract.ts';
import { exactTime } from '../../../ui/words.ts';
import type { KlondikeTerms } from '../rules/scoring.ts';

const SCORINGS: Readonly<Record<string, string>> = {
  standard: t('standard scoring'),
  timed: t('timed scoring'),
  vegas: t('Vegas scoring'),
  none: t('no scoring'),
};

export function describe(table: string): { name: string; detail: string } {
  const [source = '', draw, scoring = ''] = table.split(' ');
  return {
    name: DEAL_NAMES[source] ?? source,
    detail: t('draw {draw}, {scoring}', { draw, scoring: SCORINGS[scoring] }),
  };
}

export function brief({ ms, score }: Feat, table = ''): string {
  if (table.endsWith('vegas'))
    return t('{winnings} in {time}', { winnings: dollars(score), time: exactTime(ms) });
  return pointsInTime({ ms, score });
}

export function caption({ terms, pass }: Scene<KlondikeTerms>): string {
  return terms.passes === null ? '' : t('Pass {pass} of {passes}', { pass, passes: terms.passes });
}

export function dollars(amount: number): string {
  return amount < 0 ? `−$${-amount}` : `$${amount}`;
}
