import type { Board } from '../rules/board.ts';
import { BUCKET, bucketAt, POINTS } from '../rules/field.ts';
import { colourOf } from '../rules/objects.ts';
import { litBy } from '../rules/scene.ts';
import type { Design } from '../rules/setup.ts';
import type { Report } from './report.ts';
import { endedAs, EVERY_AIM, type Shot, shotsToTry, type Trials } from './trials.ts';

/** A game so far, and the worth of the pegs that it has lit. */
type Branch = {
  readonly board: Board;
  /** The board as its last shot was launched. */
  readonly before: Board;
  readonly shots: Report['shots'];
  readonly worth: number;
};

type Style = {
  /** How many aims the first, greedy game tries for each shot. */
  readonly aims: number;
  /** Whether launches may wait for the bucket, and count on the shots that it gives back. */
  readonly timesBucket: boolean;
};

/** Ticks between shots, so that a winning game is pleasant to watch. */
export const PAUSE = 30;
/** The player must sit and wait for a stuck ball, so such a shot is worth this share of its pegs. */
const STUCK_SHARE = 0.5;

/**
 * A winning line from a board, or else the one that came nearest. It plays one greedy game, and then ever
 * wider ones. Each failure raises the worth of the pegs that it left, so the next game goes for them sooner.
 */
export function search(trials: Trials, board: Board, style: Style): Branch {
  const worths = worthsOf(trials.field.design);
  let best: Branch = { board, before: board, shots: [], worth: 0 };
  for (let round = 0; !trials.spent && best.board.status !== 'won'; round++) {
    const aims = shotsToTry(trials.field.design, style.aims * 2 ** round, round);
    const line = playBeam(trials, board, { aims, width: 1 + round * round, worths, style });
    if (best.shots.length === 0 || line.board.progress > best.board.progress) best = line;
    // With a single shot, or none that lights a peg, there is nothing more to try once every aim has been.
    const triedEveryAim = aims.length === EVERY_AIM && !trials.field.design.groups;
    if (triedEveryAim && (line.shots.length === 0 || turnsFrom(board, style) === 1)) break;
    for (const peg of worths.keys()) if (!line.board.lit[peg]) worths[peg]! *= 1.3;
  }
  return best;
}

/** Where only orange pegs count, the others are still worth clearing out of the way. */
function worthsOf({ goal, objects }: Design): number[] {
  return objects
    .map(colourOf)
    .map((kind) => (!kind ? 0 : goal === 'orange' && kind !== 'orange' ? 10 : POINTS[kind]));
}

function turnsFrom({ field, shotsLeft }: Board, { timesBucket }: Style): number {
  return timesBucket && field.design.goal === 'orange' ? Infinity : shotsLeft;
}

type Beam = {
  readonly aims: readonly Shot[];
  /** How many lines are kept after each shot. */
  readonly width: number;
  readonly worths: readonly number[];
  readonly style: Style;
};

function playBeam(trials: Trials, board: Board, beam: Beam): Branch {
  const turns = turnsFrom(board, beam.style);
  let best: Branch = { board, before: board, shots: [], worth: 0 };
  let lines = [best];
  for (let turn = 0; turn < turns && lines.length > 0 && !trials.spent; turn++) {
    const next = bestOf(
      lines.flatMap((line) => bestOf(followUps(trials, line, beam), beam.width)),
      beam.width,
    );
    best = next[0] ?? best;
    if (best.board.status === 'won') break;
    lines = next
      .map((line) => (turns === Infinity && line.board.shotsLeft <= 1 ? caught(trials, line) : line))
      .filter((line) => line.board.status === 'aiming');
  }
  return best;
}

/** Each way to add a shot that lights something. */
function followUps(trials: Trials, line: Branch, { aims, worths }: Beam): Branch[] {
  const from = line.board.copy();
  from.wait(PAUSE);
  const lines: Branch[] = [];
  for (const shot of aims) {
    if (trials.spent) break;
    const board = trials.shoot(from, shot);
    const gain = litBy(board).reduce((sum, peg) => sum + worths[peg]!, 0);
    if (gain === 0) continue;
    const worth = line.worth + gain * (endedAs(board, 'stuck') ? STUCK_SHARE : 1);
    lines.push({ board, shots: [...line.shots, timed(shot, from)], worth, before: from });
  }
  return lines;
}

export function timed({ wait = 0, ...input }: Shot, from: Board): Report['shots'][number] {
  return { ...input, tick: from.ticks + wait };
}

/** Wins come first. Lines that have lit the same pegs count as one. */
function bestOf(lines: readonly Branch[], count: number): Branch[] {
  const hasWon = (line: Branch): number => Number(line.board.status === 'won');
  const best = new Map<string, Branch>();
  for (const line of lines.toSorted((a, b) => hasWon(b) - hasWon(a) || b.worth - a.worth)) {
    const pegs = line.board.lit.join('');
    if (!best.has(pegs)) best.set(pegs, line);
    if (best.size === count) break;
  }
  return [...best.values()];
}

/** The same line with its last shot held back until the bucket will catch it, if that loses no peg. */
function caught(trials: Trials, line: Branch): Branch {
  if (endedAs(line.board, 'caught')) return line;
  const { tick: _tick, ...input } = line.shots.at(-1)!;
  const late = { ...input, wait: waitForBucket(line.before, input) };
  const board = trials.shoot(line.before, late);
  if (board.score < line.board.score || board.progress < line.board.progress) return line;
  return { ...line, board, shots: [...line.shots.slice(0, -1), timed(late, line.before)] };
}

/** The ticks to wait, so that the bucket is under the ball when it comes down. */
function waitForBucket(from: Board, { aim, power }: Shot): number {
  const board = from.copy();
  board.launch(aim, power);
  const ball = board.flight!;
  while (board.flight && (ball.y < BUCKET.top || ball.ghost)) board.tick();
  for (let wait = 0; wait < BUCKET.periodTicks; wait++) {
    if (Math.abs(ball.x - bucketAt(board.ticks + wait)) <= BUCKET.width / 2) return wait;
  }
  return 0;
}
