import type { Stage } from '../../../core/campaign.ts';
import { Field } from '../rules/field.ts';
import type { Design } from '../rules/setup.ts';
import { modestGames } from './grade.ts';
import { Trials } from './trials.ts';

const GAMES = 500;
/** The shares of the modest player's wins that earn the second star and the third. */
const SHARES = [0.5, 0.12] as const;
const SCORE_STEP = 1000;

/** What earns a level's stars: points where it has arcade scoring, and elsewhere few shots. */
export function marksOf(design: Design): Stage['marks'] {
  const wins = modestGames(new Trials(new Field(design)).allow(Infinity), GAMES).flatMap((win) => win ?? []);
  const best = wins.map(({ score, moves }) => (design.scoring ? -score : moves)).toSorted((a, b) => a - b);
  const reached = (share: number): number => best[Math.floor(share * best.length)]!;
  const [second, third] = [reached(SHARES[0]), reached(SHARES[1])];
  if (!design.scoring) return [{ moves: Math.max(second, third + 1) }, { moves: third }];
  const rounded = (rank: number): { score: number } => ({
    score: SCORE_STEP * Math.floor(-rank / SCORE_STEP),
  });
  return [rounded(second), rounded(third)];
}
