import type { Difficulty } from '../../../core/design.ts';
import { seededRandom } from '../../../core/random.ts';
import type { Design } from '../rules/setup.ts';
import { type Played, playOut } from './play-out.ts';
import { modest } from './players.ts';

/** Enough to put a win rate within about 0.1 of the truth. */
const GAMES = 24;

/** Every level meets the same seeds and the same slips, so a grade never changes by chance. */
export function modestGames(design: Design): Played[] {
  return Array.from({ length: GAMES }, (_, seed) => playOut(design, seed, modest(seededRandom(seed))));
}

/** Easy is a level that the modest player wins three times in four, medium two in five, and hard one in ten. */
export function difficultyOf(winRate: number): Difficulty | 'expert' {
  if (winRate >= 0.75) return 'easy';
  if (winRate >= 0.4) return 'medium';
  return winRate >= 0.1 ? 'hard' : 'expert';
}
