// When a moving ball first touches a shape. Recordings depend on every bit of this, so it is frozen.
import type { Rectangle } from './shapes.ts';

/** Velocities are in units a second. */
export type Ball = { x: number; y: number; vx: number; vy: number };

/** The soonest touch found so far. Sweeps write into one of these, since they run too often to allocate. */
export class Contact {
  seconds = 0;
  /** The direction, of length 1, in which the surface faces. */
  nx = 0;
  ny = 0;
}

/**
 * Sweeps a point against a circle: `reach` is the two radii together. Returns whether it found a sooner touch.
 * A ball that rounding has left a hair inside touches at once if it is heading further in, and else is let go.
 */
export function sweepCircle(
  dx: number,
  dy: number,
  vx: number,
  vy: number,
  reach: number,
  contact: Contact,
): boolean {
  const closing = dx * vx + dy * vy;
  if (closing >= 0) return false;
  const clearance = dx * dx + dy * dy - reach * reach;
  const discriminant = closing * closing - (vx * vx + vy * vy) * clearance;
  if (discriminant < 0) return false;
  // This form of the root loses no precision when the ball is very near.
  const seconds = clearance <= 0 ? 0 : clearance / (Math.sqrt(discriminant) - closing);
  if (seconds >= contact.seconds) return false;

  const x = dx + vx * seconds;
  const y = dy + vy * seconds;
  const length = Math.sqrt(x * x + y * y);
  contact.seconds = seconds;
  contact.nx = x / length;
  contact.ny = y / length;
  return true;
}

/** Sweeps a ball against a rectangle's sides and corners, in the rectangle's own axes. */
export function sweepRectangle(ball: Ball, radius: number, shape: Rectangle, contact: Contact): boolean {
  const { halfWidth, halfHeight, cos, sin } = shape;
  const x = (ball.x - shape.x) * cos + (ball.y - shape.y) * sin;
  const y = (ball.y - shape.y) * cos - (ball.x - shape.x) * sin;
  const vx = ball.vx * cos + ball.vy * sin;
  const vy = ball.vy * cos - ball.vx * sin;
  const before = contact.seconds;
  if (Math.abs(x) - Math.abs(vx) * before > halfWidth + radius) return false;
  if (Math.abs(y) - Math.abs(vy) * before > halfHeight + radius) return false;

  if (sweepSide(x, y, vx, vy, halfWidth, halfHeight, radius, contact)) face(contact, Math.sign(x), 0);
  if (sweepSide(y, x, vy, vx, halfHeight, halfWidth, radius, contact)) face(contact, 0, Math.sign(y));
  sweepCircle(x - halfWidth, y - halfHeight, vx, vy, radius, contact);
  sweepCircle(x + halfWidth, y - halfHeight, vx, vy, radius, contact);
  sweepCircle(x - halfWidth, y + halfHeight, vx, vy, radius, contact);
  sweepCircle(x + halfWidth, y + halfHeight, vx, vy, radius, contact);
  if (contact.seconds === before) return false;
  face(contact, contact.nx * cos - contact.ny * sin, contact.nx * sin + contact.ny * cos);
  return true;
}

/** The nearer of two opposite sides. `out` is measured across them, and `along` beside them. */
function sweepSide(
  out: number,
  along: number,
  outSpeed: number,
  alongSpeed: number,
  halfDepth: number,
  halfLength: number,
  radius: number,
  contact: Contact,
): boolean {
  if (Math.abs(out) <= halfDepth || out * outSpeed >= 0) return false;
  const seconds = Math.max(0, (Math.abs(out) - halfDepth - radius) / Math.abs(outSpeed));
  if (seconds >= contact.seconds || Math.abs(along + alongSpeed * seconds) > halfLength) return false;
  contact.seconds = seconds;
  return true;
}

/** Sweeps a ball against an endless wall. It is `clearance` from touching, and the wall faces (nx, ny). */
export function sweepWall(ball: Ball, clearance: number, nx: number, ny: number, contact: Contact): boolean {
  const closing = -(ball.vx * nx + ball.vy * ny);
  if (closing <= 0 || clearance >= closing * contact.seconds) return false;
  contact.seconds = Math.max(0, clearance / closing);
  face(contact, nx, ny);
  return true;
}

function face(contact: Contact, nx: number, ny: number): void {
  contact.nx = nx;
  contact.ny = ny;
}

/** Reverses the velocity along the contact's normal, and keeps a share of it. */
export function bounce(ball: Ball, { nx, ny }: Contact, kept: number): void {
  const change = (1 + kept) * Math.min(0, ball.vx * nx + ball.vy * ny);
  ball.vx -= change * nx;
  ball.vy -= change * ny;
}

/** Two balls of one weight meet elastically: they swap their velocities along the contact's normal. */
export function collide(ball: Ball, other: Ball, { nx, ny }: Contact): void {
  const closing = (ball.vx - other.vx) * nx + (ball.vy - other.vy) * ny;
  ball.vx -= closing * nx;
  ball.vy -= closing * ny;
  other.vx += closing * nx;
  other.vy += closing * ny;
}
