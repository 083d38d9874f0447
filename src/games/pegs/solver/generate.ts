import type { Difficulty } from '../../../core/difficulty.ts';
import { times } from '../../../core/lists.ts';
import { type Below, seededRandom } from '../../../core/random.ts';
import { Field } from '../rules/field.ts';
import { isPeg } from '../rules/objects.ts';
import type { Design } from '../rules/setup.ts';
import { difficultyOf, modestGames, winRates } from './grade.ts';
import { randomPattern } from './patterns.ts';
import { Trials } from './trials.ts';

/** Fewer shots than this leave a level to luck, and more make it drag. */
const SHOTS = { least: 6, most: 16 } as const;
/** The middle of each difficulty. */
const IDEAL_WIN_RATE: Readonly<Record<Difficulty, number>> = { easy: 0.87, medium: 0.52, hard: 0.2 };

/**
 * Draws patterns until some number of shots brings one to the difficulty. It is winnable, because the
 * grading's player has won it under the real rules.
 */
export function generate(difficulty: Difficulty, below: Below): Design {
  // With draws of its own, it cannot be held for ever by a source that repeats itself.
  const draw = seededRandom(below(2 ** 32));
  for (;;) {
    const pattern = randomPattern(draw);
    const shots = pattern && shotsFor(pattern, difficulty);
    const design = shots && { name: pattern.name, shots, goal: pattern.goal, objects: pattern.objects };
    if (design && isWon(design)) return design;
  }
}

function isWon(design: Design): boolean {
  const trials = new Trials(new Field(design)).allow(Infinity);
  return [8, 150].some((count) => modestGames(trials, count).some(Boolean));
}

/** Undefined if no number will do, or if the player never lit one of the pegs. */
function shotsFor(pattern: Omit<Design, 'shots'>, difficulty: Difficulty): number | undefined {
  const trials = new Trials(new Field({ ...pattern, shots: SHOTS.most }));
  // Grading stays under the first rules, or past days' challenges would change.
  const winRate = winRates(trials, 1);
  if (pattern.objects.some((object, index) => isPeg(object) && !trials.reached[index])) return undefined;
  const miss = (shots: number): number => Math.abs(winRate(shots) - IDEAL_WIN_RATE[difficulty]);
  return times(SHOTS.most - SHOTS.least + 1, (more) => SHOTS.least + more)
    .filter((shots) => difficultyOf(winRate(shots)) === difficulty)
    .toSorted((a, b) => miss(a) - miss(b))[0];
}
