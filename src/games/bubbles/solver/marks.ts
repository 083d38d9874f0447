import { seededRandom } from '../../../core/random.ts';
import type { Design } from '../rules/design.ts';
import { playOut } from './play-out.ts';
import { careful, modest, type Player } from './players.ts';

const GAMES = { modest: 60, careful: 30 } as const;
const ROUND = 100;
/** The third star is never nearer than this to the second. */
const LEAST_STEP = 300;

/** The careful player's judgement and aim, at a pace that a person can keep up. */
const skilled: Player = { ...careful, pause: () => 120 };

/**
 * The scores for a level's second and third stars. The second is what two in three of the modest player's wins reach.
 * The third is what half of a skilled player's wins do.
 */
export function marksOf(design: Design): [second: number, third: number] {
  const casual = winningScores(design, GAMES.modest, (seed) => modest(seededRandom(seed)));
  const best = winningScores(design, GAMES.careful, () => skilled);
  if (casual.length === 0 || best.length === 0) throw new Error(`The play-tester cannot win ${design.name}`);
  const third = scoreAt(best, 1 / 2);
  return [Math.min(scoreAt(casual, 1 / 3), third - LEAST_STEP), third];
}

/** Lowest first. */
function winningScores(design: Design, games: number, player: (seed: number) => Player): number[] {
  return Array.from({ length: games }, (_, seed) => playOut(design, seed, player(seed)).board)
    .filter(({ status }) => status === 'won')
    .map(({ score }) => score)
    .toSorted((a, b) => a - b);
}

function scoreAt(scores: readonly number[], share: number): number {
  return ROUND * Math.floor(scores[Math.floor(share * scores.length)]! / ROUND);
}
