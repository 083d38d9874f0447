// A level's difficulty is how often a player of modest skill wins it. Before each shot, that player picks three
// pegs that count, pictures a shot straight at each as far as its second bounce, and takes the best. If blocks are in
// the way of all three, the player shoots anywhere and hopes. The hand is up to 2° out, and the bucket is left to luck.
import { times } from '../../../core/lists.ts';
import { clamp, cosine, sine } from '../../../core/maths.ts';
import { type Below, oneOf, seededRandom } from '../../../core/random.ts';
import { grader } from '../../../kits/playtest/report.ts';
import { Board } from '../rules/board.ts';
import { BALL, BUCKET, CANNON } from '../rules/field.ts';
import type { FieldObject } from '../rules/objects.ts';
import { WIDEST_AIM } from '../rules/scene.ts';
import { EVERY_AIM, type Trials } from './trials.ts';

/** `shake` is in tenths of a degree. */
const PLAYER = { ideas: 3, foresight: 2, shake: 20 } as const;
/** Enough to put a win rate within about 4 points of the truth, two times in three. */
const GAMES = 150;
const WORK = 9e6;

export const difficultyOf = grader({ easy: 0.7, medium: 0.35, hard: 0.1 });

/** Has the player try a level many times. Returns the win rate with any number of shots up to the level's own. */
export function winRates(trials: Trials): (shots: number) => number {
  const aims = trials.field.design.objects.map(aimAt);
  const needs: number[] = [];
  trials.allow(WORK);
  while (needs.length < GAMES && !trials.spent) {
    needs.push(shotsNeeded(trials, aims, seededRandom(needs.length)));
  }
  return (shots) => needs.filter((need) => need <= shots).length / needs.length;
}

/** Plays one game. Returns the fewest shots that the level could have given for it to be won, or Infinity. */
function shotsNeeded(trials: Trials, aims: readonly number[], below: Below): number {
  const { goal, objects, shots } = trials.field.design;
  let wanted = [...objects.keys()].filter((index) =>
    goal === 'orange' ? objects[index]!.kind === 'orange' : objects[index]!.kind !== 'block',
  );
  let board = new Board(trials.field);
  for (;;) {
    const needed = shots - board.shotsLeft + 1;
    const ideas = times(PLAYER.ideas, () => aims[oneOf(wanted, below)]!);
    const aim =
      (mostPromising(trials, board, ideas) ?? below(EVERY_AIM) - WIDEST_AIM) +
      below(2 * PLAYER.shake + 1) -
      PLAYER.shake;
    board.ticks += below(BUCKET.periodTicks);
    board = trials.shoot(board, clamp(aim, -WIDEST_AIM, WIDEST_AIM));
    if (board.status !== 'aiming') return board.status === 'won' ? needed : Infinity;
    const { lit } = board;
    wanted = wanted.filter((peg) => !lit[peg]);
  }
}

/** Undefined if none of the aims would soon light a peg. */
function mostPromising(trials: Trials, board: Board, aims: readonly number[]): number | undefined {
  let best: Board | undefined;
  for (const aim of aims) {
    const pictured = trials.shoot(board, aim, isBeyondForesight);
    if (pictured.score > board.score && pictured.progress > (best?.progress ?? -1)) best = pictured;
  }
  return best?.aim;
}

function isBeyondForesight({ happenings, knocks }: Board): boolean {
  return happenings.length + knocks >= PLAYER.foresight;
}

/** The aim that would carry a ball to an object through an empty field, or as near as the cannon can. */
function aimAt({ x, y }: FieldObject): number {
  let [low, high] = [0, WIDEST_AIM];
  while (high - low > 1) {
    const aim = (low + high) >> 1;
    const seconds = Math.abs(x - CANNON.x) / (BALL.launchSpeed * sine(aim / 10));
    const drop = (BALL.launchSpeed * cosine(aim / 10) + (BALL.gravity * seconds) / 2) * seconds;
    if (CANNON.y + drop > y) low = aim;
    else high = aim;
  }
  return x < CANNON.x ? 0 - low : low;
}
