import { Board } from '../rules/board.ts';
import { isPeg } from '../rules/objects.ts';
import { fan, litBy, type Trials } from './trials.ts';

const FEWEST_AIMS = 100;

/**
 * The pegs that no trial shot has lit, after a hunt for them. The hunt plays game after game with ever finer
 * aim. One game digs towards the missing pegs, and the next clears as little as it can, because some pegs can
 * be reached only by a bounce off another.
 */
export function unreached(trials: Trials): number[] {
  const { objects, shots, goal } = trials.field.design;
  let missing = [...objects.keys()].filter((index) => isPeg(objects[index]!));
  const anyMissing = (): boolean => (missing = missing.filter((peg) => !trials.reached[peg])).length > 0;
  // With good timing the bucket gives every shot back.
  const turns = goal === 'orange' ? Infinity : shots;

  for (let game = 0; anyMissing() && !trials.spent; game++) {
    let board: Board | undefined = new Board(trials.field);
    for (let turn = 0; board && turn < turns && anyMissing(); turn++) {
      const nearness = objects.map(({ x, y }) =>
        missing.reduce(
          (sum, peg) => sum + 1 / (1 + (objects[peg]!.x - x) ** 2 + (objects[peg]!.y - y) ** 2),
          0,
        ),
      );
      const worths = game % 2 === 0 ? nearness : nearness.map((near) => -near);
      board = bestShot(trials, board, fan(FEWEST_AIMS * (game + 1), game + turn), worths);
    }
  }
  return missing;
}

/** The board after the shot whose pegs are worth most, of those that light any. */
function bestShot(
  trials: Trials,
  from: Board,
  aims: readonly number[],
  worths: readonly number[],
): Board | undefined {
  let best: Board | undefined;
  let most = -Infinity;
  for (const aim of aims) {
    if (trials.spent) return undefined;
    const board = trials.shoot(from, aim);
    const pegs = litBy(board);
    const worth = pegs.reduce((sum, peg) => sum + worths[peg]!, 0);
    if (pegs.length > 0 && worth > most) [best, most] = [board, worth];
  }
  return best;
}
