import { t } from '../../../../core/language.ts';
import { gradeWords } from '../../../../ui/designed/words.ts';
import type { Draft, Finding } from '../../../../ui/designer.ts';
import { EMPTY, mustGo } from '../../rules/bubbles.ts';
import { gridOf } from '../../rules/grid.ts';
import type { Report } from '../../solver/report.ts';
import { designOf } from './draft.ts';

export function problems(draft: Draft): Finding[] {
  const design = designOf(draft, '');
  const grid = gridOf(design);
  const contents = grid.read(design.rows);
  const loose = grid.floating(contents);
  const held = contents.filter((content, cell) => content !== EMPTY && !loose.includes(cell));
  const keys = loose.map(String);
  const fault = (text: string): Finding[] => [{ tone: 'fault', text, keys, blocks: true }];

  if (held.length + loose.length === 0)
    return fault(t('The grid is empty. Pick a bubble, and paint with it.'));
  if (held.length === 0) return fault(t('The top row is empty, so every bubble would fall.'));
  if (!held.some(mustGo))
    return fault(t('Only indestructible bubbles hang from the top, so there is nothing to clear.'));
  const text = t(
    '{count, plural, one {# bubble} other {# bubbles}} would fall at the start (ringed in red).',
    { count: loose.length },
  );
  return loose.length > 0 ? [{ tone: 'warning', text, keys }] : [];
}

export function findings(_draft: Draft, { verdict, difficulty, winRate }: Report): Finding[] {
  return verdict === 'solved'
    ? [{ tone: 'good', text: t('It can be won. {grade}', { grade: gradeWords(difficulty, winRate) }) }]
    : [{ tone: 'warning', text: t('The play-tester found no way to win.') }];
}
