import { seededRandom } from '../../../core/random.ts';
import { grader } from '../../../kits/playtest/report.ts';
import type { Design } from '../rules/design.ts';
import { type Played, playOut } from './play-out.ts';
import { modest } from './players.ts';

/** Enough to put a win rate within about 0.1 of the truth. */
const GAMES = 24;

/** Every level meets the same seeds and the same slips, so a grade never changes by chance. */
export function modestGames(design: Design): Played[] {
  return Array.from({ length: GAMES }, (_, seed) => playOut(design, seed, modest(seededRandom(seed))));
}

/** Easy is a level that the modest player wins three times in four, medium two in five, and hard one in ten. */
export const difficultyOf = grader({ easy: 0.75, medium: 0.4, hard: 0.1 });
