import { counted } from '../../../../core/words.ts';
import type { Draft, Finding } from '../../../../ui/designer.ts';
import { gradeWords } from '../../../../ui/designed/words.ts';
import { isPeg } from '../../rules/objects.ts';
import type { Report } from '../../solver/report.ts';
import { designOf, objectsOf } from './draft.ts';

export function problems(draft: Draft): Finding[] {
  const { goal, objects } = designOf(draft, '');
  if (!objects.some(isPeg))
    return [{ tone: 'fault', text: 'There are no pegs yet. Tap the field to add one.' }];
  if (objects.some(({ kind }) => kind === 'orange')) return [];
  return goal === 'orange'
    ? [{ tone: 'fault', text: 'There is no orange peg to clear.' }]
    : [{ tone: 'warning', text: 'With no orange peg, every peg must be hit.' }];
}

export function findings(
  draft: Draft,
  { verdict, difficulty, shots, winRate, unreached }: Report,
): Finding[] {
  const keys = [...objectsOf(draft).keys()];
  const result: Finding =
    verdict === 'solved'
      ? {
          tone: 'good',
          text: `It can be won in ${counted(shots.length, 'shot')}. ${gradeWords(difficulty, winRate)}`,
        }
      : { tone: 'warning', text: 'The play-tester found no way to win.' };
  if (unreached.length === 0) return [result];
  const text = `No shot reached ${counted(unreached.length, 'peg')}, ringed in red.`;
  return [result, { tone: 'warning', text, keys: unreached.map((index) => keys[index]!) }];
}
