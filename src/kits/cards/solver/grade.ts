import { BadInput, quote } from '../../../core/bad-input.ts';
import type { Difficulty } from '../../../core/difficulty.ts';
import type { Below } from '../../../core/random.ts';
import type { Card } from '../card.ts';
import { shuffledPack } from '../rule-file/dealing.ts';
import type { RuleFile } from '../rule-file/rule-file.ts';
import { dealtPosition } from '../ruled.ts';
import { search } from './attempts.ts';

const RIVALS = 7;
const USUAL_WORK = 300_000;
const MOST_WORK = 8_000_000;
const WORK_OF_A_SHUFFLE = 200;

/** Shuffles until several deals have been won, and takes the one that was least work, the middle one or the most. */
export function dealGraded(rules: RuleFile, grade: Difficulty, below: Below): Card[] {
  const won: { cards: Card[]; work: number }[] = [];
  let limit = 4000;
  for (let spent = 0; won.length < RIVALS && spent < (won.length > 0 ? USUAL_WORK : MOST_WORK);) {
    const cards = shuffledPack(rules, below);
    const { kind, work } = search(dealtPosition(rules, cards), { work: limit });
    spent += work + WORK_OF_A_SHUFFLE;
    if (kind === 'solved') won.push({ cards, work });
    if (kind === 'undecided') limit = Math.min(300_000, limit + (limit >> 1));
  }
  if (won.length === 0)
    throw new BadInput(
      `no deal of ${quote(rules.name)} was found that can be won. Play a plain shuffle, or ease the rules`,
    );
  const place = { easy: 0, medium: won.length >> 1, hard: won.length - 1 }[grade];
  return won.toSorted((a, b) => a.work - b.work)[place]!.cards;
}
