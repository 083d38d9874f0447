import type { Difficulty } from '../../../core/difficulty.ts';
import type { Below } from '../../../core/random.ts';
import { TICKS_PER_SECOND } from '../rules/flight.ts';
import { SEEDS, type DesignSetup } from '../rules/setup.ts';
import { type Design, SECONDS } from '../rules/design.ts';
import { difficultyOf, modestGames } from './grade.ts';
import { drawDesign } from './patterns.ts';
import { playOut } from './play-out.ts';
import { careful } from './players.ts';

/** The win rate to come nearest to, well inside each grade. */
const WANTED_RATE: Readonly<Record<Difficulty, number>> = { easy: 1, medium: 0.65, hard: 0.25 };
const SHORTEST_SECONDS = 60;
const SEEDS_A_DESIGN = 4;
/** Nearly every design is accepted, so reaching this means that the generator is broken. */
const MOST_DESIGNS = 100;

/** A new level of that grade, which the careful player has won with the very seed that it is dealt with. */
export function generate(difficulty: Difficulty, below: Below): DesignSetup {
  for (let designs = 0; designs < MOST_DESIGNS; designs++) {
    const design = timed(drawDesign(difficulty, below), difficulty);
    if (!design) continue;
    for (let seeds = 0; seeds < SEEDS_A_DESIGN; seeds++) {
      const seed = below(SEEDS);
      if (playOut(design, seed, careful).board.status === 'won') return { ...design, seed };
    }
  }
  throw new Error(`No ${difficulty} level came of ${MOST_DESIGNS} designs`);
}

/** The modest player never looks at the clock, so games with the longest time tell the grade for every time. */
function timed(design: Design, difficulty: Difficulty): Design | undefined {
  const games = modestGames({ ...design, seconds: SECONDS.most });
  const winningTicks = games.filter(({ board }) => board.status === 'won').map(({ board }) => board.ticks);
  let best: { seconds: number; miss: number } | undefined;
  for (let seconds = SHORTEST_SECONDS; seconds <= SECONDS.most; seconds += SECONDS.step) {
    const rate = winningTicks.filter((ticks) => ticks <= seconds * TICKS_PER_SECOND).length / games.length;
    const miss = Math.abs(rate - WANTED_RATE[difficulty]);
    if (difficultyOf(rate) === difficulty && miss < (best?.miss ?? Infinity)) best = { seconds, miss };
  }
  return best && { ...design, seconds: best.seconds };
}
