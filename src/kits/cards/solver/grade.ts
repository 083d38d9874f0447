import { BadInput, quote } from '../../../core/bad-input.ts';
import type { Difficulty } from '../../../core/difficulty.ts';
import { phrase } from '../../../core/language.ts';
import type { Below } from '../../../core/random.ts';
import type { Card } from '../card.ts';
import { shuffledPack } from '../rule-file/dealing.ts';
import type { RuleFile } from '../rule-file/rule-file.ts';
import { dealtPosition } from '../ruled.ts';
import { search } from './attempts.ts';

/** For each deal, at first. Another shuffle is quicker than a stubborn one. */
const FIRST_LIMIT = 5000;
const WORK_OF_A_SHUFFLE = 100;
/** By how many deals have been won, the work after which no more are sought. The first is about five seconds. */
const ENOUGH = [3_000_000, 300_000, 200_000, 100_000, 80_000, 60_000, 60_000];

/**
 * No one scale suits every file of rules, so a grade is a place among a game's own deals. It shuffles until the solver has
 * won seven, or fewer where wins are dear, and takes the one that was least trouble, the middle one, or the most trouble.
 */
export function dealGraded(rules: RuleFile, grade: Difficulty, below: Below): Card[] {
  const won: { cards: Card[]; trouble: number }[] = [];
  let spent = 0;
  while (spent < (ENOUGH[won.length] ?? 0)) {
    const cards = shuffledPack(rules, below);
    const position = dealtPosition(rules, cards);
    // Under some rules, no deal is won in so little.
    const limit = Math.max(
      FIRST_LIMIT,
      won.length === 0 ? spent >> 5 : 0,
      ...won.map(({ trouble }) => trouble),
    );
    const first = search(position, { work: limit });
    spent += first.work + WORK_OF_A_SHUFFLE;
    if (first.kind !== 'solved') continue;
    // One search may have been lucky, so two more go other ways.
    const others = [1, 2].map((salt) => search(position, { work: limit, salt }).work);
    spent += others[0]! + others[1]!;
    won.push({ cards, trouble: (first.work + others[0]! + others[1]!) / 3 });
  }
  if (won.length === 0) {
    throw new BadInput(
      phrase('no deal of {name} was found that can be won. Play a plain shuffle, or ease the rules', {
        name: quote(rules.name),
      }),
    );
  }
  const place = { easy: 0, medium: won.length >> 1, hard: won.length - 1 }[grade];
  return won.toSorted((a, b) => a.trouble - b.trouble)[place]!.cards;
}
