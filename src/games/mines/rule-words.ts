import { t } from '../../core/language.ts';
import { withCommas } from '../../core/words.ts';

/** A label for boards, followed by those of their rules that are not the usual ones. */
export function withRules(label: string, { start, finish }: { start: string; finish: string }): string {
  return withCommas([
    label,
    start === 'opening' && t('opening start'),
    start === 'no-guess' && t('no guessing'),
    finish === 'flag' && t('flag every mine'),
  ]);
}
