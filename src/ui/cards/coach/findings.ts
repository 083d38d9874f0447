import { t } from '../../../core/language.ts';
import type { Review } from '../../../kits/cards/coach.ts';
import type { Verdict } from '../../../kits/cards/solving.ts';
import { stepWords } from '../words/names.ts';

export const VERDICTS: Record<Verdict['kind'], { readonly word: string; readonly text: string }> = {
  solved: { word: t('Winnable'), text: t('This game can be won.') },
  impossible: { word: t('Lost'), text: t('This game is dead: nothing wins from here.') },
  undecided: {
    word: t('Not known'),
    text: t('The coach found no win from here, but could not rule one out.'),
  },
};

export function reviewWords(review: Review, over: boolean): string {
  if (review.kind === 'winnable') return over ? t('It could still have been won.') : VERDICTS.solved.text;
  if (review.kind === 'never-winnable') {
    return review.certain
      ? t('This deal could never be won. It was not your fault.')
      : t('The coach found no way to win this deal at all.');
  }
  const move = stepWords(review.step);
  return review.certain
    ? t('Move {number} lost the game: {move}.', { number: review.number, move })
    : t('No win is known after move {number}: {move}.', { number: review.number, move });
}
