import type { Review } from '../../../kits/cards/coach.ts';
import type { Verdict } from '../../../kits/cards/solving.ts';
import { stepWords } from '../look/words.ts';

export const VERDICTS: Record<Verdict['kind'], { readonly word: string; readonly text: string }> = {
  solved: { word: 'Winnable', text: 'This game can be won.' },
  impossible: { word: 'Lost', text: 'This game is dead: nothing wins from here.' },
  undecided: { word: 'Not known', text: 'The coach found no win from here, but could not rule one out.' },
};

export function reviewWords(review: Review, over: boolean): string {
  if (review.kind === 'winnable') return over ? 'It could still have been won.' : VERDICTS.solved.text;
  if (review.kind === 'never-winnable') {
    return review.certain
      ? 'This deal could never be won. It was not your fault.'
      : 'The coach found no way to win this deal at all.';
  }
  const move = stepWords(review.step);
  return review.certain
    ? `Move ${review.number} lost the game: ${move}.`
    : `No win is known after move ${review.number}: ${move}.`;
}
