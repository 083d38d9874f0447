// A level's difficulty is how often a player of modest skill wins it. Before each shot, that player picks three
// pegs that count, pictures a shot straight at each as far as its second bounce, and takes the best. If blocks are in
// the way of all three, the player shoots anywhere and hopes. The hand is up to 2° out, and the bucket is left to luck.
// Where groups move, the player aims at where a peg will be, and launches up to a fifth of a second late.
import { times } from '../../../core/lists.ts';
import { clamp, cosine, sine } from '../../../core/maths.ts';
import { type Below, oneOf, seededRandom } from '../../../core/random.ts';
import { grader } from '../../../kits/playtest/report.ts';
import { Board } from '../rules/board.ts';
import { BALL, BUCKET, CANNON } from '../rules/field.ts';
import { objectAt, TICKS_PER_SECOND } from '../rules/groups.ts';
import type { FieldObject } from '../rules/objects.ts';
import { WIDEST_AIM } from '../rules/scene.ts';
import { POWERS } from '../rules/setup.ts';
import { EVERY_AIM, type Trials } from './trials.ts';

/** `shake` is in tenths of a degree, and `late` in ticks. */
const PLAYER = { ideas: 3, foresight: 2, shake: 20, late: 12 } as const;
/** Enough to put a win rate within about 4 points of the truth, two times in three. */
const GAMES = 150;
const WORK = 9e6;

export const difficultyOf = grader({ easy: 0.7, medium: 0.35, hard: 0.1 });

/** A game that the player has won. `needed` is the fewest shots that the level could have given for it. */
export type Win = { readonly needed: number; readonly moves: number; readonly score: number };

/** Has the player try a level many times. Returns the win rate with any number of shots up to the level's own. */
export function winRates(trials: Trials, version?: number): (shots: number) => number {
  const games = modestGames(trials.allow(WORK), GAMES, version);
  return (shots) => games.filter((win) => win && win.needed <= shots).length / games.length;
}

/** So many of the player's games, or as many as the work allows. A lost one is undefined. */
export function modestGames(trials: Trials, count: number, version?: number): (Win | undefined)[] {
  const aims = trials.field.design.objects.map(aimAt);
  const games: (Win | undefined)[] = [];
  while (games.length < count && !trials.spent) {
    games.push(playGame(trials, new Board(trials.field, version), aims, seededRandom(games.length)));
  }
  return games;
}

function playGame(trials: Trials, start: Board, aims: readonly number[], below: Below): Win | undefined {
  const { design, orange, pegs } = trials.field;
  const { goal, objects, shots, groups, power } = design;
  let wanted = goal === 'orange' ? orange : pegs;
  let board = start;
  const aimFor = (peg: number): number => {
    const object = objects[peg]!;
    if (object.group === undefined) return aims[peg]!;
    const arrival = board.ticks + ticksToFall(objectAt(object, groups, board.ticks).y);
    return aimAt(objectAt(object, groups, arrival));
  };
  for (;;) {
    const needed = shots - board.shotsLeft + 1;
    if (groups) board.wait(below(BUCKET.periodTicks));
    const ideas = times(PLAYER.ideas, () => aimFor(oneOf(wanted, below)));
    const aim =
      (mostPromising(trials, board, ideas) ?? below(EVERY_AIM) - WIDEST_AIM) +
      below(2 * PLAYER.shake + 1) -
      PLAYER.shake;
    board = trials.shoot(board, {
      aim: clamp(aim, -WIDEST_AIM, WIDEST_AIM),
      wait: below(groups ? PLAYER.late : BUCKET.periodTicks),
      ...(power === 'choice' && { power: oneOf(POWERS, below) }),
    });
    if (board.status === 'won') return { needed, moves: board.shotsFired, score: board.score };
    if (board.status === 'lost') return undefined;
    const { lit } = board;
    wanted = wanted.filter((peg) => !lit[peg]);
  }
}

/** Roughly, for a shot that is aimed well down. */
function ticksToFall(y: number): number {
  const speed = 0.85 * BALL.launchSpeed;
  const reached = Math.sqrt(speed * speed + 2 * BALL.gravity * Math.max(0, y - CANNON.y));
  return (TICKS_PER_SECOND * (reached - speed)) / BALL.gravity;
}

/** Undefined if none of the aims would soon light a peg. */
function mostPromising(trials: Trials, board: Board, aims: readonly number[]): number | undefined {
  let best: Board | undefined;
  for (const aim of aims) {
    const pictured = trials.shoot(board, { aim }, isBeyondForesight);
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
