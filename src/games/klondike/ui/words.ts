import type { Scene } from '../../../kits/cards/patience.ts';
import { SOURCE_NAMES } from '../../../ui/cards/look/words.ts';
import type { Feat } from '../../../ui/contract.ts';
import { exactTime } from '../../../ui/words.ts';
import type { KlondikeTerms } from '../rules/scoring.ts';

const NAMES: Readonly<Record<string, string>> = { ...SOURCE_NAMES, chosen: 'Custom' };
const SCORINGS: Readonly<Record<string, string>> = {
  standard: 'standard scoring',
  timed: 'timed scoring',
  vegas: 'Vegas scoring',
  none: 'no scoring',
};

export function describe(table: string): { name: string; detail: string } {
  const [source = '', draw, scoring = ''] = table.split(' ');
  return { name: NAMES[source] ?? source, detail: `draw ${draw}, ${SCORINGS[scoring]}` };
}

export function brief({ ms, score }: Feat, table = ''): string {
  if (table.endsWith('vegas')) return `${dollars(score)} in ${exactTime(ms)}`;
  return score === 0 ? exactTime(ms) : `${score} points in ${exactTime(ms)}`;
}

export function caption({ terms, pass }: Scene<KlondikeTerms>): string {
  return terms.passes === null ? '' : `Pass ${pass} of ${terms.passes}`;
}

export function dollars(amount: number): string {
  return amount < 0 ? `−$${-amount}` : `$${amount}`;
}
