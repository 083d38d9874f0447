// The view looks ahead with the real rules, so what it shows is what will happen.
import type { Point } from '../../../../ui/viewport/camera.ts';
import { Board } from '../../rules/board.ts';
import { BALL, type Field } from '../../rules/field.ts';
import { objectAt, TICKS_PER_SECOND } from '../../rules/groups.ts';
import { type Flight, type Scene, sideInPlay } from '../../rules/scene.ts';
import type { Power } from '../../rules/setup.ts';

export const TICKS_PAST_BOUNCE = 11;
/** How far the aim guide goes: as a rule, and with the power of long sight. */
const SIGHT = { usual: { bounces: 1, ticks: 110 }, long: { bounces: 4, ticks: 300 } };

/** `bounces` are indexes into `points`. */
export type BallPath = { readonly points: readonly Point[]; readonly bounces: readonly number[] };

/** Where a ball that was launched now would be at each tick, to just past the last bounce in sight. */
export function guidePath(field: Field, scene: Scene, aim: number, power?: Power): BallPath {
  const sight = sideInPlay(scene).guide > 0 ? SIGHT.long : SIGHT.usual;
  const board = Board.from(field, scene);
  board.launch(aim, power);
  const ball = board.flight!;
  const [points, bounces]: [Point[], number[]] = [[], []];
  for (let end = sight.ticks; points.length < end;) {
    const events = board.knocks + board.happenings.length;
    points.push({ x: ball.x, y: ball.y });
    board.tick();
    if (board.flight !== ball) break;
    if (board.knocks + board.happenings.length === events || bounces.length === sight.bounces) continue;
    if (bounces.push(points.length) === sight.bounces) end = points.length + TICKS_PAST_BOUNCE;
  }
  return { points, bounces };
}

/** The tick at which the shot in flight reaches the goal, and where. */
export type Climax = Point & { readonly tick: number };

export function climaxOf(field: Field, scene: Scene): Climax | undefined {
  if (scene.progress >= scene.target) return undefined;
  const board = Board.from(field, scene);
  while (board.flight) {
    const [ball, seen] = [board.flight, board.happenings.length];
    board.tick();
    if (board.progress < scene.target) continue;
    const { objects, groups } = field.design;
    const struck = board.happenings.slice(seen).find((happening) => happening.kind === 'lit');
    const { x, y } = struck ? objectAt(objects[struck.object]!, groups, board.ticks) : ball;
    return { x, y, tick: board.ticks };
  }
  return undefined;
}

/** For each ball in play: where it is, a share of the way to the next tick. */
export function ballsBetween(field: Field, scene: Scene): ((share: number) => Point)[] {
  if (!scene.flight) return [];
  const board = Board.from(field, scene);
  const moved = [board.flight!, ...board.twins];
  board.tick();
  return [scene.flight, ...(scene.twins ?? [])].map((now, ball) => between(now, moved[ball]!));
}

/** It goes by way of a bounce, and does not cut the corner. */
function between(now: Flight, next: Flight): (share: number) => Point {
  const tick = 1 / TICKS_PER_SECOND;
  const before = { x: now.vx * tick, y: (now.vy + BALL.gravity * tick) * tick };
  const after = { x: next.vx * tick, y: next.vy * tick };
  const turn = { x: before.x - after.x, y: before.y - after.y };
  const turned = turn.x ** 2 + turn.y ** 2;
  const isJump = Math.hypot(next.x - now.x, next.y - now.y) > BALL.topSpeed * tick * 2;
  const lag = { x: next.x - now.x - after.x, y: next.y - now.y - after.y };
  const bounceAt =
    isJump || turned < 1e-6 ? 1 : Math.min(1, Math.max(0, (lag.x * turn.x + lag.y * turn.y) / turned));

  return (share) => {
    const [first, second] = [Math.min(share, bounceAt), Math.max(0, share - bounceAt)];
    return { x: now.x + before.x * first + after.x * second, y: now.y + before.y * first + after.y * second };
  };
}
