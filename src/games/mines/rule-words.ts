import { t } from '../../core/language.ts';

/** Two labels, with a comma between. */
export function inARow(first: string, second: string): string {
  return t('{first}, {second}', { first, second });
}

/** A label for boards, followed by those of their rules that are not the usual ones. */
export function withRules(label: string, { start, finish }: { start: string; finish: string }): string {
  const labels = [label];
  if (start === 'opening') labels.push(t('opening start'));
  if (start === 'no-guess') labels.push(t('no guessing'));
  if (finish === 'flag') labels.push(t('flag every mine'));
  return labels.reduce(inARow);
}
