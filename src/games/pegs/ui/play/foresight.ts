// The view looks ahead with the real rules, so what it shows is what will happen.
import type { Point } from '../../../../ui/viewport/camera.ts';
import { Board } from '../../rules/board.ts';
import { BALL, type Field, TICKS_PER_SECOND } from '../../rules/field.ts';
import type { Scene } from '../../rules/scene.ts';

const TICKS_PAST_BOUNCE = 11;
const LONGEST_GUIDE = 110;

export type BallPath = { readonly points: readonly Point[]; readonly bounce: number | undefined };

/** Where the ball would be at each tick, to just past its first bounce. */
export function guidePath(field: Field, scene: Scene, aim: number): BallPath {
  const board = Board.from(field, scene);
  board.launch(aim);
  const points: Point[] = [];
  let bounce: number | undefined;
  while (
    board.flight &&
    points.length < (bounce === undefined ? LONGEST_GUIDE : bounce + TICKS_PAST_BOUNCE)
  ) {
    points.push({ x: board.flight.x, y: board.flight.y });
    board.tick();
    if (board.knocks + board.happenings.length > 0) bounce ??= points.length;
  }
  return { points, bounce };
}

/** The moment, by the ball's age, at which the shot in flight reaches the goal, and where. */
export type Climax = Point & { readonly age: number };

export function climaxOf(field: Field, scene: Scene): Climax | undefined {
  if (scene.progress >= scene.target) return undefined;
  const board = Board.from(field, scene);
  while (board.flight) {
    const ball = board.flight;
    board.tick();
    if (board.progress >= scene.target) return { x: ball.x, y: ball.y, age: ball.age };
  }
  return undefined;
}

/** Where the ball is, a share of the way to the next tick. It goes by way of a bounce, and does not cut the corner. */
export function ballBetween(field: Field, scene: Scene): ((share: number) => Point) | undefined {
  const now = scene.flight;
  if (!now) return undefined;
  const board = Board.from(field, scene);
  const next = board.flight!;
  board.tick();
  const tick = 1 / TICKS_PER_SECOND;
  const before = { x: now.vx * tick, y: (now.vy + BALL.gravity * tick) * tick };
  const after = { x: next.vx * tick, y: next.vy * tick };
  const turn = { x: before.x - after.x, y: before.y - after.y };
  const turned = turn.x ** 2 + turn.y ** 2;
  const isJump = Math.abs(next.y - now.y) > BALL.topSpeed * tick * 2;
  const lag = { x: next.x - now.x - after.x, y: next.y - now.y - after.y };
  const bounceAt =
    isJump || turned < 1e-6 ? 1 : Math.min(1, Math.max(0, (lag.x * turn.x + lag.y * turn.y) / turned));

  return (share) => {
    const [first, second] = [Math.min(share, bounceAt), Math.max(0, share - bounceAt)];
    return { x: now.x + before.x * first + after.x * second, y: now.y + before.y * first + after.y * second };
  };
}
