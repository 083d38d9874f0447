import { Board } from '../rules/board.ts';
import { litBy } from '../rules/scene.ts';
import { type Shot, shotsToTry, type Trials } from './trials.ts';

const FEWEST_AIMS = 20;
/** The hunt goes on for another spell of work only if the last one found a peg. */
const SPELLS = { work: 8e6, most: 3 } as const;

/**
 * The pegs that no trial shot has lit, after a hunt for them. The hunt plays games that dig towards the missing
 * pegs. After each game that finds none, it aims more finely and changes tack: every other time it clears as little
 * as it can, because some pegs can be reached only by a bounce off another.
 */
export function unreached(trials: Trials): number[] {
  let failures = 0;
  for (let spell = 0; spell < SPELLS.most; spell++) {
    const wanted = missing(trials).length;
    trials.allow(SPELLS.work);
    for (let left = wanted; left > 0 && !trials.spent; left = missing(trials).length) {
      hunt(trials, failures);
      if (missing(trials).length === left) failures++;
    }
    if (missing(trials).length === wanted) break;
  }
  return missing(trials);
}

function missing({ field, reached }: Trials): number[] {
  return field.pegs.filter((peg) => !reached[peg]);
}

function hunt(trials: Trials, failures: number): void {
  const { objects, shots, goal } = trials.field.design;
  // With good timing the bucket gives every shot back.
  const turns = goal === 'orange' ? Infinity : shots;
  const digs = failures % 2 === 0;
  let board: Board | undefined = new Board(trials.field);
  for (let turn = 0; board && turn < turns; turn++) {
    const wanted = missing(trials).map((peg) => objects[peg]!);
    if (wanted.length === 0) return;
    const nearness = objects.map(({ x, y }) =>
      wanted.reduce((sum, peg) => sum + 1 / (1 + (peg.x - x) * (peg.x - x) + (peg.y - y) * (peg.y - y)), 0),
    );
    const worths = digs ? nearness : nearness.map((near) => -near);
    board = bestShot(
      trials,
      board,
      shotsToTry(trials.field.design, FEWEST_AIMS * (failures + 1) ** 2, wanted.length + turn),
      worths,
    );
  }
}

/** The board after the shot whose pegs are worth most, of those that light any. */
function bestShot(
  trials: Trials,
  from: Board,
  shots: readonly Shot[],
  worths: readonly number[],
): Board | undefined {
  let best: Board | undefined;
  let most = -Infinity;
  for (const shot of shots) {
    if (trials.spent) return undefined;
    const board = trials.shoot(from, shot);
    const pegs = litBy(board);
    const worth = pegs.reduce((sum, peg) => sum + worths[peg]!, 0);
    if (pegs.length > 0 && worth > most) [best, most] = [board, worth];
  }
  return best;
}
