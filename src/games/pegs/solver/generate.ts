import type { Below } from '../../../core/random.ts';
import { Field } from '../rules/field.ts';
import type { Design, Difficulty } from '../rules/setup.ts';
import { difficultyOf, winRates } from './grade.ts';
import { randomPattern } from './patterns.ts';
import { Trials } from './trials.ts';

/** Fewer shots than this leave a level to luck, and more make it drag. */
const SHOTS = { least: 6, most: 16 } as const;
/** The middle of each difficulty. */
const IDEAL_WIN_RATE: Readonly<Record<Difficulty, number>> = { easy: 0.87, medium: 0.52, hard: 0.2 };

/**
 * Draws a pattern, and gives it the number of shots that brings it to the difficulty. It is proved winnable,
 * because the grading's player has won it under the real rules.
 */
export function generate(difficulty: Difficulty, below: Below): Design {
  for (;;) {
    const pattern = randomPattern(below);
    const trials = new Trials(new Field({ ...pattern, shots: SHOTS.most }));
    const winRate = winRates(trials);
    const miss = (shots: number): number => Math.abs(winRate(shots) - IDEAL_WIN_RATE[difficulty]);
    const [shots] = Array.from({ length: SHOTS.most - SHOTS.least + 1 }, (_, more) => SHOTS.least + more)
      .filter((count) => difficultyOf(winRate(count)) === difficulty)
      .toSorted((a, b) => miss(a) - miss(b));
    if (shots !== undefined) return { ...pattern, shots };
  }
}
